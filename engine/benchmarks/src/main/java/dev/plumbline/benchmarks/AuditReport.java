package dev.plumbline.benchmarks;

import dev.plumbline.core.Vec3;
import dev.plumbline.debug.audit.Audit;
import dev.plumbline.debug.audit.Auditor;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Items;
import dev.plumbline.scene.Rotation;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneCharacter;
import dev.plumbline.scene.ShapeDef;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;

/**
 * How the audit's time and memory grow: in walled yards that are strewn alike with blocks, and on bare ground. Also what an edit
 * costs.
 */
final class AuditReport {
    private static final double SMALL_AREA = 600;
    private static final double AREA_PER_BLOCK = 12;

    private AuditReport() {}

    static void print(long seed, int rounds) {
        Scene small = yard(SMALL_AREA, new Random(seed));
        Scene large = yard(10 * SMALL_AREA, new Random(seed));
        seconds(large);
        double[] ratios = new double[rounds];
        double least = Double.MAX_VALUE;
        for (int round = 0; round < rounds; round++) {
            double seconds = seconds(large);
            ratios[round] = seconds / seconds(small);
            least = Math.min(least, seconds);
        }
        Arrays.sort(ratios);
        System.out.printf(
                Locale.ROOT,
                "  %,.0f m² take %.1f s on one thread%n"
                        + "  ten times the area: %.1f× the time (%.1f to %.1f), %.1f× the memory   target: at most 12×%n"
                        + "  it has %.1f× the places to stand%n",
                10 * SMALL_AREA,
                least,
                ratios[rounds / 2],
                ratios[0],
                ratios[rounds - 1],
                (double) bytes(large) / bytes(small),
                (double) places(large) / places(small));
        printEdit(large, rounds);
        printBareGround(rounds);
    }

    private static void printEdit(Scene yard, int rounds) {
        Auditor auditor = new Auditor();
        auditor.explore(yard, null, 1, share -> {});
        double[] ratios = new double[rounds];
        for (int round = 0; round < rounds; round++) {
            Body block = yard.bodies().require("block-" + round);
            Scene edited = yard.with(block.withPosition(block.position().plus(Vec3.X)));
            ratios[round] = seconds(edited) / seconds(() -> auditor.explore(edited, null, 1, share -> {}));
        }
        Arrays.sort(ratios);
        System.out.printf(Locale.ROOT, "  after a block is moved: %.1f× as fast as afresh%n", ratios[rounds / 2]);
    }

    /** The character starts 20 m from the rim, since a witness costs as many ticks as its walk is long. */
    private static void printBareGround(int rounds) {
        double before = 0;
        for (int side = 100; side <= 10_000; side *= 10) {
            Rotation turn = Rotation.ofAngles(0, 31, 0);
            Scene scene = Scene.empty()
                    .with(Body.of("ground", new ShapeDef.Box(side, 1, side))
                            .withRotation(turn)
                            .withPosition(new Vec3(0, -0.5, 0)))
                    .with(SceneCharacter.of("hero").withPosition(turn.quat().rotate(Vec3.X.times(side / 2.0 - 20))));
            double least = Double.MAX_VALUE;
            for (int round = 0; round < rounds; round++) {
                least = Math.min(least, seconds(() -> Audit.findings(scene, null, 1, share -> {})));
            }
            System.out.printf(
                    Locale.ROOT,
                    "  a bare, turned box of %,d m: %.0f ms%s%n",
                    side,
                    1e3 * least,
                    before == 0 ? "" : String.format(Locale.ROOT, ", %.1f× the last", least / before));
            before = least;
        }
    }

    private static int places(Scene scene) {
        return Audit.explore(scene, null, 1, share -> {}).places();
    }

    private static double seconds(Scene scene) {
        return seconds(() -> Audit.explore(scene, null, 1, share -> {}));
    }

    private static double seconds(Runnable work) {
        long start = System.nanoTime();
        work.run();
        return (System.nanoTime() - start) / 1e9;
    }

    /** The heap that is held at the last report of progress, when all places and patches are there. */
    private static long bytes(Scene scene) {
        long before = HistoryReport.heapInUse();
        long[] held = {0};
        Audit.explore(
                scene,
                null,
                1,
                share -> held[0] = share >= 0.8 ? Math.max(held[0], HistoryReport.heapInUse() - before) : 0);
        return held[0];
    }

    private static Scene yard(double area, Random random) {
        double side = Math.sqrt(area);
        List<Body> bodies = new ArrayList<>();
        bodies.add(Body.of("floor", new ShapeDef.Box(side + 2, 1, side + 2)).withPosition(new Vec3(0, -0.5, 0)));
        for (int i = 0; i < 4; i++) {
            Rotation turn = Rotation.ofAngles(0, 90 * i, 0);
            bodies.add(Body.of("wall-" + i, new ShapeDef.Box(side + 2, 6, 1))
                    .withRotation(turn)
                    .withPosition(turn.quat().rotate(new Vec3(0, 3, side / 2 + 0.5))));
        }
        for (int i = 0; i < area / AREA_PER_BLOCK; i++) {
            double height = random.nextDouble(0.1, 2.5);
            bodies.add(Body.of("block-" + i, new ShapeDef.Box(random.nextDouble(0.5, 2), height, 1))
                    .withRotation(Rotation.ofAngles(0, random.nextDouble(180), 0))
                    .withPosition(new Vec3(random.nextDouble(-side, side), height, random.nextDouble(-side, side))
                            .times(0.5)));
        }
        return Scene.empty()
                .withBodies(Items.of(bodies))
                .with(SceneCharacter.of("hero").withPosition(new Vec3(0, 3, 0)));
    }
}
