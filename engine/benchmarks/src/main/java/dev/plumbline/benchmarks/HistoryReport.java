package dev.plumbline.benchmarks;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.Vec3;
import dev.plumbline.debug.Timeline;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Items;
import dev.plumbline.scene.Rotation;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.Settings;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.Simulation;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;

/** Ten minutes of a stirred heap on a timeline: what its history holds, and what a seek costs in plain steps. */
final class HistoryReport {
    private static final int TICKS = 36_000;
    private static final int BODIES = 500;
    private static final int SEEKS_PER_ROUND = 20;
    private static final long BUDGET = 480L << 20;

    private HistoryReport() {}

    static void print(long seed, int rounds) {
        Random random = new Random(seed);
        Scene scene = stirredHeap(random);
        long heapBefore = heapInUse();
        Timeline timeline = new Timeline(scene, BUDGET);
        timeline.frameAt(TICKS);
        long held = heapInUse() - heapBefore;

        // The unit is a bare step of the same scene, once its heap has formed.
        Simulation plain = Simulation.of(scene);
        IntStream.range(0, 1200).forEach(tick -> plain.step());
        int spacing = timeline.checkpointSpacing();
        double[] anywhere = new double[rounds];
        double[] furthest = new double[rounds];
        for (int round = 0; round < rounds; round++) {
            long steps = 0;
            for (int seek = 0; seek < SEEKS_PER_ROUND; seek++) {
                int checkpoint = spacing * random.nextInt(1200 / spacing, TICKS / spacing);
                int other = random.nextInt(1200, TICKS);
                furthest[round] += cpuNanos(() -> timeline.frameAt(checkpoint + spacing - 1));
                anywhere[round] += cpuNanos(() -> timeline.frameAt(other));
                steps += cpuNanos(() -> IntStream.range(0, 50).forEach(tick -> plain.step()));
            }
            furthest[round] /= steps / 50.0;
            anywhere[round] /= steps / 50.0;
        }
        System.out.printf(
                Locale.ROOT,
                "  %,d ticks, %d bodies awake, %d contacts, a checkpoint every %d ticks%n",
                TICKS,
                plain.world().profile().awakeBodies(),
                plain.world().profile().contacts(),
                spacing);
        System.out.printf(
                Locale.ROOT,
                "  heap held: %d MB, of which it counts %d MB   target: at most 512 MB%n",
                held >> 20,
                timeline.historyBytes() >> 20);
        System.out.printf(Locale.ROOT, "  a seek to any tick: %.0f steps%n", median(anywhere));
        System.out.printf(
                Locale.ROOT,
                "  a seek to the tick furthest from a checkpoint: %.0f steps   target: at most 60%n",
                median(furthest));
    }

    private static Scene stirredHeap(Random random) {
        List<Body> bodies = new ArrayList<>(List.of(
                Body.of("floor", new ShapeDef.Box(20, 1, 20)).withPosition(new Vec3(0, -0.5, 0)),
                Body.of("paddle", new ShapeDef.Box(15, 1, 0.5))
                        .withType(BodyType.KINEMATIC)
                        .withPosition(new Vec3(0, 0.52, 0))
                        .withSpin(new Vec3(0, 0.3, 0))));
        for (int side = 0; side < 4; side++) {
            Rotation turn = Rotation.ofAngles(0, 90 * side, 0);
            bodies.add(Body.of("wall-" + side, new ShapeDef.Box(20, 30, 1))
                    .withRotation(turn)
                    .withPosition(turn.quat().rotate(new Vec3(0, 15, 9.5))));
        }
        for (int i = 0; i < BODIES; i++) {
            ShapeDef shape = i % 2 == 0 ? new ShapeDef.Box(0.8, 0.8, 0.8) : new ShapeDef.Sphere(0.45);
            int layer = i / 100;
            Vec3 place = new Vec3(1.6 * (i % 10) - 7.2, 2 + 1.6 * layer, 1.6 * (i / 10 % 10) - 7.2);
            bodies.add(Body.of("body-" + i, shape)
                    .withType(BodyType.DYNAMIC)
                    .withPosition(place)
                    .withRotation(Rotation.ofAngles(random.nextDouble(90), random.nextDouble(90), 0)));
        }
        return Scene.empty().withSettings(Settings.defaults().withSleep(false)).withBodies(Items.of(bodies));
    }

    /** In bytes, after a collection. */
    static long heapInUse() {
        System.gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }

    private static long cpuNanos(Runnable work) {
        long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
        work.run();
        return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - start;
    }

    private static double median(double[] values) {
        return Arrays.stream(values).sorted().toArray()[values.length / 2];
    }
}
