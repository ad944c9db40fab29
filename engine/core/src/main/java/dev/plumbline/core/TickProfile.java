package dev.plumbline.core;

import dev.plumbline.core.internal.Require;
import dev.plumbline.core.internal.work.Stopwatch;

/** What the last tick cost, in time on the clock. It is a view that the next tick changes, and allocates nothing. */
public final class TickProfile {
    private final Space space;
    private final Stopwatch watch;

    TickProfile(Space space, Stopwatch watch) {
        this.space = space;
        this.watch = watch;
    }

    public long nanos(Phase phase) {
        return watch.nanos(Require.given("phase", phase));
    }

    /** From the next tick on, times single bodies too. That slows a tick, so it is off by default. */
    public void timeBodies(boolean on) {
        watch.byBody = on;
    }

    /**
     * What was spent on one body's sweeps and contact points, and on its walk if it is a character's. A pair's time goes
     * to the smaller body. It is 0 without {@link #timeBodies}.
     */
    public long nanos(BodyId body) {
        return watch.nanos(space.slot(body));
    }

    /** The dynamic bodies that the solver moved. */
    public int awakeBodies() {
        return watch.awakeBodies;
    }

    /** The pairs of bodies that were near enough to be examined. */
    public int pairs() {
        return watch.pairs;
    }

    /** The contacts that the solver held, each with one normal and up to four points. */
    public int contacts() {
        return watch.contacts;
    }
}
