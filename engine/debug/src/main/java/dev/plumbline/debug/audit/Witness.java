package dev.plumbline.debug.audit;

import dev.plumbline.scene.Action;
import dev.plumbline.scene.Check;
import dev.plumbline.scene.Scene;
import java.util.List;

/**
 * Inputs that take a character from where the scene has it to a fault.
 *
 * @param actions its walks, jumps and crouches, after the loading of any group that the scene leaves unloaded
 * @param ticks how long they take to show the fault
 * @param outcome the text of a condition that holds by then, and never would without the fault
 */
public record Witness(String character, List<Action> actions, int ticks, String outcome) {
    public Witness {
        actions = List.copyOf(actions);
    }

    /** The scene that plays it: its actions take the place of those that the scene has for the character. */
    public Scene playedIn(Scene scene) {
        return asCheck(character).playedIn(scene);
    }

    /** A check that plays it, and fails until the fault is mended. */
    public Check asCheck(String name) {
        return new Check(name, Check.Kind.NEVER, outcome, ticks, actions);
    }
}
