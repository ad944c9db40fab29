package dev.plumbline.core.internal.body;

import dev.plumbline.core.Combine;
import dev.plumbline.core.internal.math.Hashing;
import dev.plumbline.core.internal.math.Transform;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.shape.MassProperties;
import dev.plumbline.core.internal.state.Doubles;
import dev.plumbline.core.internal.state.Ints;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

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

    /** A rule is stored as one more than its place here, and no rule as 0. */
    private static final List<Combine> RULES = List.of(Combine.AVERAGE, Combine.MIN, Combine.MAX, Combine.MULTIPLY);

    private final Bodies bodies;
    private final Doubles rows;
    /** The mass that was given, or else the density with its sign turned. */
    private final Doubles amounts;

    private final Doubles rollingResistances;
    /** For friction, then for restitution. */
    private final Ints combineRules;

    public Materials(Bodies bodies) {
        this.bodies = bodies;
        rows = bodies.table.doubles(STRIDE);
        amounts = bodies.table.doubles(1);
        rollingResistances = bodies.table.doubles(1);
        combineRules = bodies.table.ints(2);
    }

    /** Takes a spec's values, for the shape and the lock that the body has. */
    public void fill(int body, BodySpec spec) {
        double[] v = rows.values;
        int at = STRIDE * body;
        MassProperties shape = bodies.shape(body).mass;
        amounts.values[body] = spec.mass > 0 ? spec.mass : -spec.density;
        double mass = Math.max(LIGHTEST, spec.mass > 0 ? spec.mass : spec.density * shape.volume);
        v[at + INVERSE_MASS] = 1 / mass;
        v[at + FRICTION] = spec.friction;
        v[at + RESTITUTION] = spec.restitution;
        v[at + LINEAR_DAMPING] = spec.linearDamping;
        v[at + ANGULAR_DAMPING] = spec.angularDamping;
        v[at + GRAVITY_SCALE] = spec.gravityScale;
        rollingResistances.values[body] = spec.rollingResistance;
        combineRules.values[2 * body] = code(spec.frictionCombine);
        combineRules.values[2 * body + 1] = code(spec.restitutionCombine);
        if (!bodies.is(body, Bodies.LOCK_ROTATION) && shape.volume > LIGHTEST) {
            shape.invertInertia(mass / shape.volume, v, at + INVERSE_INERTIA);
        } else {
            Arrays.fill(v, at + INVERSE_INERTIA, at + STRIDE, 0);
        }
    }

    /** Writes back all that {@link #fill} takes. */
    public BodySpec read(int body, BodySpec out) {
        out.mass = hasGivenMass(body) ? amounts.values[body] : 0;
        out.density = hasGivenMass(body) ? 0 : density(body);
        out.friction = friction(body);
        out.restitution = restitution(body);
        out.linearDamping = linearDamping(body);
        out.angularDamping = angularDamping(body);
        out.gravityScale = gravityScale(body);
        out.rollingResistance = rollingResistance(body);
        out.frictionCombine = frictionCombine(body);
        out.restitutionCombine = restitutionCombine(body);
        return out;
    }

    /** Sums up a body's values. */
    public long digest(int body) {
        long rules = Hashing.mix(combineRules.values[2 * body], combineRules.values[2 * body + 1]);
        return Hashing.mixRow(Hashing.mix(rules, rollingResistance(body)), rows.values, body, STRIDE);
    }

    /** Whether its mass stays when its shape changes. Otherwise its density does. */
    public boolean hasGivenMass(int body) {
        return amounts.values[body] > 0;
    }

    public double mass(int body) {
        return hasGivenMass(body) ? Math.max(LIGHTEST, amounts.values[body]) : 1 / inverseMass(body);
    }

    public double density(int body) {
        return hasGivenMass(body) ? amounts.values[body] / bodies.shape(body).mass.volume : -amounts.values[body];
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
        return pose.rotate(applyOwnInverseInertia(body, pose.unrotate(v)));
    }

    /** The same for a vector in the body's frame. */
    V3 applyOwnInverseInertia(int body, V3 v) {
        return v.applySymmetric(rows.values, STRIDE * body + INVERSE_INERTIA);
    }

    public double friction(int body) {
        return rows.values[STRIDE * body + FRICTION];
    }

    public double friction(int a, int b) {
        Combine rule = winner(combineRules.values[2 * a], combineRules.values[2 * b]);
        return rule == null ? Math.sqrt(friction(a) * friction(b)) : combine(rule, friction(a), friction(b));
    }

    public double restitution(int body) {
        return rows.values[STRIDE * body + RESTITUTION];
    }

    public double restitution(int a, int b) {
        Combine rule = winner(combineRules.values[2 * a + 1], combineRules.values[2 * b + 1]);
        return rule == null ? Math.max(restitution(a), restitution(b)) : combine(rule, restitution(a), restitution(b));
    }

    public double rollingResistance(int body) {
        return rollingResistances.values[body];
    }

    public @Nullable Combine frictionCombine(int body) {
        return winner(combineRules.values[2 * body], 0);
    }

    public @Nullable Combine restitutionCombine(int body) {
        return winner(combineRules.values[2 * body + 1], 0);
    }

    private static int code(@Nullable Combine rule) {
        return rule == null ? 0 : RULES.indexOf(rule) + 1;
    }

    private static @Nullable Combine winner(int one, int other) {
        if ((one | other) == 0) {
            return null;
        }
        return RULES.get((one == 0 || other == 0 ? one + other : Math.min(one, other)) - 1);
    }

    private static double combine(Combine rule, double one, double other) {
        return switch (rule) {
            case AVERAGE -> (one + other) / 2;
            case MIN -> Math.min(one, other);
            case MAX -> Math.max(one, other);
            case MULTIPLY -> one * other;
        };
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
