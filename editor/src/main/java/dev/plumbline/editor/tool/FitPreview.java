package dev.plumbline.editor.tool;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.editor.viewport.content.Decal;
import dev.plumbline.editor.viewport.sketch.Ink;
import dev.plumbline.editor.viewport.sketch.Outline;
import dev.plumbline.editor.viewport.sketch.Sketch;
import dev.plumbline.editor.viewport.sketch.Stroke;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.edit.EditResult;
import dev.plumbline.scene.edit.FitEdit;
import dev.plumbline.scene.edit.FitTarget;
import dev.plumbline.scene.edit.Fitting;
import dev.plumbline.scene.edit.Refusal;
import dev.plumbline.scene.edit.SceneItems;
import dev.plumbline.scene.edit.ShapeKind;
import dev.plumbline.scene.fit.Fit;
import dev.plumbline.scene.fit.Fitter;
import dev.plumbline.scene.geometry.Leaf;
import dev.plumbline.scene.geometry.Meshes;
import dev.plumbline.scene.geometry.Tessellator;
import dev.plumbline.scene.text.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Colliders that have been fitted but are not in the document yet. It is made off the UI thread. Immutable. */
final class FitPreview {
    /** Neighbours get different colours, so that each part can be told apart. */
    private static final int[] COLOURS = {Ink.CLEAR, Ink.IMPULSE, Ink.VELOCITY, Ink.JOINT, Ink.MARKER, Ink.PATH};

    /** More parts, faces or lines than these would make the viewport slow. */
    private static final int MOST_DRAWN = 3000;

    private static final int MOST_FACES = 60_000;
    private static final int MOST_LINES = 9000;

    /** Metres. Faces are drawn this far out, or they would flicker against the art. */
    private static final double LIFT = 0.003;

    private static final Tessellator ROUND = new Tessellator(24);

    private final Scene scene;
    private final List<FitTarget> targets;
    private final List<Fit> fits;
    private final FitOptions options;
    private final List<Leaf> drawn = new ArrayList<>();
    private final List<Decal> decals = new ArrayList<>();
    private final int worst;

    FitPreview(Scene scene, List<FitTarget> targets, FitOptions options, DoubleConsumer progress) {
        this.scene = scene;
        this.targets = targets;
        this.options = options;
        fits = options.form() == FitOptions.Form.FEWEST_PARTS
                ? new Fitting().fit(targets, options.settings(), progress)
                : singleShapes(progress);
        worst = IntStream.range(0, fits.size())
                .boxed()
                .max(Comparator.comparingDouble(i -> fits.get(i).error()))
                .orElse(0);
        for (int i = 0; i < fits.size() && drawn.size() < MOST_DRAWN; i++) {
            for (ShapeDef.Child part : fits.get(i).parts()) {
                Leaf leaf =
                        new Leaf(part.shape(), targets.get(i).body().startPose().times(part.pose()));
                if (decals.size() < MOST_FACES) {
                    leaf.triangles(ROUND)
                            .forEach(face -> decals.add(decal(
                                    List.of(face.a(), face.b(), face.c()),
                                    face.normal(),
                                    Ink.faded(colour(drawn.size()), 0.3))));
                }
                drawn.add(leaf);
            }
        }
    }

    static Decal decal(List<Vec3> corners, Vec3 normal, int colour) {
        return Decal.lifted(corners, normal.times(LIFT), colour);
    }

    private static int colour(int part) {
        return COLOURS[part % COLOURS.length];
    }

    private List<Fit> singleShapes(DoubleConsumer progress) {
        Map<ShapeDef.Mesh, Fit> done = new HashMap<>();
        List<Fit> made = new ArrayList<>();
        for (FitTarget target : targets) {
            if (!Meshes.hasArea(target.mesh())) {
                throw new Refusal(target.body().id() + " has no triangle with an area.");
            }
            DoubleConsumer own = share -> progress.accept((made.size() + share) / targets.size());
            made.add(done.computeIfAbsent(
                    target.mesh(),
                    mesh -> options.form() == FitOptions.Form.ONE_HULL
                            ? Fitter.hull(mesh, options.settings(), () -> own.accept(0))
                            : Fitter.simplified(mesh, options.settings(), own)));
        }
        return made;
    }

    List<Decal> decals() {
        return decals;
    }

    String name() {
        return (options.form() == FitOptions.Form.SIMPLER_MESH ? "Simplify " : "Fit a collider to ")
                + Words.items(targets.stream().map(FitTarget::body).toList());
    }

    EditResult applied(FitOptions now) {
        List<ShapeDef> shapes = IntStream.range(0, fits.size())
                .mapToObj(i -> targets.get(i).shapeWith(fits.get(i).parts()))
                .toList();
        EditResult result = FitEdit.apply(scene, targets, shapes, now.keepsLooks());
        if (!now.dynamic()) {
            return result;
        }
        Scene fitted = result.scene();
        return new EditResult(
                SceneItems.withAll(
                        fitted,
                        result.ids().stream()
                                .map(id -> fitted.bodies().require(id).withType(BodyType.DYNAMIC))
                                .toList()),
                result.ids());
    }

    /** The count, the error, and what applying it would change. */
    String summary() {
        Fit loosest = fits.get(worst);
        String error = "Error " + Words.metres(loosest.error(), 3);
        if (loosest.error() > options.settings().tolerance()) {
            error += loosest.capped() ? ": the most parts keep it from the tolerance" : ", over the tolerance";
        }
        List<String> replaced = targets.stream()
                .filter(t -> !t.body().reference())
                .map(t -> t.body().id())
                .toList();
        int added = targets.size() - replaced.size();
        return count() + "\n" + error + "."
                + (replaced.isEmpty() ? "" : "\nChanges the shape of " + Words.things(replaced) + ".")
                + (added == 0 ? "" : "\nAdds " + Words.count(added, "collider") + " for the art.");
    }

    private String count() {
        List<ShapeDef> shapes = fits.stream()
                .flatMap(fit -> fit.parts().stream())
                .map(ShapeDef.Child::shape)
                .toList();
        if (options.form() == FitOptions.Form.SIMPLER_MESH) {
            return Words.count(shapes.stream().mapToLong(ROUND::maxTriangles).sum(), "triangle") + ", from "
                    + Words.count(
                            targets.stream()
                                    .mapToLong(t -> t.mesh().triangleCount())
                                    .sum(),
                            "triangle") + ".";
        } else if (shapes.size() == 1 && shapes.get(0) instanceof ShapeDef.Hull hull) {
            return "1 part: a hull of " + hull.pointCount() + " points.";
        }
        Map<ShapeKind, Long> kinds = shapes.stream()
                .collect(Collectors.groupingBy(
                        ShapeKind::of, () -> new EnumMap<>(ShapeKind.class), Collectors.counting()));
        return Words.count(shapes.size(), "part") + ": "
                + kinds.entrySet().stream()
                        .map(kind -> Words.count(kind.getValue(), Words.of(kind.getKey())))
                        .collect(Collectors.joining(", "))
                + ".";
    }

    void draw(Sketch sketch) {
        int lines = 0;
        for (int i = 0; i < drawn.size() && lines < MOST_LINES; i++) {
            Stroke stroke = Stroke.solid(Ink.faded(colour(i), 0.75), 1);
            lines += Outline.lines(sketch, drawn.get(i).shape(), drawn.get(i).pose(), stroke, MOST_LINES);
        }
        Fit loosest = fits.get(worst);
        if (loosest.error() >= 0.001) {
            Pose pose = targets.get(worst).body().startPose();
            sketch.ring(pose.apply(loosest.worst()), 5, Ink.HOT);
            sketch.figure(pose.apply(loosest.worst()), "error " + Words.metres(loosest.error(), 3), Ink.HOT);
        }
    }
}
