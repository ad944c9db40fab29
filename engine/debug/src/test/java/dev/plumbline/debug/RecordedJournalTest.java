package dev.plumbline.debug;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.BodyDef;
import dev.plumbline.core.BodyId;
import dev.plumbline.core.BodyType;
import dev.plumbline.core.HeightGrid;
import dev.plumbline.core.Journal;
import dev.plumbline.core.Phase;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Shape;
import dev.plumbline.core.Snapshot;
import dev.plumbline.core.Vec3;
import dev.plumbline.core.World;
import dev.plumbline.scene.Drawing;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.GameValue;
import dev.plumbline.scene.Layer;
import dev.plumbline.scene.Note;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.Shapes;
import dev.plumbline.scene.Simulation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecordedJournalTest {
    private World world = new World();
    private final Journal journal = world.journal();
    private Recording run;

    @TempDir
    Path folder;

    private void record(Runnable game, String... layers) throws IOException {
        Recorder recorder = Recorder.start(world, folder.resolve("game.plrec"), layers);
        game.run();
        recorder.close();
        run = Recording.open(folder.resolve("game.plrec"));
    }

    @AfterEach
    void close() throws IOException {
        run.close();
    }

    @Test
    void valuesAreHeldAndNotesAndDrawingsLastTheirTickInAPartToo() throws IOException {
        BodyId post = world.add(BodyDef.of(Shape.sphere(1)).position(1, 2, 3));
        Vec3 place = new Vec3(1, 2, 3);
        record(() -> {
            StringBuilder state = new StringBuilder("idle");
            journal.value("state", state);
            state.setLength(0);
            journal.value("gone", true);
            world.step();
            journal.value("speed", Double.NaN);
            journal.forget("gone");
            journal.note("Zoë’s\n\"note\"", post);
            journal.bookmark("mark");
            journal.arrow("aim", Vec3.ZERO, place, 0xff123456);
            journal.shape("", Shape.box(1, 2, 3), place, Quat.IDENTITY, 1);
            IntStream.range(0, 70).forEach(tick -> world.step());
        });
        assertThat(journal.isRecording()).isFalse();
        assertThat(run.frameAt(0).values())
                .isEqualTo(Map.of("state", GameValue.of("idle"), "gone", GameValue.of(true)));
        assertThat(run.frameAt(71).values())
                .isEqualTo(Map.of("state", GameValue.of("idle"), "speed", GameValue.of(Double.NaN)));
        assertThat(run.frameAt(1).notes())
                .containsExactly(new Note("Zoë’s\n\"note\"", place, false), new Note("mark", null, true));
        assertThat(run.frameAt(1).drawings())
                .containsExactly(
                        new Drawing.Line("aim", Vec3.ZERO, place, true, 0x123456),
                        new Drawing.Outline("", new ShapeDef.Box(place), place, Quat.IDENTITY, 1));
        assertThat(run.frameAt(2).notes()).isEmpty();
        assertThat(run.frameAt(2).drawings()).isEmpty();
        Recording.write(run, 1, 40, folder.resolve("part.plrec"));
        try (Recording part = Recording.open(folder.resolve("part.plrec"))) {
            assertThat(part.frameAt(1)).isEqualTo(run.frameAt(1));
            assertThat(part.frameAt(40).timings())
                    .isNotNull()
                    .isEqualTo(run.frameAt(40).timings());
        }
    }

    @Test
    void whatACallbackSaysBelongsToTheTickOfItsStep() throws IOException {
        world.add(BodyDef.of(Shape.box(9, 1, 9)).position(0, -0.5, 0));
        BodyId ball =
                world.add(BodyDef.of(Shape.sphere(0.5)).type(BodyType.DYNAMIC).position(0, 0.5, 0));
        world.setContactFilter(ball, contact -> {
            journal.note("asked", ball);
            return true;
        });
        record(world::step);
        assertThat(run.frameAt(0).notes()).isEmpty();
        assertThat(run.frameAt(1).notes()).isNotEmpty();
    }

    @Test
    void noEntryIsLostWhileOtherThreadsWriteAndTheWorldSteps() throws IOException {
        record(() -> IntStream.range(0, 4).parallel().forEach(thread -> {
            for (int i = 0; i < 500; i++) {
                journal.note(thread + " " + i);
                if (thread == 0 && i % 10 == 0) {
                    world.step();
                }
            }
        }));
        assertThat(IntStream.rangeClosed(0, 50).boxed().flatMap(tick -> run.frameAt(tick).notes().stream()))
                .hasSize(2000)
                .doesNotHaveDuplicates();
    }

    @Test
    void badEntriesNeverThrowAndNothingIsLeftOutWithoutAWarning() throws IOException {
        record(() -> {
            journal.line("wild", 0, Double.NaN, 0, 1, 1, 1, 0);
            journal.line("none", null, Vec3.ZERO, 0);
            journal.sphere("inverted", 0, 0, 0, -1, 0);
            journal.shape("flat", Shape.sphere(1), Vec3.ZERO, new Quat(0, 0, 0, 0), 0);
            journal.note("lost", 0, Double.POSITIVE_INFINITY, 0);
            journal.value(null, "x".repeat(5000));
            world.step();
            IntStream.range(0, 10_001).forEach(i -> journal.line("", Vec3.ZERO, Vec3.ZERO, 0));
        });
        Frame first = run.frameAt(0);
        assertThat(first.drawings()).isEmpty();
        assertThat(first.warnings())
                .zipSatisfy(
                        List.of("wild", "none", "inverted", "flat", "4000 characters"),
                        (warning, word) -> assertThat(warning).contains(word));
        assertThat(first.notes().get(0).text()).contains("lost", "Infinity");
        assertThat(run.frameAt(1).drawings()).hasSize(10_000);
        assertThat(run.frameAt(1).warnings()).singleElement().asString().contains("10000 drawings");
    }

    @Test
    void everyKindOfShapeCanBeDrawn() throws IOException {
        double[] points = {0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1};
        List<Shape> shapes = List.of(
                Shape.sphere(1e9),
                Shape.capsule(1, 3),
                Shape.cylinder(1, 3),
                Shape.hull(points),
                Shape.mesh(points, new int[] {0, 1, 2}),
                Shape.heightField(HeightGrid.of(2, 2, new double[][] {{0, 1}, {2, 3}}, HeightGrid.Diagonal.RISING)),
                Shape.compound(List.of(new Shape.Child(Shape.hull(points), Vec3.ZERO, Quat.IDENTITY))));
        record(() -> shapes.forEach(shape -> journal.shape("", shape, Vec3.ZERO, Quat.IDENTITY, 0)));
        assertThat(run.frameAt(0).drawings())
                .zipSatisfy(
                        shapes,
                        (drawing, shape) -> assertThat(Shapes.build(Scene.empty(), ((Drawing.Outline) drawing).shape())
                                        .bounds())
                                .isEqualTo(shape.bounds()));
    }

    @Test
    void theLastSecondsHoldValuesFromBeforeThemAndTheirRollbacks() throws IOException {
        try (FlightRecorder recorder = FlightRecorder.start(world, 0.5, folder.resolve("crash.plrec"))) {
            journal.value("level", "docks");
            IntStream.range(0, 200).forEach(tick -> world.step());
            Snapshot saved = world.snapshot();
            world.step();
            world.restore(saved);
            world.step();
            journal.bookmark("last");
            recorder.save(folder.resolve("last.plrec"));
        }
        run = Recording.open(folder.resolve("last.plrec"));
        assertThat(run.firstTick()).isGreaterThan(100);
        assertThat(run.frameAt(run.firstTick()).values()).containsEntry("level", GameValue.of("docks"));
        assertThat(run.gameTicks().versions(201)).containsExactly(201, 202);
        assertThat(run.frameAt(202).notes()).extracting(Note::text).containsExactly("last");
    }

    @Test
    void eachTickKeepsItsOwnTimings() throws IOException {
        world.add(BodyDef.of(Shape.sphere(1)).type(BodyType.DYNAMIC));
        long[] solver = new long[3];
        record(() -> IntStream.range(1, 3).forEach(tick -> {
            world.step();
            solver[tick] = world.profile().nanos(Phase.SOLVER);
        }));
        assertThat(run.frameAt(0).timings()).isNull();
        for (int tick = 1; tick < 3; tick++) {
            assertThat(run.frameAt(tick).timings().nanos()).containsEntry(Phase.SOLVER, solver[tick]);
            assertThat(run.frameAt(tick).timings().awakeBodies()).isOne();
        }
    }

    @Test
    void layersKeepTheNamesAndColoursOfTheirSceneOrOfTheJournal() throws IOException {
        world = Simulation.of(Scene.empty().withLayers(List.of(Layer.DEFAULT, new Layer("glass", "#00ccff"))))
                .world();
        record(
                () -> {
                    world.journal().nameLayer(5, "water", 0x0000ff);
                    world.add(BodyDef.of(Shape.sphere(1)).layer(5));
                    world.step();
                },
                "ground");
        assertThat(run.scene().layers())
                .contains(Layer.of("ground"), new Layer("glass", "#00ccff"), new Layer("water", "#0000ff"));
    }
}
