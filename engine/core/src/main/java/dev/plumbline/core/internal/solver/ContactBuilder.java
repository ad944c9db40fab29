package dev.plumbline.core.internal.solver;

import dev.plumbline.core.internal.Tolerances;
import dev.plumbline.core.internal.body.Bodies;
import dev.plumbline.core.internal.body.Displacements;
import dev.plumbline.core.internal.body.Dynamics;
import dev.plumbline.core.internal.body.Materials;
import dev.plumbline.core.internal.body.Motion;
import dev.plumbline.core.internal.body.WorldSettings;
import dev.plumbline.core.internal.contact.Manifolds;
import dev.plumbline.core.internal.contact.Pairs;
import dev.plumbline.core.internal.math.Transform;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.shape.Convex;

/** Fills a {@link ContactConstraint} from a manifold, and keeps its forces there for the next tick. One for each thread. */
final class ContactBuilder {
    /** Radians in a tick, past which a turning surface's chord is too unlike its tangent to stand in for it. */
    private static final double GENTLE_TURN = 0.5;

    private final Bodies bodies;
    private final WorldSettings settings;
    private final Materials materials;
    private final Motion motion;
    private final Displacements displacements;
    private final Pairs pairs;
    private final SolverBodies solved;
    /** Where the end that is not dynamic starts. */
    private final Transform still = new Transform();

    private final V3 armA = new V3();
    private final V3 armB = new V3();
    private final V3 n = new V3();
    private final V3 s = new V3();
    private final V3 t = new V3();
    private final V3 u = new V3();
    private final V3 v = new V3();
    private final V3 w = new V3();

    private double k33;
    private double k34;
    private double k44;
    private double k55;

    ContactBuilder(Dynamics dynamics, Pairs pairs, SolverBodies solved) {
        bodies = dynamics.bodies();
        settings = dynamics.settings();
        materials = dynamics.materials();
        motion = dynamics.motion();
        displacements = dynamics.displacements();
        this.pairs = pairs;
        this.solved = solved;
    }

    void build(ContactConstraint c, ContactExtras extras, int pair, int manifold, double substep) {
        int a = pairs.edges.a(pair);
        int b = pairs.edges.b(pair);
        int typeA = bodies.type(a);
        int typeB = bodies.type(b);
        SolverBody solvedA = typeA == Bodies.DYNAMIC ? solved.of(a) : solved.fixed;
        SolverBody solvedB = typeB == Bodies.DYNAMIC ? solved.of(b) : solved.fixed;
        c.join(solvedA, solvedB);
        c.anchored = typeA != typeB;
        c.pair = pair;
        c.manifold = manifold;
        c.count = pairs.manifolds.count(manifold);
        c.friction = materials.friction(a, b);
        c.restitution = materials.restitution(a, b);
        c.movedN = c.movedTiltS = c.movedTiltT = 0;

        Transform poseA = typeA == Bodies.DYNAMIC ? solvedA.pose : motion.startPose(a, still);
        Transform poseB = typeB == Bodies.DYNAMIC ? solvedB.pose : motion.startPose(b, still);
        setFrame(c, poseB);

        c.drifts = typeA == Bodies.KINEMATIC || typeB == Bodies.KINEMATIC;
        c.rolls = materials.rollingResistance(a) + materials.rollingResistance(b) > 0;
        if (c.drifts || c.rolls) {
            c.extras = extras;
        }
        double closed = !c.drifts ? 0 : typeA == Bodies.KINEMATIC ? sweptApproach(a, -1) : sweptApproach(b, 1);
        double least = measureGaps(c, poseA, poseB, closed, substep);
        if (c.anchored) {
            int body = typeA == Bodies.DYNAMIC ? a : b;
            displacements.depths[body] = Math.max(displacements.depths[body], -least);
        }
        findMiddle(c, least);
        if (typeA == Bodies.DYNAMIC) {
            placePoints(c, poseA, armA, Manifolds.ON_A);
        } else {
            placePoints(c, poseB, armB, Manifolds.ON_B);
        }
        setArms(c, poseA, poseB);
        findMasses(c);
        if (c.drifts) {
            setDrift(c, typeA == Bodies.KINEMATIC ? a : b, typeA == Bodies.KINEMATIC ? 1 : -1, closed != 0);
        }
        boolean arriving = !pairs.is(pair, Pairs.MET);
        if (c.restitution > 0 || arriving) {
            setStartSpeeds(c, typeA == Bodies.DYNAMIC ? a : Bodies.NONE, typeB == Bodies.DYNAMIC ? b : Bodies.NONE);
        }
        if (arriving) {
            noteClosing(c, least);
        }
        double[] stored = pairs.manifolds.data.values;
        int at = Manifolds.at(manifold);
        c.impulseS = s.dot(stored, at + Manifolds.FRICTION) * substep;
        c.impulseT = t.dot(stored, at + Manifolds.FRICTION) * substep;
        c.impulseTwist = stored[at + Manifolds.TWIST] * substep;
        if (c.rolls) {
            setRolling(c, a, b, substep);
        }
    }

    /** A pair keeps one torque against rolling, so only a single manifold can start from it. */
    private void setRolling(ContactConstraint c, int a, int b, double substep) {
        c.extras.rolling =
                Math.max(materials.rollingResistance(a), materials.rollingResistance(b)) * rollingRadius(c, a, b);
        u.load(pairs.rollingTorques.values, 3 * c.pair)
                .scale(pairs.manifoldCount(c.pair) == 1 && pairs.is(c.pair, Pairs.MET) ? substep : 0);
        c.extras.rollN = u.dot(n);
        c.extras.rollS = u.dot(s);
        c.extras.rollT = u.dot(t);
    }

    /** What rolls is the dynamic body. Of two it is the round one, or else A, the smaller. */
    private double rollingRadius(ContactConstraint c, int a, int b) {
        boolean rollsA = c.anchored ? c.a.inverseMass > 0 : isRound(a) || !isRound(b);
        if (bodies.shape(rollsA ? a : b) instanceof Convex convex && convex.radius > 0) {
            return convex.radius;
        }
        return Math.abs(n.dot(rollsA ? armA : armB));
    }

    private boolean isRound(int body) {
        return bodies.shape(body) instanceof Convex convex && (convex.radius > 0 || convex.kind == Convex.CYLINDER);
    }

    /** Keeps the speed at which the nearest points close, for the enter that may follow once the solver has taken it away. */
    private void noteClosing(ContactConstraint c, double least) {
        double[] closings = pairs.closings.values;
        for (int i = 0; i < c.count; i++) {
            ContactConstraint.Point point = c.points[i];
            if (point.gap <= least + Tolerances.SLOP) {
                double parting = c.startN + point.p * c.startTiltS + point.q * c.startTiltT;
                closings[c.pair] = Math.max(closings[c.pair], -parting);
            }
        }
    }

    /** Keeps the last substep's forces, and adds the tick's impulses to the pair. The rate is that of the substeps. */
    static void store(ContactConstraint c, Pairs pairs, double rate) {
        double[] stored = pairs.manifolds.data.values;
        int at = Manifolds.at(c.manifold);
        stored[at + Manifolds.FRICTION] = (c.impulseS * c.sx + c.impulseT * c.tx) * rate;
        stored[at + Manifolds.FRICTION + 1] = (c.impulseS * c.sy + c.impulseT * c.ty) * rate;
        stored[at + Manifolds.FRICTION + 2] = (c.impulseS * c.sz + c.impulseT * c.tz) * rate;
        stored[at + Manifolds.TWIST] = c.impulseTwist * rate;
        if (c.rolls) {
            double[] torques = pairs.rollingTorques.values;
            torques[3 * c.pair] = (c.extras.rollN * c.nx + c.extras.rollS * c.sx + c.extras.rollT * c.tx) * rate;
            torques[3 * c.pair + 1] = (c.extras.rollN * c.ny + c.extras.rollS * c.sy + c.extras.rollT * c.ty) * rate;
            torques[3 * c.pair + 2] = (c.extras.rollN * c.nz + c.extras.rollS * c.sz + c.extras.rollT * c.tz) * rate;
        }
        double total = 0;
        double now = 0;
        for (int i = 0; i < c.count; i++) {
            ContactConstraint.Point point = c.points[i];
            now += point.impulse * rate;
            stored[Manifolds.point(c.manifold, i) + Manifolds.FORCE] = point.impulse * rate;
            total += point.total;
        }
        pairs.impulses.values[c.pair] += total;
        // The lesser of the forces at the tick's two ends leaves out impacts.
        double pressed = (c.startForce < now ? c.startForce : now) * (c.a.inverseMass + c.b.inverseMass);
        double thickness = c.a.thickness < c.b.thickness ? c.a.thickness : c.b.thickness;
        if (pressed > Strains.SLIGHT * thickness && !c.anchored) {
            c.a.strain = Math.max(c.a.strain, pressed / thickness);
        }
    }

    private void setFrame(ContactConstraint c, Transform poseB) {
        poseB.rotate(n.load(pairs.manifolds.data.values, Manifolds.at(c.manifold) + Manifolds.NORMAL));
        n.spanAcross(s, t);
        c.nx = n.x;
        c.ny = n.y;
        c.nz = n.z;
        c.sx = s.x;
        c.sy = s.y;
        c.sz = s.z;
        c.tx = t.x;
        c.ty = t.y;
        c.tz = t.z;
    }

    /** Returns the least gap. */
    private double measureGaps(ContactConstraint c, Transform poseA, Transform poseB, double closed, double substep) {
        double[] stored = pairs.manifolds.data.values;
        double apart = u.setDifference(poseA.position, poseB.position).dot(n) - closed;
        V3 inA = poseA.unrotate(u.set(n));

        double least = Double.MAX_VALUE;
        double force = 0;
        for (int i = 0; i < c.count; i++) {
            ContactConstraint.Point point = c.points[i];
            int at = Manifolds.point(c.manifold, i);
            point.gap = pairs.manifolds.gap(c.manifold, i, inA, apart);
            point.impulse = stored[at + Manifolds.FORCE] * substep;
            force += stored[at + Manifolds.FORCE];
            point.total = 0;
            least = Math.min(least, point.gap);
        }
        c.startForce = force;
        return least;
    }

    /** Sets each arm to the middle of the points that touch, in its body's frame. */
    private void findMiddle(ContactConstraint c, double least) {
        double[] stored = pairs.manifolds.data.values;
        double touching = ContactConstraint.positive(least);
        double xa = 0, ya = 0, za = 0, xb = 0, yb = 0, zb = 0, sum = 0;
        for (int i = 0; i < c.count; i++) {
            ContactConstraint.Point point = c.points[i];
            int onA = Manifolds.point(c.manifold, i) + Manifolds.ON_A;
            int onB = Manifolds.point(c.manifold, i) + Manifolds.ON_B;
            double weight =
                    ContactConstraint.positive(Tolerances.SLOP - ContactConstraint.positive(point.gap - touching));
            xa += weight * stored[onA];
            ya += weight * stored[onA + 1];
            za += weight * stored[onA + 2];
            xb += weight * stored[onB];
            yb += weight * stored[onB + 1];
            zb += weight * stored[onB + 2];
            sum += weight;
        }
        armA.set(xa, ya, za).scale(1 / sum);
        armB.set(xb, yb, zb).scale(1 / sum);
    }

    /** Places each point from the middle, on a dynamic body. */
    private void placePoints(ContactConstraint c, Transform pose, V3 middle, int side) {
        double[] stored = pairs.manifolds.data.values;
        pose.unrotate(u.set(t));
        pose.unrotate(v.set(s));
        for (int i = 0; i < c.count; i++) {
            ContactConstraint.Point point = c.points[i];
            int at = Manifolds.point(c.manifold, i) + side;
            double x = stored[at] - middle.x;
            double y = stored[at + 1] - middle.y;
            double z = stored[at + 2] - middle.z;
            point.p = u.dot(x, y, z);
            point.q = -v.dot(x, y, z);
            point.radius = Math.sqrt(x * x + y * y + z * z);
        }
    }

    /** Takes the arms to the world's axes, from each pivot. */
    private void setArms(ContactConstraint c, Transform poseA, Transform poseB) {
        poseA.rotate(armA.sub(c.a.pivot));
        poseB.rotate(armB.sub(c.b.pivot));
        c.ax = armA.x;
        c.ay = armA.y;
        c.az = armA.z;
        c.bx = armB.x;
        c.by = armB.y;
        c.bz = armB.z;
    }

    private void findMasses(ContactConstraint c) {
        c.k00 = k33 = k44 = c.a.inverseMass + c.b.inverseMass;
        c.k01 = c.k02 = c.k11 = c.k12 = c.k22 = c.k03 = c.k13 = c.k23 = c.k04 = c.k14 = c.k24 = 0;
        c.k05 = c.k15 = c.k25 = c.k35 = c.k45 = k34 = k55 = 0;
        if (c.a.inverseMass > 0) {
            addInertia(c, c.a, armA);
        }
        if (c.b.inverseMass > 0) {
            addInertia(c, c.b, armB);
        }
        for (int i = 0; i < c.count; i++) {
            ContactConstraint.Point point = c.points[i];
            double p = point.p;
            double q = point.q;
            point.mass = inverse(c.k00 + p * (2 * c.k01 + p * c.k11) + q * (2 * (c.k02 + p * c.k12) + q * c.k22));
        }
        double scale = inverse(k33 * k44 - k34 * k34);
        c.massS = k44 * scale;
        c.massT = k33 * scale;
        c.coupling = -k34 * scale;
        c.massTwist = inverse(k55);
    }

    /** With the arm and the inverse inertia in the contact's frame, each lever has only two parts. */
    private void addInertia(ContactConstraint c, SolverBody body, V3 arm) {
        body.spinFrom(u.set(n));
        double nn = u.dot(n);
        double ns = u.dot(s);
        double nt = u.dot(t);
        body.spinFrom(u.set(s));
        double ss = u.dot(s);
        double st = u.dot(t);
        double tt = body.spinFrom(u.set(t)).dot(t);
        double an = arm.dot(n);
        double as = arm.dot(s);
        double at = arm.dot(t);
        // The spins about n, s and t from a push along n, along s, and along t.
        double n0 = at * ns - as * nt;
        double s0 = at * ss - as * st;
        double t0 = at * st - as * tt;
        double n3 = an * nt - at * nn;
        double s3 = an * st - at * ns;
        double t3 = an * tt - at * nt;
        double n4 = as * nn - an * ns;
        double s4 = as * ns - an * ss;
        double t4 = as * nt - an * st;
        c.k00 += at * s0 - as * t0;
        c.k01 += s0;
        c.k02 += t0;
        c.k03 += an * t0 - at * n0;
        c.k04 += as * n0 - an * s0;
        c.k05 += n0;
        c.k11 += ss;
        c.k12 += st;
        c.k13 += s3;
        c.k14 += s4;
        c.k15 += ns;
        c.k22 += tt;
        c.k23 += t3;
        c.k24 += t4;
        c.k25 += nt;
        k33 += an * t3 - at * n3;
        k34 += as * n3 - an * s3;
        c.k35 += n3;
        k44 += as * n4 - an * s4;
        c.k45 += n4;
        k55 += nn;
    }

    /** How much of the gap a kinematic body's swept move closes. That counts as closed already, so it gives no impulse. */
    private double sweptApproach(int body, double towardsOther) {
        if (!motion.has(body, Motion.MOVED) || motion.has(body, Motion.UNSWEPT)) {
            return 0;
        }
        return Math.max(0, towardsOther * n.dot(motion.travels.values, 6 * body));
    }

    /** The sign is that with which the kinematic body's motion counts. A conveyor has a velocity, and goes nowhere. */
    private void setDrift(ContactConstraint c, int body, double sign, boolean heldBack) {
        V3 velocity = motion.velocity(body, u).scale(sign);
        V3 spin = motion.angularVelocity(body, w).scale(sign);
        V3 swing = v.setCross(spin, sign > 0 ? armA : armB);
        double approach = heldBack ? 0 : velocity.dot(n);
        boolean turned = motion.has(body, Motion.TURNED);
        c.extras.driftN = approach + swing.dot(n);
        c.extras.driftTiltS = spin.dot(s);
        c.extras.driftTiltT = spin.dot(t);
        c.extras.driftTwist = spin.dot(n);
        c.extras.travelN = (motion.has(body, Motion.MOVED) ? approach : 0) + (turned ? swing.dot(n) : 0);
        c.extras.travelTiltS = turned ? c.extras.driftTiltS : 0;
        c.extras.travelTiltT = turned ? c.extras.driftTiltT : 0;
        velocity.add(swing);
        double tick = settings.tickLength();
        if (spin.length() * tick < GENTLE_TURN) {
            // Along the tangent, a load would spiral off a turntable. The chord keeps it on its circle.
            velocity.addScaled(swing.setCross(spin, swing), sign * tick / 2);
        }
        c.extras.driftS = velocity.dot(s);
        c.extras.driftT = velocity.dot(t);
    }

    private void setStartSpeeds(ContactConstraint c, int a, int b) {
        c.startN = c.drifts ? c.extras.driftN : 0;
        c.startTiltS = c.drifts ? c.extras.driftTiltS : 0;
        c.startTiltT = c.drifts ? c.extras.driftTiltT : 0;
        addStartSpeeds(c, a, armA, 1);
        addStartSpeeds(c, b, armB, -1);
    }

    private void addStartSpeeds(ContactConstraint c, int body, V3 arm, double sign) {
        if (body != Bodies.NONE) {
            double[] velocities = motion.velocities.values;
            w.load(velocities, 6 * body + 3);
            c.startN += sign * (n.dot(velocities, 6 * body) + v.setCross(w, arm).dot(n));
            c.startTiltS += sign * w.dot(s);
            c.startTiltT += sign * w.dot(t);
        }
    }

    private static double inverse(double value) {
        return value > 1e-200 ? 1 / value : 0;
    }
}
