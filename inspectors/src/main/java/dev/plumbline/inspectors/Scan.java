package dev.plumbline.inspectors;

import dev.plumbline.debug.TickGap;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Scene;
import java.util.List;

/**
 * Gathers something from a whole run. It is given every frame in order, on the simulation's thread, and goes on as the
 * run grows. When an edit changes the past, a new one takes its place.
 */
public interface Scan<R> {
    /** Hears what was done before a tick's step, just before it takes that tick's frame. */
    default void takeActions(List<Action.Effect> actions) {}

    void take(Scene scene, Frame frame);

    /** Hears of ticks that the run lacks, before the frame after them. No span may be taken to reach across them. */
    default void skip(TickGap gap) {}

    /** What it has so far, which later frames must leave unchanged: another thread will read it. */
    R result();

    /** Whether further frames would change nothing. */
    default boolean isDone() {
        return false;
    }

    /** A result, and the last tick that went into it. */
    record Progress<R>(R result, int through) {}
}
