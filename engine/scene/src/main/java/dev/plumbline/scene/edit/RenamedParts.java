package dev.plumbline.scene.edit;

import dev.plumbline.scene.Instance;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.PartOverride;
import dev.plumbline.scene.Prefab;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.field.PartKind;
import dev.plumbline.scene.prefab.Expander;
import dev.plumbline.scene.prefab.PartNames;
import dev.plumbline.scene.reference.References;
import java.util.LinkedHashMap;
import java.util.Map;

/** Renames items of one prefab, and follows that through every override and reference, however deep they reach. */
final class RenamedParts {
    private final Scene scene;
    private final String name;
    private final Map<String, String> renames;
    private final Expander expander;

    private RenamedParts(Scene scene, String name, Map<String, String> renames) {
        this.scene = scene;
        this.name = name;
        this.renames = renames;
        expander = PrefabEdits.expander(scene);
    }

    static Scene followed(Scene scene, String prefab, Map<String, String> renames) {
        return renames.isEmpty() ? scene : new RenamedParts(scene, prefab, renames).follow();
    }

    private Scene follow() {
        Map<String, Prefab> prefabs = new LinkedHashMap<>(scene.prefabs());
        prefabs.replaceAll((holder, prefab) ->
                PartKind.mapAll(prefab, item -> PartNames.map(withOverrides(item), id -> idIn(holder, id))));
        Scene bare = scene.withPrefabs(Map.of()).withOwn(PartKind.mapAll(scene.own(), this::withOverrides));
        Scene renamed = References.renamed(bare, id -> {
            Instance owner = scene.instanceOf(id);
            return owner == null ? id : owner.id() + "/" + idIn(owner.prefab(), Expander.pathIn(owner, id));
        });
        return PrefabImports.partsRenamed(renamed.withPrefabs(prefabs), name, renames);
    }

    /** What an id within a prefab becomes. */
    private String idIn(String holder, String id) {
        Prefab prefab = PrefabEdits.require(scene, holder);
        Instance nested = prefab.find(id) == null ? expander.holderOf(prefab, id) : null;
        String own = nested == null ? id : nested.id();
        String renamed = holder.equals(name) ? renames.getOrDefault(own, own) : own;
        return nested == null ? renamed : renamed + "/" + idIn(nested.prefab(), Expander.pathIn(nested, id));
    }

    private Item withOverrides(Item item) {
        if (!(item instanceof Instance instance) || instance.overrides().isEmpty()) {
            return item;
        }
        Map<String, PartOverride> overrides = new LinkedHashMap<>();
        instance.overrides().forEach((path, override) -> {
            Expander.Part part = expander.part(instance, path);
            Item values = part == null
                    ? override.values()
                    : PartNames.mapReferences(
                            override.values(), id -> idIn(part.holder().prefab(), id));
            overrides.put(idIn(instance.prefab(), path), new PartOverride(override.keys(), values));
        });
        return instance.withOverrides(overrides);
    }
}
