package dev.plumbline.debug;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.EventKind;
import dev.plumbline.core.Ground;
import dev.plumbline.core.JointType;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Response;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneCharacter;
import dev.plumbline.scene.SceneQuery;
import dev.plumbline.scene.ShapeDef;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TraceWriterTest {
    private static final Body FLOOR = Body.of("floor", new ShapeDef.Box(new Vec3(20, 1, 20)));
    private static final SceneQuery SHOT =
            SceneQuery.of("shot", SceneQuery.Type.RAY).withDirection(Vec3.X).withDistance(9);

    @TempDir
    Path folder;

    private static Body ball(String id, double radius) {
        return Body.of(id, new ShapeDef.Sphere(radius)).withType(BodyType.DYNAMIC);
    }

    /** The schema's test reads the frozen file too. */
    @Test
    void itWritesOnlyWhatChanged() throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (TraceWriter trace =
                TraceWriter.start(out, "Some Engine 2.1", Scene.empty().with(FLOOR))) {
            trace.shape("round", new ShapeDef.Sphere(0.5));
            trace.matrix("default", "ghost", Response.IGNORE);
            trace.gravity(Vec3.ZERO);
            trace.add(SceneCharacter.of("hero"));
            trace.add(ball("ball", 1).withShape(new ShapeDef.Named("round")).withMass(2.0));
            trace.add(Joint.of("pin", JointType.HINGE, "ball"));
            for (int tick = 1; tick <= 2; tick++) {
                trace.body("ball", Vec3.Y, Quat.IDENTITY, Vec3.X, null, false);
                trace.character("hero", Vec3.X, Quat.IDENTITY, null, 1.5, Ground.WALKABLE, "floor");
                trace.joint("pin", 5, Double.NaN, 2, false);
                trace.touching("hero", "floor");
                trace.value("ammo", 7);
                trace.endTick();
            }
            trace.skip(2);
            trace.add(ball("ball", 1).withLayer("ghost").withMask(List.of("default")));
            trace.touching("floor", "ball", new TraceWriter.Contact(List.of(Vec3.ZERO), Vec3.Y, 0.01, Double.NaN));
            trace.query(SHOT, new TraceWriter.Hit("ball", 1), List.of());
            trace.query(SHOT, null, List.of(new TraceWriter.Hit("hero", 2, Vec3.X, Vec3.Y)));
            trace.bookmark("here");
            trace.endTick();
            trace.remove("ball");
        }
        String text = out.toString(StandardCharsets.UTF_8);
        Path frozen = Traces.FROZEN.resolve("version-1-writer.pltrace");
        assertThat(text.lines()).contains("{\"tick\":2}");
        assertThat(text).isEqualTo(Files.readString(frozen));
        try (Recording run = Recording.open(frozen)) {
            assertThat(run.remarks()).isEmpty();
            assertThat(run.gaps()).containsExactly(new TickGap(3, 4));
            assertThat(run.frameAt(5).queries()).containsOnlyKeys("shot", "shot #2");
            assertThat(run.sceneAt(5).bodies().require("ball").mass()).isNull();
            assertThat(run.frameAt(6).joints()).isEmpty();
        }
    }

    @Test
    void aRandomGameReadsBackAsItWasTold() throws IOException {
        for (int seed = 0; seed < 12; seed++) {
            Random random = new Random(seed);
            Path file = folder.resolve(seed % 2 == 0 ? "game.pltrace" : "game.pltrace.gz");
            List<Object> told = new ArrayList<>();
            try (TraceWriter trace =
                    TraceWriter.start(file, "Random", Scene.empty().with(FLOOR))) {
                Map<String, Vec3> places = new HashMap<>();
                for (int tick = 1; tick <= 70; tick++) {
                    for (int call = 0; call < 4; call++) {
                        call(trace, random, places);
                    }
                    Set<String> resting = new HashSet<>(places.keySet());
                    resting.removeIf(id -> random.nextInt(3) == 0);
                    resting.forEach(id -> trace.touching("floor", id));
                    told.add(List.of(Map.copyOf(places), resting));
                    trace.endTick();
                    trace.skip(random.nextInt(20) == 0 ? 3 : 0);
                }
            }
            try (Recording run = Recording.open(file)) {
                assertThat(Traces.frames(run).stream()
                                .skip(1)
                                .map(TraceWriterTest::seen)
                                .toList())
                        .as("seed %d", seed)
                        .isEqualTo(told);
            }
        }
    }

    private static void call(TraceWriter trace, Random random, Map<String, Vec3> places) {
        String id = "ball " + random.nextInt(4);
        Vec3 place = new Vec3(random.nextDouble(), random.nextInt(2), 0);
        switch (random.nextInt(6)) {
            case 0 -> {
                trace.add(ball(id, 1 + random.nextInt(2)).withPosition(place).withLayer("layer " + random.nextInt(3)));
                places.put(id, place);
            }
            case 1 -> {
                trace.remove(id);
                places.remove(id);
            }
            case 2 -> trace.query(SHOT, new TraceWriter.Hit(id, random.nextBoolean() ? 1 : Double.NaN), List.of());
            case 3 ->
                trace.add(
                        Joint.of("pin " + random.nextInt(2), JointType.BALL, id).withAnchor(place));
            default -> {
                trace.body(id, place, Quat.IDENTITY, random.nextBoolean() ? null : place, null, false);
                places.computeIfPresent(id, (same, before) -> place);
            }
        }
    }

    private static Object seen(Frame frame) {
        return List.of(
                frame.bodies().values().stream()
                        .collect(Collectors.toMap(Frame.BodyState::id, Frame.BodyState::position)),
                frame.events().stream()
                        .filter(event -> event.kind() != EventKind.EXIT)
                        .map(Frame.Event::b)
                        .collect(Collectors.toSet()));
    }

    @Test
    void whatATraceCannotHoldIsLeftOutWithAWarning() throws IOException {
        Path file = folder.resolve("game.pltrace");
        try (TraceWriter trace =
                TraceWriter.start(file, "Odd", Scene.empty().with(FLOOR).with(ball("flat", -1)))) {
            trace.body("floor", new Vec3(Double.NaN, 0, 0), Quat.IDENTITY, null, null, false);
            trace.touching("floor", "stranger");
            trace.skip(Integer.MAX_VALUE);
        }
        try (Recording run = Recording.open(file)) {
            assertThat(String.join("\n", run.remarks()))
                    .contains("\"flat\" is left out", "pose of \"floor\"", "\"stranger\"");
            assertThat(run.scene().bodies()).containsExactly(FLOOR);
        }
    }

    @Test
    void aWriteThatFailsEndsTheTraceAndNotTheGame() throws IOException {
        OutputStream closed = OutputStream.nullOutputStream();
        TraceWriter trace = TraceWriter.start(closed, "Full", Scene.empty());
        closed.close();
        trace.endTick();
        assertThat(trace.failure()).isPresent();
        assertThatThrownBy(trace::close).isSameAs(trace.failure().orElseThrow());
    }
}
