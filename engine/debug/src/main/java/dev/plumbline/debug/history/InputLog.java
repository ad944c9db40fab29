package dev.plumbline.debug.history;

import dev.plumbline.core.internal.algorithm.Bisection;
import dev.plumbline.scene.Action;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.RandomAccess;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Live input: an immutable list of one-tick actions, by rising tick. It gains an action on almost every tick of driving,
 * so a log that is added to at its end shares its array with the longer one, and nothing is copied.
 */
public final class InputLog extends AbstractList<Action> implements RandomAccess {
    public static final InputLog EMPTY = new InputLog(new Action[0], 0, new AtomicInteger());

    private final Action[] actions;
    private final int size;
    /** How much of the array the longest log that shares it uses. Only that log may add in place. */
    private final AtomicInteger used;

    private InputLog(Action[] actions, int size, AtomicInteger used) {
        this.actions = actions;
        this.size = size;
        this.used = used;
    }

    /** An action that lasts becomes one for each of its ticks. Within a tick, the order is kept. */
    public static InputLog of(List<Action> input) {
        if (input instanceof InputLog log) {
            return log;
        }
        Action[] sorted = input.stream()
                .flatMap(action -> IntStream.rangeClosed(action.tick(), action.until())
                        .mapToObj(tick -> Action.at(tick, action.effect())))
                .sorted(Comparator.comparingInt(Action::tick))
                .toArray(Action[]::new);
        return new InputLog(sorted, sorted.length, new AtomicInteger(sorted.length));
    }

    /** A log in which these effects replace all from their tick on. */
    public InputLog branched(int tick, List<Action.Effect> effects) {
        int kept = countBefore(tick);
        int length = kept + effects.size();
        boolean inPlace = length <= actions.length && (effects.isEmpty() || used.compareAndSet(kept, length));
        InputLog next = inPlace
                ? new InputLog(actions, length, used)
                : new InputLog(Arrays.copyOf(actions, 2 * length), length, new AtomicInteger(length));
        for (int i = kept; i < length; i++) {
            next.actions[i] = Action.at(tick, effects.get(i - kept));
        }
        return next;
    }

    public List<Action.Effect> at(int tick) {
        return subList(countBefore(tick), countBefore(tick + 1)).stream()
                .map(Action::effect)
                .toList();
    }

    /** The first tick at which the other log does something else, or nothing if they are equal. */
    public OptionalInt firstChangedTick(InputLog other) {
        int shorter = Math.min(size, other.size);
        int same = actions == other.actions ? shorter : 0;
        while (same < shorter && actions[same].equals(other.actions[same])) {
            same++;
        }
        int first = Math.min(tickAt(same), other.tickAt(same));
        return first == Integer.MAX_VALUE ? OptionalInt.empty() : OptionalInt.of(first);
    }

    private int tickAt(int index) {
        return index < size ? actions[index].tick() : Integer.MAX_VALUE;
    }

    private int countBefore(int tick) {
        return Bisection.first(size, i -> actions[i].tick() >= tick);
    }

    @Override
    public Action get(int index) {
        return actions[Objects.checkIndex(index, size)];
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof InputLog log ? firstChangedTick(log).isEmpty() : super.equals(other);
    }

    @Override
    public int hashCode() {
        return super.hashCode();
    }
}
