package dev.plumbline.scene.shape;

import dev.plumbline.scene.ShapeDef;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the named shapes that some shapes need. */
public final class ShapeNames {
    private ShapeNames() {}

    /** Those that they name, directly or through other names. An unknown name is left out. */
    public static Map<String, ShapeDef> neededBy(Stream<ShapeDef> shapes, Function<String, @Nullable ShapeDef> named) {
        Map<String, ShapeDef> needed = new LinkedHashMap<>();
        Deque<ShapeDef> pending = new ArrayDeque<>(shapes.toList());
        while (!pending.isEmpty()) {
            ShapeDef shape = pending.poll();
            if (shape instanceof ShapeDef.Compound compound) {
                compound.children().forEach(child -> pending.add(child.shape()));
            } else if (shape instanceof ShapeDef.Named name) {
                ShapeDef found = named.apply(name.name());
                if (found != null && needed.put(name.name(), found) == null) {
                    pending.add(found);
                }
            }
        }
        return needed;
    }
}
