package dev.plumbline.scene.kit;

import dev.plumbline.core.Pose;
import dev.plumbline.scene.Art;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Instance;
import dev.plumbline.scene.PartOverride;
import dev.plumbline.scene.Prefab;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.art.Models;
import dev.plumbline.scene.edit.PrefabContents;
import dev.plumbline.scene.edit.SceneItems;
import dev.plumbline.scene.fit.FitSettings;
import dev.plumbline.scene.fit.Fitter;
import dev.plumbline.scene.format.Loss;
import dev.plumbline.scene.geometry.Affine;
import dev.plumbline.scene.geometry.Leaves;
import dev.plumbline.scene.geometry.Meshes;
import dev.plumbline.scene.text.Words;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds the colliders that were shaped by hand and no longer fit their art, after the art has changed. */
final class Misfits {
    private Misfits() {}

    /** @param given the prefab as the kit has it, whose colliders need no measuring */
    static List<Loss> of(Scene scene, String prefab, Prefab given, FitSettings settings, Runnable pulse)
            throws IOException {
        List<Loss> found = new ArrayList<>();
        Scene alone = PrefabContents.open(scene, prefab);
        if (!shapes(alone.bodies()).equals(shapes(given.bodies()))) {
            note(prefab, "its collider", departure(alone, settings, pulse), settings, found);
        }
        Map<Map<String, PartOverride>, Double> measured = new HashMap<>();
        for (Instance instance : scene.instances()) {
            if (instance.prefab().equals(prefab)
                    && instance.overrides().values().stream()
                            .anyMatch(override -> override.keys().contains("shape"))) {
                Double distance = measured.get(instance.overrides());
                if (distance == null) {
                    Instance plain = Instance.of("measured", prefab).withOverrides(instance.overrides());
                    distance = departure(alone.withOwn(Prefab.EMPTY).with(plain), settings, pulse);
                    measured.put(instance.overrides(), distance);
                }
                note(instance.id(), "its overridden collider", distance, settings, found);
            }
        }
        return found;
    }

    private static void note(String id, String what, double distance, FitSettings settings, List<Loss> found) {
        if (distance > settings.tolerance()) {
            found.add(new Loss(
                    Loss.Kind.ROUGH,
                    id,
                    what + " no longer fits: it is up to " + Words.length(distance) + " from the art"));
        }
    }

    private static List<ShapeDef> shapes(List<Body> bodies) {
        return bodies.stream().filter(SceneItems::isSolid).map(Body::shape).toList();
    }

    private static double departure(Scene scene, FitSettings settings, Runnable pulse) throws IOException {
        Models models = new Models();
        List<ShapeDef.Mesh> art = new ArrayList<>();
        List<ShapeDef.Child> solids = new ArrayList<>();
        for (Body body : scene.bodies()) {
            Art named = body.art();
            if (named != null) {
                art.add(Affine.of(body.startPose()).apply(models.mesh(named)));
            } else if (SceneItems.isSolid(body)) {
                solids.add(new ShapeDef.Child(body.shape(), body.startPosition(), body.startRotation()));
            }
        }
        return art.isEmpty() || solids.isEmpty()
                ? 0
                : Fitter.measure(
                                Meshes.joined(art),
                                Leaves.of(scene, new ShapeDef.Compound(solids), Pose.IDENTITY),
                                settings,
                                pulse)
                        .distance();
    }
}
