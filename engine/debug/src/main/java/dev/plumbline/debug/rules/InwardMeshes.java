package dev.plumbline.debug.rules;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.Bounds;
import dev.plumbline.core.Vec3;
import dev.plumbline.debug.audit.Finding;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.ShapeDef;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** A mesh whose triangles face the wrong way. Contacts see only their fronts, so bodies pass through it. */
final class InwardMeshes implements Rule {
    @Override
    public void check(Layout layout, Consumer<Finding> found) {
        Scene scene = layout.scene();
        List<Body> meshes = layout.solids().stream()
                .filter(body -> scene.resolve(body.shape()) instanceof ShapeDef.Mesh)
                .toList();
        if (meshes.isEmpty()) {
            return;
        }
        Set<String> rooms = new HashSet<>();
        Map<String, String> overBack = new HashMap<>();
        dwellers(layout).forEach((id, at) -> {
            Layout.Meeting below = layout.ray(at, layout.up().times(-1), 1e4, body -> body.type() != BodyType.DYNAMIC);
            if (below != null && layout.isBackFace(below)) {
                overBack.putIfAbsent(below.body().id(), id);
            }
            meshes.stream().filter(mesh -> holds(layout.bounds(mesh), at)).forEach(mesh -> rooms.add(mesh.id()));
        });
        for (Body body : meshes) {
            Layout.stopIfInterrupted();
            List<Triangle> triangles = Part.of(scene, body).get(0).triangles();
            Vec3 centre = layout.bounds(body).centre();
            double volume = triangles.stream()
                    .mapToDouble(
                            t -> t.a().minus(centre).dot(t.b().minus(centre).cross(t.c().minus(centre))) / 6)
                    .sum();
            String text = null;
            if (overBack.containsKey(body.id())
                    && (volume <= 0 || !Triangle.rim(triangles).isEmpty())) {
                text = body.id() + " faces away from " + overBack.get(body.id()) + ", which is above it";
            } else if (volume < -1e-9
                    && !rooms.contains(body.id())
                    && Triangle.rim(triangles).isEmpty()) {
                text = body.id() + " is closed, and faces inwards";
            }
            if (text != null) {
                found.accept(Repair.offer(
                        Finding.of("inward-mesh", text, centre, List.of(body.id())),
                        Repair.of("Turn the faces of " + body.id() + " round", body.withShape(flipped((ShapeDef.Mesh)
                                scene.resolve(body.shape()))))));
            }
        }
    }

    /** Where the things that need a floor are. A mesh that faces inwards with one of them in it is a room. */
    private static Map<String, Vec3> dwellers(Layout layout) {
        Map<String, Vec3> places = new LinkedHashMap<>();
        layout.scene()
                .characters()
                .forEach(one -> places.put(
                        one.id(), one.position().plus(one.up().normalized().times(one.height() / 2))));
        layout.solids(BodyType.DYNAMIC)
                .forEach(body -> places.put(body.id(), layout.bounds(body).centre()));
        return places;
    }

    private static boolean holds(Bounds box, Vec3 point) {
        Vec3 off = point.minus(box.centre());
        Vec3 size = box.size();
        return 2 * Math.abs(off.x()) < size.x() && 2 * Math.abs(off.y()) < size.y() && 2 * Math.abs(off.z()) < size.z();
    }

    private static ShapeDef.Mesh flipped(ShapeDef.Mesh mesh) {
        int[] corners = mesh.triangles();
        for (int i = 0; i < corners.length; i += 3) {
            int second = corners[i + 1];
            corners[i + 1] = corners[i + 2];
            corners[i + 2] = second;
        }
        return new ShapeDef.Mesh(mesh.vertices(), corners);
    }
}
