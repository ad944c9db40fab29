package dev.plumbline.core.internal.body;

import dev.plumbline.core.internal.math.V3;

/** How far the solver wants each awake body to go in this tick, before anything has cut that short. */
public final class Displacements {
    /** Six for each body: the shift of its centre of mass, then its turn. */
    public double[] values = new double[0];
    /** How deep each is in static and kinematic bodies as the tick starts. */
    public double[] depths = new double[0];

    private final Bodies bodies;
    private final Motion motion;

    public Displacements(Bodies bodies, Motion motion) {
        this.bodies = bodies;
        this.motion = motion;
    }

    public void reserve() {
        if (depths.length < bodies.table.size()) {
            depths = new double[2 * bodies.table.size()];
            values = new double[6 * depths.length];
        }
    }

    /** Writes any body's way through the tick. */
    public BodySweep travel(int body, BodySweep out) {
        if (!motion.awake.contains(body)) {
            return out.ofDriven(bodies, motion, body);
        }
        return out.stay(bodies.poses.values, Bodies.POSE * body)
                .pivotAt(bodies, body)
                .along(values, 6 * body);
    }

    public void set(int body, V3 shift, V3 turn) {
        shift.store(values, 6 * body);
        turn.store(values, 6 * body + 3);
    }
}
