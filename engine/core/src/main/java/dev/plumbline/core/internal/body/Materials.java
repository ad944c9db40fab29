package dev.plumbline.core.internal.body;

import dev.plumbline.core.internal.math.Transform;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.shape.MassProperties;
import dev.plumbline.core.internal.state.Doubles;

/** Each body's mass, inertia, surface and damping. */
public final class Materials {
    /** Kilograms. A lighter body would make its inverse mass overflow in the solver. */
    private static final double LIGHTEST = 1e-30;

    private static final int INVERSE_MASS = 0;
    private static final int FRICTION = 1;
    private static final int RESTITUTION = 2;
    private static final int LINEAR_DAMPING = 3;
    private static final int ANGULAR_DAMPING = 4;
    private static final int GRAVITY_SCALE = 5;
    private static final int INVERSE_INERTIA = 6;
    private static final int STRIDE = 12;

    private final Doubles rows;

    public Materials(Bodies bodies) {
        rows = bodies.table.doubles(STRIDE);
    }

    public void fill(int body, BodySpec spec) {
        double[] v = rows.values;
        int at = STRIDE * body;
        MassProperties shape = spec.geometry.mass;
        double mass = Math.max(LIGHTEST, spec.mass > 0 ? spec.mass : spec.density * shape.volume);
        v[at + INVERSE_MASS] = 1 / mass;
        v[at + FRICTION] = spec.friction;
        v[at + RESTITUTION] = spec.restitution;
        v[at + LINEAR_DAMPING] = spec.linearDamping;
        v[at + ANGULAR_DAMPING] = spec.angularDamping;
        v[at + GRAVITY_SCALE] = spec.gravityScale;
        if ((spec.flags & Bodies.LOCK_ROTATION) == 0 && shape.volume > LIGHTEST) {
            shape.invertInertia(mass / shape.volume, v, at + INVERSE_INERTIA);
        }
    }

    /** That which it has while it is dynamic. */
    public double inverseMass(int body) {
        return rows.values[STRIDE * body + INVERSE_MASS];
    }

    /** Writes the inverse inertia about the world's axes. */
    public void inverseInertia(int body, Transform pose, double[] to, int at, V3 scratch) {
        pose.rotateTensor(rows.values, STRIDE * body + INVERSE_INERTIA, to, at, scratch);
    }

    /** Multiplies a world vector by the inverse inertia, in place. */
    public V3 applyInverseInertia(int body, Transform pose, V3 v) {
        return pose.rotate(pose.unrotate(v).applySymmetric(rows.values, STRIDE * body + INVERSE_INERTIA));
    }

    public double friction(int a, int b) {
        return Math.sqrt(rows.values[STRIDE * a + FRICTION] * rows.values[STRIDE * b + FRICTION]);
    }

    public double restitution(int a, int b) {
        return Math.max(rows.values[STRIDE * a + RESTITUTION], rows.values[STRIDE * b + RESTITUTION]);
    }

    public double linearDamping(int body) {
        return rows.values[STRIDE * body + LINEAR_DAMPING];
    }

    public double angularDamping(int body) {
        return rows.values[STRIDE * body + ANGULAR_DAMPING];
    }

    public double gravityScale(int body) {
        return rows.values[STRIDE * body + GRAVITY_SCALE];
    }
}
