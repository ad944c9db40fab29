package dev.plumbline.scene.reference;

import dev.plumbline.scene.Action;
import dev.plumbline.scene.action.ActionKinds;
import dev.plumbline.scene.field.Field;
import dev.plumbline.scene.field.Table;
import dev.plumbline.scene.field.ValueType;
import java.util.List;

/** Changes each field of a table that holds an id or a layer's name, however deep in objects it is. */
interface NameWalk {
    String name(Field<?, ?> field, String name);

    List<String> names(Field<?, ?> field, List<String> names);

    default Action.Effect effect(Action.Effect effect) {
        return object(ActionKinds.of(effect).table(), effect);
    }

    /** The same object, unless a name changes. */
    default <T> T object(Table<T> table, Object object) {
        T owner = table.type().cast(object);
        for (Field<T, ?> field : table.fields()) {
            owner = field(field, owner);
        }
        return owner;
    }

    @SuppressWarnings("unchecked") // The kind fixes the value's type.
    private <T, V> T field(Field<T, V> field, T owner) {
        ValueType<V> type = field.type();
        V value = field.get(owner);
        if (value == null) {
            return owner;
        }
        Object walked =
                switch (type.kind()) {
                    case NAME -> name(field, (String) value);
                    case NAMES -> names(field, (List<String>) value);
                    case OBJECT -> object(type.table(), value);
                    case OBJECTS ->
                        ((List<?>) value)
                                .stream()
                                        .map(each -> object(type.table(), each))
                                        .toList();
                    default -> value;
                };
        return walked.equals(value) ? owner : field.set(owner, type.cast(walked));
    }
}
