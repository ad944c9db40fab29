package dev.plumbline.core.internal.solver;

import dev.plumbline.core.JointType;
import dev.plumbline.core.internal.joint.Joints;
import dev.plumbline.core.internal.math.V3;

/** The rows of one joint: each a direction of motion, with an error to correct and a weight. */
final class JointRows {
    /** The roles of a row. */
    static final int HOLD = 0;

    static final int SPRING = 1;
    static final int MOTOR = 2;
    static final int LIMIT = 3;
    static final int STEADY = 4;

    /** The row's speed is six values from here times A's velocity and spin, plus the next six times B's. */
    static final int OF_A = 0;

    static final int OF_B = 6;
    /** Metres or radians. For a limit it is the room that is left, and for a motor the speed that it wants. */
    static final int ERROR = 12;
    /** The impulse that it gives for each unit of speed that it is off. */
    static final int WEIGHT = 13;
    /** The most error that a substep corrects. */
    static final int STEP = 14;
    /** In a pass: the impulse that it would give if no speed changed, its bounds, and what it is found to give. */
    static final int DEMAND = 15;

    static final int LOW = 16;
    static final int HIGH = 17;
    static final int TRIAL = 18;
    static final int STRIDE = 19;

    /** After the stored forces come those of {@link Steadying}: three for either end and three across. */
    static final int SLOTS = Joints.ROWS + 9;

    /** A ball joint with everything has the most. */
    private static final int MAX_ROWS = 20;

    /** Radians. A larger correction would leave the range in which a row is straight. */
    private static final double MAX_TURN = 0.1;

    /** The same for a shift, as a share of the size of the links. */
    private static final double MAX_SHIFT = 0.25;

    /** Radians in a substep. */
    private static final double STEADY_TURN = 0.3;

    /** The share by which a curve changes in a substep, at which it is no guide to the next. */
    private static final double STEADY_CHANGE = 0.02;

    final double[] data = new double[STRIDE * MAX_ROWS];
    final int[] roles = new int[MAX_ROWS];
    /** Which of the joint's forces each row has. */
    final int[] slots = new int[MAX_ROWS];
    /** By slot. */
    final double[] impulses = new double[SLOTS];

    /** By slot: -1 or 1 while the impulse is at its low or high bound, and otherwise 0. */
    final int[] bounds = new int[SLOTS];

    /** By slot, the speed that a spring wanted as the substep began. */
    final double[] springSpeeds = new double[Joints.ROWS];

    final Softness spring = new Softness();
    int count;
    /** How many rows come before those that steady it. */
    int ownCount;

    int joint;
    SolverBody a = new SolverBody();
    SolverBody b = a;

    /** Its place in its system. An end that is not dynamic has no node, and then there is no link. */
    int nodeA, nodeB, link;

    /** How many joints each body has. */
    int jointsOfA, jointsOfB;

    /** The weights of a row that holds a point and of one that holds a turn. */
    double linearWeight, angularWeight;

    /** No row outweighs what it alone would move by more than this. */
    double weightRatio;

    /** The size of the larger of its links, in metres. */
    double span;

    /** From each body's pivot to its anchor. */
    final V3 armA = new V3();

    final V3 armB = new V3();

    /** For a distance joint or a cone, whose row turns as the bodies move: the direction that it turns across, and the radius. */
    final V3 across = new V3();

    double bendRadius;

    /** A ball joint's axis, if a limit can put a torque on it, and otherwise zero. */
    final V3 limitedAxis = new V3();

    /** Rows are straight, and anchors move in arcs. This is the acceleration of A's away from where its rows expect it. */
    final V3 curve = new V3();

    /** The share of the curve that a substep allows for. A guess from a changing one would add energy to a whip. */
    double steadiness;

    /** The impulse and the angular impulse up to which the rows that steady it are enough. */
    double steadyUpTo, steadyTwistUpTo;

    /** The impulses on A in this tick so far, the second about its anchor. */
    final V3 pushed = new V3();

    final V3 twisted = new V3();

    /** For how many substeps it has held. */
    int held;

    boolean broken;

    /** Whether one of its bodies has a contact with another dynamic body. */
    boolean burdened;

    private final V3 u = new V3();
    private final V3 v = new V3();

    /**
     * Adds a row whose speed is linear·(vA − vB) + leverA·ωA − leverB·ωB, as firm as it may be. It says false, and adds
     * nothing, if no body can move that way.
     */
    boolean add(int role, int slot, V3 linear, V3 leverA, V3 leverB, double error) {
        double mobility = (a.inverseMass + b.inverseMass) * linear.lengthSquared()
                + a.spinFrom(v.set(leverA)).dot(leverA)
                + b.spinFrom(v.set(leverB)).dot(leverB);
        if (!(mobility > 0)) {
            return false;
        }
        int row = STRIDE * count;
        linear.store(data, row + OF_A);
        v.set(linear).negate().store(data, row + OF_B);
        (isLocked(a) ? v.zero() : leverA).store(data, row + OF_A + 3);
        (isLocked(b) ? v.zero() : v.set(leverB).negate()).store(data, row + OF_B + 3);
        boolean turns = linear.isZero();
        data[row + ERROR] = error;
        data[row + WEIGHT] = Math.min(turns ? angularWeight : linearWeight, weightRatio / mobility);
        data[row + STEP] = turns ? MAX_TURN : MAX_SHIFT * span;
        roles[count] = role;
        slots[count++] = slot;
        return true;
    }

    /** Makes the last row no firmer than this. */
    void soften(double weight) {
        int at = STRIDE * (count - 1) + WEIGHT;
        data[at] = Math.min(data[at], weight);
    }

    /** Forgets the impulses of the rows that it no longer has. */
    void dropUnused() {
        int used = 0;
        for (int i = 0; i < count; i++) {
            used |= 1 << slots[i];
        }
        for (int slot = 0; slot < SLOTS; slot++) {
            if ((used & (1 << slot)) == 0) {
                impulses[slot] = 0;
                bounds[slot] = slot > Joints.MOTOR_ROW && slot < Joints.ROWS ? -1 : 0;
            }
        }
    }

    /** Whether a row is about an angle, and not a length. */
    boolean turns(int index) {
        return v.load(data, STRIDE * index + OF_A).isZero();
    }

    double speed(int index) {
        return speed(a, STRIDE * index + OF_A) + speed(b, STRIDE * index + OF_B);
    }

    /** Finds {@link #curve} from the bodies' velocities. */
    void findCurve(JointType type, double substep) {
        double before = curve.length();
        curve.zero();
        steadiness = 0;
        if (type == JointType.SLIDER) {
            return;
        }
        addArc(a, armA, 1, substep);
        addArc(b, armB, -1, substep);
        if (type == JointType.DISTANCE && bendRadius > 0) {
            u.setCross(a.spin(u), armA).add(a.velocity(v));
            u.sub(v.setCross(b.spin(v), armB)).sub(b.velocity(v)).flatten(across);
            double squared = u.lengthSquared() / (bendRadius * bendRadius);
            curve.addScaled(across, bendRadius * squared * trust(squared, substep));
        }
        double after = curve.length();
        if (after > 0) {
            steadiness = Math.max(0, 1 - Math.abs(after - before) / (STEADY_CHANGE * after));
        }
    }

    private void addArc(SolverBody body, V3 arm, double sign, double substep) {
        v.setCross(body.spin(u), v.setCross(u, arm));
        double share = sign * trust(u.lengthSquared(), substep);
        // Without the next term of the series, a whirling arm would be pulled ahead, and gain energy.
        curve.addScaled(v, share).addScaled(v.setCross(u, v), share * substep / 3);
    }

    /** A link that whips round will not turn the same way in the next substep. */
    private static double trust(double spinSquared, double substep) {
        return Math.min(1, STEADY_TURN * STEADY_TURN / (spinSquared * substep * substep));
    }

    /** Gives the bodies again what the rows gave in the last substep. */
    void warmStart() {
        if (a.inverseMass > 0) {
            a.pull(sum(OF_A, count, u).scale(a.inverseMass), a.spinFrom(sum(OF_A + 3, count, v)));
        }
        if (b.inverseMass > 0) {
            b.pull(sum(OF_B, count, u).scale(b.inverseMass), b.spinFrom(sum(OF_B + 3, count, v)));
        }
    }

    /** Writes this substep's impulse on A. */
    V3 push(V3 out) {
        return sum(OF_A, ownCount, out);
    }

    /** Writes this substep's angular impulse on A, about its anchor. A body that cannot turn has it from the other end. */
    V3 twist(V3 out) {
        if (!isLocked(a)) {
            return sum(OF_A + 3, ownCount, out).sub(u.setCross(armA, push(u)));
        }
        return isLocked(b) ? out.zero() : sum(OF_B + 3, ownCount, out).negate().sub(u.setCross(armB, push(u)));
    }

    static boolean isLocked(SolverBody body) {
        return body.inverseMass > 0 && body.ixx == 0;
    }

    private V3 sum(int part, int rows, V3 out) {
        double x = 0;
        double y = 0;
        double z = 0;
        for (int i = 0; i < rows; i++) {
            double impulse = impulses[slots[i]];
            x += impulse * data[STRIDE * i + part];
            y += impulse * data[STRIDE * i + part + 1];
            z += impulse * data[STRIDE * i + part + 2];
        }
        return out.set(x, y, z);
    }

    private double speed(SolverBody body, int at) {
        double[] d = data;
        return body.vx * d[at]
                + body.vy * d[at + 1]
                + body.vz * d[at + 2]
                + (body.wx * d[at + 3] + body.wy * d[at + 4] + body.wz * d[at + 5]);
    }
}
