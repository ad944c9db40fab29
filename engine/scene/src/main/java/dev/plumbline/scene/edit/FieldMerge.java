package dev.plumbline.scene.edit;

import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Rotation;
import dev.plumbline.scene.field.Field;
import dev.plumbline.scene.field.ItemKind;
import dev.plumbline.scene.field.Table;
import dev.plumbline.scene.field.ValueType;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A three-way merge of an item, key by key. "Ours" and "theirs" are two later versions of one base. A key that only
 * they changed is incoming. A key that both changed, to different values, is a conflict. The id is never merged.
 */
public record FieldMerge(List<String> incoming, List<String> conflicts) {
    /**
     * In metres, or for a direction or a turn in radians. Each move rounds what it moves, so a thing that was moved with
     * its neighbours ends this near to where one move would have put it.
     */
    static final double TOLERANCE = 1e-4;

    /** The three must be of one kind. */
    public static FieldMerge of(Item base, Item ours, Item theirs) {
        Table<?> table = ItemKind.of(base).table();
        List<String> incoming = new ArrayList<>();
        List<String> conflicts = new ArrayList<>();
        for (Field<?, ?> field : table.fields()) {
            String key = field.key();
            if (key.equals("id") || !differsExactly(table, key, base, theirs)) {
                continue;
            }
            if (isNear(table, key, base, ours)) {
                incoming.add(key);
            } else if (!isNear(table, key, ours, theirs) && !isNear(table, key, base, theirs)) {
                conflicts.add(key);
            }
        }
        return new FieldMerge(incoming, conflicts);
    }

    /** The keys in which two items of one kind differ by more than rounding. */
    public static List<String> differences(Item a, Item b) {
        Table<?> table = ItemKind.of(a).table();
        return table.keys().stream().filter(key -> !isNear(table, key, a, b)).toList();
    }

    /** {@code onto}, with the values that these keys have in {@code from}. */
    public static Item copy(List<String> keys, Item from, Item onto) {
        return ItemKind.of(onto).table().copy(keys, from, onto);
    }

    private static boolean differsExactly(Table<?> table, String key, Object a, Object b) {
        return !Objects.equals(value(table, key, a), value(table, key, b));
    }

    /** A value that its owner has no use for is not saved, so it counts as the default. */
    private static <T> @Nullable Object value(Table<T> table, String key, Object owner) {
        Field<T, ?> field = table.field(key);
        T typed = table.type().cast(owner);
        return field.get(field.isUsed(typed) ? typed : table.blank());
    }

    private static boolean isNear(Table<?> table, String key, Object a, Object b) {
        Object first = value(table, key, a);
        Object second = value(table, key, b);
        return (first == null || second == null)
                ? first == null && second == null
                : first.equals(second) || isNear(table.field(key).type(), first, second);
    }

    private static boolean isNear(ValueType<?> type, Object a, Object b) {
        return switch (type.kind()) {
            case VECTOR -> ((Vec3) a).distanceTo((Vec3) b) < TOLERANCE;
            case DIRECTION -> ((Vec3) a).normalized().distanceTo(((Vec3) b).normalized()) < TOLERANCE;
            case ROTATION -> isNear(((Rotation) a).quat(), ((Rotation) b).quat());
            case OBJECT -> areNear(type.table(), List.of(a), List.of(b));
            case OBJECTS -> areNear(type.table(), (List<?>) a, (List<?>) b);
            default -> false;
        };
    }

    static boolean isNear(Quat a, Quat b) {
        // The vector part of a small turn is as long as half its angle.
        return 2 * a.times(b.inverse()).xyz().length() < TOLERANCE;
    }

    private static boolean areNear(Table<?> table, List<?> a, List<?> b) {
        return a.size() == b.size()
                && IntStream.range(0, a.size())
                        .allMatch(i -> table.keys().stream().allMatch(key -> isNear(table, key, a.get(i), b.get(i))));
    }
}
