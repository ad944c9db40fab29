package dev.plumbline.debug.rules;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.Bounds;
import dev.plumbline.core.Vec3;
import dev.plumbline.debug.audit.Finding;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.Shapes;
import dev.plumbline.scene.geometry.Leaf;
import dev.plumbline.scene.geometry.Leaves;
import dev.plumbline.scene.geometry.Meshes;
import dev.plumbline.scene.geometry.Tessellator;
import dev.plumbline.scene.geometry.Triangle;
import dev.plumbline.scene.work.WorkerThread;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A mesh whose triangles face the wrong way. Contacts see only their fronts, so bodies pass through it. */
final class InwardMeshes implements Rule {
    /** One leaf of a body. */
    private record LeafId(String body, int child) {}

    @Override
    public void check(StartLayout layout, Consumer<Finding> found) {
        Scene scene = layout.scene();
        List<Body> bodies = layout.solids().stream()
                .filter(body -> Shapes.build(scene, body.shape()).hasMesh())
                .toList();
        if (bodies.isEmpty()) {
            return;
        }
        Map<String, Vec3> dwellers = dwellers(layout);
        Map<LeafId, String> overBack = new HashMap<>();
        dwellers.forEach((id, at) -> {
            StartLayout.BodyHit below =
                    layout.ray(at, layout.up().negated(), 1e4, body -> body.type() != BodyType.DYNAMIC);
            if (below != null && layout.isBackFace(below)) {
                overBack.putIfAbsent(new LeafId(below.body().id(), Math.max(0, below.child())), id);
            }
        });
        for (Body body : bodies) {
            Leaves leaves = Leaves.inWorld(scene, body);
            NavigableMap<Integer, String> faults = new TreeMap<>();
            for (int i = 0; i < leaves.size(); i++) {
                WorkerThread.stopIfInterrupted();
                String fault = fault(leaves.get(i), overBack.get(new LeafId(body.id(), i)), dwellers.values());
                if (fault != null) {
                    faults.put(i, fault);
                }
            }
            if (!faults.isEmpty()) {
                String text = (leaves.size() > 1 ? "a mesh of " : "")
                        + body.id()
                        + faults.firstEntry().getValue();
                found.accept(Repair.offer(
                        Finding.of(
                                "inward-mesh",
                                text,
                                leaves.get(faults.firstKey()).bounds().centre(),
                                List.of(body.id())),
                        Repair.reshaping(
                                scene,
                                "Turn the faces of " + body.id() + " round",
                                body.withShape(flipped(Shapes.expand(scene, body.shape()), faults.keySet())))));
            }
        }
    }

    /**
     * What is wrong with a leaf, as the end of a sentence, or null.
     *
     * @param above the dweller that is over the back of one of its triangles
     */
    private static @Nullable String fault(Leaf leaf, @Nullable String above, Collection<Vec3> dwellers) {
        if (!(leaf.shape() instanceof ShapeDef.Mesh)) {
            return null;
        }
        List<Triangle> triangles = leaf.triangles(Tessellator.FINE);
        Bounds box = leaf.bounds();
        Vec3 centre = box.centre();
        double volume = triangles.stream()
                .mapToDouble(t -> t.a().minus(centre).dot(t.b().minus(centre).cross(t.c().minus(centre))) / 6)
                .sum();
        if (above != null && (volume <= 0 || !Edge.boundary(triangles).isEmpty())) {
            return " faces away from " + above + ", which is above it";
        }
        boolean insideOut = volume < -1e-9
                && dwellers.stream().noneMatch(box::contains)
                && Edge.boundary(triangles).isEmpty();
        return insideOut ? " is closed, and faces inwards" : null;
    }

    /** Where the things that need a floor are. A mesh that faces inwards with one of them in it is a room. */
    private static Map<String, Vec3> dwellers(StartLayout layout) {
        Map<String, Vec3> places = new LinkedHashMap<>();
        layout.scene()
                .characters()
                .forEach(one -> places.put(
                        one.id(), one.position().plus(one.up().normalized().times(one.height() / 2))));
        layout.solids(BodyType.DYNAMIC)
                .forEach(body -> places.put(body.id(), layout.bounds(body).centre()));
        return places;
    }

    /** The shape, which holds no names, with the meshes at these leaf numbers flipped. */
    private static ShapeDef flipped(ShapeDef shape, Set<Integer> children) {
        AtomicInteger child = new AtomicInteger();
        return Shapes.mapParts(
                shape,
                leaf -> children.contains(child.getAndIncrement()) && leaf instanceof ShapeDef.Mesh mesh
                        ? Meshes.flipped(mesh)
                        : leaf);
    }
}
