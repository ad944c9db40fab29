package dev.plumbline.scene.action;

import dev.plumbline.scene.Action;
import dev.plumbline.scene.Scene;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The joints and characters of a scene that its actions add. Loading the scene leaves them out.
 *
 * @param before by a body's id, the characters that are added just before it as the scene loads
 */
public record Latecomers(Set<String> ids, Map<String, List<String>> before) {
    public static Latecomers of(Scene scene) {
        Set<String> ids = new HashSet<>();
        Map<String, List<String>> before = new HashMap<>();
        for (Action action : scene.actions()) {
            if (action.effect() instanceof Action.AddCharacter add && add.before() != null) {
                before.computeIfAbsent(add.before(), body -> new ArrayList<>()).add(add.target());
            }
            if (action.effect() instanceof Action.AddCharacter || action.effect() instanceof Action.AddJoint) {
                ids.add(action.effect().target());
            }
        }
        return new Latecomers(ids, before);
    }
}
