package dev.plumbline.editor.viewport.content;

import dev.plumbline.core.Bounds;
import dev.plumbline.core.Vec3;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** What is shown of each collider group, and the box around it. */
final class GroupExtents {
    private final Map<String, Extent> groups = new HashMap<>();

    /** How many members reach out to each coordinate, on each axis. Moving one then costs log n, and not n. */
    private static final class Extent {
        final Map<String, Bounds> members = new HashMap<>();
        final List<NavigableMap<Double, Integer>> reached = List.of(new TreeMap<>(), new TreeMap<>(), new TreeMap<>());

        void count(Bounds box, int change) {
            for (int axis = 0; axis < 3; axis++) {
                for (Vec3 corner : List.of(box.min(), box.max())) {
                    reached.get(axis).merge(corner.get(axis), change, (a, b) -> a + b == 0 ? null : a + b);
                }
            }
        }

        Vec3 corner(ToDoubleFunction<NavigableMap<Double, Integer>> end) {
            return new Vec3(
                    end.applyAsDouble(reached.get(0)),
                    end.applyAsDouble(reached.get(1)),
                    end.applyAsDouble(reached.get(2)));
        }
    }

    void replace(@Nullable Placed before, @Nullable Placed now) {
        Extent left = before == null ? null : groups.get(before.group());
        if (before != null && left != null) {
            left.count(Objects.requireNonNull(left.members.remove(before.id())), -1);
            if (left.members.isEmpty()) {
                groups.remove(before.group());
            }
        }
        String group = now == null ? null : now.group();
        if (now != null && group != null) {
            Extent joined = groups.computeIfAbsent(group, id -> new Extent());
            Bounds box = now.bounds();
            joined.members.put(now.id(), box);
            joined.count(box, 1);
        }
    }

    Set<String> membersOf(String group) {
        Extent extent = groups.get(group);
        return extent == null ? Set.of() : extent.members.keySet();
    }

    @Nullable
    Bounds boundsOf(String group) {
        Extent extent = groups.get(group);
        return extent == null
                ? null
                : new Bounds(extent.corner(NavigableMap::firstKey), extent.corner(NavigableMap::lastKey));
    }
}
