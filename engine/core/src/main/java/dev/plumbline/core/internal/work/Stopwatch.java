package dev.plumbline.core.internal.work;

import dev.plumbline.core.Phase;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicLongArray;

/** Where the last tick's time went. It is no part of the state, and no result depends on it. */
public final class Stopwatch {
    /** Whether time is charged to single bodies too. */
    public boolean byBody;

    public int awakeBodies;
    public int pairs;
    public int contacts;

    private static final Phase[] PHASES = Phase.values();

    private final long[] phases = new long[PHASES.length];
    private AtomicLongArray bodies = new AtomicLongArray(0);
    private long lapStart;

    public void start(int bodyLimit) {
        Arrays.fill(phases, 0);
        if (!byBody ? bodies.length() > 0 : bodies.length() < bodyLimit) {
            bodies = new AtomicLongArray(byBody ? 2 * bodyLimit : 0);
        }
        for (int body = 0; body < bodies.length(); body++) {
            bodies.setPlain(body, 0);
        }
        lapStart = System.nanoTime();
    }

    /** Charges a phase with the time since the last lap. */
    public void lap(Phase phase) {
        long now = System.nanoTime();
        phases[Arrays.binarySearch(PHASES, phase)] += now - lapStart;
        lapStart = now;
    }

    /** What to hand to {@link #charge} when the work on a body is done. */
    public long mark() {
        return byBody ? System.nanoTime() : 0;
    }

    /** Any thread may call it. */
    public void charge(int body, long mark) {
        if (byBody) {
            bodies.addAndGet(body, System.nanoTime() - mark);
        }
    }

    public long nanos(Phase phase) {
        return phases[Arrays.binarySearch(PHASES, phase)];
    }

    public long nanos(int body) {
        return body < bodies.length() ? bodies.get(body) : 0;
    }
}
