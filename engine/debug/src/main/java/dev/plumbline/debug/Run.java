package dev.plumbline.debug;

import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneQuery;

/** Ticks that can be looked at in any order. For one thread at a time. */
public abstract sealed class Run permits Timeline {
    Run() {}

    /** The document that the frames refer to. */
    public abstract Scene scene();

    /** The first tick that it has. */
    public abstract int firstTick();

    /** The furthest tick that it has reached so far. */
    public abstract int lastTick();

    /** The furthest tick that may be asked for. */
    public abstract int endTick();

    /**
     * What a tick looks like.
     *
     * @throws IllegalArgumentException if it is not from {@link #firstTick} to {@link #endTick}
     */
    public abstract Frame frameAt(int tick);

    /** Asks a query of the world as it was at the end of a tick. The query need not be among the scene's. */
    public abstract Frame.QueryResult ask(int tick, SceneQuery query);

    final void requireTick(int tick) {
        if (tick < firstTick() || tick > endTick()) {
            throw new IllegalArgumentException(
                    "tick must be from " + firstTick() + " to " + endTick() + ", but is " + tick);
        }
    }
}
