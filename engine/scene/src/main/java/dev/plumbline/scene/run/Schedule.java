package dev.plumbline.scene.run;

import dev.plumbline.scene.Action;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Finds the actions of a tick without looking through all the others. */
public final class Schedule {
    /** An action that lasts longer is looked at in every tick, rather than filed under each. */
    private static final int LONGEST_FILED = 16;

    private final List<Action> actions;
    private final Map<Integer, List<Integer>> byTick = new HashMap<>();
    private final List<Integer> lasting = new ArrayList<>();

    public Schedule(List<Action> actions) {
        this.actions = List.copyOf(actions);
        for (int i = 0; i < actions.size(); i++) {
            Action action = this.actions.get(i);
            int length = action.until() - action.tick();
            if (length > LONGEST_FILED) {
                lasting.add(i);
                continue;
            }
            for (int after = 0; after <= length; after++) {
                byTick.computeIfAbsent(action.tick() + after, tick -> new ArrayList<>())
                        .add(i);
            }
        }
    }

    /** In the file's order. */
    public List<Action.Effect> at(int tick) {
        if (actions.isEmpty()) {
            return List.of();
        }
        return Stream.concat(byTick.getOrDefault(tick, List.of()).stream(), lasting.stream())
                .filter(i ->
                        actions.get(i).tick() <= tick && tick <= actions.get(i).until())
                .sorted()
                .map(i -> actions.get(i).effect())
                .toList();
    }
}
