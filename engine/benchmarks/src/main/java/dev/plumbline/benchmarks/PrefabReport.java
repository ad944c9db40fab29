package dev.plumbline.benchmarks;

import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Instance;
import dev.plumbline.scene.Items;
import dev.plumbline.scene.Prefab;
import dev.plumbline.scene.Rotation;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.edit.EditGate;
import dev.plumbline.scene.edit.Moves;
import dev.plumbline.scene.edit.PrefabContents;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.UnaryOperator;

/** How the cost of an edit grows with the number of instances. Each edit passes the editor's gate, which expands and checks it. */
final class PrefabReport {
    private static final int FEW = 1_000;
    private static final int EDITS = 20;

    private PrefabReport() {}

    static void print(long seed, int rounds) {
        Scene few = street(FEW, new Random(seed));
        Scene many = street(10 * FEW, new Random(seed));
        Pose nudge = Pose.at(new Vec3(0.01, 0, 0));
        compare(
                "editing the prefab",
                "   target: at most 12×",
                few,
                many,
                rounds,
                scene -> PrefabContents.edit(scene, "lamp", open -> Moves.moved(open, List.of("arm"), nudge))
                        .scene());
        compare("moving one instance", "", few, many, rounds, scene -> Moves.moved(scene, List.of("lamp-7"), nudge));
    }

    private static void compare(
            String what, String target, Scene few, Scene many, int rounds, UnaryOperator<Scene> edit) {
        milliseconds(many, edit, EDITS);
        double[] ratios = new double[rounds];
        double least = Double.MAX_VALUE;
        for (int round = 0; round < rounds; round++) {
            double time = milliseconds(many, edit, EDITS);
            // As much work in all, so that both sides meet the collector as often.
            ratios[round] = time / milliseconds(few, edit, 10 * EDITS);
            least = Math.min(least, time);
        }
        Arrays.sort(ratios);
        System.out.printf(
                Locale.ROOT,
                "  %s: %.2f ms among %,d instances, %.1f× the time among %,d (%.1f to %.1f)%s%n",
                what,
                least,
                10 * FEW,
                ratios[rounds / 2],
                FEW,
                ratios[0],
                ratios[rounds - 1],
                target);
    }

    private static double milliseconds(Scene start, UnaryOperator<Scene> edit, int edits) {
        Scene scene = start;
        long began = System.nanoTime();
        for (int i = 0; i < edits; i++) {
            scene = EditGate.apply(scene, edit);
        }
        return (System.nanoTime() - began) / 1e6 / edits;
    }

    /** Lamps of three bodies, each turned, and one in four scaled. */
    private static Scene street(int count, Random random) {
        Prefab lamp = Prefab.EMPTY.withBodies(Items.of(List.of(
                Body.of("pole", new ShapeDef.Cylinder(0.1, 3)).withPosition(new Vec3(0, 1.5, 0)),
                Body.of("arm", new ShapeDef.Box(1, 0.2, 0.2)).withPosition(new Vec3(0.5, 3, 0)),
                Body.of("glow", new ShapeDef.Sphere(2)).withSensor(true).withParent("arm"))));
        List<Instance> instances = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            instances.add(Instance.of("lamp-" + i, "lamp")
                    .withPosition(new Vec3(random.nextDouble(500), 0, random.nextDouble(500)))
                    .withRotation(Rotation.ofAngles(0, random.nextDouble(360), 0))
                    .withScale(i % 4 == 0 ? 1.5 : 1));
        }
        Scene scene = Scene.empty().withPrefab("lamp", lamp).withInstances(Items.of(instances));
        return EditGate.check(Scene.empty(), scene);
    }
}
