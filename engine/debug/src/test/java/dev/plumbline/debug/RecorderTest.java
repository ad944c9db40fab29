package dev.plumbline.debug;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.plumbline.core.BodyDef;
import dev.plumbline.core.BodyId;
import dev.plumbline.core.BodyType;
import dev.plumbline.core.CharacterBody;
import dev.plumbline.core.CharacterDef;
import dev.plumbline.core.CharacterType;
import dev.plumbline.core.Hits;
import dev.plumbline.core.JointDef;
import dev.plumbline.core.JointType;
import dev.plumbline.core.MoveKind;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Query;
import dev.plumbline.core.Response;
import dev.plumbline.core.Shape;
import dev.plumbline.core.Snapshot;
import dev.plumbline.core.Vec3;
import dev.plumbline.core.World;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Condition;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Items;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.Shapes;
import dev.plumbline.scene.Simulation;
import dev.plumbline.scene.Validator;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RecorderTest {
    private static final Shape CUBE = Shape.box(1, 1, 1);

    @TempDir
    Path folder;

    private final World world = new World();
    private final Hits hits = new Hits();
    private final Query shot = Query.ray().name("shot").from(0, 0, 0).along(1, 0, 0, 20);

    /** Records what the game does, from now on. */
    private Recording record(Runnable game, String... layers) throws IOException {
        Path file = folder.resolve("game.plrec");
        try (Recorder recorder = Recorder.start(world, file, layers)) {
            game.run();
            assertThat(recorder.failure()).isEmpty();
        }
        return Recording.open(file);
    }

    private BodyId cube(String name, double x, BodyType type) {
        return world.add(BodyDef.of(CUBE).name(name).position(x, 0, 0).type(type));
    }

    private static Explanation why(Run run, int tick, String query, String body) {
        return Why.query(run.sceneAt(tick), run.frameAt(tick), query, body);
    }

    @ParameterizedTest
    @ValueSource(strings = {"playground", "joints", "teleport-and-sweep", "streaming"})
    void aWorldRecordedFromMidRunMatchesItsScenesRun(String sample) throws IOException {
        Scene scene = Scenes.sample(sample).withQueries(Items.empty());
        Simulation game = Simulation.of(scene);
        Path file = folder.resolve("game.plrec");
        IntStream.range(0, 20).forEach(tick -> game.step());
        try (Recorder recorder =
                Recorder.start(game.world(), file, scene.layerNames().toArray(String[]::new))) {
            IntStream.range(0, 130).forEach(tick -> game.step());
            assertThat(recorder.failure()).isEmpty();
        }
        try (Recording recording = Recording.open(file)) {
            Timeline timeline = new Timeline(scene);
            assertThat(List.of(recording.firstTick(), recording.lastTick())).containsExactly(20, 150);
            assertThat(Difference.between(recording, timeline, 150)).isEmpty();
            assertThat(recording.frameAt(140).characters())
                    .isEqualTo(timeline.frameAt(140).characters());
            assertThat(recording.frameAt(140).events())
                    .isEqualTo(timeline.frameAt(140).events());
            assertThat(Validator.check(recording.scene())).isEmpty();

            Scene extracted = recording.extractScene(100);
            assertThat(Validator.check(extracted)).isEmpty();
            assertThat(extracted.joints()).hasSameSizeAs(scene.joints());
            for (Joint expected : timeline.extractScene(100).joints()) {
                Joint joint = extracted.joints().require(expected.id());
                assertThat(joint.anchor().distanceTo(expected.anchor())).isLessThan(1e-6);
                if (expected.limits() != null) {
                    assertThat(joint.limits().max())
                            .as(joint.id())
                            .isCloseTo(expected.limits().max(), within(0.5));
                }
            }
        }
    }

    @Test
    void whyAnswersFromWhatEachQueryReallySaw() throws IOException {
        BodyId door = cube("door", 3, BodyType.KINEMATIC);
        BodyId wall = cube("wall", 9, BodyType.STATIC);
        try (Recording run = record(() -> {
            world.step();
            world.query(shot, hits);
            world.move(door, 3, 2, 0, MoveKind.TELEPORT);
            world.query(shot, hits);
            cube("shield", 6, BodyType.STATIC);
            world.remove(wall);
            world.query(shot, hits);
            world.query(Query.ray().along(0, 1, 0, 1), hits);
            world.step();
        })) {
            assertThat(run.frameAt(1).queries().keySet()).containsExactly("shot", "shot #2", "shot #3");
            assertThat(run.frameAt(1).bodies().get("door").position().y()).isZero();
            assertThat(why(run, 1, "shot", "door").reason()).isEqualTo("block");
            assertThat(why(run, 1, "shot", "shield").reason()).isEqualTo("unloaded");
            assertThat(why(run, 1, "shot #2", "door").text()).isEqualTo("\"shot #2\" passes 1.5 m below door");
            assertThat(why(run, 1, "shot #2", "wall").reason()).isEqualTo("block");
            assertThat(why(run, 1, "shot #3", "wall").reason()).isEqualTo("unloaded");
            assertThat(why(run, 1, "shot #3", "shield").text()).endsWith("at 5.5 m");
            assertThat(run.actionsAt(2)).extracting(Action.Effect::target).containsExactly("door", "shield", "wall");
            assertThat(run.actionsAt(2).get(0))
                    .isEqualTo(Action.Move.to("door", new Vec3(3, 2, 0)).withTeleport(true));
            assertThat(Condition.parse("blocked(\"shot #3\", shield)", run.scene())
                            .holds(run.scene(), run.frameAt(1)))
                    .isTrue();
        }
    }

    @Test
    void keepsACallbacksVerdictsAndCallsItNoMoreOften() throws IOException {
        cube("friend", 3, BodyType.STATIC);
        cube("foe", 6, BodyType.STATIC);
        List<String> calls = new ArrayList<>();
        shot.callback((hit, proposed) -> {
            calls.add(hit.body().name());
            return hit.body().name().equals("friend") ? Response.IGNORE : proposed;
        });
        Runnable game = () -> {
            world.query(shot, hits);
            assertThat(world.any(shot, hits)).isTrue();
        };
        game.run();
        List<String> unrecorded = List.copyOf(calls);
        calls.clear();
        try (Recording run = record(game)) {
            assertThat(calls).isEqualTo(unrecorded);
            assertThat(why(run, 0, "shot", "friend").text())
                    .isEqualTo("shot meets friend at 2.5 m, but its callback answered ignore");
            assertThat(why(run, 0, "shot #2", "foe").reason()).isEqualTo("block");
        }
    }

    @Test
    void followsMasksAndTheMatrixOntoLayersThatComeLater() throws IOException {
        world.add(BodyDef.of(CUBE).name("picky").position(3, 0, 0).mask(~(1L << 9)));
        world.add(BodyDef.of(CUBE).name("pane").position(1, 0, 0).layer(1));
        try (Recording run = record(
                () -> {
                    world.step();
                    world.setResponse(7, 1, Response.IGNORE);
                    world.query(shot.layer(7), hits);
                    world.step();
                    world.query(shot.layer(9), hits);
                },
                "default",
                "glass")) {
            assertThat(why(run, 1, "shot", "pane").text())
                    .endsWith("the matrix says ignore for the layers \"layer 7\" and glass");
            assertThat(Why.candidates(run.sceneAt(1), run.frameAt(1), "shot")
                            .get(1)
                            .verdict()
                            .reason())
                    .isEqualTo("block");
            assertThat(why(run, 2, "shot", "picky").reason()).isEqualTo("body-mask");
            assertThat(run.sceneAt(0).matrix().entries()).isEmpty();
        }
    }

    @Test
    void givesEveryShapeBackAndEveryBodyAnIdOfItsOwn() throws IOException {
        Shape hull = Shape.hull(0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1);
        List<Shape> shapes = List.of(
                CUBE,
                Shape.sphere(0.7),
                Shape.capsule(0.3, 2),
                Shape.cylinder(0.4, 1.5),
                hull,
                Shape.mesh(new double[] {0, 0, 0, 0, 0, 1, 1, 0, 0}, new int[] {0, 1, 2}),
                Shape.compound(List.of(
                        new Shape.Child(hull, Vec3.X, Quat.fromAngles(170, 20, 30)),
                        new Shape.Child(hull, Vec3.Y, Quat.fromAngles(10, 160, 50)),
                        new Shape.Child(hull, Vec3.Z.times(3), Quat.fromAngles(5, 10, 175)))));
        try (Recording run = record(() -> {
            shapes.forEach(shape -> world.add(BodyDef.of(shape).name(shape.isConvex() ? "thing" : "")));
            world.step();
        })) {
            List<Body> added = List.copyOf(run.frameAt(1).addedBodies().values());
            assertThat(added)
                    .extracting(Body::id)
                    .containsExactly("thing", "thing #2", "thing #3", "thing #4", "thing #5", "body", "body #2");
            for (int i = 0; i < shapes.size(); i++) {
                Shape rebuilt = Shapes.build(run.scene(), added.get(i).shape());
                assertThat(rebuilt.volume()).isCloseTo(shapes.get(i).volume(), within(1e-9));
                assertThat(rebuilt.centreOfMass().distanceTo(shapes.get(i).centreOfMass()))
                        .isLessThan(1e-9);
                assertThat(rebuilt.bounds()
                                .max()
                                .distanceTo(shapes.get(i).bounds().max()))
                        .isLessThan(1e-9);
            }
        }
    }

    @Test
    void ticksCountOnThroughARollback() throws IOException {
        BodyId wall = cube("wall", 9, BodyType.STATIC);
        BodyId post = cube("post", 5, BodyType.STATIC);
        Snapshot before = world.snapshot();
        try (Recording run = record(() -> {
            world.remove(wall);
            world.move(post, 5, 5, 5, MoveKind.TELEPORT);
            cube("crate", 2, BodyType.DYNAMIC);
            world.step();
            world.restore(before);
            world.step();
            world.query(shot, hits);
        })) {
            assertThat(why(run, 2, "shot", "post").reason()).isEqualTo("block");
            assertThat(why(run, 2, "shot", "wall").reason()).isEqualTo("behind-block");
            assertThat(why(run, 2, "shot", "crate").reason()).isEqualTo("unloaded");
            assertThat(run.frameAt(2).warnings()).containsExactly("the game restored a snapshot of its tick 0");
            assertThat(Validator.check(run.extractScene(2))).isEmpty();
            assertThat(Validator.check(run.extractScene(0))).isEmpty();
        }
    }

    @Test
    void aTickTakenOutStreamsAsTheGameDidAndLeavesOutWhatNoSceneCanSay() throws IOException {
        world.addStreamedGroup("east");
        world.add(BodyDef.of(CUBE).name("shed").position(9, 0, 0).group("east"));
        CharacterBody hero = world.add(CharacterDef.of(CharacterType.MOVER).name("hero"));
        world.setGravity(Vec3.ZERO);
        world.stream(hero.body(), 5);
        try (Recording run = record(() -> {
            hero.walk(6, 0, 0);
            IntStream.range(0, 50).forEach(tick -> world.step());
            world.remove(hero.body());
            world.step();
        })) {
            Scene extracted = run.extractScene(1);
            assertThat(Validator.check(extracted)).isEmpty();
            Timeline again = new Timeline(extracted);
            assertThat(again.frameAt(20).loadedGroups()).isEmpty();
            assertThat(again.frameAt(45).loadedGroups()).containsExactly("east");
        }
    }

    @Test
    void takesQueriesFromSeveralThreadsAtOnce() throws IOException {
        cube("wall", 9, BodyType.STATIC);
        try (Recording run =
                record(() -> IntStream.range(0, 300).parallel().forEach(i -> world.query(shot, new Hits())))) {
            assertThat(run.frameAt(0).queries()).hasSize(300);
        }
    }

    @Test
    void theFileOpensWhileTheGameRunsAndARangeOfItKeepsTheGamesCalls() throws IOException {
        BodyId crate = cube("crate", 0, BodyType.DYNAMIC);
        Path file = folder.resolve("live.plrec");
        try (Recorder recorder = Recorder.start(world, file)) {
            assertThatIllegalStateException().isThrownBy(() -> Recorder.start(world, folder.resolve("second.plrec")));
            world.step();
            recorder.flush();
            try (Recording live = Recording.open(file)) {
                world.applyImpulse(crate, Vec3.X);
                IntStream.range(0, 5).forEach(tick -> world.step());
                recorder.flush();
                assertThat(live.refresh()).isTrue();
                assertThat(live.lastTick()).isEqualTo(5);
                Recording.write(live, 2, 4, folder.resolve("range.plrec"));
            }
            assertThat(recorder.failure()).isEmpty();
        }
        try (Recording range = Recording.open(folder.resolve("range.plrec"))) {
            assertThat(range.isOfGame()).isTrue();
            assertThat(range.actionsAt(2)).containsExactly(new Action.Impulse("crate", Vec3.X, null));
        }
    }

    @Test
    void keepsEveryBitOfAPileThatFallsAsleepWhileBodiesComeAndGo() throws IOException {
        Simulation game = Simulation.of(Scenes.pile());
        game.traceCharacters(true);
        List<Frame> frames = new ArrayList<>(List.of(game.frame()));
        Path file = folder.resolve("pile.plrec");
        try (Recorder recorder = Recorder.start(game.world(), file, "default", "odd")) {
            while (game.tick() < 150) {
                game.step();
                frames.add(game.frame());
            }
            assertThat(recorder.failure()).isEmpty();
        }
        assertThat(frames.get(150).bodies().values()).anyMatch(Frame.BodyState::asleep);
        assertThat(frames.get(150).events()).hasSize(game.world().meetings().size());
        try (Recording run = Recording.open(file)) {
            for (Frame frame : frames) {
                assertThat(run.frameAt(frame.tick()).bodies()).isEqualTo(frame.bodies());
                assertThat(run.frameAt(frame.tick()).events()).isEqualTo(frame.events());
            }
        }
    }

    @Test
    void namesAFolderThatDoesNotExistAndLeavesTheWorldFree() throws IOException {
        assertThatThrownBy(() -> Recorder.start(world, folder.resolve("no/game.plrec")))
                .hasMessageContaining("game.plrec: cannot be written: its folder does not exist");
        try (Recording run = record(world::step)) {
            assertThat(run.lastTick()).isEqualTo(1);
        }
    }

    @Test
    void aGamesForcesAndChangesRunAgainInTheSceneThatIsCutFromIt() throws IOException {
        world.add(BodyDef.of(Shape.box(40, 1, 40)).name("floor").position(0, -1, 0));
        BodyId crate = cube("crate", 0, BodyType.DYNAMIC);
        BodyId tail = cube("tail", 2, BodyType.DYNAMIC);
        BodyId wall = cube("wall", -1.5, BodyType.STATIC);
        world.add(JointDef.of(JointType.BALL, tail).to(crate).anchor(Vec3.X));
        List<Runnable> calls = List.of(
                () -> world.setShape(crate, Shape.box(1, 1, 2)),
                () -> world.setDensity(tail, 300),
                () -> world.setCentreOfMass(crate, new Vec3(0, -0.2, 0)),
                () -> world.setFriction(crate, 0.1),
                () -> world.setEnabled(wall, false),
                () -> world.applyAngularImpulse(crate, new Vec3(0, 300, 0)),
                () -> world.place(tail, world.position(tail).plus(Vec3.Y.times(0.02)), Quat.IDENTITY),
                () -> world.setCentreOfMass(crate, null));
        try (Recording recording = record(() -> {
            for (int tick = 0; tick < 60; tick++) {
                calls.subList(Math.min(tick, calls.size()), Math.min(tick + 1, calls.size()))
                        .forEach(Runnable::run);
                world.applyForce(
                        crate, new Vec3(-20_000, 0, 0), world.position(crate).plus(Vec3.Z.times(0.1)));
                world.applyTorque(tail, 0, 50, 0);
                world.step();
            }
        })) {
            assertThat(world.position(crate).x()).isLessThan(-2);
            assertThat(new Timeline(recording.extractScene(0))
                            .frameAt(60)
                            .bodies()
                            .get("crate")
                            .position()
                            .distanceTo(world.position(crate)))
                    .isLessThan(1e-6);
            assertThat(recording
                            .frameAt(60)
                            .definition(recording.scene(), "crate")
                            .friction())
                    .isEqualTo(0.1);
            assertThat(recording.frameAt(60).removedBodies()).containsExactly("wall");
        }
    }

    @Test
    void whySeesAGamesNewShapesIgnoredPairsAndFilters() throws IOException {
        world.setGravity(Vec3.ZERO);
        BodyId a = cube("a", 0, BodyType.DYNAMIC);
        BodyId b = cube("b", 0.5, BodyType.DYNAMIC);
        BodyId c = cube("c", -0.5, BodyType.DYNAMIC);
        BodyId high = world.add(BodyDef.of(CUBE).name("high").position(0, 3, 9));
        Query over = Query.ray().name("over").from(0, 0, 5).along(Vec3.Z, 20);
        Snapshot small = world.snapshot();
        try (Recording recording = record(() -> {
            world.setIgnored(a, b, true);
            world.setContactFilter(c, contact -> false);
            world.step();
            world.setShape(high, Shape.sphere(3.2));
            world.query(over, hits);
            world.step();
            world.restore(small);
            world.step();
            world.query(over, hits);
        })) {
            assertThat(Why.pair(recording.sceneAt(1), recording.frameAt(1), "b", "a")
                            .reason())
                    .isEqualTo("ignored");
            assertThat(Why.pair(recording.sceneAt(1), recording.frameAt(1), "a", "c")
                            .reason())
                    .isEqualTo("callback");
            assertThat(why(recording, 1, "over", "high").reason()).isEqualTo("block");
            assertThat(why(recording, 3, "over", "high").reason()).isEqualTo("passes-by");
            List<String> omitted = new ArrayList<>();
            assertThat(recording.extractScene(1, omitted::add).actions())
                    .contains(Action.onLoad(new Action.Ignore("a", "b", true)));
            assertThat(omitted)
                    .contains(
                            "Left out, the code of the contact filters and listeners of: c.",
                            "Left out, the snapshots that the game restored before the ticks: 3.")
                    .anyMatch(line -> line.contains("let pass") && line.contains("c and a"));
        }
    }
}
