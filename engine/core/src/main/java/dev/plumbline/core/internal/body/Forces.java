package dev.plumbline.core.internal.body;

import dev.plumbline.core.internal.math.Transform;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.state.Doubles;
import dev.plumbline.core.internal.state.Ints;
import dev.plumbline.core.internal.state.Table;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The forces and torques that act all through the coming tick. Only the bodies that have some take a row. */
public final class Forces {
    private final Bodies bodies;
    private final Motion motion;
    private final Table table;
    private final Ints owners;
    /** A force in newtons, then a torque about the centre of mass in newton metres, along the world's axes. */
    private final Doubles sums;
    /** Each body's row plus one, or zero. */
    private final Ints rows;

    private final Transform pose = new Transform();
    private final V3 arm = new V3();
    private final V3 moment = new V3();

    public Forces(Bodies bodies, Motion motion) {
        this.bodies = bodies;
        this.motion = motion;
        table = bodies.state.table();
        owners = table.ints(1);
        sums = table.doubles(6);
        rows = bodies.table.ints(1);
    }

    /** Adds a force at a world point, or with null at the centre of mass. */
    public void addForce(int body, V3 force, @Nullable V3 point) {
        add(body, 0, force);
        if (point != null) {
            arm.setDifference(point, bodies.pose(body, pose).toWorld(bodies.centre(body, arm)));
            add(body, 3, moment.setCross(arm, force));
        }
    }

    public void addTorque(int body, V3 torque) {
        add(body, 3, torque);
    }

    public boolean actOn(int body) {
        return table.size() != 0 && rows.values[body] != 0;
    }

    public V3 force(int body, V3 out) {
        return actOn(body) ? out.load(sums.values, 6 * (rows.values[body] - 1)) : out.zero();
    }

    public V3 torque(int body, V3 out) {
        return actOn(body) ? out.load(sums.values, 6 * (rows.values[body] - 1) + 3) : out.zero();
    }

    public void endTick() {
        for (int row = 0; row < table.size(); row++) {
            rows.values[owners.values[row]] = 0;
        }
        table.truncate(0);
    }

    /** Whether the rows of a state from outside belong to their bodies. */
    public boolean isSound() {
        for (int body = 0; body < bodies.table.size(); body++) {
            int row = rows.values[body] - 1;
            if (row != Bodies.NONE && (row >= table.size() || owners.values[row] != body)) {
                return false;
            }
        }
        return table.firstFree() == Table.NONE
                && Arrays.stream(owners.values, 0, table.size())
                        .allMatch(body -> body >= 0 && body < bodies.table.size());
    }

    private void add(int body, int part, V3 value) {
        if (value.isZero()) {
            return;
        }
        if (!actOn(body)) {
            int row = table.add();
            owners.values[row] = body;
            rows.values[body] = row + 1;
        }
        value.addTo(sums.values, 6 * (rows.values[body] - 1) + part);
        motion.wake(body);
    }
}
