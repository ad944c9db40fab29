package dev.plumbline.scene;

import dev.plumbline.scene.field.Field;
import dev.plumbline.scene.field.ItemKind;
import dev.plumbline.scene.field.PartKind;
import dev.plumbline.scene.field.Table;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The keys that an instance puts in place of those of one part. They mean what they would in the prefab, so a position is
 * in the prefab's frame and before the instance's scale.
 *
 * @param keys as a scene file spells them, in the order in which it saves them
 * @param values an item of the part's kind that has the values of those keys. Its other fields mean nothing.
 */
public record PartOverride(List<String> keys, Item values) {
    /** @throws IllegalArgumentException if the part has no such key, or the key is {@code id} or {@code prefab} */
    public PartOverride {
        Table<? extends Item> table = ItemKind.of(values).table();
        for (String key : keys) {
            if (!PartKind.canOverride(table.field(key).key())) {
                throw new IllegalArgumentException("an override cannot change \"" + key + "\"");
            }
        }
        keys = table.keys().stream().filter(keys::contains).toList();
        values = table.copy(keys, values, table.blank());
    }

    /** The override that turns one item into another of its kind. It has no keys if they are the same but for the id. */
    public static PartOverride between(Item part, Item changed) {
        return new PartOverride(differences(ItemKind.of(part).table(), part, changed), changed);
    }

    /** Whether it was made for this kind of part. */
    public boolean fits(Item part) {
        return part.getClass() == values.getClass();
    }

    /** The part with these keys replaced, or as it is if it is of another kind. */
    public Item applyTo(Item part) {
        return fits(part) ? ItemKind.of(part).table().copy(keys, values, part) : part;
    }

    /** This override and then another, which wins where both have a key. */
    public PartOverride then(PartOverride later) {
        if (!later.fits(values)) {
            return later;
        }
        Set<String> both = new HashSet<>(keys);
        both.addAll(later.keys);
        // A mass and a density stand in place of each other.
        if (later.keys.contains("mass") != later.keys.contains("density")) {
            both.remove(later.keys.contains("mass") ? "density" : "mass");
        }
        return new PartOverride(List.copyOf(both), later.applyTo(values));
    }

    public PartOverride without(Collection<String> dropped) {
        return new PartOverride(
                keys.stream().filter(key -> !dropped.contains(key)).toList(), values);
    }

    private static <T extends Item> List<String> differences(Table<T> table, Item part, Item changed) {
        T after = table.type().cast(changed);
        return table.differences(table.type().cast(part), after).stream()
                .filter(field -> field.isUsed(after) && PartKind.canOverride(field.key()))
                .map(Field::key)
                .toList();
    }
}
