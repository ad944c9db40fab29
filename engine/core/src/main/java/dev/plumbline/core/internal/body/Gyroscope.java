package dev.plumbline.core.internal.body;

import dev.plumbline.core.internal.math.Q4;
import dev.plumbline.core.internal.math.Transform;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.shape.MassProperties;

/**
 * Keeps the angular momentum of a turning body, which makes a book tumble and a top precess. The solver holds each inertia
 * still for a tick. This class then takes the tick's mean spin through Euler's equations, by the implicit midpoint rule,
 * which keeps both momentum and energy. One for each thread.
 */
public final class Gyroscope {
    /** A slower spin, in rad/s, would take minutes to wander. */
    private static final double SLOWEST = 0.05;

    /** The most radians in one piece of a tick. Each round of the midpoint rule leaves at most half of this of its error. */
    private static final double PIECE = 0.35;

    /** A body that needs more pieces keeps its angular velocity. */
    private static final int MAX_PIECES = 256;

    private final Bodies bodies;
    private final Materials materials;
    private final WorldSettings settings;
    private final Transform pose = new Transform();
    private final Transform unturned = new Transform();
    private final Q4 none = new Q4();
    private final Q4 turned = new Q4();
    private final Q4 other = new Q4();
    private final V3 mean = new V3();
    private final V3 middle = new V3();
    private final V3 axis = new V3();
    private final V3 u = new V3();
    private final V3 v = new V3();
    private final double[] power = new double[6];

    public Gyroscope(Dynamics dynamics) {
        bodies = dynamics.bodies();
        materials = dynamics.materials();
        settings = dynamics.settings();
    }

    /** Replaces the solver's turn and last spin, both about the world's axes, for a body that starts at a pose. */
    public void turn(int body, Transform start, V3 turn, V3 spin) {
        if (!wanders(body, turn)) {
            return;
        }
        double angle = turn.length();
        int pieces = (int) (angle / PIECE) + 1;
        if (pieces > MAX_PIECES) {
            return;
        }
        MassProperties mass = bodies.shape(body).mass;
        // The rule turns by 2 atan(x / 2) for x. A step that is longer by tan(x / 2) / (x / 2) makes up for that.
        double squared = angle * angle / (4.0 * pieces * pieces);
        double stretch = 1 + squared * (1.0 / 3 + squared * (2.0 / 15 + squared * (17.0 / 315)));
        start.unrotate(mean.set(turn)).scale(stretch / pieces);
        double energy = energy(mass, start.unrotate(spin));
        // The last spin is a multiple of the mean one, which goes through the equations, and a rest, which is carried.
        double share = u.set(mean).applySymmetric(mass.inertia, 0).dot(spin) / u.dot(mean);
        spin.addScaled(mean, -share);
        turned.set(none);
        for (int piece = 0; piece < pieces; piece++) {
            advance(body, mass, pieces > 1 ? 8 : angle < PIECE / 4 ? 2 : 4);
        }
        turned.normalize();
        if (pieces == 1) {
            turn.set(middle).scale(1 / stretch);
        } else {
            turned.turnFrom(none, turn);
            carry(body, none, turned, spin);
        }
        start.rotate(turn);
        double reached = energy(mass, spin.addScaled(mean, share));
        start.rotate(turned.rotate(spin.scale(reached > 0 ? Math.sqrt(energy / reached) : 0)));
    }

    /**
     * Fits a body's spin to a turn that has been cut short. Left as it was, a rod's fast spin about its length would lie
     * across it.
     */
    public void cutShort(int body, V3 planned, V3 made, V3 spin) {
        if (!wanders(body, planned)) {
            return;
        }
        if (u.setDifference(made, planned).lengthSquared() < PIECE * PIECE) {
            // So little twist may be taken back with the rest.
            turned.set(u.x / 2, u.y / 2, u.z / 2, 1).normalize().rotate(spin);
        } else {
            MassProperties mass = bodies.shape(body).mass;
            bodies.pose(body, pose).unrotate(spin);
            pose.unrotate(u.set(planned));
            other.set(none).turn(u.x, u.y, u.z);
            pose.unrotate(u.set(made));
            turned.set(none).turn(u.x, u.y, u.z);
            double energy = energy(mass, unrotate(other, spin));
            carry(body, other, turned, spin);
            double reached = energy(mass, spin);
            pose.rotate(turned.rotate(spin.scale(reached > energy ? Math.sqrt(energy / reached) : 1)));
        }
    }

    private boolean wanders(int body, V3 turn) {
        double least = SLOWEST * settings.tickLength();
        return turn.lengthSquared() > least * least && !bodies.shape(body).mass.isIsotropic();
    }

    /** One piece of the tick, in the body's frame. */
    private void advance(int body, MassProperties mass, int rounds) {
        double halfDensity = 0.5 / (materials.inverseMass(body) * mass.volume);
        middle.set(mean);
        for (int round = 0; round < rounds; round++) {
            u.setCross(u.set(middle).applySymmetric(mass.inertia, 0), middle);
            middle.set(mean).addScaled(materials.applyOwnInverseInertia(body, u), halfDensity);
        }
        mean.negate().addScaled(middle, 2);
        turned.setProduct(turned, other.set(middle.x / 2, middle.y / 2, middle.z / 2, 1));
    }

    /** Takes a spin in the body's frame from one rotation to another. It follows the main axis, and not the twist about that. */
    private void carry(int body, Q4 from, Q4 to, V3 spin) {
        findMainAxis(body);
        from.rotate(spin);
        from.rotate(u.set(axis));
        to.rotate(v.set(axis));
        double cosine = u.dot(v);
        if (cosine > -0.999) {
            axis.setCross(u, v);
            spin.add(u.setCross(axis, spin)).addScaled(v.setCross(axis, u), 1 / (1 + cosine));
        }
        unrotate(to, spin);
    }

    /** The axis whose inertia is least like the others: a rod's length or a disc's axle. It is found by repeated squaring. */
    private void findMainAxis(int body) {
        double[] m = power;
        materials.inverseInertia(body, unturned, m, 0, u);
        double third = (m[0] + m[1] + m[2]) / 3;
        for (int i = 0; i < 6; i++) {
            m[i] = m[i] / third - (i < 3 ? 1 : 0);
        }
        for (int round = 0; round < 6; round++) {
            u.set(m[0], m[3], m[4]).applySymmetric(m, 0);
            v.set(m[3], m[1], m[5]).applySymmetric(m, 0);
            double zz = m[4] * m[4] + m[5] * m[5] + m[2] * m[2];
            double scale = 1 / (u.x + v.y + zz + Double.MIN_NORMAL);
            m[0] = u.x * scale;
            m[1] = v.y * scale;
            m[2] = zz * scale;
            m[3] = u.y * scale;
            m[4] = u.z * scale;
            m[5] = v.z * scale;
        }
        axis.setAlong(u.set(m[0], m[1], m[2]).longestAxis(), 1)
                .applySymmetric(m, 0)
                .normalize();
    }

    private static V3 unrotate(Q4 rotation, V3 vector) {
        rotation.invert().rotate(vector);
        rotation.invert();
        return vector;
    }

    /** Twice the energy of a spin in the body's frame, at a density of 1. */
    private double energy(MassProperties mass, V3 spin) {
        return u.set(spin).applySymmetric(mass.inertia, 0).dot(spin);
    }
}
