package dev.plumbline.scene.reference;

import dev.plumbline.scene.Action;
import dev.plumbline.scene.action.ActionKinds;
import dev.plumbline.scene.field.Field;
import dev.plumbline.scene.field.Table;
import java.util.List;

/** Changes each field of a table that holds an id or a layer's name, however deep in objects it is. */
interface NameWalk {
    String name(Field<?, ?> field, String name);

    List<String> names(Field<?, ?> field, List<String> names);

    default Action.Effect effect(Action.Effect effect) {
        return object(ActionKinds.of(effect).table(), effect);
    }

    /** The same object, unless a name changes. */
    @SuppressWarnings("unchecked") // The kind fixes the value's type.
    default <T> T object(Table<T> table, Object object) {
        return table.mapValues(object, (field, value) -> switch (field.type().kind()) {
            case NAME -> name(field, (String) value);
            case NAMES -> names(field, (List<String>) value);
            default -> value;
        });
    }
}
