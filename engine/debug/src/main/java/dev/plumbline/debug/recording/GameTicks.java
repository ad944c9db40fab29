package dev.plumbline.debug.recording;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.OptionalInt;
import java.util.TreeMap;

/**
 * Maps between a recording's ticks, which only count up, and the game's own, which go back at each rollback. A rollback
 * discards every tick after the one that it goes back to. Its memory grows with the rollbacks, and not with the ticks.
 */
public final class GameTicks {
    /** Ticks that follow one another in both numberings. */
    private static final class Stretch {
        final int first;
        final long firstInGame;
        int length = 1;

        /** How many, from its first, no rollback has discarded. */
        int kept = 1;

        Stretch(int first, long firstInGame) {
            this.first = first;
            this.firstInGame = firstInGame;
        }
    }

    private final NavigableMap<Integer, Stretch> byTick = new TreeMap<>();

    /** Those that have ticks left, by the game's number of their first. */
    private final NavigableMap<Long, Stretch> standing = new TreeMap<>();

    private int discarded;

    /** Ticks must come in rising order. */
    public void add(int tick, long gameTick) {
        Map.Entry<Integer, Stretch> latest = byTick.lastEntry();
        Stretch last = latest == null ? null : latest.getValue();
        if (last != null && tick == last.first + last.length && gameTick == last.firstInGame + last.length) {
            last.length++;
            last.kept++;
            return;
        }
        while (!standing.isEmpty()) {
            Stretch before = standing.lastEntry().getValue();
            int kept = before.firstInGame >= gameTick ? 0 : (int) Math.min(before.kept, gameTick - before.firstInGame);
            discarded += before.kept - kept;
            before.kept = kept;
            if (kept > 0) {
                break;
            }
            standing.pollLastEntry();
        }
        Stretch next = new Stretch(tick, gameTick);
        byTick.put(tick, next);
        standing.put(gameTick, next);
    }

    /** A tick that was not added counts on from the last one before it that was. */
    public long gameTick(int tick) {
        Map.Entry<Integer, Stretch> found = byTick.floorEntry(tick);
        return found == null ? tick : found.getValue().firstInGame + (tick - found.getKey());
    }

    public boolean isDiscarded(int tick) {
        Map.Entry<Integer, Stretch> found = byTick.floorEntry(tick);
        return found != null
                && tick - found.getKey() >= found.getValue().kept
                && tick - found.getKey() < found.getValue().length;
    }

    public int discarded() {
        return discarded;
    }

    public OptionalInt finalVersion(long gameTick) {
        Map.Entry<Long, Stretch> found = standing.floorEntry(gameTick);
        return found == null || gameTick >= found.getKey() + found.getValue().kept
                ? OptionalInt.empty()
                : OptionalInt.of(found.getValue().first + (int) (gameTick - found.getKey()));
    }

    /** In the order that they were run. */
    public List<Integer> versions(long gameTick) {
        List<Integer> ticks = new ArrayList<>();
        for (Stretch stretch : byTick.values()) {
            if (gameTick >= stretch.firstInGame && gameTick < stretch.firstInGame + stretch.length) {
                ticks.add(stretch.first + (int) (gameTick - stretch.firstInGame));
            }
        }
        return ticks;
    }
}
