package dev.plumbline.scene;

import dev.plumbline.scene.check.Report;
import dev.plumbline.scene.check.SceneRules;
import java.util.List;
import java.util.Set;

/** Finds what is wrong with a scene. One without problems can be saved, read back and simulated. */
public final class Validator {
    private Validator() {}

    /** Every problem of the scene. */
    public static List<Problem> check(Scene scene) {
        Report report = new Report();
        new SceneRules(scene, report).checkAll(scene.layers(), scene.matrix().entries());
        return report.problems(scene);
    }

    /** Throws all the problems of the scene, if it has any. The name stands for its file in the message. */
    public static void require(Scene scene, String name) throws SceneException {
        List<Problem> problems = check(scene);
        if (!problems.isEmpty()) {
            throw new SceneException(name, problems);
        }
    }

    /**
     * The problems that the item would have in {@code scene.with(item)}, and those of the joints, queries and actions
     * that refer to it. It does not look at the other bodies, so it is cheap enough for every keystroke.
     */
    public static List<Problem> check(Scene scene, Item item) {
        Scene changed = scene.with(item);
        Report report = new Report();
        new SceneRules(changed, report).checkSome(Set.of(item.id()));
        return report.problems(changed);
    }
}
