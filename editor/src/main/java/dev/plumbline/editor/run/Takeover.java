package dev.plumbline.editor.run;

import dev.plumbline.scene.Action;
import dev.plumbline.scene.Scene;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Keeps a character's scripted actions from fighting the keys once the user has taken it over. */
final class Takeover {
    private Takeover() {}

    /** The scene without the walks, jumps and crouches that it holds for a character from its first live input on. */
    static Scene yielding(Scene scene, List<Action> input) {
        Map<String, Integer> since = new HashMap<>();
        input.forEach(action -> since.merge(action.effect().target(), action.tick(), Math::min));
        List<Action> kept = new ArrayList<>();
        for (Action action : scene.actions()) {
            Action.Effect effect = action.effect();
            Integer from = since.get(effect.target());
            boolean steers =
                    effect instanceof Action.Walk || effect instanceof Action.Jump || effect instanceof Action.Resize;
            if (from == null || !steers || action.until() < from) {
                kept.add(action);
            } else if (action.tick() < from) {
                kept.add(action.withTicks(action.tick(), from - 1));
            }
        }
        return kept.equals(scene.actions()) ? scene : scene.withActions(kept);
    }

    /** The scene whose run is the one with this input. */
    static Scene merged(Scene scene, List<Action> input) {
        Scene yielding = yielding(scene, input);
        return yielding.withActions(
                Stream.concat(yielding.actions().stream(), input.stream()).toList());
    }
}
