package dev.plumbline.scene.action;

import dev.plumbline.scene.Action.Effect;
import dev.plumbline.scene.field.Field;
import dev.plumbline.scene.field.ValueType;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Fields of an action's record, whose keys are the names of its components. Records have no setters to refer to. */
final class RecordFields {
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

    /** The id that an action is done to. */
    static <E extends Effect> Field<E, String> target(String key, ValueType.Target target) {
        return Field.<E, String>of(key, ValueType.name(target), Effect::target, (old, id) -> with(old, "target", id))
                .required()
                .label("Target")
                .help("What it is done to.");
    }

    /** A key that always has a value. */
    static <E extends Effect, V> Field<E, V> value(String key, ValueType<V> type, Field.Getter<E, V> get) {
        return Field.of(key, type, get, (old, value) -> with(old, key, value));
    }

    /** A key that may be left out. It refuses null, which for a body's mask means all layers and not "unchanged". */
    static <E extends Effect, V> Field<E, V> optional(String key, ValueType<V> type, Field.Getter<E, V> get) {
        return Field.<E, V>optional(key, type, get, (old, value) -> with(old, key, value))
                .notNull();
    }

    @SuppressWarnings("unchecked") // The copy is of the original's class.
    private static <E extends Effect> E with(E original, String component, @Nullable Object value) {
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
