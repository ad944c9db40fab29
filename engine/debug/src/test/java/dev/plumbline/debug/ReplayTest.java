package dev.plumbline.debug;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.BodyDef;
import dev.plumbline.core.BodyId;
import dev.plumbline.core.BodyType;
import dev.plumbline.core.Shape;
import dev.plumbline.core.Vec3;
import dev.plumbline.core.World;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.ColliderGroup;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A recording that began before the first step, taken out as a scene, saved and run, repeats the game bit for bit. */
class ReplayTest {
    private static final int TICKS = Integer.getInteger("plumbline.ticks", 60);

    @TempDir
    Path folder;

    static IntStream seeds() {
        return IntStream.range(Integer.getInteger("plumbline.firstSeed", 0), Integer.getInteger("plumbline.seeds", 12));
    }

    /** By its seed, the recorder starts on an empty world, on a level, or after any calls at all. */
    private Recording record(int seed) throws IOException {
        RandomGame game = new RandomGame(seed);
        if (seed % 2 == 1) {
            game.withCallbacks();
        }
        if (seed % 3 > 0) {
            game.populate();
        }
        if (seed % 3 > 1) {
            game.play(80);
        }
        Path file = folder.resolve("game.plrec");
        try (Recorder recorder = Recorder.start(game.world, file, "world", "crate")) {
            if (seed % 3 == 0) {
                game.populate();
            }
            for (int tick = 0; tick < TICKS; tick++) {
                // A long game has quiet stretches, in which things fall asleep.
                game.play(tick % 200 < 60 ? 5 : 0);
                game.world.step();
            }
            game.play(10);
        }
        return Recording.open(file);
    }

    private Scene savedAndOpened(Scene scene) throws IOException {
        Path file = folder.resolve("cut.scene.json");
        SceneFiles.write(scene, file);
        return SceneFiles.read(file).scene();
    }

    /**
     * Before the recorder starts, the first of these games tilts and plainly turns characters that have joints. The next moves
     * bodies within their boxes in the broad phase, and in the last a joint carries a dynamic body off its path.
     */
    @ParameterizedTest
    @MethodSource("seeds")
    @ValueSource(ints = {164, 215, 224})
    void aRandomGameIsRepeated(int seed) throws IOException {
        try (Recording recording = record(seed)) {
            List<String> omissions = new ArrayList<>();
            Timeline again = new Timeline(savedAndOpened(recording.extractScene(0, omissions::add)));

            assertThat(Difference.between(recording, again, TICKS)).isEmpty();
            assertThat(omissions)
                    .allMatch(omission ->
                            omission.contains("contact filters and listeners") || omission.contains("nearest value"));
            for (int tick = 0; tick <= TICKS; tick++) {
                Frame game = recording.frameAt(tick);
                Frame scene = again.frameAt(tick);
                assertThat(scene.events()).as("events of tick %d", tick).isEqualTo(game.events());
                assertThat(scene.queries()).as("queries of tick %d", tick).isEqualTo(game.queries());
                assertThat(scene.joints()).as("joints of tick %d", tick).isEqualTo(game.joints());
                // The first tick also reports the moves that came before the recorder.
                if (tick > 1) {
                    assertThat(scene.moves())
                            .as("blocked moves of tick %d", tick)
                            .isEqualTo(game.moves());
                }
                assertThat(scene.warnings())
                        .as("warnings of tick %d", tick)
                        .noneMatch(text -> text.contains("skipped"));
            }
        }
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aLaterTickCarriesEveryCall(int seed) throws IOException {
        try (Recording recording = record(seed)) {
            int start = TICKS / 2;
            List<String> omissions = new ArrayList<>();
            Timeline again = new Timeline(savedAndOpened(recording.extractScene(start, omissions::add)));

            Frame first = recording.frameAt(start);
            for (int tick = 1; tick <= TICKS - start; tick++) {
                // A broken joint is left out, and listed. A path from poses has the jumps of its clock.
                List<String> made = recording.actionsAt(start + tick).stream()
                        .filter(call -> !(call instanceof Action.Seek)
                                && !(first.joints().containsKey(call.target())
                                        && first.joints().get(call.target()).broken()))
                        .map(ReplayTest::gist)
                        .toList();
                assertThat(again.actionsAt(tick).stream().map(ReplayTest::gist))
                        .as("tick %d, with %s", tick, omissions)
                        .containsAll(made);
                assertThat(again.frameAt(tick).queries().keySet())
                        .containsAll(recording.frameAt(start + tick).queries().keySet());
            }
            assertThat(again.frameAt(0).bodies().keySet())
                    .containsAll(first.bodies().values().stream()
                            .filter(body -> body.type() != BodyType.STATIC)
                            .map(Frame.BodyState::id)
                            .toList());
        }
    }

    private static String gist(Action.Effect call) {
        return call.getClass().getSimpleName() + " " + call.target();
    }

    /** A ball rolls from x = 0 at 2 m/s, without friction, towards a wall whose near face is at x = 3.5. */
    private Recording bowl(boolean levelFirst) throws IOException {
        World world = new World();
        Runnable level = () -> {
            world.add(BodyDef.of(Shape.box(40, 1, 40))
                    .name("floor")
                    .position(0, -0.5, 0)
                    .friction(0));
            world.add(BodyDef.of(Shape.box(1, 2, 4)).name("wall").position(4, 1, 0));
        };
        if (levelFirst) {
            level.run();
        }
        Path file = folder.resolve("bowl.plrec");
        try (Recorder recorder = Recorder.start(world, file)) {
            if (!levelFirst) {
                level.run();
            }
            BodyId ball = world.add(BodyDef.of(Shape.sphere(0.5))
                    .name("ball")
                    .type(BodyType.DYNAMIC)
                    .position(0, 0.5, 0));
            world.setVelocity(ball, Vec3.X.times(2));
            IntStream.range(0, 120).forEach(tick -> world.step());
        }
        return Recording.open(file);
    }

    @Test
    void aMovedWallDiffersOnlyOnceItIsMet() throws IOException {
        for (boolean levelFirst : List.of(true, false)) {
            try (Recording recording = bowl(levelFirst)) {
                Scene cut = recording.extractScene(0);
                Vec3 nearer = new Vec3(3, 1, 0);
                Scene moved = levelFirst
                        ? cut.with(cut.bodies().require("wall").withPosition(nearer))
                        : cut.withActions(cut.actions().stream()
                                .map(action -> action.effect() instanceof Action.Add add
                                                && add.target().equals("wall")
                                        ? action.withEffect(
                                                new Action.Add(add.body().withPosition(nearer)))
                                        : action)
                                .toList());
                // The ball's surface is 2 m from the moved wall, which takes it a second.
                assertThat(Difference.between(levelFirst ? recording : new Timeline(cut), new Timeline(moved), 120)
                                .orElseThrow()
                                .tick())
                        .isBetween(58, 61);
            }
        }
    }

    @Test
    void groupingABodyIsNoDifference() throws IOException {
        try (Recording recording = bowl(true)) {
            Scene cut = recording.extractScene(0);
            Scene grouped = cut.with(ColliderGroup.of("room"))
                    .with(cut.bodies().require("wall").withGroup("room"));
            assertThat(Difference.between(recording, new Timeline(grouped), 120))
                    .isEmpty();
        }
    }

    @Test
    void whatACallbackDecidedIsListedWithItsTick() throws IOException {
        World world = new World();
        BodyId floor = world.add(BodyDef.of(Shape.box(9, 1, 9)).name("floor").position(0, -0.5, 0));
        world.add(BodyDef.of(Shape.sphere(0.5))
                .name("ball")
                .type(BodyType.DYNAMIC)
                .position(0, 0.5, 0));
        world.setContactFilter(floor, contact -> false);
        Path file = folder.resolve("filter.plrec");
        try (Recorder recorder = Recorder.start(world, file)) {
            world.step();
        }
        try (Recording recording = Recording.open(file)) {
            List<String> omissions = new ArrayList<>();
            recording.extractScene(0, omissions::add);
            assertThat(omissions)
                    .containsExactly(
                            "Left out, the code of the contact filters and listeners of: floor.",
                            "The scene repeats the game only until tick 1, where ball differs in position.");
        }
    }

    @Test
    void theSceneAtATickHasWhatTheCallsMade() throws IOException {
        try (Recording recording = record(1)) {
            Timeline again = new Timeline(recording.extractScene(0));
            for (int tick = 0; tick <= TICKS; tick++) {
                Scene game = recording.sceneAt(tick);
                Scene scene = again.sceneAt(tick);
                assertThat(scene.settings().withGuardActions(true)).isEqualTo(game.settings());
                assertThat(scene.joints().stream().map(ReplayTest::drive))
                        .containsExactlyElementsOf(
                                game.joints().stream().map(ReplayTest::drive).toList());
                for (String id : recording.frameAt(tick).bodies().keySet()) {
                    assertThat(material(scene.bodies().require(id)))
                            .isEqualTo(material(game.bodies().require(id)));
                }
            }
        }
    }

    private static List<Object> drive(Joint joint) {
        return Arrays.asList(
                joint.id(),
                joint.motor() == null ? null : joint.motor().speed(),
                joint.spring(),
                joint.breakForce(),
                joint.collide());
    }

    private static List<Object> material(Body body) {
        return Arrays.asList(
                body.type(),
                body.layer(),
                body.friction(),
                body.sensor(),
                body.group(),
                body.parent(),
                body.mass(),
                body.ccd());
    }
}
