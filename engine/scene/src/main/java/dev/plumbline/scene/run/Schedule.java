package dev.plumbline.scene.run;

import dev.plumbline.scene.Action;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Finds the actions of a tick without looking through all the others. */
public final class Schedule {
    /** An action that lasts longer is looked at in every tick, rather than filed under each. */
    private static final int LONGEST_FILED = 16;

    private final List<Action> actions;
    /** Rising: a tick in the high half, and in the low half the index of an action that is due then. */
    private final long[] filed;

    private final int[] lasting;

    public Schedule(List<Action> actions) {
        this.actions = List.copyOf(actions);
        lasting = IntStream.range(0, actions.size()).filter(this::lasts).toArray();
        filed = IntStream.range(0, actions.size())
                .filter(i -> !lasts(i) && !this.actions.get(i).atLoad())
                .boxed()
                .flatMapToLong(i -> IntStream.rangeClosed(
                                this.actions.get(i).tick(), this.actions.get(i).until())
                        .mapToLong(tick -> ((long) tick << Integer.SIZE) | i))
                .sorted()
                .toArray();
    }

    private boolean lasts(int index) {
        return actions.get(index).until() - actions.get(index).tick() > LONGEST_FILED;
    }

    /** In the file's order. */
    public List<Action.Effect> at(int tick) {
        return List.copyOf(at(tick, new ArrayList<>()));
    }

    /** The same, into a list that it empties first, so that a tick allocates nothing. */
    public List<Action.Effect> at(int tick, List<Action.Effect> due) {
        due.clear();
        int found = Arrays.binarySearch(filed, (long) tick << Integer.SIZE);
        int next = found < 0 ? ~found : found;
        for (int i = 0; i <= lasting.length; i++) {
            int index = i < lasting.length ? lasting[i] : actions.size();
            while (next < filed.length && filed[next] >> Integer.SIZE == tick && (int) filed[next] < index) {
                due.add(actions.get((int) filed[next++]).effect());
            }
            if (i < lasting.length
                    && actions.get(index).tick() <= tick
                    && tick <= actions.get(index).until()) {
                due.add(actions.get(index).effect());
            }
        }
        return due;
    }
}
