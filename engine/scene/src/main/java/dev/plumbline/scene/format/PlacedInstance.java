package dev.plumbline.scene.format;

import dev.plumbline.scene.Instance;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.prefab.Expander;
import java.util.ArrayList;
import java.util.List;

/**
 * An instance of a prefab in an exported scene.
 *
 * @param instance with its id in the scene, its pose in the world, and all the overrides that reach it
 * @param parts the ids in the scene of the items that its prefab lists, nested instances included
 */
public record PlacedInstance(Instance instance, List<String> parts) {
    public PlacedInstance {
        parts = List.copyOf(parts);
    }

    /** Every instance, however deep. One that holds others comes before them. */
    static List<PlacedInstance> all(Scene scene) {
        Expander expander = new Expander(scene.prefabs(), scene.shapes());
        List<PlacedInstance> all = new ArrayList<>();
        for (Instance outer : scene.instances()) {
            expander.forEachInstance(
                    outer,
                    (instance, parts) -> all.add(new PlacedInstance(
                            instance, parts.stream().map(Item::id).toList())));
        }
        return all;
    }
}
