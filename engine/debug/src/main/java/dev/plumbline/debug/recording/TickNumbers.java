package dev.plumbline.debug.recording;

import dev.plumbline.debug.TickGap;
import dev.plumbline.scene.binary.Damage;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;

/** Numbers the ticks that a file stores one after another, which skip where it has a gap. */
final class TickNumbers {
    static final int LIMIT = 2_000_000_000;

    /** By the first tick of each unbroken stretch, its place among the stored ticks. */
    private final NavigableMap<Integer, Integer> stretches = new TreeMap<>();

    private final List<TickGap> gaps = new ArrayList<>();
    private List<TickGap> published = List.of();
    private int next;
    private int last;
    private int count;

    TickNumbers(int first) {
        next = first;
    }

    /** Skipped ticks become a gap only once a tick follows them. Before the first tick, they move the start. */
    void skip(int ticks) throws Damage {
        if (ticks > LIMIT - next) {
            throw new Damage("a gap reaches past tick " + LIMIT);
        }
        next += ticks;
    }

    /** Counts the next stored tick. */
    void add() {
        if (count > 0 && isAfterSkip()) {
            gaps.add(new TickGap(last + 1, next - 1));
        }
        if (isAfterSkip()) {
            stretches.put(next, count);
        }
        last = next++;
        count++;
    }

    /** Whether the next tick has no tick just before it. */
    boolean isAfterSkip() {
        return count == 0 || next != last + 1;
    }

    int count() {
        return count;
    }

    int first() {
        return stretches.firstKey();
    }

    int last() {
        return last;
    }

    int next() {
        return next;
    }

    /** The place among the stored ticks of a tick that is stored. */
    int placeOf(int tick) {
        var stretch = stretches.floorEntry(tick);
        return stretch.getValue() + tick - stretch.getKey();
    }

    List<TickGap> gaps() {
        if (published.size() != gaps.size()) {
            published = List.copyOf(gaps);
        }
        return published;
    }
}
