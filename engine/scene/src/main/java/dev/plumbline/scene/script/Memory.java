package dev.plumbline.scene.script;

import dev.plumbline.core.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** What one use of a behaviour carries from tick to tick. One that a checkpoint holds is copied before it is written. */
final class Memory {
    private static final List<Class<?>> IMMUTABLE =
            List.of(Double.class, Integer.class, Long.class, Boolean.class, String.class, Vec3.class);

    final Map<String, Object> values = new TreeMap<>();
    /** The ids of the bodies that it has added, by the name that it gave them together. */
    final Map<String, List<String>> groups = new TreeMap<>();

    boolean stopped;

    Memory copy() {
        Memory copy = new Memory();
        copy.values.putAll(values);
        groups.forEach((name, ids) -> copy.groups.put(name, new ArrayList<>(ids)));
        copy.stopped = stopped;
        return copy;
    }

    void put(String key, @Nullable Object value) {
        if (value == null) {
            values.remove(key);
        } else if (IMMUTABLE.contains(value.getClass())) {
            values.put(key, value);
        } else {
            throw new IllegalArgumentException("value must be a Double, Integer, Long, Boolean, String or Vec3, but "
                    + key + " is a " + value.getClass().getSimpleName());
        }
    }

    @SuppressWarnings("unchecked") // The classes have just been compared.
    <T> T get(String key, T fallback) {
        Object value = values.getOrDefault(key, fallback);
        if (value.getClass() != fallback.getClass()) {
            throw new IllegalArgumentException(key + " was remembered as "
                    + value.getClass().getSimpleName() + ", but the fallback is "
                    + fallback.getClass().getSimpleName());
        }
        return (T) value;
    }

    int size() {
        return values.size() + groups.values().stream().mapToInt(List::size).sum();
    }

    /** The same on every JVM, which a record's own hash need not be. */
    long hash(long seed) {
        long hash = mix(seed, stopped ? 1 : 0);
        for (Map.Entry<String, Object> entry : values.entrySet()) {
            hash = mix(hash, entry.getKey().hashCode());
            if (entry.getValue() instanceof Vec3 v) {
                hash = mix(mix(mix(hash, bits(v.x())), bits(v.y())), bits(v.z()));
            } else {
                hash = mix(
                        hash,
                        entry.getValue() instanceof Double number
                                ? bits(number)
                                : entry.getValue().hashCode());
            }
        }
        return mix(hash, groups.hashCode());
    }

    private static long bits(double value) {
        return Double.doubleToLongBits(value);
    }

    static long mix(long hash, long value) {
        return Long.rotateLeft((hash ^ value) * 0x9E3779B97F4A7C15L, 31);
    }
}
