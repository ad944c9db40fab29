package dev.plumbline.core.internal.body;

import dev.plumbline.core.internal.math.V3;
import java.util.ArrayList;
import java.util.List;

/**
 * Where movers press on dynamic bodies in this tick. The solver finds each force together with the contacts and joints,
 * so it reaches all that stands behind a body. The list is filled anew in each tick, and is no part of the state.
 */
public final class Presses {
    private final List<Press> items = new ArrayList<>();
    private int size;

    /** Drives a point of a body up to a speed along a direction, as a motor does, and never holds it back. */
    public static final class Press {
        public int mover;
        public int body;
        /** Whether it is the mover's weight. The pushes of one mover follow each other, and share its force. */
        public boolean weighs;

        public final V3 point = new V3();
        public final V3 direction = new V3();
        /** In m/s as the tick starts, and what a second adds to that. */
        public double speed;

        public double acceleration;
        /** In newtons: the mover's push force or weight. */
        public double givenForce;
        /** As much of that as the body can bear. */
        public double mostForce;
        /** What it gives. Once solved, that is the mean over the tick. */
        public double force;
    }

    public int size() {
        return size;
    }

    public Press get(int index) {
        return items.get(index);
    }

    public void clear() {
        size = 0;
    }

    public Press add(int mover, int body, boolean weighs) {
        if (size == items.size()) {
            items.add(new Press());
        }
        Press press = items.get(size++);
        press.mover = mover;
        press.body = body;
        press.weighs = weighs;
        press.force = 0;
        return press;
    }

    /** The force that the mover's other pushes leave for this one. */
    public double forceLeft(int index) {
        Press press = get(index);
        double left = press.givenForce;
        for (int step = -1; step <= 1 && !press.weighs; step += 2) {
            for (int i = index + step; i >= 0 && i < size && get(i).mover == press.mover; i += step) {
                left -= get(i).weighs ? 0 : get(i).force;
            }
        }
        return Math.max(0, Math.min(press.mostForce, left));
    }
}
