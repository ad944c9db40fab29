package dev.plumbline.scene.edit;

import dev.plumbline.scene.Instance;
import dev.plumbline.scene.Scene;
import java.util.Collection;
import java.util.function.BiFunction;

/** The overrides in a selection of instances and parts. */
public final class Overrides {
    private Overrides() {}

    /** Whether the id is that of an instance or a part which differs from its prefab. */
    public static boolean has(Scene scene, String id) {
        Instance instance = scene.instances().find(id);
        return instance != null
                ? !instance.overrides().isEmpty()
                : scene.instanceOf(id) != null && !OverrideEdits.keys(scene, id).isEmpty();
    }

    /** Makes an edit, such as {@link OverrideEdits#revert}, for each of them that has any. */
    public static Scene forEach(Scene scene, Collection<String> ids, BiFunction<Scene, String, Scene> edit) {
        Scene edited = scene;
        for (String id : ids) {
            edited = has(edited, id) ? edit.apply(edited, id) : edited;
        }
        return edited;
    }
}
