package dev.plumbline.scene.field;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Fields of a record, whose keys are the names of its components. Records have no setters to refer to. */
public final class RecordFields {
    private static final ClassValue<Copier> COPIERS = new ClassValue<>() {
        @Override
        protected Copier computeValue(Class<?> type) {
            RecordComponent[] components = type.getRecordComponents();
            try {
                return new Copier(
                        type.getConstructor(Arrays.stream(components)
                                .map(RecordComponent::getType)
                                .toArray(Class<?>[]::new)),
                        Arrays.stream(components)
                                .map(RecordComponent::getAccessor)
                                .toList());
            } catch (NoSuchMethodException e) {
                throw new IllegalStateException(e);
            }
        }
    };

    private record Copier(Constructor<?> constructor, List<Method> accessors) {}

    private RecordFields() {}

    /** A key that always has a value. */
    public static <E, V> Field<E, V> value(String key, ValueType<V> type, Field.Getter<E, V> get) {
        return Field.of(key, type, get, (old, value) -> with(old, key, value));
    }

    /** A key that may be left out. It refuses null, which for a body's mask means all layers and not "unchanged". */
    public static <E, V> Field<E, V> optional(String key, ValueType<V> type, Field.Getter<E, V> get) {
        return Field.<E, V>optional(key, type, get, (old, value) -> with(old, key, value))
                .notNull();
    }

    /** A copy of a record with another value in one component. */
    @SuppressWarnings("unchecked") // The copy is of the original's class.
    public static <E> E with(E original, String component, @Nullable Object value) {
        Copier copier = COPIERS.get(original.getClass());
        try {
            @Nullable Object[] values = new Object[copier.accessors.size()];
            for (int i = 0; i < values.length; i++) {
                Method accessor = copier.accessors.get(i);
                values[i] = accessor.getName().equals(component) ? value : accessor.invoke(original);
            }
            return (E) copier.constructor.newInstance(values);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }
}
