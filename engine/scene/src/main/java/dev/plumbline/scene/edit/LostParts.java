package dev.plumbline.scene.edit;

import dev.plumbline.scene.Instance;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.PartOverride;
import dev.plumbline.scene.Prefab;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.prefab.Expander;
import dev.plumbline.scene.prefab.PartNames;
import dev.plumbline.scene.reference.Reference;
import dev.plumbline.scene.reference.References;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** After an edit that may have taken parts from instances, drops the overrides and references that named those parts. */
final class LostParts {
    private final List<String> overrides = new ArrayList<>();
    private final List<String> items = new ArrayList<>();
    private Scene scene;
    private Expander expander;

    private LostParts(Scene edited) {
        scene = edited;
        expander = PrefabEdits.expander(edited);
    }

    /** @throws Refusal if the edit makes a prefab hold itself */
    static Deletion pruned(Scene before, Scene edited) {
        return new LostParts(edited).prune(before);
    }

    private Deletion prune(Scene before) {
        expander.sizes().cycles().stream().findFirst().ifPresent(cycle -> {
            throw new Refusal("The prefab “" + cycle.prefabs().get(0) + "” would hold itself.");
        });
        expander.sizes().innermostFirst().forEach(this::prunePrefab);
        String excess = expander.sizes().excessOf(scene.own());
        if (excess != null) {
            // Such instances have no parts, so every reference to one would be taken for lost.
            throw new Refusal("The scene would have " + excess + ".");
        }
        scene = scene.withOwn(withSoundOverrides(scene.own(), ""));
        List<String> lost = References.ids(scene.withPrefabs(Map.of()), EnumSet.allOf(Reference.Section.class)).stream()
                .filter(id -> before.instanceOf(id) != null && scene.find(id) == null)
                .toList();
        Deletion deletion = lost.isEmpty() ? new Deletion(scene, List.of()) : Deletion.of(scene, lost);
        List<String> consequences = new ArrayList<>();
        Deletion.tell(consequences, overrides, "override", "dropped");
        Deletion.tell(consequences, items, "part", "deleted from other prefabs");
        consequences.addAll(deletion.consequences());
        return new Deletion(deletion.scene(), consequences);
    }

    private void prunePrefab(String name) {
        Prefab prefab = PrefabEdits.require(scene, name);
        if (!expander.sizes().canExpand(name)) {
            return;
        }
        List<String> lost = prefab.items()
                .flatMap(item -> PartNames.references(item).stream())
                .filter(id -> expander.find(prefab, id) == null)
                // A name without a slash never was a part's. It is a mistake, for the rules to report.
                .filter(id -> id.contains("/"))
                .toList();
        Prefab rest = lost.isEmpty()
                ? prefab
                : References.without(Scene.empty().withOwn(prefab), lost).rest().own();
        prefab.items().filter(item -> rest.find(item.id()) == null).forEach(item -> items.add(name + "/" + item.id()));
        Prefab pruned = withSoundOverrides(rest, name + "/");
        if (!pruned.equals(prefab)) {
            scene = scene.withPrefab(name, pruned);
            expander = PrefabEdits.expander(scene);
        }
    }

    private Prefab withSoundOverrides(Prefab holder, String prefix) {
        return holder.withInstances(holder.instances()
                .map(instance -> instance.overrides().isEmpty() ? instance : withSoundOverrides(instance, prefix)));
    }

    private Instance withSoundOverrides(Instance instance, String prefix) {
        Map<String, PartOverride> kept = new LinkedHashMap<>();
        instance.overrides().forEach((path, override) -> {
            Expander.Part part = expander.part(instance, path);
            PartOverride sound = override.without(
                    part == null || !override.fits(part.defined()) ? override.keys() : dangling(part, override));
            kept.put(path, sound);
            if (!sound.equals(override)) {
                overrides.add(prefix + instance.id() + "/" + path);
            }
        });
        return instance.withOverrides(kept);
    }

    /** The keys of an override that name a part which is gone. */
    private List<String> dangling(Expander.Part part, PartOverride override) {
        Prefab home = PrefabEdits.require(scene, part.holder().prefab());
        return override.keys().stream()
                .filter(key -> !namesOnlyParts(
                        home, new PartOverride(List.of(key), override.values()).applyTo(part.defined())))
                .toList();
    }

    private boolean namesOnlyParts(Prefab home, Item item) {
        return PartNames.references(item).stream().allMatch(id -> expander.find(home, id) != null);
    }
}
