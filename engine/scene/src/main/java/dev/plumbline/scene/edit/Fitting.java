package dev.plumbline.scene.edit;

import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Instance;
import dev.plumbline.scene.Items;
import dev.plumbline.scene.Prefab;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.art.Models;
import dev.plumbline.scene.fit.Fit;
import dev.plumbline.scene.fit.FitSettings;
import dev.plumbline.scene.fit.Fitter;
import dev.plumbline.scene.geometry.Meshes;
import dev.plumbline.scene.text.Words;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.DoubleConsumer;

/** Fits colliders for many bodies. A mesh is fitted once, however many bodies have it. One thread may use it. */
public final class Fitting {
    /**
     * What a body got.
     *
     * @param parts the leaves of its whole shape
     * @param error in metres
     * @param capped whether the most parts allowed were too few to keep the tolerance
     */
    public record Outcome(int parts, double error, boolean capped) {
        public static Outcome of(FitTarget target, Fit fit) {
            return new Outcome(target.kept().size() + fit.parts().size(), fit.error(), fit.capped());
        }
    }

    /**
     * A scene with fitted colliders.
     *
     * @param bodies by the id of each body that runs, so a prefab's are there for each instance
     * @param prefabs by a prefab's name and its body's id
     */
    public record Fitted(Scene scene, Map<String, Outcome> bodies, Map<String, Map<String, Outcome>> prefabs) {}

    private record Job(ShapeDef.Mesh mesh, FitSettings settings, List<Vec3> starts) {}

    private final Map<Job, Fit> done = new HashMap<>();

    /**
     * A fit for each target.
     *
     * @param progress is told the share that is done, and may throw to cancel
     * @throws Refusal if one has no triangle with an area
     */
    public List<Fit> fit(List<FitTarget> targets, FitSettings settings, DoubleConsumer progress) {
        Map<Job, String> open = new LinkedHashMap<>();
        targets.forEach(
                target -> open.putIfAbsent(job(target, settings), target.body().id()));
        open.keySet().removeAll(done.keySet());
        open.forEach((job, id) -> {
            if (!Meshes.hasArea(job.mesh)) {
                throw new Refusal(
                        "Nothing can be fitted to " + Words.name(id) + ": none of its triangles has an area.");
            }
        });
        double total = open.keySet().stream()
                .mapToDouble(job -> job.mesh.triangleCount())
                .sum();
        double before = 0;
        for (Job job : open.keySet()) {
            double start = before;
            double weight = job.mesh.triangleCount() / total;
            done.put(
                    job,
                    Fitter.fit(job.mesh, job.settings, job.starts, share -> progress.accept(start + weight * share)));
            before += weight;
        }
        return targets.stream()
                .map(target -> Objects.requireNonNull(done.get(job(target, settings))))
                .toList();
    }

    private static Job job(FitTarget target, FitSettings settings) {
        int left = Math.max(1, settings.maxParts() - target.kept().size());
        return new Job(target.mesh(), settings.withMaxParts(left), target.starts());
    }

    /** Fits these bodies. One that is a part of an instance gets an override. */
    public Fitted bodies(Scene scene, List<Body> bodies, FitSettings settings, DoubleConsumer progress)
            throws IOException {
        return bodies(scene, bodies, settings, new FitEdit(scene), progress);
    }

    private Fitted bodies(Scene scene, List<Body> bodies, FitSettings settings, FitEdit edit, DoubleConsumer progress)
            throws IOException {
        List<FitTarget> targets = FitTarget.of(scene, bodies, new Models());
        List<Fit> fits = fit(targets, settings, progress);
        List<ShapeDef> shapes = new ArrayList<>();
        for (int i = 0; i < fits.size(); i++) {
            shapes.add(targets.get(i).shapeWith(fits.get(i).parts()));
        }
        EditResult result = edit.complete(scene, targets, shapes, false);
        Map<String, Outcome> outcomes = new LinkedHashMap<>();
        for (int i = 0; i < fits.size(); i++) {
            outcomes.put(result.ids().get(i), Outcome.of(targets.get(i), fits.get(i)));
        }
        return new Fitted(result.scene(), outcomes, Map.of());
    }

    /**
     * Replaces every mesh that collides, where it is written. A prefab's are fitted finely enough for its largest
     * instance, and all its instances follow.
     */
    public Fitted all(Scene scene, FitSettings settings, DoubleConsumer progress) throws IOException {
        Map<String, Double> scales = new HashMap<>();
        scene.instances().forEach(instance -> noteScales(scene, instance, 1, scales));
        FitEdit edit = new FitEdit(scene);
        Map<String, Prefab> prefabs = new LinkedHashMap<>(scene.prefabs());
        Map<String, Map<String, Outcome>> inPrefabs = new LinkedHashMap<>();
        double step = 1.0 / (prefabs.size() + 1);
        double start = 0;
        for (Map.Entry<String, Prefab> entry : prefabs.entrySet()) {
            double from = start;
            double scale = scales.getOrDefault(entry.getKey(), 1.0);
            Map<String, Outcome> outcomes = new LinkedHashMap<>();
            Items<Body> bodies = entry.getValue().bodies();
            entry.setValue(entry.getValue()
                    .withBodies(bodies.withAll(apart(
                            scene,
                            bodies,
                            settings.scaled(1 / scale),
                            edit,
                            outcomes,
                            share -> progress.accept(from + step * share)))));
            if (!outcomes.isEmpty()) {
                inPrefabs.put(entry.getKey(), outcomes);
            }
            start += step;
        }
        Map<String, Outcome> found = new HashMap<>();
        Items<Body> added =
                Items.of(apart(scene, scene.addedBodies(), settings, edit, found, share -> progress.accept(1 - step)));
        Scene partly = edit.withNames(scene)
                .withPrefabs(prefabs)
                .withActions(scene.actions().stream()
                        .map(action -> action.effect() instanceof Action.Add add && hasMesh(scene, add.body())
                                ? action.withEffect(new Action.Add(added.require(add.target())))
                                : action)
                        .toList());

        scene.instances().forEach(instance -> noteParts(scene, instance, "", 1, inPrefabs, found));
        // What is left is the scene's own, and meshes that overrides give.
        Fitted rest = bodies(
                partly,
                withMeshes(partly, partly.bodies()),
                settings,
                edit,
                share -> progress.accept(1 - step + step * share));
        found.putAll(rest.bodies);
        Map<String, Outcome> inOrder = new LinkedHashMap<>();
        for (List<Body> bodies : List.of(scene.bodies(), scene.addedBodies())) {
            for (Body body : withMeshes(scene, bodies)) {
                Outcome outcome = found.get(body.id());
                if (outcome != null) {
                    inOrder.put(body.id(), outcome);
                }
            }
        }
        return new Fitted(rest.scene, inOrder, inPrefabs);
    }

    /** Fits bodies that are not in the scene as it loads, and gives those that changed. */
    private List<Body> apart(
            Scene scene,
            List<Body> bodies,
            FitSettings settings,
            FitEdit edit,
            Map<String, Outcome> outcomes,
            DoubleConsumer progress)
            throws IOException {
        List<FitTarget> targets =
                FitTarget.of(Scene.empty().withShapes(scene.shapes()), withMeshes(scene, bodies), new Models());
        List<Fit> fits = fit(targets, settings, progress);
        List<Body> changed = new ArrayList<>();
        for (int i = 0; i < fits.size(); i++) {
            FitTarget target = targets.get(i);
            changed.add(
                    edit.reshaped(target.body(), target.shapeWith(fits.get(i).parts())));
            outcomes.put(target.body().id(), Outcome.of(target, fits.get(i)));
        }
        return changed;
    }

    private static List<Body> withMeshes(Scene scene, List<Body> bodies) {
        return bodies.stream().filter(body -> hasMesh(scene, body)).toList();
    }

    private static boolean hasMesh(Scene scene, Body body) {
        return !body.reference() && FitTarget.hasMesh(scene, body);
    }

    private static List<Instance> nested(Scene scene, Instance instance) {
        return Objects.requireNonNull(scene.prefabs().get(instance.prefab())).instances();
    }

    private static void noteScales(Scene scene, Instance instance, double outer, Map<String, Double> scales) {
        scales.merge(instance.prefab(), outer * instance.scale(), Math::max);
        nested(scene, instance).forEach(inner -> noteScales(scene, inner, outer * instance.scale(), scales));
    }

    private static void noteParts(
            Scene scene,
            Instance instance,
            String path,
            double outer,
            Map<String, Map<String, Outcome>> prefabs,
            Map<String, Outcome> parts) {
        String prefix = path + instance.id() + "/";
        double scale = outer * instance.scale();
        prefabs.getOrDefault(instance.prefab(), Map.of())
                .forEach((id, own) -> parts.put(prefix + id, new Outcome(own.parts, own.error * scale, own.capped)));
        nested(scene, instance).forEach(inner -> noteParts(scene, inner, prefix, scale, prefabs, parts));
    }
}
