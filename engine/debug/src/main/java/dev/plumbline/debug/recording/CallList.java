package dev.plumbline.debug.recording;

import dev.plumbline.scene.Action;
import dev.plumbline.scene.Joint;
import java.util.List;

/**
 * Some calls of a game, in order, as actions.
 *
 * @param joints those that it adds, as the game gave them
 */
public record CallList(List<Action.Effect> actions, List<Joint> joints, List<Aside> asides) {
    public static final CallList NONE = new CallList(List.of(), List.of(), List.of());

    public CallList {
        actions = List.copyOf(actions);
        joints = List.copyOf(joints);
        asides = List.copyOf(asides);
    }
}
