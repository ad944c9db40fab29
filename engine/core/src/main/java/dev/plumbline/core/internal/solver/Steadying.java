package dev.plumbline.core.internal.solver;

import dev.plumbline.core.JointType;
import dev.plumbline.core.internal.joint.Joints;
import dev.plumbline.core.internal.math.V3;

/**
 * Geometric stiffness. A force on a lever pulls it back into line, so a taut rope has a sideways stiffness that no row
 * sees. Where a light link would swing faster than a substep can follow, it overshoots, and the rope shakes apart. These
 * rows damp that swing by as much as is past the link's inertia, so all other motion keeps its energy.
 *
 * <p>See Tournier and others, "Stable Constrained Dynamics" (2015), and Andrews and others, "Geometric Stiffness for
 * Real-time Constrained Multibody Dynamics" (2017).
 */
final class Steadying {
    /** The damping that is right for an impulse is still stable at this many times it. */
    private static final double MARGIN = 2;

    private final V3 zero = new V3();
    private final V3 along = new V3();
    private final V3 side = new V3();
    private final V3 leverA = new V3();
    private final V3 leverB = new V3();

    /** Whether a joint's impulse has outgrown the rows that steady it. */
    boolean isOutgrown(JointRows rows) {
        return rows.push(side).lengthSquared() > rows.steadyUpTo * rows.steadyUpTo
                || (!rows.limitedAxis.isZero() && rows.twist(side).length() > rows.steadyTwistUpTo);
    }

    /** Replaces the rows that steady a joint with those for its present impulses. */
    void addRows(JointRows rows, JointType type, double substep) {
        rows.count = rows.ownCount;
        rows.steadyUpTo = rows.steadyTwistUpTo = Double.POSITIVE_INFINITY;
        if (type != JointType.SLIDER && !rows.broken) {
            double impulse = rows.push(side).length();
            boolean pinned = type != JointType.DISTANCE;
            addEnd(rows, true, pinned, impulse, substep);
            addEnd(rows, false, pinned, impulse, substep);
            if (!rows.limitedAxis.isZero()) {
                addRoundLimits(rows, substep);
            } else if (rows.bendRadius > 0) {
                addAcrossLength(rows, impulse, substep);
            }
        }
        rows.dropUnused();
    }

    private void addEnd(JointRows rows, boolean first, boolean pinned, double impulse, double substep) {
        SolverBody body = first ? rows.a : rows.b;
        double arm = along.set(first ? rows.armA : rows.armB).normalize();
        if (body.ixx == 0 || arm == 0) {
            return;
        }
        double inertia = 2 / turnMobility(body, along);
        if (pinned) {
            // To turn about its centre, it must also move the other body's anchor.
            double other = first ? pointMobility(rows.b, rows.armB) : pointMobility(rows.a, rows.armA);
            inertia += 0.5 * arm * arm / (body.inverseMass + other);
        }
        double weight = excess(rows, impulse, substep * arm, inertia / (first ? rows.jointsOfA : rows.jointsOfB));
        for (int i = 0; i < 3 && weight > 0; i++) {
            side.setCross(side.setAlong(i, 1), along);
            add(rows, (first ? 0 : 3) + i, zero, first ? side : zero, first ? zero : side, weight);
        }
    }

    private void addAcrossLength(JointRows rows, double impulse, double substep) {
        double mobility =
                rows.jointsOfA * pointMobility(rows.a, rows.armA) + rows.jointsOfB * pointMobility(rows.b, rows.armB);
        double weight = excess(rows, impulse, substep / rows.bendRadius, 1 / mobility);
        for (int i = 0; i < 3 && weight > 0; i++) {
            side.setCross(side.setAlong(i, 1), rows.across);
            add(rows, 6 + i, side, leverA.setCross(rows.armA, side), leverB.setCross(rows.armB, side), weight);
        }
    }

    /** A limit's torque turns with the two bodies, and that of a narrow cone turns fast. */
    private void addRoundLimits(JointRows rows, double substep) {
        double torque = rows.twist(side).length();
        double cone = rows.bendRadius > 0 ? rows.impulses[Joints.CONE_ROW] / rows.bendRadius : 0;
        for (int i = 0; i < 3; i++) {
            V3 axis = i == 0 ? rows.across : i == 1 ? rows.limitedAxis : along.setCross(rows.across, rows.limitedAxis);
            double inertia = 1
                    / (rows.jointsOfA * rows.a.spinFrom(side.set(axis)).dot(axis)
                            + rows.jointsOfB * rows.b.spinFrom(side.set(axis)).dot(axis));
            double weight = MARGIN * substep * (i == 0 ? torque + cone : torque) - inertia;
            rows.steadyTwistUpTo = Math.min(rows.steadyTwistUpTo, MARGIN * Math.max(torque, inertia / substep));
            if (weight > 0) {
                add(rows, 6 + i, zero, axis, axis, weight);
            }
        }
    }

    /** The stiffness of a substep, which is the impulse times a factor, less the mass that it acts on. */
    private static double excess(JointRows rows, double impulse, double factor, double mass) {
        rows.steadyUpTo = Math.min(rows.steadyUpTo, MARGIN * Math.max(impulse, mass / factor));
        return impulse * factor - mass;
    }

    /** The sum of a body's inverse inertias about two axes across a unit direction. */
    private double turnMobility(SolverBody body, V3 direction) {
        return body.ixx
                + body.iyy
                + body.izz
                - body.spinFrom(side.set(direction)).dot(direction);
    }

    /** The mean speed across its arm that a unit impulse gives a body's anchor. */
    private double pointMobility(SolverBody body, V3 arm) {
        double length = leverA.set(arm).normalize();
        return body.inverseMass + 0.5 * length * length * turnMobility(body, leverA);
    }

    private static void add(JointRows rows, int place, V3 linear, V3 leverA, V3 leverB, double weight) {
        if (rows.add(JointRows.STEADY, Joints.ROWS + place, linear, leverA, leverB, 0)) {
            rows.soften(weight);
        }
    }
}
