package dev.plumbline.debug;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Scene;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Why finds each fault of a recorded game, and the same faults in scenes. */
class WhyCausesTest {
    private static final String FLOOR =
            "{'id': 'floor', 'shape': {'type': 'box', 'size': [20, 1, 20]}, 'position': [0, -0.5, 0]}";
    private static Recording game;

    @BeforeAll
    static void record(@TempDir Path folder) throws IOException {
        FaultyGame.record(folder.resolve("game.plrec"));
        game = Recording.open(folder.resolve("game.plrec"));
    }

    @AfterAll
    static void close() throws IOException {
        game.close();
    }

    private static String reasons(Explanation why) {
        return why.reason()
                + (why.cause() == null
                        ? ""
                        : " " + why.cause().explanation().reason() + " "
                                + why.cause().tick());
    }

    private static String blamed(Explanation why) {
        return why.setting() == null
                ? null
                : why.setting().id() + "." + why.setting().key();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            25  | player | shelf  | listener listener 19     |                 | player's listener rejects shelf
            60  | shelf  | player | apart listener 19        |                 | which it meets from above
            60  | player |        | walkable listener 19     |                 | player stands on floor. At tick 19
            26  | key    | grate  | callback                 |                 | the contact filter of key lets key and grate pass
            42  | drone  | bullet | tunnelled                | bullet.ccd      | bullet passed through drone within one tick
            70  | bullet |        | moving tunnelled 42      | bullet.ccd      | bullet has no ccd
            70  | guard  | door   | touching motor 70        | hinge.motor     | holds door against guard: it is set to -120°/s
            70  | guard  |        | pushed motor 70          | hinge.motor     | Before tick 45 it was set to 60°/s
            240 | lamp   | beam   | apart joint-broken 30    | hook.breakForce | and its breakForce is 500 N
            240 | lamp   |        | asleep joint-broken 30   | hook.breakForce | hook, which joined lamp to beam, broke
            50  | scout  |        | air unloaded 50          | east.loaded     | above bridge, but bridge is in the group east
            240 | scout  |        | air unloaded 240         | east.loaded     | below bridge
            240 | key    | floor  | touching                 |                 | key and floor
            """)
    void namesTheFaultOfAGame(int tick, String id, String other, String reasons, String setting, String words) {
        Explanation why =
                other == null ? Why.survey(game, tick, id, List.of()).itself() : Why.pair(game, tick, id, other);
        assertThat(reasons(why)).as(why.text()).isEqualTo(reasons);
        assertThat(blamed(why)).isEqualTo(setting);
        assertThat(why.text()).contains(words);
    }

    @Test
    void aSensorThatMissedABulletIsRememberedAndCcdIsBlamed() {
        Timeline run = new Timeline(Scenes.of("""
                'bodies': [{'id': 'gate', 'shape': {'type': 'box', 'size': [0.1, 4, 4]}, 'position': [3, 0, 0], 'sensor': true},
                {'id': 'shot', 'shape': {'type': 'sphere', 'radius': 0.05}, 'type': 'dynamic', 'velocity': [120, 0, 0]}]"""));
        Explanation pair = Why.pair(run, 20, "shot", "gate");
        assertThat(reasons(pair)).isEqualTo("sensor tunnelled 2");
        assertThat(blamed(pair)).isEqualTo("shot.ccd");
        assertThat(reasons(Why.survey(run, 20, "shot", List.of()).itself())).isEqualTo("moving tunnelled 2");
    }

    @Test
    void aMotorThatHoldsLeadsOnToTheTickAtWhichItWasSet() {
        Explanation why = Why.character(game, 70, "guard");
        assertThat(why.text()).startsWith("guard pushes door");
        assertThat(reasons(why.cause().explanation())).isEqualTo("motor motor-set 45");
    }

    @Test
    void measuresTunnellingAndListsWhatWasPassed() {
        // The bullet makes 200 m/s along X, and the drone 60 m/s along Z.
        assertThat(Why.pair(game, 42, "bullet", "drone").measures().get("travel"))
                .isCloseTo(Math.hypot(200, 60) / 60, within(0.01));
        assertThat(Why.survey(game, 70, "bullet", List.of()).around())
                .filteredOn(each -> each.verdict().cause() != null)
                .extracting(Why.Candidate::body)
                .containsExactly("drone");
        assertThat(Why.survey(game, 55, "scout", List.of()).around().get(0).body())
                .isEqualTo("bridge");
    }

    @Test
    void aQueryThatWasNotAskedIsNoMiss() {
        Scene scene = game.sceneAt(61);
        Frame frame = game.frameAt(61);
        assertThat(Why.query(scene, frame, "shard #3", "door").reason()).isEqualTo("not-asked");
        assertThat(Why.query(scene, frame, "shard #3").reason()).isEqualTo("not-asked");
        assertThat(Why.candidates(scene, frame, "shard #3")).isEmpty();
        assertThat(Why.query(scene, game.frameAt(60), "shard").reason()).isEqualTo("miss");
        assertThatIllegalArgumentException().isThrownBy(() -> Why.query(scene, frame, "shard", "dor"));

        Scene carried = Scenes.of(
                "'bodies': [" + FLOOR + "], 'actions': [{'tick': 1, 'do': 'remove', 'body': 'floor'}],"
                        + "'queries': [{'id': 'eye', 'type': 'ray', 'attach': 'floor', 'origin': [0, 0, 0], 'direction': [1, 0, 0], 'distance': 1}]");
        assertThat(Why.notAsked(carried, new Timeline(carried).frameAt(0), "eye"))
                .isNull();
        assertThat(Why.query(carried, new Timeline(carried).frameAt(1), "eye").text())
                .startsWith("eye is not asked");

        Timeline once = new Timeline(
                Scenes.of(
                        "'bodies': [" + FLOOR + "], 'actions': [{'tick': 3, 'do': 'ask', 'query':"
                                + "{'id': 'poke', 'type': 'ray', 'origin': [0, 1, 0], 'direction': [0, -1, 0], 'distance': 2}}]"));
        assertThat(IntStream.range(0, 6)
                        .mapToObj(tick -> Why.query(once.sceneAt(tick), once.frameAt(tick), "poke", "floor")
                                .reason()))
                .containsOnly("not-asked", "block")
                .containsOnlyOnce("block");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            'motor': {'speed': 0, 'maxForce': 2000}                  | pushed motor 40       | hinge.motor
            'motor': {'speed': 30, 'maxForce': 2000, 'target': 0}    | pushed motor 40       | hinge.motor
            'motor': {'speed': 5, 'maxForce': 2000}                  | pushed motor 40       | hinge.motor
            'motor': {'speed': -30, 'maxForce': 20}                  | pushed                | hero.pushForce
            'limits': [-90, 0]                                       | pushed joint-limit 40 | hinge.limits
            'limits': [0, 90]                                        | pushed                | hero.pushForce
            """)
    void blamesAJointOnlyWhereItHoldsTheDoor(String keys, String reasons, String setting) {
        Timeline run = new Timeline(Scenes.of("'bodies': [" + FLOOR + """
                , {'id': 'door', 'type': 'dynamic', 'mass': 400, 'shape': {'type': 'box', 'size': [0.1, 2, 2]}, 'position': [1, 1.05, 0]}],
                'characters': [{'id': 'hero'}],
                'actions': [{'tick': 1, 'do': 'walk', 'character': 'hero', 'velocity': [1, 0, 0]}],
                'joints': [{'id': 'hinge', 'type': 'hinge', 'a': 'door', 'anchor': [1, 1, -1], 'axis': [0, 1, 0],
                """ + keys + "}]"));
        Explanation why = Why.character(run, 40, "hero");
        assertThat(reasons(why)).as(why.text()).isEqualTo(reasons);
        assertThat(blamed(why)).isEqualTo(setting);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            'type': 'kinematic' | 'type': 'dynamic' | 'do': 'move', 'by': [4, 0, 0]                   | tunnelled
            'type': 'kinematic' | 'type': 'dynamic' | 'do': 'move', 'by': [4, 0, 0], 'teleport': true | apart
            'type': 'dynamic'   | 'type': 'dynamic' | 'do': 'move', 'by': [4, 0, 0]                   | apart
            'type': 'dynamic'   | 'sensor': true    | 'do': 'set', 'velocity': [240, 0, 0]            | sensor tunnelled 2
            'type': 'kinematic' | 'type': 'dynamic' | 'do': 'move', 'by': [1.2, 0, 0]                 | touching no-teleport 2
            """)
    void tellsTunnellingFromATeleport(String bat, String ball, String action, String reasons) {
        Timeline run = new Timeline(Scenes.of("""
                'settings': {'gravity': [0, 0, 0]}, 'shapes': {'cube': {'type': 'box', 'size': [1, 1, 1]}},
                'bodies': [{'id': 'bat', 'shape': 'cube', %s}, {'id': 'ball', 'shape': 'cube', 'position': [2, 0, 0], %s}],
                'actions': [{'tick': 2, 'body': 'bat', %s}]""".formatted(bat, ball, action)));
        Explanation why = Why.pair(run, 2, "ball", "bat");
        assertThat(reasons(why)).as(why.text()).isEqualTo(reasons);
        assertThat("bat.ccd".equals(blamed(why))).isEqualTo(reasons.contains("tunnelled"));
    }

    @Test
    void namesARemovedJointAFloorNotYetStreamedInAndTheBackOfAMesh() {
        Timeline run = new Timeline(Scenes.of("""
                'shapes': {'ball': {'type': 'sphere', 'radius': 0.1}},
                'groups': [{'id': 'far', 'streamed': true}], 'streaming': {'follow': 'lamp', 'radius': 10},
                'bodies': [{'id': 'lamp', 'type': 'dynamic', 'shape': 'ball'},
                           {'id': 'deck', 'group': 'far', 'shape': {'type': 'box', 'size': [4, 1, 4]}, 'position': [50, -9, 0]},
                           {'id': 'barrel', 'type': 'dynamic', 'shape': 'ball', 'position': [50, 0, 0]},
                           {'id': 'roof', 'position': [-9, 3, 0], 'shape': {'type': 'mesh',
                            'vertices': [[-2, 0, -2], [0, 0, 2], [2, 0, -2]], 'triangles': [[0, 1, 2]]}},
                           {'id': 'flare', 'type': 'dynamic', 'shape': 'ball', 'position': [-9, 0, 0], 'velocity': [0, 70, 0]}],
                'joints': [{'id': 'hook', 'type': 'ball', 'a': 'lamp'}],
                'actions': [{'tick': 7, 'do': 'remove', 'joint': 'hook'}]"""));
        assertThat(reasons(Why.survey(run, 20, "lamp", List.of()).itself())).isEqualTo("moving joint-removed 7");
        Explanation barrel = Why.survey(run, 20, "barrel", List.of()).itself();
        assertThat(barrel.text()).contains("above deck", "streamed in within 10 m of lamp");
        assertThat(blamed(barrel)).isEqualTo("far.streamed");
        assertThat(reasons(Why.pair(run, 20, "roof", "flare"))).isEqualTo("apart back-face 3");
    }

    @Test
    void saysBothWhereTheFrameAndTheReckoningDisagree() {
        Scene scene = Scenes.of(
                "'bodies': [" + FLOOR + "],"
                        + "'queries': [{'id': 'look', 'type': 'ray', 'origin': [0, 2, 0], 'direction': [0, -1, 0], 'distance': 9}]");
        Scene moved = scene.with(scene.bodies().require("floor").withPosition(new Vec3(11, -0.5, 0)));
        Explanation hit = Why.query(moved, new Timeline(scene).frameAt(0), "look", "floor");
        assertThat(hit.reason()).isEqualTo("unexplained");
        assertThat(hit.text()).startsWith("look met floor at 2 m, though").endsWith("look passes 1 m from floor");
        Explanation miss = Why.query(scene, new Timeline(moved).frameAt(0), "look", "floor");
        assertThat(miss.reason()).isEqualTo("unexplained");
        assertThat(miss.text()).startsWith("look did not meet floor, though").endsWith("it meets it at 2 m");
    }
}
