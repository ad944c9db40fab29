package dev.plumbline.editor.tool;

import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.editor.viewport.content.Decal;
import dev.plumbline.editor.viewport.sketch.Ink;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.edit.FitTarget;
import dev.plumbline.scene.geometry.Meshes;
import dev.plumbline.scene.surface.Polygon;
import dev.plumbline.scene.surface.Shells;
import dev.plumbline.scene.surface.Surface;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Turns clicks on art into the triangles that they mean. */
final class FacePicks {
    /** A click lands on a collider that may stand this far from its art, in metres. */
    private static final double REACH = 0.5;

    /** Triangles that meet and differ by less than 2° are one face. */
    private static final double FLAT_COSINE = 0.9994;

    private FacePicks() {}

    /**
     * The targets cut down to what was clicked, leaving out those with nothing. A second click on a thing drops it.
     *
     * @param clicks in the world
     * @param marks gets the picked triangles, to draw
     */
    static List<FitTarget> narrow(
            Scene scene, List<FitTarget> targets, List<Vec3> clicks, FitOptions.Scope scope, List<Decal> marks) {
        List<FitTarget> usable =
                targets.stream().filter(target -> Meshes.hasArea(target.mesh())).toList();
        List<Surface> surfaces =
                usable.stream().map(target -> Surface.of(target.mesh())).toList();
        List<Set<Polygon>> picked = new ArrayList<>();
        usable.forEach(target -> picked.add(new LinkedHashSet<>()));
        record Landing(int target, Surface.Nearest nearest) {}
        for (Vec3 click : clicks) {
            List<Landing> landings = new ArrayList<>();
            for (int i = 0; i < usable.size(); i++) {
                landings.add(new Landing(
                        i,
                        surfaces.get(i)
                                .nearest(usable.get(i)
                                        .body()
                                        .startPose()
                                        .inverse()
                                        .apply(click))));
            }
            landings.stream()
                    .filter(landing -> landing.nearest.distance() <= REACH)
                    .min(Comparator.comparingDouble(landing -> landing.nearest.distance()))
                    .ifPresent(landing -> toggle(
                            picked.get(landing.target), surfaces.get(landing.target), landing.nearest.face(), scope));
        }
        List<FitTarget> narrowed = new ArrayList<>();
        for (int i = 0; i < usable.size(); i++) {
            Set<Polygon> own = picked.get(i);
            if (!own.isEmpty()) {
                List<Polygon> rest = surfaces.get(i).faces().stream()
                        .filter(face -> !own.contains(face))
                        .toList();
                narrowed.add(usable.get(i).only(scene, mesh(List.copyOf(own)), mesh(rest)));
                Pose pose = usable.get(i).body().startPose();
                own.forEach(face -> marks.add(FitPreview.decal(
                        face.corners().stream().map(pose::apply).toList(),
                        pose.rotation().rotate(face.normal()).times(2),
                        Ink.faded(Ink.HOT, 0.45))));
            }
        }
        return narrowed;
    }

    private static void toggle(Set<Polygon> picked, Surface surface, Polygon clicked, FitOptions.Scope scope) {
        List<Polygon> alike = surface.faces().stream()
                .filter(face ->
                        scope == FitOptions.Scope.LOOSE_PARTS || face.normal().dot(clicked.normal()) > FLAT_COSINE)
                .toList();
        for (List<Polygon> group : new Shells(alike).looseParts()) {
            if (group.contains(clicked) && !picked.addAll(group)) {
                group.forEach(picked::remove);
            }
        }
    }

    private static ShapeDef.Mesh mesh(List<Polygon> triangles) {
        return Meshes.welded(Vec3.flatten(
                triangles.stream().flatMap(face -> face.corners().stream()).toList()));
    }
}
