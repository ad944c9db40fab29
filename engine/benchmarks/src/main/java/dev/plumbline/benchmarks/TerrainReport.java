package dev.plumbline.benchmarks;

import com.sun.management.ThreadMXBean;
import dev.plumbline.core.HeightGrid;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.Simulation;
import dev.plumbline.scene.edit.EditGate;
import dev.plumbline.scene.edit.SculptBrush;
import dev.plumbline.scene.edit.SculptStroke;
import dev.plumbline.scene.edit.Terrains;
import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** What a height field takes in memory, and how the cost of a brush stroke grows with the field. */
final class TerrainReport {
    private static final int POINTS = 1025;
    private static final int STROKES = 40;
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    private TerrainReport() {}

    /** Says whether the memory is within its target. */
    static boolean print(int rounds) {
        List<Simulation> worlds = new ArrayList<>(List.of(Simulation.of(scene(2))));
        long before = heap();
        double megabytes;
        try {
            worlds.add(Simulation.of(scene(POINTS)));
            megabytes = (heap() - before) / 1e6;
        } finally {
            Reference.reachabilityFence(worlds);
        }
        System.out.printf(
                Locale.ROOT, "  a world with 1,025 × 1,025 points: %.1f MB   target: at most 16%n", megabytes);
        Scene least = scene(129);
        milliseconds(least, 5 * STROKES);
        for (int points : new int[] {POINTS, 4097}) {
            compare(least, scene(points), points, rounds);
        }
        return megabytes <= 16;
    }

    private static void compare(Scene least, Scene scene, int points, int rounds) {
        double[] ratios = new double[rounds];
        double best = Double.MAX_VALUE;
        for (int round = 0; round < rounds; round++) {
            double time = milliseconds(scene, STROKES);
            ratios[round] = time / milliseconds(least, STROKES);
            best = Math.min(best, time);
        }
        Arrays.sort(ratios);
        System.out.printf(
                Locale.ROOT,
                "  a stroke on %,d × %,d points: %.2f ms, %.2f× the time on 129 × 129 (%.2f to %.2f), %.2f× the bytes%n",
                points,
                points,
                best,
                ratios[rounds / 2],
                ratios[0],
                ratios[rounds - 1],
                bytes(scene) / bytes(least));
    }

    private static double bytes(Scene scene) {
        long before = THREADS.getCurrentThreadAllocatedBytes();
        stroke(scene);
        return (double) (THREADS.getCurrentThreadAllocatedBytes() - before);
    }

    private static double milliseconds(Scene scene, int strokes) {
        long began = System.nanoTime();
        for (int i = 0; i < strokes; i++) {
            stroke(scene);
        }
        return (System.nanoTime() - began) / 1e6 / strokes;
    }

    /** 40 m with the usual brush, in 20 moves. As in the editor, each passes the gate and starts a new run. */
    private static void stroke(Scene scene) {
        HeightGrid grid = ((ShapeDef.HeightField) scene.bodies().get(0).shape()).grid();
        SculptStroke stroke = SculptStroke.begin(grid, SculptBrush.USUAL, new Vec3(-16, 0, -12));
        for (int move = 1; move <= 20; move++) {
            stroke = stroke.to(new Vec3(1.6 * move - 16, 0, 1.2 * move - 12));
            Simulation.of(EditGate.check(scene, Terrains.withGround(scene, "ground", 0, stroke.grid())));
        }
    }

    private static Scene scene(int points) {
        return Scene.empty().with(Body.of("ground", new ShapeDef.HeightField(hills(points))));
    }

    /** Points a metre apart: hills 60 m from foot to top, with ridges and rough ground on them. */
    static HeightGrid hills(int points) {
        double[][] heights = new double[points][points];
        for (double wave = 400; wave > 4; wave /= 3) {
            double[] sines = new double[2 * points];
            for (int i = 0; i < sines.length; i++) {
                sines[i] = StrictMath.sin(2 * Math.PI * i / wave + wave);
            }
            for (int row = 0; row < points; row++) {
                for (int column = 0; column < points; column++) {
                    heights[row][column] += wave / 20 * sines[column] * sines[row + column / 3];
                }
            }
        }
        return HeightGrid.of(points - 1, points - 1, heights, HeightGrid.Diagonal.RISING);
    }

    private static long heap() {
        System.gc();
        System.gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }
}
