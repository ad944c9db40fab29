package dev.plumbline.debug.trace;

import dev.plumbline.scene.Body;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.Layer;
import dev.plumbline.scene.Problem;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.Validator;
import dev.plumbline.scene.check.Limits;
import dev.plumbline.scene.shape.ShapeNames;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The layers, named shapes and groups of a trace so far. The reader and the writer both judge new items by it, so the
 * one takes all that the other gives. An item is judged in a scene of only what it names, which keeps a long trace linear.
 */
final class Declarations {
    private final Set<String> layers = new HashSet<>();
    private final Map<String, ShapeDef> shapes;
    private Scene bare;

    Declarations(Scene first) {
        bare = Scene.empty().withLayers(first.layers()).withGroups(first.groups());
        layers.addAll(first.layerNames());
        shapes = new LinkedHashMap<>(first.shapes());
    }

    List<Layer> layers() {
        return bare.layers();
    }

    boolean hasLayer(String name) {
        return layers.contains(name);
    }

    /** Gives why it cannot be added, or null. */
    @Nullable
    String addLayer(String name) {
        if (hasLayer(name)) {
            return null;
        } else if (name.isEmpty()) {
            return "a layer's name must not be empty";
        } else if (layers.size() == Limits.LAYERS) {
            return "there are more layers than the limit of " + Limits.LAYERS + ", with \"default\"";
        }
        layers.add(name);
        bare = bare.withLayers(
                Stream.concat(bare.layers().stream(), Stream.of(Layer.of(name))).toList());
        return null;
    }

    @Nullable
    ShapeDef shape(String name) {
        return shapes.get(name);
    }

    /** Adds it unless it has problems, which it gives. */
    List<String> addShape(String name, ShapeDef shape) {
        ShapeDef known = shapes.get(name);
        if (known != null) {
            return known.equals(shape) ? List.of() : List.of("another shape has this name already");
        }
        Map<String, ShapeDef> needed = namedIn(shape);
        needed.put(name, shape);
        List<String> problems = Validator.check(Scene.empty().withShapes(needed)).stream()
                .map(Problem::cause)
                .toList();
        if (problems.isEmpty()) {
            shapes.put(name, shape);
        }
        return problems;
    }

    /** What is wrong with an item, given the items that are in the world by their ids. */
    List<Problem> problems(Item item, @Nullable ShapeDef shape, Function<String, @Nullable Item> world) {
        Scene scene = shape == null ? bare : bare.withShapes(namedIn(shape));
        if (item instanceof Joint joint) {
            for (String id : joint.b() == null ? List.of(joint.a()) : List.of(joint.a(), joint.b())) {
                Item joined = world.apply(id);
                scene = joined == null ? scene : scene.with(joined);
            }
        }
        return Validator.check(scene, item);
    }

    List<Problem> problems(Item item, Function<String, @Nullable Item> world) {
        return problems(item, item instanceof Body body ? body.shape() : null, world);
    }

    private Map<String, ShapeDef> namedIn(ShapeDef shape) {
        return ShapeNames.neededBy(Stream.of(shape), shapes::get);
    }
}
