package dev.plumbline.scene.prefab;

import dev.plumbline.scene.Body;
import dev.plumbline.scene.Instance;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Marker;
import dev.plumbline.scene.field.Field;
import dev.plumbline.scene.field.PartKind;
import dev.plumbline.scene.field.Table;
import dev.plumbline.scene.field.ValueType;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The names in a part: its id, those of the other parts that it refers to, and its group, which is the scene's. */
public final class PartNames {
    private static final Map<Class<?>, Naming<?>> NAMINGS = PartKind.ALL.stream()
            .collect(Collectors.toUnmodifiableMap(kind -> kind.table().type(), kind -> Naming.of(kind.table())));

    /** The few fields of a table that name parts, since a walk over all of them would be most of an expansion's cost. */
    private record Naming<T extends Item>(Class<T> type, List<Field<T, ?>> fields) {
        static <T extends Item> Naming<T> of(Table<T> table) {
            return new Naming<>(
                    table.type(),
                    table.fields().stream()
                            .filter(field -> namesParts(field.type()))
                            .toList());
        }

        Item map(Item item, UnaryOperator<String> ids) {
            T mapped = type.cast(item);
            for (Field<T, ?> field : fields) {
                mapped = map(field, mapped, ids);
            }
            return mapped;
        }

        private <V> T map(Field<T, V> field, T item, UnaryOperator<String> ids) {
            V value = field.get(item);
            if (value instanceof String id) {
                return field.set(item, field.type().cast(ids.apply(id)));
            } else if (value instanceof List<?> list) {
                return field.set(
                        item,
                        field.type()
                                .cast(list.stream()
                                        .map(id -> ids.apply((String) id))
                                        .toList()));
            }
            return item;
        }
    }

    private PartNames() {}

    private static boolean namesParts(ValueType<?> type) {
        return (type.kind() == ValueType.Kind.NAME || type.kind() == ValueType.Kind.NAMES)
                && type.target() != ValueType.Target.LAYER
                && type.target() != ValueType.Target.GROUP;
    }

    /** Changes the item's id and those that it refers to. */
    public static Item map(Item item, UnaryOperator<String> ids) {
        return mapReferences(item.withId(ids.apply(item.id())), ids);
    }

    /** Changes the ids that the item refers to. */
    public static Item mapReferences(Item item, UnaryOperator<String> ids) {
        return Objects.requireNonNull(NAMINGS.get(item.getClass())).map(item, ids);
    }

    /** The ids that the item refers to, less its group's. */
    public static List<String> references(Item item) {
        List<String> found = new ArrayList<>();
        mapReferences(item, id -> {
            found.add(id);
            return id;
        });
        return found;
    }

    public static boolean canHaveGroup(Item item) {
        return item instanceof Body || item instanceof Marker || item instanceof Instance;
    }

    public static @Nullable String groupOf(Item item) {
        if (item instanceof Body body) {
            return body.group();
        } else if (item instanceof Marker marker) {
            return marker.group();
        }
        return item instanceof Instance instance ? instance.group() : null;
    }

    /** An item of a kind that is in no group comes back as it is. */
    public static Item inGroup(Item item, @Nullable String group) {
        if (item instanceof Body body) {
            return body.withGroup(group);
        } else if (item instanceof Marker marker) {
            return marker.withGroup(group);
        }
        return item instanceof Instance instance ? instance.withGroup(group) : item;
    }
}
