package dev.plumbline.plugins.bullet;

import dev.plumbline.core.Pose;
import dev.plumbline.plugins.bullet.binding.ReadShape;
import dev.plumbline.plugins.bullet.binding.ShapeKey;
import dev.plumbline.plugins.bullet.binding.WorldReader;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.format.Loss;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The shapes of an engine's bodies. Each is read once, and a large one that bodies share is written once, under a name. */
final class ReadShapes<B> {
    private record Key(ShapeKey shape, Pose frame) {}

    private static final class Entry {
        final ReadShape read;

        @Nullable
        ShapeDef shape;

        int users;

        Entry(ReadShape read) {
            this.read = read;
            shape = read.result();
        }
    }

    /** The names that have not yet been written. */
    final Map<String, ShapeDef> named = new LinkedHashMap<>();

    private final WorldReader<B> reader;
    private final Map<Key, Entry> entries = new HashMap<>();
    private int names;

    ReadShapes(WorldReader<B> reader) {
        this.reader = reader;
    }

    /** The shape is null if nothing of it can be read. */
    record Taken(@Nullable ShapeDef shape, boolean hasMesh, List<Loss> losses) {}

    Taken take(B body, ShapeKey key, Pose frame) {
        Entry entry = entries.computeIfAbsent(new Key(key, frame), unused -> {
            ReadShape read = new ReadShape(frame);
            reader.shape(body, read);
            return new Entry(read);
        });
        ShapeDef shape = entry.shape;
        if (++entry.users > 1
                && (shape instanceof ShapeDef.Mesh
                        || shape instanceof ShapeDef.Hull
                        || shape instanceof ShapeDef.Compound)) {
            String name = "shape " + ++names;
            named.put(name, shape);
            entry.shape = new ShapeDef.Named(name);
        }
        return new Taken(entry.shape, entry.read.hasMesh(), entry.read.losses());
    }

    void release(ShapeKey key, Pose frame) {
        entries.computeIfPresent(new Key(key, frame), (unused, entry) -> --entry.users == 0 ? null : entry);
    }
}
