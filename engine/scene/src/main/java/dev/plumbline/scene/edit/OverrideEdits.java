package dev.plumbline.scene.edit;

import dev.plumbline.scene.Instance;
import dev.plumbline.scene.PartOverride;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.prefab.Expander;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * Lists, reverts and applies overrides. An id is a part's, or an instance's for all its parts. Changing a part with any other
 * edit is what makes an override.
 */
public final class OverrideEdits {
    private OverrideEdits() {}

    /** The keys of a part that its instance overrides. It is empty for an id that is no part's. */
    public static List<String> keys(Scene scene, String partId) {
        Instance owner = scene.instanceOf(partId);
        PartOverride override = owner == null ? null : owner.overrides().get(Expander.pathIn(owner, partId));
        return override == null ? List.of() : override.keys();
    }

    /** Whether the id is that of an instance or a part which differs from its prefab. */
    public static boolean has(Scene scene, String id) {
        Instance instance = scene.instances().find(id);
        return instance != null
                ? !instance.overrides().isEmpty()
                : scene.instanceOf(id) != null && !keys(scene, id).isEmpty();
    }

    /** Makes an edit, such as {@link #revert}, for each of these instances and parts that has an override. */
    public static Scene forEach(Scene scene, Collection<String> ids, BiFunction<Scene, String, Scene> edit) {
        Scene edited = scene;
        for (String id : ids) {
            edited = has(edited, id) ? edit.apply(edited, id) : edited;
        }
        return edited;
    }

    /** Goes back to the prefab's values. */
    public static Scene revert(Scene scene, String id) {
        return revert(scene, id, null);
    }

    /** The same for one key, or for all with null. */
    public static Scene revert(Scene scene, String id, @Nullable String key) {
        Instance owner = owner(scene, id);
        Map<String, PartOverride> rest = new LinkedHashMap<>(owner.overrides());
        chosen(owner, id, key)
                .forEach((path, gone) -> rest.computeIfPresent(path, (same, all) -> all.without(gone.keys())));
        return scene.with(owner.withOverrides(rest));
    }

    /**
     * Moves overrides into the instance's prefab, so that all its instances get them. That of a nested part becomes an
     * override within the prefab, and the inner prefab stays as it is.
     */
    public static Scene apply(Scene scene, String id) {
        return apply(scene, id, null);
    }

    /** The same for one key, or for all with null. */
    public static Scene apply(Scene scene, String id, @Nullable String key) {
        Instance owner = owner(scene, id);
        return revert(scene, id, key)
                .withPrefab(
                        owner.prefab(),
                        PrefabEdits.expander(scene).overridden(owner.withOverrides(chosen(owner, id, key))));
    }

    private static Instance owner(Scene scene, String id) {
        Instance owner = scene.instances().has(id) ? scene.instances().find(id) : scene.instanceOf(id);
        if (owner == null) {
            throw new Refusal("“" + id + "” is neither an instance nor a part of one.");
        }
        return owner;
    }

    private static Map<String, PartOverride> chosen(Instance owner, String id, @Nullable String key) {
        Map<String, PartOverride> chosen = new LinkedHashMap<>();
        owner.overrides().forEach((path, override) -> {
            if ((id.equals(owner.id()) || path.equals(Expander.pathIn(owner, id)))
                    && (key == null || override.keys().contains(key))) {
                chosen.put(path, key == null ? override : new PartOverride(List.of(key), override.values()));
            }
        });
        if (chosen.isEmpty()) {
            throw new Refusal("“" + id + "” has no override" + (key == null ? "." : " of " + key + "."));
        }
        return chosen;
    }
}
