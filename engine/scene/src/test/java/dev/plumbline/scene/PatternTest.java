package dev.plumbline.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.EventKind;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.condition.Parser;
import dev.plumbline.scene.condition.TickView;
import dev.plumbline.scene.condition.Truth;
import dev.plumbline.scene.edit.Deletion;
import dev.plumbline.scene.edit.LayerEdits;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.BiPredicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Conditions with patterns, a game's values, and numbers that are not known. */
class PatternTest {
    private static final ShapeDef CUBE = new ShapeDef.Box(1, 1, 1);
    private static final Scene SCENE = Scene.empty()
            .withLayers(List.of(Layer.of("default"), Layer.of("enemy"), Layer.of("stone")))
            .with(Body.of("wall", CUBE).withLayer("stone"))
            .with(Body.of("layer", CUBE))
            .with(Body.of("bullet", CUBE))
            .with(Body.of("bullet #2", CUBE))
            .with(Body.of("orc/head", CUBE));
    private static final Frame FRAME = Frame.builder(3, 0)
            .body(state("bullet", 2, "default"))
            .body(state("bullet #2", 300, "default"))
            .body(state("orc/head", 5, "enemy"))
            .event(event(EventKind.STAY, "wall", "bullet", 4))
            .event(event(EventKind.ENTER, "bullet #2", "orc/head", 150))
            .event(event(EventKind.STAY, "wall", "orc/head", Double.NaN))
            .value("ammo", new GameValue.Numeric(7))
            .value("state", new GameValue.Text("idle"))
            .value("alive", new GameValue.Truth(true))
            .value("on fire", new GameValue.Truth(false))
            .build();

    private static Frame.BodyState state(String id, double speed, String layer) {
        return new Frame.BodyState(
                id, Vec3.ZERO, Quat.IDENTITY, new Vec3(speed, 0, 0), Vec3.ZERO, false, BodyType.DYNAMIC, layer, null);
    }

    private static Frame.Event event(EventKind kind, String a, String b, double impulse) {
        return new Frame.Event(kind, a, b, Frame.Meeting.CONTACT, List.of(), Vec3.Y, 0, impulse, null);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            bullet.speed > 100                          | FALSE   |
            bullet*.speed > 100                         | TRUE    | bullet #2
            bullet*.speed > 1                           | TRUE    | bullet,bullet #2
            100 < bullet*.speed and tick == 4           | FALSE   |
            enter(bullet*, layer(enemy))                | TRUE    | bullet #2,orc/head
            enter("orc/"*, bullet*)                     | TRUE    | orc/head,bullet #2
            touching(layer(stone), bullet)              | TRUE    | wall
            touching(layer, *) or layer.speed > 0       | FALSE   |
            layer(enemy).speed == 5 or bullet*.speed<3  | TRUE    | orc/head,bullet
            not*.speed > 300                            | TRUE    |
            impulse(*, *) > 100                         | TRUE    | bullet #2,orc/head
            impulse(*, *) < 100                         | FALSE   |
            impulse(*, *) > 200                         | UNKNOWN |
            impulse(wall, "orc/head") == 0              | UNKNOWN |
            not impulse(wall, *) > 10                   | UNKNOWN |
            impulse(wall, *) > 10 and tick == 4         | FALSE   |
            impulse(wall, *) > 10 or tick == 3          | TRUE    |
            value(ammo) == 7 and value(ammo) > bullet.speed | TRUE |
            value(state) == "idle" and value(state) != 'run' | TRUE |
            value(state) == "Idle" or value(ammo) = "7" | FALSE   |
            value(state) > 1                            | UNKNOWN |
            value(alive) and not value("on fire")       | TRUE    |
            value("on fire") == false                   | TRUE    |
            value(a*) > 0                               | TRUE    | ammo,alive
            value(unset) == 0 or value(unset) != 0      | FALSE   |
            """)
    void comesToItsTruthAndIds(String text, Truth truth, String ids) {
        assertThat(Parser.parse(text).at(new TickView(SCENE, FRAME))).isEqualTo(truth);
        assertThat(Condition.parse(text, SCENE).holds(SCENE, FRAME)).isEqualTo(truth == Truth.TRUE);
        assertThat(String.join(",", Condition.parse(text).matches(SCENE, FRAME)))
                .isEqualTo(ids == null ? "" : ids);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            asleep(layer(enemi))   | unknown layer "enemi"; did you mean "enemy"?
            asleep("orc/*")        | as in "orc/"*
            loaded(layer(enemy))   | a group is on no layer
            value(state) == idle   | in quotes, as in "idle"
            value(state) < "idle"  | == or !=
            asleep(layer(en*))     | the name of a layer
            """)
    void saysWhatIsWrong(String text, String message) {
        assertThatThrownBy(() -> Condition.parse(text, SCENE)).hasMessageContaining(message);
    }

    @Test
    void readingsNameWhatThePatternsStoodFor() {
        assertThat(Condition.parse("impulse(bullet*, *) > 100 or impulse(wall, *) > 1 or value(state) == 'x'")
                        .readings(SCENE, FRAME))
                .containsExactly(
                        "impulse(bullet*, *) is 150 (bullet #2, orc/head)",
                        "impulse(wall, *) is at least 4 (bullet)",
                        "value(state) is \"idle\"");
    }

    @Test
    void patternsOnBothSidesAgreeWithComparingEveryPair() {
        Map<String, BiPredicate<Integer, Integer>> signs = Map.of(
                "<",
                (a, b) -> a < b,
                "<=",
                (a, b) -> a <= b,
                ">",
                (a, b) -> a > b,
                ">=",
                (a, b) -> a >= b,
                "==",
                Integer::equals,
                "!=",
                (a, b) -> !a.equals(b));
        Random random = new Random(3);
        for (int round = 0; round < 300; round++) {
            int[] as = random.ints(random.nextInt(9), 0, 1 + round % 12).toArray();
            int[] bs = random.ints(random.nextInt(9), round % 5, 5 + round % 7).toArray();
            Frame.Builder builder = Frame.builder(0, 0);
            for (int i = 0; i < as.length + bs.length; i++) {
                builder.body(
                        i < as.length
                                ? state("a" + i, as[i], "default")
                                : state("b" + (i - as.length), bs[i - as.length], "default"));
            }
            Frame frame = builder.build();
            signs.forEach((sign, test) -> {
                Set<String> expected = new HashSet<>();
                for (int i = 0; i < as.length; i++) {
                    for (int k = 0; k < bs.length; k++) {
                        if (test.test(as[i], bs[k])) {
                            expected.addAll(List.of("a" + i, "b" + k));
                        }
                    }
                }
                Condition condition = Condition.parse("a*.speed " + sign + " b*.speed");
                assertThat(condition.holds(SCENE, frame)).isEqualTo(!expected.isEmpty());
                assertThat(condition.matches(SCENE, frame)).isEqualTo(expected);
            });
        }
    }

    @Test
    void aTickThatManyConditionsShareGivesTheSameAnswers() {
        TickView shared = new TickView(SCENE, FRAME);
        for (int i = 0; i < 20; i++) {
            assertThat(Parser.parse("touching(bullet, wall)").at(shared)).isEqualTo(Truth.TRUE);
            assertThat(Parser.parse("touching(*, 'orc/head')").at(shared)).isEqualTo(Truth.TRUE);
            assertThat(Parser.parse("touching('bullet #2', wall)").at(shared)).isEqualTo(Truth.FALSE);
        }
    }

    @Test
    void aRenameLeavesPatternsAndValuesAloneAndLayersFollowTheirOwn() {
        String text = "touching(bullet, bullet*) and value(bullet) or asleep(layer(enemy))";
        Scene scene = SCENE.withChecks(List.of(new Check("c", Check.Kind.NEVER, text, 1)));

        assertThat(Condition.parse(text).renamed("bullet", "shot")).isEqualTo(text.replace("(bullet,", "(shot,"));
        assertThat(LayerEdits.rename(scene, "enemy", "bad guys").checks().get(0).condition())
                .isEqualTo(text.replace("enemy", "\"bad guys\""));
        Deletion deletion = LayerEdits.delete(scene, "enemy");
        assertThat(deletion.scene().checks()).isEmpty();
        assertThat(deletion.consequences()).contains("1 check will be deleted: c.");
        assertThat(Condition.complete("asleep(layer(e", 14, SCENE).words()).containsExactly("enemy");
    }
}
