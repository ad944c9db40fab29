package dev.plumbline.scene;

import dev.plumbline.scene.field.PartKind;
import dev.plumbline.scene.prefab.Overriding;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Takes a new flat list, from a caller that need not know of prefabs, back to what a file would list. A changed part
 * becomes an override. An instance is unlinked where no override can say what happened: a part is gone, the parts are in
 * another order, or one names something outside its prefab. Its parts then stay, with their ids, as the scene's own.
 */
final class FlatEdit<T extends Item> {
    private final PartKind<T> kind;
    private final Prefab own;
    private final Expansion expansion;
    private final Items<T> flat;
    private final int listed;

    /** The changed parts, by the position of their instance. */
    private final Map<Integer, List<T>> changed = new HashMap<>();

    private final BitSet unlinked = new BitSet();

    FlatEdit(PartKind<T> kind, Prefab own, Expansion expansion) {
        this.kind = kind;
        this.own = own;
        this.expansion = expansion;
        this.flat = kind.items(expansion.flat());
        this.listed = kind.items(own).size();
    }

    /** What the scene must list for its flat list to hold these items. Call it once. */
    Prefab ownFor(Items<T> wanted) {
        if (flat.size() == listed) {
            return kind.withItems(own, wanted);
        }
        List<Integer> touched = wanted.positionsNotSharedWith(flat);
        boolean inPlace = wanted.size() == flat.size()
                && touched.stream()
                        .allMatch(at -> at < listed
                                || wanted.get(at).id().equals(flat.get(at).id()));
        if (inPlace) {
            Map<Integer, T> ownChanges = new HashMap<>();
            for (int position : touched) {
                if (position < listed) {
                    ownChanges.put(position, wanted.get(position));
                } else {
                    note(position, wanted.get(position));
                }
            }
            Prefab overridden = overridden();
            return unlinked.isEmpty()
                    ? kind.withItems(overridden, kind.items(own).withAllAt(ownChanges))
                    : relisted(overridden, wanted, null);
        }
        int[] was = matched(wanted);
        return relisted(overridden(), wanted, was);
    }

    /** The position that each wanted item had as a part, or -1. It notes the parts that changed, moved or went. */
    private int[] matched(Items<T> wanted) {
        int[] was = new int[wanted.size()];
        BitSet kept = new BitSet();
        boolean ordered = true;
        for (int i = 0; i < was.length; i++) {
            int position = flat.positionOf(wanted.get(i).id());
            was[i] = position >= listed && !kept.get(position) ? position : -1;
            if (was[i] >= 0) {
                ordered &= position >= kept.length();
                kept.set(position);
                note(position, wanted.get(i));
            }
        }
        for (int position = listed; position < flat.size(); position++) {
            if (!ordered || !kept.get(position)) {
                unlinked.set(expansion.ownerOf(kind, position));
            }
        }
        return was;
    }

    private void note(int position, T part) {
        if (!part.equals(flat.get(position))) {
            changed.computeIfAbsent(expansion.ownerOf(kind, position), key -> new ArrayList<>())
                    .add(part);
        }
    }

    private Prefab overridden() {
        Map<Integer, Instance> instances = new HashMap<>();
        changed.forEach((position, parts) -> {
            Instance instance = unlinked.get(position)
                    ? null
                    : Overriding.of(expansion.expander(), own.instances().get(position), parts);
            if (instance == null) {
                unlinked.set(position);
            } else {
                instances.put(position, instance);
            }
        });
        return own.withInstances(own.instances().withAllAt(instances));
    }

    /** @param was what {@link #matched} gave, or null if every item is where it was */
    private Prefab relisted(Prefab overridden, Items<T> wanted, int @Nullable [] was) {
        List<T> kept = new ArrayList<>();
        for (int i = 0; i < wanted.size(); i++) {
            int position = was == null ? i : was[i];
            if (position < listed || unlinked.get(expansion.ownerOf(kind, position))) {
                kept.add(wanted.get(i));
            }
        }
        Prefab result = kind.withItems(overridden, kind.items(own).replacedBy(kept));
        if (unlinked.isEmpty()) {
            return result;
        }
        for (PartKind<?> other : PartKind.EXPANDED) {
            result = other.equals(kind) ? result : withUnlinkedParts(other, result);
        }
        List<Instance> linked = new ArrayList<>();
        for (int i = unlinked.nextClearBit(0); i < own.instances().size(); i = unlinked.nextClearBit(i + 1)) {
            linked.add(overridden.instances().get(i));
        }
        return result.withInstances(Items.of(linked));
    }

    private <U extends Item> Prefab withUnlinkedParts(PartKind<U> other, Prefab lists) {
        List<U> all = new ArrayList<>(other.items(lists));
        unlinked.stream().forEach(instance -> all.addAll(expansion.parts(other, instance)));
        return other.withItems(lists, other.items(lists).replacedBy(all));
    }
}
