package dev.plumbline.core.internal.solver;

import dev.plumbline.core.internal.Physics;
import dev.plumbline.core.internal.Tolerances;
import dev.plumbline.core.internal.body.Motion;
import dev.plumbline.core.internal.contact.Manifolds;
import dev.plumbline.core.internal.math.Pose;
import dev.plumbline.core.internal.math.V3;
import java.util.Arrays;

/**
 * Lays manifolds out for the solver. Each has a row along the normal for every point, and its friction once, at the
 * middle of the points that touch: two rows across the normal and one about it.
 */
final class ContactRows {
    /** A row: the lever on each body, and the spin that a unit impulse gives each. */
    static final int LEVER_A = 0;

    static final int LEVER_B = 3;
    static final int SPIN_A = 6;
    static final int SPIN_B = 9;
    static final int MASS = 12;
    static final int IMPULSE = 13;
    /** A point's row also has its gap and speed as the tick starts, its impulse so far, and its arm for twisting. */
    static final int GAP = 14;

    static final int START_SPEED = 15;
    static final int TOTAL = 16;
    static final int RADIUS = 17;
    static final int POINT_ROW = 18;
    static final int FRICTION_ROW = 14;

    /** A manifold: its three directions, its surface, and its rows. */
    static final int NORMAL = 0;

    static final int TANGENTS = 3;
    static final int FRICTION = 9;
    static final int RESTITUTION = 10;
    /** The off-diagonal part of the mass of the two sliding rows. */
    static final int COUPLING = 11;

    static final int SLIDE = 12;
    static final int TWIST = SLIDE + 2 * FRICTION_ROW;
    static final int POINTS = TWIST + FRICTION_ROW;

    /** The ints of a manifold. */
    static final int BODY_A = 0;

    static final int BODY_B = 1;
    static final int START = 2;
    static final int END = 3;
    static final int ANCHORED = 4;
    static final int PAIR = 5;
    static final int MANIFOLD = 6;
    static final int INFO = 7;

    double[] data = new double[1024];
    int[] info = new int[16 * INFO];
    int count;

    private final Physics physics;
    private final SolverBodies solved;
    private int end;
    private int placeA;
    private int placeB;
    private final Pose poseA = new Pose();
    private final Pose poseB = new Pose();
    private final V3 pivotA = new V3();
    private final V3 pivotB = new V3();
    private final V3 normal = new V3();
    private final V3 tangent = new V3();
    private final V3 onA = new V3();
    private final V3 onB = new V3();
    private final V3 u = new V3();
    private final V3 v = new V3();
    private final double[] arms = new double[6 * Manifolds.MAX_POINTS];

    ContactRows(Physics physics, SolverBodies solved) {
        this.physics = physics;
        this.solved = solved;
    }

    void clear() {
        count = 0;
        end = 0;
    }

    void add(int pair, int manifold, double substep) {
        int a = physics.pairs.edges.a(pair);
        int b = physics.pairs.edges.b(pair);
        int points = physics.pairs.manifolds.count(manifold);
        placeA = solved.place(a, true);
        placeB = solved.place(b, true);
        int at = reserve(pair, manifold, points);
        double[] stored = physics.pairs.manifolds.data.values;
        physics.motion.startPose(a, poseA).toWorld(solved.pivot(a, pivotA));
        physics.motion.startPose(b, poseB).toWorld(solved.pivot(b, pivotB));
        poseB.rotate(normal.load(stored, Manifolds.at(manifold) + Manifolds.NORMAL))
                .store(data, at + NORMAL);
        data[at + FRICTION] = physics.materials.friction(a, b);
        data[at + RESTITUTION] = physics.materials.restitution(a, b);
        double closed = holdBackSweep(a, placeA, -1) + holdBackSweep(b, placeB, 1);
        double least = Double.MAX_VALUE;
        for (int i = 0; i < points; i++) {
            int row = at + POINTS + i * POINT_ROW;
            int point = Manifolds.point(manifold, i);
            poseA.toWorld(onA.load(stored, point + Manifolds.ON_A));
            poseB.toWorld(onB.load(stored, point + Manifolds.ON_B));
            data[row + GAP] = onA.dot(normal) - onB.dot(normal) - closed;
            least = Math.min(least, data[row + GAP]);
            onA.sub(pivotA).store(arms, 6 * i);
            onB.sub(pivotB).store(arms, 6 * i + 3);
            data[row + MASS] = inverse(fillRow(row, normal));
            data[row + IMPULSE] = stored[point + Manifolds.FORCE] * substep;
            data[row + TOTAL] = 0;
            data[row + START_SPEED] = speed(row, normal);
        }
        if (placeA == SolverBodies.FIXED || placeB == SolverBodies.FIXED) {
            int body = placeA == SolverBodies.FIXED ? b : a;
            physics.strides.depths[body] = Math.max(physics.strides.depths[body], -least);
        }
        findMiddle(at, points, least);
        addFriction(at, stored, Manifolds.at(manifold), substep);
    }

    /** Keeps the last substep's forces for the next tick to start from. */
    void storeForces(double substep) {
        double[] stored = physics.pairs.manifolds.data.values;
        for (int c = 0; c < count * INFO; c += INFO) {
            int at = info[c + START];
            int manifold = info[c + MANIFOLD];
            u.load(data, at + TANGENTS).scale(data[at + SLIDE + IMPULSE]);
            u.addScaled(v.load(data, at + TANGENTS + 3), data[at + SLIDE + FRICTION_ROW + IMPULSE]);
            u.scale(1 / substep).store(stored, Manifolds.at(manifold) + Manifolds.FRICTION);
            stored[Manifolds.at(manifold) + Manifolds.TWIST] = data[at + TWIST + IMPULSE] / substep;
            for (int row = at + POINTS, i = 0; row < info[c + END]; row += POINT_ROW, i++) {
                stored[Manifolds.point(manifold, i) + Manifolds.FORCE] = data[row + IMPULSE] / substep;
            }
        }
    }

    /** Adds the tick's impulses to their pairs. */
    void storeTotals() {
        for (int c = 0; c < count * INFO; c += INFO) {
            for (int row = info[c + START] + POINTS; row < info[c + END]; row += POINT_ROW) {
                physics.pairs.impulses.values[info[c + PAIR]] += data[row + TOTAL];
            }
        }
    }

    private int reserve(int pair, int manifold, int points) {
        int at = end;
        end += POINTS + points * POINT_ROW;
        if (end > data.length) {
            data = Arrays.copyOf(data, 2 * end);
        }
        if (count * INFO == info.length) {
            info = Arrays.copyOf(info, 2 * info.length);
        }
        int c = INFO * count++;
        info[c + BODY_A] = placeA;
        info[c + BODY_B] = placeB;
        info[c + START] = at;
        info[c + END] = end;
        info[c + ANCHORED] = inverseMass(placeA) == 0 || inverseMass(placeB) == 0 ? 1 : 0;
        info[c + PAIR] = pair;
        info[c + MANIFOLD] = manifold;
        return at;
    }

    /** A swept move gives no impulse: its approach is taken as already made. Returns how much of the gap that closes. */
    private double holdBackSweep(int body, int place, double towardsOther) {
        if (!physics.motion.has(body, Motion.MOVED) || physics.motion.has(body, Motion.UNSWEPT)) {
            return 0;
        }
        if (towardsOther * u.load(solved.data, place + SolverBodies.VELOCITY).dot(normal) <= 0) {
            return 0;
        }
        u.flatten(normal).store(solved.data, place + SolverBodies.VELOCITY);
        return towardsOther * normal.dot(physics.motion.travels.values, 6 * body);
    }

    /** Sets the arms to the middle of the points that touch, and each point's distance from there. */
    private void findMiddle(int at, int points, double least) {
        onA.zero();
        onB.zero();
        double sum = 0;
        for (int i = 0; i < points; i++) {
            double clear = data[at + POINTS + i * POINT_ROW + GAP] - Math.max(0, least);
            double weight = Math.max(0, Math.min(1, 1 - clear / Tolerances.SLOP));
            onA.addScaled(u.load(arms, 6 * i), weight);
            onB.addScaled(u.load(arms, 6 * i + 3), weight);
            sum += weight;
        }
        onA.scale(1 / sum);
        onB.scale(1 / sum);
        for (int i = 0; i < points; i++) {
            data[at + POINTS + i * POINT_ROW + RADIUS] =
                    u.load(arms, 6 * i).sub(onA).length();
        }
    }

    private void addFriction(int at, double[] stored, int storedAt, double substep) {
        int first = at + SLIDE;
        int second = first + FRICTION_ROW;
        tangent.setPerpendicular(normal).store(data, at + TANGENTS);
        double k11 = fillRow(first, tangent);
        data[first + IMPULSE] = tangent.dot(stored, storedAt + Manifolds.FRICTION) * substep;
        tangent.setCross(normal, tangent).store(data, at + TANGENTS + 3);
        double k22 = fillRow(second, tangent);
        data[second + IMPULSE] = tangent.dot(stored, storedAt + Manifolds.FRICTION) * substep;
        double k12 = u.load(data, first + LEVER_A).dot(data, second + SPIN_A)
                + u.load(data, first + LEVER_B).dot(data, second + SPIN_B);
        double scale = inverse(k11 * k22 - k12 * k12);
        data[first + MASS] = k22 * scale;
        data[second + MASS] = k11 * scale;
        data[at + COUPLING] = -k12 * scale;
        double twist = fillSide(at + TWIST, LEVER_A, SPIN_A, placeA, u.set(normal))
                + fillSide(at + TWIST, LEVER_B, SPIN_B, placeB, u.set(normal));
        data[at + TWIST + MASS] = inverse(twist);
        data[at + TWIST + IMPULSE] = stored[storedAt + Manifolds.TWIST] * substep;
    }

    /** Fills a row along a direction at the present arms, and returns its inverse mass. */
    private double fillRow(int row, V3 direction) {
        return inverseMass(placeA)
                + inverseMass(placeB)
                + fillSide(row, LEVER_A, SPIN_A, placeA, u.setCross(onA, direction))
                + fillSide(row, LEVER_B, SPIN_B, placeB, u.setCross(onB, direction));
    }

    private double fillSide(int row, int leverAt, int spinAt, int place, V3 lever) {
        lever.store(data, row + leverAt);
        v.set(lever)
                .applySymmetric(solved.data, place + SolverBodies.INVERSE_INERTIA)
                .store(data, row + spinAt);
        return v.dot(lever);
    }

    private double speed(int row, V3 direction) {
        double[] bodies = solved.data;
        return direction.dot(bodies, placeA + SolverBodies.VELOCITY)
                - direction.dot(bodies, placeB + SolverBodies.VELOCITY)
                + u.load(data, row + LEVER_A).dot(bodies, placeA + SolverBodies.SPIN)
                - u.load(data, row + LEVER_B).dot(bodies, placeB + SolverBodies.SPIN);
    }

    private double inverseMass(int place) {
        return solved.data[place + SolverBodies.INVERSE_MASS];
    }

    private static double inverse(double value) {
        return value > 1e-200 ? 1 / value : 0;
    }
}
