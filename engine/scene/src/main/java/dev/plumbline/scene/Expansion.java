package dev.plumbline.scene;

import dev.plumbline.core.internal.algorithm.Bisection;
import dev.plumbline.scene.field.PartKind;
import dev.plumbline.scene.prefab.Expander;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A scene's lists with the parts of its instances after its own items. It is made from the expansion before an edit, and
 * keeps the parts of every instance that the edit did not reach. Immutable.
 */
@SuppressWarnings("ReferenceEquality") // What an edit leaves alone stays the same object.
final class Expansion {
    private final Prefab own;
    private final Map<String, Prefab> prefabs;
    private final Map<String, ShapeDef> shapes;
    private final Expander expander;
    private final Prefab flat;

    /** For each expanded kind and each instance, how many parts come before its own. The last entry counts all. */
    private final int[][] starts;

    /** Whether the instances come to more than the limits allow, in which case none has parts. */
    private final boolean refused;

    private Expansion(Source source, Expander expander, Prefab flat, int[][] starts, boolean refused) {
        this.own = source.own;
        this.prefabs = source.prefabs;
        this.shapes = source.shapes;
        this.expander = expander;
        this.flat = flat;
        this.starts = starts;
        this.refused = refused;
    }

    /** All that an expansion depends on. */
    record Source(Prefab own, Map<String, Prefab> prefabs, Map<String, ShapeDef> shapes) {}

    static Expansion of(Source source, @Nullable Expansion earlier) {
        if (earlier == null || earlier.refused || !earlier.shapes.equals(source.shapes)) {
            return built(source, new Expander(source.prefabs, source.shapes), null);
        } else if (earlier.prefabs != source.prefabs) {
            return built(source, new Expander(source.prefabs, source.shapes), earlier);
        }
        Expansion patched = earlier.patched(source);
        return patched != null ? patched : built(source, earlier.expander, earlier);
    }

    boolean isOf(Prefab own, Map<String, Prefab> prefabs, Map<String, ShapeDef> shapes) {
        return this.own == own && this.prefabs == prefabs && this.shapes == shapes;
    }

    Prefab flat() {
        return flat;
    }

    Expander expander() {
        return expander;
    }

    /** The position of the instance whose part is at this position of a flat list, or -1 for an item of the scene's own. */
    int ownerOf(PartKind<?> kind, int position) {
        int part = position - kind.items(own).size();
        int[] before = starts[PartKind.EXPANDED.indexOf(kind)];
        // The last instance that starts at or before the part. Those before it with the same start have no parts.
        return Bisection.first(before.length - 1, i -> before[i] > part) - 1;
    }

    /** The parts of one kind of the instance at this position. */
    <T extends Item> List<T> parts(PartKind<T> kind, int instance) {
        int[] before = starts[PartKind.EXPANDED.indexOf(kind)];
        int first = kind.items(own).size();
        return kind.items(flat).subList(first + before[instance], first + before[instance + 1]);
    }

    /** The expansion after an edit that leaves each list as long as it was, in time that the edit decides; or null. */
    private @Nullable Expansion patched(Source source) {
        Items<Instance> instances = source.own.instances();
        if (PartKind.ALL.stream()
                .anyMatch(
                        kind -> kind.items(own).size() != kind.items(source.own).size())) {
            return null;
        }
        Map<Integer, List<Item>> parts = new HashMap<>();
        for (int position : instances.positionsNotSharedWith(own.instances())) {
            Instance before = own.instances().get(position);
            Instance now = instances.get(position);
            if (!now.id().equals(before.id()) || !now.prefab().equals(before.prefab())) {
                return null;
            }
            List<Item> made = new ArrayList<>();
            expander.expand(now, made::add);
            parts.put(position, made);
        }
        Prefab lists = flat.withInstances(instances);
        for (PartKind<?> kind : PartKind.EXPANDED) {
            lists = patched(kind, lists, source.own, parts);
        }
        return new Expansion(source, expander, lists, starts, false);
    }

    private <T extends Item> Prefab patched(
            PartKind<T> kind, Prefab lists, Prefab edited, Map<Integer, List<Item>> parts) {
        Items<T> listed = kind.items(edited);
        Map<Integer, T> changes = new HashMap<>();
        listed.positionsNotSharedWith(kind.items(own)).forEach(position -> changes.put(position, listed.get(position)));
        Class<T> type = kind.table().type();
        parts.forEach((instance, made) -> {
            int position = listed.size() + starts[PartKind.EXPANDED.indexOf(kind)][instance];
            for (Item part : made) {
                if (type.isInstance(part)) {
                    changes.put(position++, type.cast(part));
                }
            }
        });
        return kind.withItems(lists, kind.items(lists).withAllAt(changes));
    }

    private static Expansion built(Source source, Expander expander, @Nullable Expansion earlier) {
        Items<Instance> instances = source.own.instances();
        List<PartKind<?>> kinds = PartKind.EXPANDED;
        int[][] starts = new int[kinds.size()][instances.size() + 1];
        if (expander.sizes().excessOf(source.own) != null) {
            return new Expansion(source, expander, source.own, starts, true);
        }
        Map<Class<?>, List<Item>> parts = new HashMap<>();
        kinds.forEach(kind -> parts.put(kind.table().type(), new ArrayList<>()));
        List<List<Item>> byKind = kinds.stream()
                .map(kind -> Objects.requireNonNull(parts.get(kind.table().type())))
                .toList();
        Set<String> unchanged = earlier == null ? Set.of() : earlier.unchangedIn(source.prefabs, expander);
        for (int i = 0; i < instances.size(); i++) {
            Instance instance = instances.get(i);
            int before = earlier != null && unchanged.contains(instance.prefab()) ? earlier.positionOf(instance) : -1;
            if (before < 0) {
                expander.expand(
                        instance,
                        part -> Objects.requireNonNull(parts.get(part.getClass()))
                                .add(part));
            }
            for (int k = 0; k < kinds.size(); k++) {
                if (earlier != null && before >= 0) {
                    byKind.get(k).addAll(earlier.parts(kinds.get(k), before));
                }
                starts[k][i + 1] = byKind.get(k).size();
            }
        }
        Prefab flat = source.own;
        for (int k = 0; k < kinds.size(); k++) {
            flat = joined(kinds.get(k), flat, byKind.get(k), earlier == null ? Prefab.EMPTY : earlier.flat);
        }
        return new Expansion(source, expander, flat, starts, false);
    }

    private static <T extends Item> Prefab joined(PartKind<T> kind, Prefab own, List<Item> parts, Prefab earlier) {
        if (parts.isEmpty()) {
            return own;
        }
        List<T> all = new ArrayList<>(kind.items(own));
        parts.forEach(part -> all.add(kind.table().type().cast(part)));
        return kind.withItems(own, kind.items(earlier).replacedBy(all));
    }

    private int positionOf(Instance instance) {
        int position = own.instances().positionOf(instance.id());
        return position >= 0 && own.instances().get(position).equals(instance) ? position : -1;
    }

    /** The prefabs that are as they were, with all that they hold. */
    private Set<String> unchangedIn(Map<String, Prefab> edited, Expander after) {
        if (edited == prefabs) {
            return Collections.unmodifiableSet(prefabs.keySet());
        }
        Set<String> same = new HashSet<>();
        for (String name : after.sizes().innermostFirst()) {
            Prefab prefab = Objects.requireNonNull(edited.get(name));
            if (prefab.equals(prefabs.get(name))
                    && prefab.instances().stream().allMatch(nested -> same.contains(nested.prefab()))) {
                same.add(name);
            }
        }
        return same;
    }
}
