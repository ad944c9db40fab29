package dev.plumbline.debug.explore;

import dev.plumbline.scene.ColliderGroup;
import dev.plumbline.scene.Items;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.Simulation;
import java.util.Set;

/** What the audit needs to know of when a scene's groups are loaded. */
public final class GroupLoading {
    private GroupLoading() {}

    /** Whether only an action or a behaviour could leave a group unloaded. */
    public static boolean loadsAll(Scene scene) {
        return scene.streaming() == null && scene.groups().stream().allMatch(ColliderGroup::loaded);
    }

    /** The groups that are loaded at tick 0, once streaming has had its say. */
    public static Set<String> atStart(Scene scene) {
        return Simulation.of(scene.withBehaviours(Items.empty())).frame().loadedGroups();
    }
}
