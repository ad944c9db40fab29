package dev.plumbline.core.internal.solver;

import dev.plumbline.core.internal.Tolerances;
import dev.plumbline.core.internal.contact.Manifolds;
import dev.plumbline.core.internal.math.V3;

/**
 * A manifold as the solver sees it. Its frame is a normal n and two tangents s and t, about the middle of its
 * points. A's velocity against B has six components there, which the suffixes of names stand for: {@code N} along n,
 * {@code TiltS} and {@code TiltT} about s and t, {@code S} and {@code T} along s and t, and {@code Twist} about n.
 *
 * <p>A point at (p, q) parts at the normal velocity, plus p times the tilt about s, plus q times the tilt about t.
 * So a pass reads the bodies once, solves every point in those three numbers, and pushes the bodies once.
 * {@link #solve} and {@link #relax} each write that reading out, because shared methods make a stack a few percent slower.
 */
final class ContactConstraint {
    /**
     * In an impact, the points are gone through again until they change a speed by less than this, in m/s. One round would
     * leave a box that lands flat with a spin, which friction turns into a drift.
     */
    private static final double SETTLED = 0.02;

    private static final int MAX_ROUNDS = 8;

    final Point[] points = new Point[Manifolds.MAX_POINTS];
    SolverBody a;
    SolverBody b;

    /** How many points are in use. A ghost contact has none. */
    int count;

    int pair;
    int manifold;

    /** Whether one of the two is kinematic, and the drift counts. */
    boolean drifts;

    /** Whether only one of the two is dynamic. */
    boolean anchored;

    double nx, ny, nz, sx, sy, sz, tx, ty, tz;

    /** From each centre of mass to the middle. */
    double ax, ay, az, bx, by, bz;

    /** The inverse effective mass K: what a unit impulse in one component, from 0 to 5 as above, adds to another. */
    double k00, k01, k02, k11, k12, k22;

    /** How far the bodies have parted and tilted since the tick began. */
    double movedN, movedTiltS, movedTiltT;

    double k03, k13, k23, k04, k14, k24, k05, k15, k25, k35, k45;
    double massS, massT, coupling, massTwist;
    double impulseS, impulseT, impulseTwist;
    double friction;

    double restitution;

    /** Whether it resists rolling. */
    boolean rolls;

    /** Valid only while the contact drifts or rolls. */
    ContactExtras extras;

    /** Along the normal as the last tick ended, in newtons. */
    double startForce;

    /** By how much the last {@link #solve} changed the speed along the normal. */
    double jolt;

    /** The normal and tilt velocities as the tick starts. */
    double startN, startTiltS, startTiltT;

    static final class Point {
        double p;
        double q;

        /** As the tick starts. */
        double gap;

        double mass;
        double impulse;

        /** The point's lever arm for twist friction, in metres. */
        double radius;

        /** The impulses of all substeps so far. */
        double total;
    }

    ContactConstraint(SolverBody fixed, ContactExtras unused) {
        extras = unused;
        a = fixed;
        b = fixed;
        for (int i = 0; i < points.length; i++) {
            points[i] = new Point();
        }
    }

    @SuppressWarnings("ReferenceEquality") // Storing the same objects again would cost the collector's barrier.
    void join(SolverBody newA, SolverBody newB) {
        if (a != newA || b != newB) {
            a = newA;
            b = newB;
        }
    }

    void warmStart() {
        double pushN = 0;
        double pushTiltS = 0;
        double pushTiltT = 0;
        for (int i = 0; i < count; i++) {
            Point point = points[i];
            pushN += point.impulse;
            pushTiltS += point.impulse * point.p;
            pushTiltT += point.impulse * point.q;
        }
        push(pushN, pushTiltS, pushTiltT, impulseS, impulseT, impulseTwist);
        if (rolls) {
            push(0, extras.rollS, extras.rollT, 0, 0, extras.rollN);
        }
    }

    /** Stops approaches at the surface, and pushes overlaps out. The rate is that of the substeps. */
    void solve(Softness soft, double rate) {
        SolverBody one = a;
        SolverBody other = b;
        double x = one.vx + one.wy * az - one.wz * ay - (other.vx + other.wy * bz - other.wz * by);
        double y = one.vy + one.wz * ax - one.wx * az - (other.vy + other.wz * bx - other.wx * bz);
        double z = one.vz + one.wx * ay - one.wy * ax - (other.vz + other.wx * by - other.wy * bx);
        double normalVelocity = x * nx + y * ny + z * nz;
        x = one.wx - other.wx;
        y = one.wy - other.wy;
        z = one.wz - other.wz;
        double tiltVelocityS = x * sx + y * sy + z * sz;
        double tiltVelocityT = x * tx + y * ty + z * tz;
        if (drifts) {
            normalVelocity += extras.driftN;
            tiltVelocityS += extras.driftTiltS;
            tiltVelocityT += extras.driftTiltT;
        }
        double pushN = 0;
        double pushTiltS = 0;
        double pushTiltT = 0;
        double change = Double.MAX_VALUE;
        for (int round = 0; needsRound(round, change); round++) {
            change = 0;
            for (int i = 0; i < count; i++) {
                Point point = points[i];
                double p = point.p;
                double q = point.q;
                double gap = point.gap + movedN + p * movedTiltS + q * movedTiltT;
                double before = point.impulse;
                double mass = point.mass;
                double wanted;
                if (gap > 0) {
                    wanted = before - mass * gap * rate;
                } else {
                    double bias = soft.biasRate * gap;
                    mass *= soft.massScale;
                    wanted = before * soft.massScale
                            - mass * (bias < -Tolerances.PUSH_OUT_SPEED ? -Tolerances.PUSH_OUT_SPEED : bias);
                }
                point.impulse = positive(wanted - mass * (normalVelocity + p * tiltVelocityS + q * tiltVelocityT));
                double more = point.impulse - before;
                normalVelocity += more * (k00 + p * k01 + q * k02);
                tiltVelocityS += more * (k01 + p * k11 + q * k12);
                tiltVelocityT += more * (k02 + p * k12 + q * k22);
                pushN += more;
                pushTiltS += more * p;
                pushTiltT += more * q;
                change += Math.abs(more);
            }
        }
        jolt = Math.abs(pushN) * k00;
        if (pushN != 0 || pushTiltS != 0 || pushTiltT != 0) {
            press(pushN, pushTiltS, pushTiltT);
        }
    }

    /** Adds to each point's impulse, whatever its sign then is. */
    void addImpulses(double[] more, int at) {
        double pushN = 0;
        double pushTiltS = 0;
        double pushTiltT = 0;
        for (int i = 0; i < count; i++) {
            Point point = points[i];
            point.impulse += more[at + i];
            pushN += more[at + i];
            pushTiltS += more[at + i] * point.p;
            pushTiltT += more[at + i] * point.q;
        }
        press(pushN, pushTiltS, pushTiltT);
    }

    /** Takes back the speed that pushing out gave, and applies friction. */
    void relax(double rate, double elapsed) {
        measure(elapsed);
        SolverBody one = a;
        SolverBody other = b;
        double x = one.vx + one.wy * az - one.wz * ay - (other.vx + other.wy * bz - other.wz * by);
        double y = one.vy + one.wz * ax - one.wx * az - (other.vy + other.wz * bx - other.wx * bz);
        double z = one.vz + one.wx * ay - one.wy * ax - (other.vz + other.wx * by - other.wy * bx);
        double spinX = one.wx - other.wx;
        double spinY = one.wy - other.wy;
        double spinZ = one.wz - other.wz;
        double normalVelocity = x * nx + y * ny + z * nz;
        double tiltVelocityS = spinX * sx + spinY * sy + spinZ * sz;
        double tiltVelocityT = spinX * tx + spinY * ty + spinZ * tz;
        if (drifts) {
            normalVelocity += extras.driftN;
            tiltVelocityS += extras.driftTiltS;
            tiltVelocityT += extras.driftTiltT;
        }
        double pushN = 0;
        double pushTiltS = 0;
        double pushTiltT = 0;
        double load = 0;
        double twistLoad = 0;
        double change = Double.MAX_VALUE;
        for (int round = 0; needsRound(round, change); round++) {
            change = 0;
            load = 0;
            twistLoad = 0;
            for (int i = 0; i < count; i++) {
                Point point = points[i];
                double p = point.p;
                double q = point.q;
                double gap = point.gap + movedN + p * movedTiltS + q * movedTiltT;
                double before = point.impulse;
                // A point that has not been reached takes nothing: the move that is closing on it may end here.
                if (before > 0 || gap <= 0) {
                    double mass = point.mass;
                    double after = positive(before
                            - mass * positive(gap) * rate
                            - mass * (normalVelocity + p * tiltVelocityS + q * tiltVelocityT));
                    double more = after - before;
                    point.impulse = after;
                    point.total += round == 0 ? after : more;
                    change += Math.abs(more);
                    normalVelocity += more * (k00 + p * k01 + q * k02);
                    tiltVelocityS += more * (k01 + p * k11 + q * k12);
                    tiltVelocityT += more * (k02 + p * k12 + q * k22);
                    pushN += more;
                    pushTiltS += more * p;
                    pushTiltT += more * q;
                    load += after;
                    twistLoad += after * point.radius;
                }
            }
        }
        if (load == 0 && pushN == 0 && impulseS == 0 && impulseT == 0 && impulseTwist == 0) {
            return;
        }
        double tangentVelocityS = x * sx + y * sy + z * sz + (pushN * k03 + pushTiltS * k13 + pushTiltT * k23);
        double tangentVelocityT = x * tx + y * ty + z * tz + (pushN * k04 + pushTiltS * k14 + pushTiltT * k24);
        double twistVelocity = spinX * nx + spinY * ny + spinZ * nz + (pushN * k05 + pushTiltS * k15 + pushTiltT * k25);
        if (drifts) {
            tangentVelocityS += extras.driftS;
            tangentVelocityT += extras.driftT;
            twistVelocity += extras.driftTwist;
        }
        double wasS = impulseS;
        double wasT = impulseT;
        double pushTwist = resistTwist(twistVelocity, friction * twistLoad);
        resistSlide(tangentVelocityS + pushTwist * k35, tangentVelocityT + pushTwist * k45, friction * load);
        push(pushN, pushTiltS, pushTiltT, impulseS - wasS, impulseT - wasT, pushTwist);
    }

    /** Opposes the turning of one body against the other, as far as the load allows. */
    void resistRolling(V3 spin) {
        double most = 0;
        for (int i = 0; i < count; i++) {
            most += extras.rolling * points[i].impulse;
        }
        spin.set(a.wx - b.wx, a.wy - b.wy, a.wz - b.wz);
        double aboutN = spin.dot(nx, ny, nz) + (drifts ? extras.driftTwist : 0);
        double aboutS = spin.dot(sx, sy, sz) + (drifts ? extras.driftTiltS : 0);
        double aboutT = spin.dot(tx, ty, tz) + (drifts ? extras.driftTiltT : 0);
        // One mass for all three axes makes the torque oppose the turn itself. This one is small enough to settle.
        double softest = k11 + k22 + (massTwist > 0 ? 1 / massTwist : 0);
        double mass = softest > 0 ? 1.5 / softest : 0;
        spin.set(extras.rollN - mass * aboutN, extras.rollS - mass * aboutS, extras.rollT - mass * aboutT);
        double size = spin.length();
        spin.scale(size > most ? most / size : 1);
        push(0, spin.y - extras.rollS, spin.z - extras.rollT, 0, 0, spin.x - extras.rollN);
        extras.rollN = spin.x;
        extras.rollS = spin.y;
        extras.rollT = spin.z;
    }

    /** Gives back a share of the speed of each impact that is faster than the least, and returns the impulse that this adds. */
    double bounce(double leastSpeed, V3 scratch) {
        double normalVelocity = scratch.set(
                                a.vx + a.wy * az - a.wz * ay - (b.vx + b.wy * bz - b.wz * by),
                                a.vy + a.wz * ax - a.wx * az - (b.vy + b.wz * bx - b.wx * bz),
                                a.vz + a.wx * ay - a.wy * ax - (b.vz + b.wx * by - b.wy * bx))
                        .dot(nx, ny, nz)
                + (drifts ? extras.driftN : 0);
        scratch.set(a.wx - b.wx, a.wy - b.wy, a.wz - b.wz);
        double tiltVelocityS = scratch.dot(sx, sy, sz) + (drifts ? extras.driftTiltS : 0);
        double tiltVelocityT = scratch.dot(tx, ty, tz) + (drifts ? extras.driftTiltT : 0);
        double pushN = 0;
        double pushTiltS = 0;
        double pushTiltT = 0;
        int struck = 2;
        // A single point needs no second pass.
        for (int pass = 0; pass < MAX_ROUNDS && struck > 1; pass++) {
            struck = 0;
            for (int i = 0; i < count; i++) {
                Point point = points[i];
                double p = point.p;
                double q = point.q;
                double impact = startN + p * startTiltS + q * startTiltT;
                if (impact < -leastSpeed && point.total > 0) {
                    double before = point.impulse;
                    point.impulse = positive(before
                            - point.mass
                                    * (normalVelocity + p * tiltVelocityS + q * tiltVelocityT + restitution * impact));
                    double more = point.impulse - before;
                    point.total += more;
                    struck++;
                    normalVelocity += more * (k00 + p * k01 + q * k02);
                    tiltVelocityS += more * (k01 + p * k11 + q * k12);
                    tiltVelocityT += more * (k02 + p * k12 + q * k22);
                    pushN += more;
                    pushTiltS += more * p;
                    pushTiltT += more * q;
                }
            }
        }
        press(pushN, pushTiltS, pushTiltT);
        return pushN;
    }

    /** Only a contact with what cannot move gets more rounds. Between dynamic bodies, the next contact would undo them. */
    private boolean needsRound(int round, double change) {
        return round == 0 || (anchored && change * k00 > SETTLED && count > 1 && round < MAX_ROUNDS);
    }

    /** Finds how far the bodies have parted, to first order in their turns, so that rolling does not change a ball's gap. */
    void measure(double elapsed) {
        SolverBody one = a;
        SolverBody other = b;
        movedN = (one.sx + one.ty * az - one.tz * ay - (other.sx + other.ty * bz - other.tz * by)) * nx
                + (one.sy + one.tz * ax - one.tx * az - (other.sy + other.tz * bx - other.tx * bz)) * ny
                + (one.sz + one.tx * ay - one.ty * ax - (other.sz + other.tx * by - other.ty * bx)) * nz;
        double x = one.tx - other.tx;
        double y = one.ty - other.ty;
        double z = one.tz - other.tz;
        movedTiltS = x * sx + y * sy + z * sz;
        movedTiltT = x * tx + y * ty + z * tz;
        if (drifts) {
            movedN += elapsed * extras.travelN;
            movedTiltS += elapsed * extras.travelTiltS;
            movedTiltT += elapsed * extras.travelTiltT;
        }
    }

    private double resistTwist(double speed, double most) {
        double before = impulseTwist;
        double after = before - massTwist * speed;
        impulseTwist = Math.abs(after) > most ? Math.copySign(most, after) : after;
        return impulseTwist - before;
    }

    private void resistSlide(double tangentVelocityS, double tangentVelocityT, double most) {
        double afterS = impulseS - massS * tangentVelocityS - coupling * tangentVelocityT;
        double afterT = impulseT - coupling * tangentVelocityS - massT * tangentVelocityT;
        if (afterS * afterS + afterT * afterT > most * most) {
            // Sliding friction opposes the slide itself, which one mass for both directions ensures.
            double mass = Math.min(massS, massT);
            afterS = impulseS - mass * tangentVelocityS;
            afterT = impulseT - mass * tangentVelocityT;
            double size = Math.sqrt(afterS * afterS + afterT * afterT);
            double scale = size > most ? most / size : 1;
            afterS *= scale;
            afterT *= scale;
        }
        impulseS = afterS;
        impulseT = afterT;
    }

    private void press(double pushN, double pushTiltS, double pushTiltT) {
        apply(
                pushN * nx,
                pushN * ny,
                pushN * nz,
                pushTiltS * sx + pushTiltT * tx,
                pushTiltS * sy + pushTiltT * ty,
                pushTiltS * sz + pushTiltT * tz);
    }

    private void push(double pushN, double pushTiltS, double pushTiltT, double pushS, double pushT, double pushTwist) {
        apply(
                pushN * nx + pushS * sx + pushT * tx,
                pushN * ny + pushS * sy + pushT * ty,
                pushN * nz + pushS * sz + pushT * tz,
                pushTwist * nx + pushTiltS * sx + pushTiltT * tx,
                pushTwist * ny + pushTiltS * sy + pushTiltT * ty,
                pushTwist * nz + pushTiltS * sz + pushTiltT * tz);
    }

    /** Threads share the body that stands for all that cannot move, so none may write to it. */
    private void apply(double x, double y, double z, double aboutX, double aboutY, double aboutZ) {
        if (a.inverseMass > 0) {
            a.push(x, y, z, aboutX + ay * z - az * y, aboutY + az * x - ax * z, aboutZ + ax * y - ay * x);
        }
        if (b.inverseMass > 0) {
            b.push(-x, -y, -z, bz * y - by * z - aboutX, bx * z - bz * x - aboutY, by * x - bx * y - aboutZ);
        }
    }

    /** Exactly the greater of a value and 0, with no branch to mispredict. */
    static double positive(double value) {
        return 0.5 * (value + Math.abs(value));
    }
}
