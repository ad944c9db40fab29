package dev.plumbline.scene.edit;

import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Scene;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Keeps a character's scripted actions from fighting the keys once the user has taken it over. */
public final class Takeover {
    private Takeover() {}

    /** The scene without the actions that it holds for a character or a group from its first live input on. */
    public static Scene yielding(Scene scene, List<Action> input) {
        Map<String, Integer> since = new HashMap<>();
        input.forEach(action -> since.merge(action.effect().target(), action.tick(), Math::min));
        List<Action> kept = new ArrayList<>();
        for (Action action : scene.actions()) {
            Action.Effect effect = action.effect();
            Integer from = since.get(effect.target());
            boolean steers =
                    scene.characters().has(effect.target()) || scene.groups().has(effect.target());
            if (from == null || !steers || action.until() < from) {
                kept.add(action);
            } else if (action.tick() < from) {
                kept.add(action.withTicks(action.tick(), from - 1));
            }
        }
        return kept.equals(scene.actions()) ? scene : scene.withActions(kept);
    }

    /** The scene whose run is the one with this input. */
    public static Scene merged(Scene scene, List<Action> input) {
        Scene yielding = yielding(scene, input);
        return yielding.withActions(
                Stream.concat(yielding.actions().stream(), input.stream()).toList());
    }

    /** The input, with each character that it steers taken over from the first tick on. */
    public static List<Action> fromTheStart(Scene scene, List<Action> input) {
        Stream<Action> halts = input.stream()
                .map(action -> action.effect().target())
                .distinct()
                .filter(id -> scene.characters().has(id)
                        && input.stream()
                                .noneMatch(action -> action.tick() == 1
                                        && action.effect().target().equals(id)))
                .map(id -> Action.at(1, new Action.Walk(id, Vec3.ZERO)));
        return Stream.concat(halts, input.stream()).toList();
    }
}
