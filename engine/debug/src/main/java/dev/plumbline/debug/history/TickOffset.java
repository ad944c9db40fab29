package dev.plumbline.debug.history;

import dev.plumbline.debug.Run;

/** Lines a scene, which counts from 0, up with a game that began at another number. */
public final class TickOffset {
    private TickOffset() {}

    /** What must be added to one run's ticks to give the other's game's. It is 0 unless only the other is of a game. */
    public static int of(Run run, Run other) {
        return !run.isOfGame() && other.isOfGame() && other.firstTick() == 0
                ? other.gameTicks().gameTick(0)
                : 0;
    }
}
