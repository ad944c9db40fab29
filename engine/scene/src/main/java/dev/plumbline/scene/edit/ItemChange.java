package dev.plumbline.scene.edit;

import dev.plumbline.scene.Item;
import dev.plumbline.scene.Problem;
import dev.plumbline.scene.Scene;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Gives the scene's item of the same id these keys of {@code item}. If the scene has none, it adds the item whole. */
record ItemChange(Item item, List<String> keys) {
    /** @param refused the changes that were not made, each with the first problem that it would cause */
    record Applied(Scene scene, Map<ItemChange, Problem> refused) {}

    /** Makes as many of the changes as leave the scene valid. A refused change of several keys is tried key by key. */
    static Applied applyValid(Scene scene, List<ItemChange> changes) {
        Map<ItemChange, Problem> refused = new LinkedHashMap<>();
        Scene result = bisect(scene, changes, refused);
        // The second round also takes a change that only waited for a later one.
        List<ItemChange> again = new ArrayList<>();
        refused.keySet().forEach(change -> again.addAll(change.split()));
        refused.clear();
        return new Applied(bisect(result, again, refused), refused);
    }

    Item result(Scene scene) {
        Item present = scene.find(item.id());
        return present == null ? item : FieldMerge.copy(keys, item, present);
    }

    private List<ItemChange> split() {
        return keys.isEmpty()
                ? List.of(this)
                : keys.stream().map(key -> new ItemChange(item, List.of(key))).toList();
    }

    /** Halving finds a few bad changes among many in a few checks each. */
    private static Scene bisect(Scene scene, List<ItemChange> changes, Map<ItemChange, Problem> refused) {
        Map<String, Item> results = new LinkedHashMap<>();
        for (ItemChange change : changes) {
            results.merge(
                    change.item.id(),
                    change.result(scene),
                    (earlier, alone) -> FieldMerge.copy(change.keys, alone, earlier));
        }
        Scene changed = SceneItems.withAll(scene, results.values());
        List<Problem> problems = EditGate.problemsOf(changed, results.values());
        if (problems.isEmpty() || changes.isEmpty()) {
            return changed;
        }
        if (changes.size() == 1) {
            refused.put(changes.get(0), problems.get(0));
            return scene;
        }
        int half = changes.size() / 2;
        Scene first = bisect(scene, changes.subList(0, half), refused);
        return bisect(first, changes.subList(half, changes.size()), refused);
    }
}
