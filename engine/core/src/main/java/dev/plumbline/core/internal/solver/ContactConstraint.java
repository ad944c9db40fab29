package dev.plumbline.core.internal.solver;

import dev.plumbline.core.internal.Tolerances;
import dev.plumbline.core.internal.contact.Manifolds;
import dev.plumbline.core.internal.math.V3;

/**
 * A manifold as the solver sees it.
 *
 * <p>A point at (p, q) parts at the normal velocity, plus p times the tilt about s, plus q times the tilt about t.
 * So a pass reads the bodies once, solves every point in those three numbers, and pushes the bodies once.
 */
final class ContactConstraint extends ContactFrame {
    /**
     * In an impact, the points are gone through again until they change a speed by less than this, in m/s. One round would
     * leave a box that lands flat with a spin, which friction turns into a drift.
     */
    private static final double SETTLED = 0.02;

    private static final int MAX_ROUNDS = 8;

    final Point[] points = new Point[Manifolds.MAX_POINTS];
    /** How many points are in use. A ghost contact has none. */
    int count;

    int pair;
    int manifold;

    /** Whether one of the two is kinematic, and the drift counts. */
    boolean drifts;

    /** Whether only one of the two is dynamic. */
    boolean anchored;

    /** Whether its pair has other manifolds, which push the same bodies. */
    boolean sharesBodies;

    /** During a pass: the velocities, with what the pass has done to them, and the impulses that it has yet to apply. */
    private double normalVelocity, tiltVelocityS, tiltVelocityT, pushN, pushTiltS, pushTiltT;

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

    /** Its own only if it drifts or rolls. */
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
        super(fixed);
        extras = unused;
        for (int i = 0; i < points.length; i++) {
            points[i] = new Point();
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
        readBodies();
        double change = Double.MAX_VALUE;
        for (int round = 0; needsRound(round, change); round++) {
            change = 0;
            for (int i = 0; i < count; i++) {
                change += Math.abs(solvePoint(points[i], soft, rate));
            }
        }
        endSolve();
    }

    /** Begins a pass. */
    void readBodies() {
        double parting = velocityN();
        double aboutS = velocityTiltS();
        double aboutT = velocityTiltT();
        normalVelocity = drifts ? parting + extras.driftN : parting;
        tiltVelocityS = drifts ? aboutS + extras.driftTiltS : aboutS;
        tiltVelocityT = drifts ? aboutT + extras.driftTiltT : aboutT;
        pushN = pushTiltS = pushTiltT = 0;
    }

    /** Returns the impulse that it adds. */
    double solvePoint(Point point, Softness soft, double rate) {
        double gap = gap(point);
        double open = positive(gap);
        double scale = soft.massScale(isAboveZero(open));
        double mass = point.mass * scale;
        double bias = soft.biasRate * (gap - open);
        double wanted = point.impulse * scale
                - mass * open * rate
                - mass * (bias < -Tolerances.PUSH_OUT_SPEED ? -Tolerances.PUSH_OUT_SPEED : bias);
        return setImpulse(point, wanted - mass * speed(point));
    }

    void endSolve() {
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
        readBodies();
        double change = Double.MAX_VALUE;
        for (int round = 0; needsRound(round, change); round++) {
            change = 0;
            for (int i = 0; i < count; i++) {
                change += Math.abs(relaxPoint(points[i], rate, round == 0));
            }
        }
        endRelax();
    }

    /** Returns the impulse that it adds. */
    double relaxPoint(Point point, double rate, boolean firstRound) {
        double gap = gap(point);
        // A point that has not been reached takes nothing: the move that is closing on it may end here.
        double open = positive(gap);
        double reached = isAboveZero(point.impulse) | (isAboveZero(open) ^ 1);
        double more =
                setImpulse(point, reached * (point.impulse - point.mass * open * rate - point.mass * speed(point)));
        point.total += firstRound ? point.impulse : more;
        return more;
    }

    void endRelax() {
        double load = 0;
        double twistLoad = 0;
        for (int i = 0; i < count; i++) {
            load += points[i].impulse;
            twistLoad += points[i].impulse * points[i].radius;
        }
        if (load == 0 && pushN == 0 && impulseS == 0 && impulseT == 0 && impulseTwist == 0) {
            return;
        }
        double tangentVelocityS = velocityS() + (pushN * k03 + pushTiltS * k13 + pushTiltT * k23);
        double tangentVelocityT = velocityT() + (pushN * k04 + pushTiltS * k14 + pushTiltT * k24);
        double twistVelocity = velocityTwist() + (pushN * k05 + pushTiltS * k15 + pushTiltT * k25);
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
        double aboutN = velocityTwist() + (drifts ? extras.driftTwist : 0);
        double aboutS = velocityTiltS() + (drifts ? extras.driftTiltS : 0);
        double aboutT = velocityTiltT() + (drifts ? extras.driftTiltT : 0);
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
    double bounce(double leastSpeed) {
        readBodies();
        int struck = 2;
        // A single point needs no second pass.
        for (int pass = 0; pass < MAX_ROUNDS && struck > 1; pass++) {
            struck = 0;
            for (int i = 0; i < count; i++) {
                Point point = points[i];
                double impact = startN + point.p * startTiltS + point.q * startTiltT;
                if (impact < -leastSpeed && point.total > 0) {
                    point.total +=
                            setImpulse(point, point.impulse - point.mass * (speed(point) + restitution * impact));
                    struck++;
                }
            }
        }
        press(pushN, pushTiltS, pushTiltT);
        return pushN;
    }

    private double gap(Point point) {
        return point.gap + movedN + point.p * movedTiltS + point.q * movedTiltT;
    }

    /** How fast a point parts. */
    private double speed(Point point) {
        return normalVelocity + point.p * tiltVelocityS + point.q * tiltVelocityT;
    }

    /** A contact never pulls. Returns the impulse that this adds. */
    private double setImpulse(Point point, double wanted) {
        double p = point.p;
        double q = point.q;
        double after = positive(wanted);
        double more = after - point.impulse;
        point.impulse = after;
        normalVelocity += more * (k00 + p * k01 + q * k02);
        tiltVelocityS += more * (k01 + p * k11 + q * k12);
        tiltVelocityT += more * (k02 + p * k12 + q * k22);
        pushN += more;
        pushTiltS += more * p;
        pushTiltT += more * q;
        return more;
    }

    /** Only contacts with what cannot move are worth it: between dynamic bodies, the next contact undoes the rest. */
    private boolean needsRound(int round, double change) {
        return round == 0 || (anchored && change * k00 > SETTLED && count > 1 && round < MAX_ROUNDS);
    }

    void measure(double elapsed) {
        movedN = partedN();
        movedTiltS = tiltedS();
        movedTiltT = tiltedT();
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

    /** Exactly the greater of a value and 0, with no branch to mispredict. */
    static double positive(double value) {
        return 0.5 * (value + Math.abs(value));
    }

    /** 0 for 0, and 1 for a greater value. The signs of resting gaps are as good as random, so a branch on them is dear. */
    static int isAboveZero(double notNegative) {
        return (int) (-Double.doubleToRawLongBits(notNegative) >>> 63);
    }
}
