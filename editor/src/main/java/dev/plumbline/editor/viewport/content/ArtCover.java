package dev.plumbline.editor.viewport.content;

import dev.plumbline.core.Bounds;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.editor.art.ArtSet;
import dev.plumbline.scene.Art;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.geometry.Leaves;
import dev.plumbline.scene.surface.NearPairs;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Knows which colliders have art that they would hide: those that art rides on, and those that share their space with some.
 * Only these are drawn see-through, so a grey-box floor stays solid under a few props. It goes by boxes, at tick 0.
 */
final class ArtCover {
    /** A collider is covered once art lies in this share of its largest side. */
    private static final double COVERED = 0.1;

    /** Boxes count as this much larger, in metres, so that flat ones meet. */
    private static final Vec3 MARGIN = new Vec3(0.01, 0.01, 0.01);

    /** With more changes than this, sorting all boxes is quicker than testing each change against all. */
    private static final int FEW = 64;

    private record Worn(Bounds box, @Nullable String parent) {}

    private final Map<String, Worn> art = new HashMap<>();
    private final Map<String, Integer> riders = new HashMap<>();

    /** The colliders that no art rides on, and the share of each that art lies in. */
    private final Map<String, Bounds> bare = new HashMap<>();

    private final Map<String, Double> shares = new HashMap<>();

    boolean covers(String id) {
        return riders.containsKey(id) || shares.getOrDefault(id, 0.0) >= COVERED;
    }

    /** Takes note that these things may have changed, and gives the colliders whose answer may have. */
    Set<String> update(Scene scene, ArtSet loaded, Collection<String> changed) {
        boolean first = art.isEmpty();
        IdentityHashMap<ShapeDef, Bounds> boxes = new IdentityHashMap<>();
        Set<String> colliders = new HashSet<>();
        List<Bounds> gone = new ArrayList<>();
        List<Bounds> come = new ArrayList<>();
        for (String id : changed) {
            Body body = scene.bodies().find(id);
            Worn now = body != null && body.reference()
                    ? new Worn(boxOf(scene, body, shapeOf(body, loaded), boxes), body.parent())
                    : null;
            Worn was = now == null ? art.remove(id) : art.put(id, now);
            if (now == null || !now.equals(was)) {
                count(was, -1, gone, colliders);
                count(now, 1, come, colliders);
            }
        }
        if (art.isEmpty()) {
            colliders.addAll(bare.keySet());
            bare.clear();
            shares.clear();
            return colliders;
        }
        colliders.addAll(first ? scene.bodies().stream().map(Body::id).toList() : changed);
        Set<String> moved = new HashSet<>();
        for (String id : colliders) {
            Body body = riders.containsKey(id) ? null : scene.bodies().find(id);
            if (body == null || body.reference()) {
                bare.remove(id);
                shares.remove(id);
                continue;
            }
            Bounds box = boxOf(scene, body, body.shape(), boxes);
            if (!box.equals(bare.put(id, box))) {
                moved.add(id);
            }
        }
        Map<String, Double> measured =
                Math.min(bare.size(), moved.size() + gone.size() + come.size()) > FEW ? all() : some(moved, gone, come);
        measured.forEach((id, share) -> {
            if (covers(id) != (share >= COVERED)) {
                colliders.add(id);
            }
            shares.put(id, share);
        });
        return colliders;
    }

    private void count(@Nullable Worn worn, int change, List<Bounds> boxes, Set<String> parents) {
        if (worn == null) {
            return;
        }
        boxes.add(worn.box);
        String parent = worn.parent;
        if (parent != null) {
            riders.merge(parent, change, (a, b) -> a + b == 0 ? null : a + b);
            parents.add(parent);
        }
    }

    private static ShapeDef shapeOf(Body body, ArtSet loaded) {
        Art named = body.art();
        ShapeDef.Mesh mesh = named == null ? null : loaded.mesh(named);
        return mesh == null ? body.shape() : mesh;
    }

    private static Bounds boxOf(Scene scene, Body body, ShapeDef shape, IdentityHashMap<ShapeDef, Bounds> known) {
        return known.computeIfAbsent(
                        shape, key -> Leaves.of(scene, key, Pose.IDENTITY).bounds())
                .transformed(body.startPose())
                .expanded(MARGIN);
    }

    private Map<String, Double> some(Set<String> moved, List<Bounds> gone, List<Bounds> come) {
        Map<String, Double> measured = new HashMap<>();
        if (moved.isEmpty() && gone.isEmpty() && come.isEmpty()) {
            return measured;
        }
        List<Bounds> worn = moved.isEmpty()
                ? List.of()
                : art.values().stream().map(Worn::box).toList();
        bare.forEach((id, box) -> {
            double gained = moved.contains(id) ? 0 : share(box, come) - share(box, gone);
            if (moved.contains(id)) {
                measured.put(id, share(box, worn));
            } else if (gained != 0) {
                measured.put(id, shares.getOrDefault(id, 0.0) + gained);
            }
        });
        return measured;
    }

    private Map<String, Double> all() {
        List<String> ids = List.copyOf(bare.keySet());
        List<Bounds> boxes = new ArrayList<>(bare.values());
        art.values().forEach(worn -> boxes.add(worn.box));
        List<List<Integer>> met = NearPairs.of(boxes);
        Map<String, Double> measured = new HashMap<>();
        for (int i = 0; i < ids.size(); i++) {
            List<Bounds> near = met.get(i).stream()
                    .filter(other -> other >= ids.size())
                    .map(boxes::get)
                    .toList();
            measured.put(ids.get(i), share(boxes.get(i), near));
        }
        return measured;
    }

    /** Art that only stands on the collider's largest side, or against it, takes no share. */
    private static double share(Bounds collider, List<Bounds> art) {
        Vec3 size = collider.size();
        int thin = size.map(side -> 1 / side).longestAxis();
        double sum = 0;
        for (Bounds box : art) {
            double share = 1;
            for (int axis = 0; axis < 3 && share > 0; axis++) {
                double overlap = Math.min(collider.max().get(axis), box.max().get(axis))
                        - Math.max(collider.min().get(axis), box.min().get(axis));
                if (axis != thin) {
                    share *= Math.max(0, overlap) / size.get(axis);
                } else if (overlap < Math.min(size.get(axis), box.size().get(axis)) / 2) {
                    share = 0;
                }
            }
            sum += share;
        }
        return sum;
    }
}
