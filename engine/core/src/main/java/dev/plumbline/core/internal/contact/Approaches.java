package dev.plumbline.core.internal.contact;

import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.state.Marks;
import java.util.Arrays;

/**
 * The velocities that bodies had in this tick before something other than the solver stopped them, from which their enters
 * take the closing speed. It is emptied within the tick, and so is no part of the state.
 */
public final class Approaches {
    private final Marks noted = new Marks();
    private double[] velocities = new double[0];

    /** Only the thread that steps may call it. */
    public void note(int body, V3 velocity) {
        if (velocities.length < 3 * body + 3) {
            velocities = Arrays.copyOf(velocities, 6 * body + 6);
        }
        noted.add(body);
        velocity.store(velocities, 3 * body);
    }

    boolean has(int body) {
        return noted.has(body);
    }

    V3 velocity(int body, V3 out) {
        return out.load(velocities, 3 * body);
    }

    void clear() {
        noted.clear();
    }
}
