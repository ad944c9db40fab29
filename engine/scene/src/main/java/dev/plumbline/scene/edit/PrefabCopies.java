package dev.plumbline.scene.edit;

import dev.plumbline.scene.Instance;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Prefab;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.field.PartKind;
import dev.plumbline.scene.prefab.PartNames;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Carries prefabs from scene to scene with the instances that are copied. */
final class PrefabCopies {
    /** @param names the scene's name for each of the pasted prefabs */
    record Pasted(Scene scene, Map<String, String> names) {}

    private PrefabCopies() {}

    /** The prefabs that these things need, with the scene's named shapes spelled out. */
    static Map<String, Prefab> neededBy(Scene scene, List<Item> items) {
        List<String> placed = SceneItems.only(Instance.class, items).stream()
                .map(Instance::prefab)
                .toList();
        Map<String, Prefab> prefabs = new LinkedHashMap<>();
        PrefabEdits.withNested(scene, placed).forEach(name -> prefabs.put(name, independent(scene, name)));
        return prefabs;
    }

    /**
     * Adds the prefabs of a part. One that the scene has already, with the same contents, is used as it is, so a pasted
     * instance stays linked. One whose name stands for something else gets a free name.
     *
     * @param groups the scene's ids for those of the part's groups that changed
     */
    static Pasted pasted(Scene scene, Scene part, Map<String, String> groups) {
        Map<String, String> names = new HashMap<>();
        Scene result = scene;
        for (String name : PrefabEdits.withNested(part, part.prefabs().keySet())) {
            Prefab prefab = PartKind.mapAll(
                    PrefabEdits.repointed(independent(part, name), nested -> names.getOrDefault(nested, nested)),
                    item -> groups.containsKey(PartNames.groupOf(item))
                            ? PartNames.inGroup(item, groups.get(PartNames.groupOf(item)))
                            : item);
            Scene so = result;
            String free = Ids.fresh(
                    name,
                    taken -> so.prefabs().containsKey(taken)
                            && !independent(so, taken).equals(prefab));
            names.put(name, free);
            result = result.prefabs().containsKey(free) ? result : result.withPrefab(free, prefab);
        }
        return new Pasted(result, names);
    }

    private static Prefab independent(Scene scene, String name) {
        return PartKind.mapAll(PrefabEdits.require(scene, name), item -> Copies.independent(scene, item));
    }
}
