package dev.plumbline.editor.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.Vec3;
import dev.plumbline.editor.viewport.camera.Camera;
import dev.plumbline.editor.viewport.content.Spot;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Items;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneFiles;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.shape.EngineShapes;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** Playing among much scenery, and opening a huge mesh, in the whole window. Surefire runs it only when it is named. */
class LargeLevelBenchmark extends WindowTest {
    private static final int MOVING = 1_000;
    private static final int SCENERY = 100_000;
    private static final int ROUNDS = Integer.getInteger("plumbline.rounds", 3);
    private static final int WARM_FRAMES = 5;
    private static final int TIMED_FRAMES = 15;

    /** Squares along a side of the terrain, of two triangles and 1 m each. */
    private static final int SQUARES = 708;

    private static final int PICKS = 200;

    private IntConsumer onFrame = tick -> {};
    private int paintedTick;

    /** Crates that drift and turn for ever, over a field of blocks 3 m apart. */
    private static Scene field(int blocks) {
        Stream<Body> crates = IntStream.range(0, MOVING)
                .mapToObj(i -> Body.of("crate-" + i, new ShapeDef.Box(1, 1, 1))
                        .withType(BodyType.DYNAMIC)
                        .withPosition(new Vec3(3 * (i % 32), 4, -3 * (i / 32)))
                        .withGravityScale(0)
                        .withVelocity(new Vec3(0.5, 0, 0))
                        .withAngularVelocity(new Vec3(0.5, 1, 0)));
        Stream<Body> scenery = IntStream.range(0, blocks)
                .mapToObj(i -> Body.of("block-" + i, new ShapeDef.Box(1, 1, 1))
                        .withPosition(new Vec3(3 * (i % 316), 0.5, -3 * (i / 316))));
        return Scene.empty().withBodies(Items.of(Stream.concat(crates, scenery).toList()));
    }

    @Test
    void playingAmongScenery() {
        start(true);
        fx(() -> window.viewport().afterPaint(() -> {
            if (editor.playback().tick() != paintedTick) {
                paintedTick = editor.playback().tick();
                onFrame.accept(paintedTick);
            }
        }));
        millisAFrame(0, 10 * TIMED_FRAMES);
        List<Double> ratios = new ArrayList<>();
        for (int i = 0; i < ROUNDS; i++) {
            double among = millisAFrame(SCENERY, TIMED_FRAMES);
            double alone = millisAFrame(0, TIMED_FRAMES);
            ratios.add(among / alone);
            print("UI thread a frame: %.2f ms alone, %.2f ms among the scenery", alone, among);
        }
        ratios.sort(null);
        print("ratio: %.2f (%.2f to %.2f)", ratios.get(ROUNDS / 2), ratios.get(0), ratios.get(ROUNDS - 1));
    }

    /** All the UI thread's CPU time while the run plays, shared among the frames that show a new tick. */
    private double millisAFrame(int blocks, int frames) {
        Scene level = field(blocks);
        fx(() -> {
            window.documents().show(level, "field", true);
            editor.viewport().camera().set(editor.viewport().camera().get().lookingAt(new Vec3(48, 0, -48), 120));
        });
        rest();
        List<Long> clock = new ArrayList<>();
        CompletableFuture<Double> mean = new CompletableFuture<>();
        fx(() -> {
            onFrame = tick -> {
                clock.add(ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime());
                if (clock.size() > WARM_FRAMES + frames) {
                    mean.complete((clock.get(WARM_FRAMES + frames) - clock.get(WARM_FRAMES)) / 1e6 / frames);
                }
            };
            editor.playback().playing().set(true);
        });
        double millis = mean.join();
        fx(() -> {
            assertThat(frame().bodies().values())
                    .filteredOn(body -> !body.asleep())
                    .hasSize(MOVING);
            editor.playback().playing().set(false);
        });
        return millis;
    }

    private static double height(double x, double z) {
        return 6 * Math.sin(x / 40) * Math.cos(z / 55);
    }

    static Scene terrain(int squares) {
        int side = squares + 1;
        double[] vertices = IntStream.range(0, side * side)
                .mapToObj(i -> new double[] {i % side, height(i % side, i / side), i / side})
                .flatMapToDouble(Arrays::stream)
                .toArray();
        int[] triangles = IntStream.range(0, squares * squares)
                .map(i -> i + i / squares)
                .flatMap(a -> IntStream.of(a, a + side, a + 1, a + 1, a + side, a + side + 1))
                .toArray();
        return Scene.empty().with(Body.of("terrain", new ShapeDef.Mesh(vertices, triangles)));
    }

    @Test
    void aMillionTriangles() throws IOException, InterruptedException {
        assertThat(Runtime.getRuntime().maxMemory()).as("the heap's limit").isLessThanOrEqualTo(1L << 30);
        EngineShapes.indexLargeMeshes();
        Path file = folder.resolve("terrain.scene.json");
        SceneFiles.write(terrain(SQUARES), file);
        start(true);
        chosen = file;
        rest();
        long empty = Heap.held();
        long start = System.nanoTime();
        shortcut(KeyCode.O);
        eventually(() -> assertThat(editor.scene().bodies()).hasSize(1));
        rest();
        Vec3 middle = new Vec3(SQUARES / 2.0, height(SQUARES / 2.0, SQUARES / 2.0), SQUARES / 2.0);
        double ground = ask(() -> drawnAt(middle).getBrightness());
        double seconds = (System.nanoTime() - start) / 1e9;
        assertThat(ground).as("lighter than the background").isGreaterThan(0.3);

        clickAt(screen(middle));
        expectSelected("terrain");
        rest();
        double pickMillis = ask(this::millisAPick);
        awaitRules();
        long bytes = (Heap.held() - empty) / (2 * SQUARES * SQUARES);
        print(
                "%,d triangles, %d MB on disk: drawn after %.1f s, %.3f ms a pick, %d bytes of heap a triangle",
                2 * SQUARES * SQUARES, Files.size(file) >> 20, seconds, pickMillis, bytes);
        assertThat(bytes).as("bytes of heap a triangle").isLessThanOrEqualTo(200);
    }

    /** The Problems panel checks a level in the background, and what it works with meanwhile is not kept. */
    private void awaitRules() throws InterruptedException {
        for (Thread thread : Thread.getAllStackTraces().keySet()) {
            if (thread.getName().endsWith("level rules")) {
                thread.join();
            }
        }
        rest();
    }

    private double millisAPick() {
        Random random = new Random(1);
        Camera camera = editor.viewport().camera().get();
        List<Spot> spots = new ArrayList<>();
        long start = System.nanoTime();
        for (int i = 0; i < PICKS; i++) {
            Vec3 aim = new Vec3(random.nextDouble(50, SQUARES - 50), 0, random.nextDouble(50, SQUARES - 50));
            spots.add(editor.viewport().picker().ground(camera, camera.ray(camera.project(aim))));
        }
        double millis = (System.nanoTime() - start) / 1e6 / PICKS;
        assertThat(spots)
                .allMatch(spot -> "terrain".equals(spot.id())
                        && Math.abs(spot.point().y()
                                        - height(spot.point().x(), spot.point().z()))
                                < 0.01);
        return millis;
    }

    private static void print(String format, Object... figures) {
        System.out.printf(Locale.ROOT, format + "%n", figures);
    }
}
