package dev.plumbline.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.EventKind;
import dev.plumbline.core.Ground;
import dev.plumbline.core.JointType;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConditionTest {
    private static final ShapeDef CUBE = new ShapeDef.Box(1, 1, 1);
    private static final Scene SCENE = Scene.empty()
            .with(Body.of("floor", CUBE).withPosition(new Vec3(0, -20, 0)))
            .with(Body.of("crate-1", CUBE))
            .with(Body.of("old crate", CUBE))
            .with(Body.of("not", CUBE))
            .with(Body.of("*", CUBE))
            .with(Body.of("art", CUBE).withReference(true))
            .with(Joint.of("door", JointType.HINGE, "crate-1"))
            .with(Joint.of("weld", JointType.FIXED, "crate-1"))
            .with(ColliderGroup.of("east"))
            .with(SceneCharacter.of("hero"))
            .with(SceneQuery.of("shot", SceneQuery.Type.RAY));
    private static final Frame FRAME = Frame.builder(12, 0)
            .body(new Frame.BodyState(
                    "crate-1",
                    new Vec3(1, 2, 3),
                    Quat.IDENTITY,
                    new Vec3(3, -4, 0),
                    new Vec3(0, 2, 0),
                    false,
                    BodyType.DYNAMIC,
                    "default",
                    null))
            .body(new Frame.BodyState(
                    "not", Vec3.ZERO, Quat.IDENTITY, Vec3.ZERO, Vec3.ZERO, true, BodyType.DYNAMIC, "default", null))
            .removedBody("old crate")
            .loadedGroup("east")
            .joint(new Frame.JointState("door", 30.0, 98, 5, false))
            .joint(new Frame.JointState("weld", null, 700, 0, true))
            .jointBreak("weld")
            .character(new Frame.CharacterState(
                    "hero",
                    new Vec3(7, 0, 0),
                    Quat.IDENTITY,
                    Vec3.X,
                    1.8,
                    Ground.WALKABLE,
                    "floor",
                    List.of(),
                    List.of()))
            .event(event(EventKind.ENTER, "floor", "crate-1", 40))
            .event(event(EventKind.STAY, "floor", "hero", 9))
            .event(event(EventKind.EXIT, "floor", "old crate", 0))
            .query(new Frame.QueryResult(
                    "shot", Vec3.ZERO, Vec3.X, Quat.IDENTITY, hit("hero", 6.5), List.of(hit("crate-1", 1)), false))
            .build();

    private static Frame.Event event(EventKind kind, String a, String b, double impulse) {
        return new Frame.Event(kind, a, b, Frame.Meeting.CONTACT, List.of(), Vec3.Y, impulse / 1000, impulse, null);
    }

    private static Frame.QueryHit hit(String body, double distance) {
        return new Frame.QueryHit(body, -1, -1, Vec3.ZERO, Vec3.Y, distance, 0, false, 0);
    }

    private static boolean holds(String text) {
        return Condition.parse(text, SCENE).holds(SCENE, FRAME);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            enter(crate-1, floor)                 | enter(hero, floor)
            exit(*, "old crate")                  | touching(*, 'old crate')
            touching(hero, *)                     | touching(hero, "*")
            blocked(shot, hero)                   | blocked(shot, crate-1)
            touched(*, crate-1)                   | touched(shot, hero)
            asleep("not")                         | asleep(crate-1)
            grounded(hero) AND loaded(east)       | NOT grounded(*)
            crate-1.speed == 5                    | crate-1.speed != 5
            crate-1.velocity.y<-3.5               | crate-1.velocity.y<-4
            crate-1.angularSpeed >= 2             | crate-1.angularVelocity.x > 0
            hero.position.x > crate-1.position.z  | .7e1 < hero.position.x
            floor.position.y <= -20               | *.position.y < -1
            *.speed > 4                           | *.speed > 5
            not "old crate".speed >= 0            | "old crate".speed != 1
            not not.speed > 0                     | not.speed > 0
            impulse(floor, *) = 40                | impulse(floor, *) < 10
            impulse(hero, crate-1) == 0           | depth(hero, floor) > 0.01
            distance(shot) == 6.5                 | distance(*) < 6
            tick == 12 or tick < 0 and tick < 0   | (tick == 12 or tick < 0) and tick < 0
            not tick < 0 or tick == 12            | not (tick < 0 or tick == 12)
            door.position == 30 | weld.position < 1e9
            door.force > 90 and 6 > door.torque | door.torque > 90
            *.force > 600 | *.torque > 600
            weld.broken and broken(weld) and breaks(*) | door.broken or broken(door) or breaks(door)
            """)
    void tellsTrueFromFalse(String yes, String no) {
        assertThat(holds(yes)).isTrue();
        assertThat(holds(no)).isFalse();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ``                          | 0  | the condition ends
            blocked(shot, flor)         | 14 | unknown body or character "flor"; did you mean "floor"?
            grounded(floor)             | 9  | "floor" is a body, not a character
            asleep(art)                 | 7  | reference body
            tuching(hero, floor)        | 0  | did you mean "touching"?
            touching(hero)              | 13 | expected ","
            touching(hero, 2nd)         | 15 | in quotes unless
            hero.sped > 1               | 5  | did you mean "speed"?
            hero.position > 1           | 0  | .x, .y or .z
            hero.force > 1              | 0  | "hero" is a character, not a joint
            door.speed > 1              | 0  | "door" is a joint, not a body or character
            1 < door.broken             | 4  | true or false
            hero.speed                  | 10 | expected one of <, <=
            tik > 1                     | 0  | did you mean "tick"?
            tick > 1 && tick < 5        | 9  | expected "and", "or" or the end, but found "&&"
            (tick > 1                   | 9  | expected ")"
            asleep("crate               | 7  | never closed
            tick > 1e999                | 7  | too large
            """)
    void pointsAtTheMistake(String text, int start, String message) {
        ConditionException mistake = catchThrowableOfType(ConditionException.class, () -> holds(text));

        assertThat(mistake).hasMessageContaining(message);
        assertThat(mistake.start()).isEqualTo(start);
    }

    @Test
    void longAndDeepConditionsDoNotOverflowTheStack() {
        assertThat(holds("tick > 0 and ".repeat(20_000) + "tick > 0")).isTrue();
        for (String opening : List.of("(", "not ")) {
            assertThat(catchThrowableOfType(ConditionException.class, () -> holds(opening.repeat(20_000))))
                    .hasMessageContaining("limit of 100");
        }
    }

    @Test
    void readsOutItsParts() {
        assertThat(Condition.parse("crate-1.speed < 2 and tick > 1 or asleep(*) or 'old crate'.speed > *.speed")
                        .readings(SCENE, FRAME))
                .containsExactly(
                        "crate-1.speed is 5",
                        "asleep(*) is true (not)",
                        "'old crate'.speed has no value",
                        "*.speed is from 0 (not) to 5 (crate-1)");
    }

    @Test
    void completesWordsAndIds() {
        assertThat(Condition.complete("tou", 3, SCENE).words()).containsExactly("touching", "touched");
        assertThat(Condition.complete("blocked(, x)", 8, SCENE).words()).containsExactly("shot");
        assertThat(Condition.complete("asleep(O", 8, SCENE))
                .isEqualTo(new Condition.Completions(7, List.of("\"old crate\"")));
        assertThat(Condition.complete("tick > he", 9, SCENE).words()).containsExactly("hero");
        assertThat(Condition.complete("hero.position.", 14, SCENE).words()).containsExactly("x", "y", "z");
        assertThat(Condition.complete("tick > 1 ", 9, SCENE).words()).containsExactly("and", "or");
    }

    @Test
    void anyIdSurvivesRenamingAndAnyTextIsReadOrRefused() {
        Random random = new Random(1);
        String[] parts = {
            "not", "tick", "a", "é", "*", "\"", "'", "\\", " ", "\n", "(", ")", ".", "-", "1", ",", "<", "exit",
            "\ud83d"
        };
        for (int i = 0; i < 3000; i++) {
            String text = String.join(
                    "",
                    random.ints(1 + random.nextInt(5), 0, parts.length)
                            .mapToObj(n -> parts[n])
                            .toList());
            Check check = new Check("c", Check.Kind.NEVER, "not'b'.speed > 1 or exit(b, bb)", 1).withRenamed("b", text);

            assertThat(check.ids()).containsExactly(text, "bb");
            assertThat(Condition.complete(text, text.length(), SCENE).start()).isBetween(0, text.length());
            assertThat(catchThrowableOfType(ConditionException.class, () -> Condition.parse(text + "("))
                            .end())
                    .isBetween(0, text.length() + 1);
        }
    }
}
