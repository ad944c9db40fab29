package dev.plumbline.debug;

import dev.plumbline.core.internal.algorithm.Bisection;
import dev.plumbline.debug.recording.GameTickLog.Stretch;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Maps between a run's ticks, which only count up, and the game's own, which go back at each rollback. A rollback
 * discards every tick after the one that it goes back to. So a tick of the game may have several versions, of which at
 * most one is final. Immutable.
 */
public final class GameTicks {

    private final List<Stretch> stretches;

    /** Those that have ticks left. They rise in both numberings. */
    private final List<Stretch> standing;

    private final int discarded;

    GameTicks(List<Stretch> stretches) {
        this.stretches = List.copyOf(stretches);
        standing = stretches.stream().filter(stretch -> stretch.kept() > 0).toList();
        discarded = stretches.stream()
                .mapToInt(stretch -> stretch.length() - stretch.kept())
                .sum();
    }

    /** Of a run whose ticks have no other numbers. */
    static GameTicks plain(int first, int last) {
        int length = (int) Math.min(Integer.MAX_VALUE, last - first + 1L);
        return new GameTicks(List.of(new Stretch(first, first, length, length)));
    }

    /** The same with every number of the game's greater by this much, as far as an int goes. */
    GameTicks plus(int offset) {
        return offset == 0
                ? this
                : new GameTicks(stretches.stream()
                        .map(old -> {
                            int first = old.firstInGame() + offset;
                            int room = Integer.MAX_VALUE - first;
                            return new Stretch(
                                    old.first(), first, Math.min(old.length(), room), Math.min(old.kept(), room));
                        })
                        .toList());
    }

    /** Whether every tick has the same number in the game as in the run. */
    public boolean isPlain() {
        return discarded == 0 && stretches.stream().allMatch(stretch -> stretch.first() == stretch.firstInGame());
    }

    /** The game's number of the earliest tick that has a final version. */
    public int first() {
        return standing.get(0).firstInGame();
    }

    /** The game's number of the run's last tick. */
    public int last() {
        Stretch last = standing.get(standing.size() - 1);
        return last.firstInGame() + last.kept() - 1;
    }

    /** The game's number for a tick of the run. One that the run lacks counts on from the nearest before it. */
    public int gameTick(int tick) {
        Stretch stretch = stretches.get(Math.max(0, floor(stretches, Stretch::first, tick)));
        return stretch.firstInGame() + (tick - stretch.first());
    }

    /** Whether the game has since gone back to before this tick of the run. */
    public boolean isDiscarded(int tick) {
        Stretch stretch = stretches.get(Math.max(0, floor(stretches, Stretch::first, tick)));
        return tick - stretch.first() >= stretch.kept() && tick - stretch.first() < stretch.length();
    }

    /** How many of the run's ticks were discarded. */
    public int discarded() {
        return discarded;
    }

    /** The tick of the run that holds the final version of a game's tick. Empty if it has none. */
    public OptionalInt finalVersion(int gameTick) {
        Stretch stretch = standing.get(Math.max(0, floor(standing, Stretch::firstInGame, gameTick)));
        long place = (long) gameTick - stretch.firstInGame();
        return place < 0 || place >= stretch.kept()
                ? OptionalInt.empty()
                : OptionalInt.of(stretch.first() + (int) place);
    }

    /** The earliest of the game's ticks, from this one on, that has a final version. Empty after the last. */
    OptionalInt finalFrom(int gameTick) {
        if (finalVersion(gameTick).isPresent()) {
            return OptionalInt.of(gameTick);
        }
        int next = floor(standing, Stretch::firstInGame, gameTick) + 1;
        return next < standing.size() ? OptionalInt.of(standing.get(next).firstInGame()) : OptionalInt.empty();
    }

    /** The ticks of the run that hold each version of a game's tick, in the order that they were run. */
    public List<Integer> versions(int gameTick) {
        return stretches.stream()
                .filter(stretch ->
                        gameTick >= stretch.firstInGame() && gameTick - stretch.firstInGame() < stretch.length())
                .map(stretch -> stretch.first() + (gameTick - stretch.firstInGame()))
                .toList();
    }

    /** The place of the last whose key is at most the one sought, or -1. */
    private static int floor(List<Stretch> rising, ToIntFunction<Stretch> key, int sought) {
        return Bisection.first(rising.size(), i -> key.applyAsInt(rising.get(i)) > sought) - 1;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof GameTicks that && stretches.equals(that.stretches);
    }

    @Override
    public int hashCode() {
        return stretches.hashCode();
    }
}
