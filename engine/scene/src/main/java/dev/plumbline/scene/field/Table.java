package dev.plumbline.scene.field;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;

/** All the fields of a {@code T}, in the order of a saved file. Immutable. */
public final class Table<T> {
    private final Class<T> type;
    private final T blank;
    private final List<Field<T, ?>> fields;
    private final List<String> keys;
    private final List<Field<T, ?>> required;

    /** @param blank has each field's default, and a stand-in for each required one */
    public Table(Class<T> type, T blank, List<Field<T, ?>> fields) {
        this.type = type;
        this.blank = blank;
        this.fields = List.copyOf(fields);
        this.keys = fields.stream().map(Field::key).toList();
        this.required = fields.stream().filter(Field::isRequired).toList();
    }

    public Class<T> type() {
        return type;
    }

    public T blank() {
        return blank;
    }

    public List<Field<T, ?>> fields() {
        return fields;
    }

    public List<String> keys() {
        return keys;
    }

    public List<Field<T, ?>> required() {
        return required;
    }

    public Field<T, ?> field(String key) {
        int index = keys.indexOf(key);
        if (index < 0) {
            throw new IllegalArgumentException(type.getSimpleName() + " has no field " + key);
        }
        return fields.get(index);
    }

    /** The fields whose values differ. Copying them from {@code b} onto {@code a}, in this order, gives {@code b}. */
    public List<Field<T, ?>> differences(T a, T b) {
        return fields.stream().filter(field -> field.differs(a, b)).toList();
    }

    /** {@code onto}, with the values that these keys have in {@code from}. */
    public T copy(List<String> keys, Object from, Object onto) {
        T copy = type.cast(onto);
        for (String key : keys) {
            copy = field(key).copy(type.cast(from), copy);
        }
        return copy;
    }

    /** The owner after a change of one key, with the default in each field that the key's new value rules out. */
    public T settled(T owner, String changedKey) {
        T settled = owner;
        for (Field<T, ?> field : fields) {
            Field.Precondition<T> needed = field.precondition();
            if (needed != null
                    && needed.key().equals(changedKey)
                    && !needed.test().test(settled)) {
                settled = field.copy(blank, settled);
            }
        }
        return settled;
    }

    /** Changes each value that is no object, however deep in objects it is. If none changes, it is the same object. */
    public T mapValues(Object object, BiFunction<Field<?, ?>, Object, Object> change) {
        T owner = type.cast(object);
        for (Field<T, ?> field : fields) {
            owner = mapValue(field, owner, change);
        }
        return owner;
    }

    private <V> T mapValue(Field<T, V> field, T owner, BiFunction<Field<?, ?>, Object, Object> change) {
        ValueType<V> held = field.type();
        V value = field.get(owner);
        if (value == null) {
            return owner;
        }
        Object mapped =
                switch (held.kind()) {
                    case OBJECT -> held.table().mapValues(value, change);
                    case OBJECTS ->
                        ((List<?>) value)
                                .stream()
                                        .map(each -> held.table().mapValues(each, change))
                                        .toList();
                    default -> change.apply(field, value);
                };
        return mapped.equals(value) ? owner : field.set(owner, held.cast(mapped));
    }

    public boolean equal(T a, T b) {
        for (Field<T, ?> field : fields) {
            if (field.differs(a, b)) {
                return false;
            }
        }
        return true;
    }

    public int hash(T owner) {
        int hash = 1;
        for (Field<T, ?> field : fields) {
            hash = 31 * hash + Objects.hashCode(field.get(owner));
        }
        return hash;
    }

    @Override
    public String toString() {
        return type.getSimpleName() + keys;
    }

    /** The name of the class and every value, for {@code toString}. */
    public String describe(T owner) {
        List<String> values = new ArrayList<>();
        fields.forEach(field -> values.add(String.valueOf(field.get(owner))));
        return type.getSimpleName() + values;
    }
}
