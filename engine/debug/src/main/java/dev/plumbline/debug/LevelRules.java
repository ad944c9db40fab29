package dev.plumbline.debug;

import dev.plumbline.debug.rules.Rule;
import dev.plumbline.scene.Scene;
import java.util.List;

/** The mistakes that show in a level as it stands, with nothing simulated. Every group counts as loaded. */
public final class LevelRules {
    private LevelRules() {}

    /**
     * The findings of a valid scene, rule by rule, and in the scene's order within a rule.
     *
     * @throws CancellationException if the thread is interrupted
     */
    public static List<Finding> check(Scene scene) {
        return Rule.checkAll(scene);
    }
}
