package dev.plumbline.core.internal.solver;

import dev.plumbline.core.JointType;
import dev.plumbline.core.internal.body.Bodies;
import dev.plumbline.core.internal.body.Motion;
import dev.plumbline.core.internal.joint.Joints;
import dev.plumbline.core.internal.math.Q4;
import dev.plumbline.core.internal.math.Trig;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.state.Edges;

/** Gives each type of joint its rows, for where its bodies are at this point of the tick. */
final class JointGeometry {
    /** Radians or metres. A range narrower than this is held. */
    private static final double NARROW = 1e-9;

    /** A motor this near to where it must stop lets its bodies sleep. */
    private static final double ARRIVED = 1e-4;

    /** Near its target, a motor closes the rest at this many times the distance a second. */
    private static final double HOMING_RATE = 40;

    /** The share of its force that a motor plans to brake with. The rest is for loads that it does not know. */
    private static final double BRAKING = 0.5;

    /** The slot of the row that holds a motion whose limits are equal. */
    private static final int LOCK_ROW = 5;

    private final Bodies bodies;
    private final Motion motion;
    private final Joints joints;
    private final SolverBodies solved;
    private JointRows rows = new JointRows();
    private final FreeMass freeMass = new FreeMass();
    private int at;
    private double substep;

    /** From each body's pivot to its anchor, and from B's anchor to A's. */
    private final V3 armA = new V3();

    private final V3 armB = new V3();
    private final V3 apart = new V3();
    private final Q4 frameA = new Q4();
    private final Q4 frameB = new Q4();
    private final V3 axisA = new V3();
    private final V3 axisB = new V3();

    private final V3 linear = new V3();
    private final V3 leverA = new V3();
    private final V3 leverB = new V3();
    private final V3 u = new V3();
    private final V3 turned = new V3();
    private final Q4 rotation = new Q4();

    JointGeometry(Bodies bodies, Motion motion, Joints joints, SolverBodies solved) {
        this.bodies = bodies;
        this.motion = motion;
        this.joints = joints;
        this.solved = solved;
    }

    void build(JointRows target, double newSubstep) {
        rows = target;
        substep = newSubstep;
        rows.count = rows.ownCount = 0;
        rows.bendRadius = 0;
        rows.limitedAxis.zero();
        if (rows.broken) {
            return;
        }
        freeMass.begin();
        at = Joints.at(rows.joint);
        placeEnd(joints.edges.a(rows.joint), rows.a, at + Joints.END_A, armA, frameA, apart);
        placeEnd(joints.edges.b(rows.joint), rows.b, at + Joints.END_B, armB, frameB, linear);
        apart.sub(linear);
        frameA.rotate(axisA.set(1, 0, 0));
        frameB.rotate(axisB.set(1, 0, 0));
        switch (joints.type(rows.joint)) {
            case BALL -> buildBall();
            case HINGE -> buildHinge();
            case SLIDER -> buildSlider();
            case DISTANCE -> buildDistance();
            case FIXED -> {
                int role = has(Joints.SPRING) ? JointRows.SPRING : JointRows.HOLD;
                holdAnchor(role);
                holdRotation(role, 3);
            }
        }
        rows.ownCount = rows.count;
        rows.armA.set(armA);
        rows.armB.set(armB);
    }

    private void placeEnd(int body, SolverBody moving, int end, V3 arm, Q4 frame, V3 anchor) {
        double[] values = joints.data.values;
        frame.load(values, end + 3);
        if (body == Edges.NONE) {
            anchor.load(values, end);
            arm.zero();
            return;
        }
        double[] poses = (motion.has(body, Motion.DRIVEN) ? motion.starts : bodies.poses).values;
        arm.load(values, end).sub(solved.pivot(body, u));
        anchor.load(poses, Bodies.POSE * body)
                .add(rotation.load(poses, Bodies.POSE * body + 3).rotate(u));
        moving.turn(u);
        rotation.turn(u.x, u.y, u.z);
        anchor.add(rotation.rotate(arm)).add(moving.shift(u));
        frame.setProduct(rotation, frame);
    }

    private void buildBall() {
        holdAnchor(JointRows.HOLD);
        boolean straight = has(Joints.LIMITS) && value(Joints.MAX) < NARROW;
        if (straight) {
            holdAxis();
        }
        if (has(Joints.SPRING)) {
            holdRotation(JointRows.SPRING, Joints.FIRST_SPRING_ROW);
        }
        double cosine = axisA.dot(axisB);
        if (has(Joints.LIMITS | Joints.TWIST)) {
            rows.limitedAxis.set(axisA);
            rows.across.setPerpendicular(axisA);
        }
        if (has(Joints.LIMITS) && !straight) {
            double sine = u.setCross(axisA, axisB).normalize();
            aimAbout(sine > NARROW ? u : u.setPerpendicular(axisB));
            add(JointRows.LIMIT, Joints.CONE_ROW, value(Joints.MAX) - Trig.atan2(sine, cosine));
            rows.across.setCross(u, axisA);
            rows.bendRadius = sine;
        }
        if (has(Joints.TWIST | Joints.TARGETED)) {
            // Twist has no meaning once the axis is turned right over, and its row grows without bound near there.
            aimAbout(u.set(axisA).add(axisB).scale(1 / Math.max(0.01, 1 + cosine)));
            addMotorAndLimits(angle(), has(Joints.TWIST), value(Joints.TWIST_MIN), value(Joints.TWIST_MAX));
        } else {
            joints.set(rows.joint, Joints.ANGLE, 0);
            aimAbout(axisA);
            addMotorAndLimits(0, false, 0, 0);
        }
    }

    private void buildHinge() {
        holdAnchor(JointRows.HOLD);
        holdAxis();
        aimAbout(axisB);
        addFreedom(angle(), 0);
    }

    private double angle() {
        double angle = joints.angle(
                rows.joint, rotation.setProduct(rotation.set(frameB).invert(), frameA));
        joints.set(rows.joint, Joints.ANGLE, angle);
        return angle;
    }

    private void holdAxis() {
        turned.setCross(axisB, axisA);
        for (int i = 1; i < 3; i++) {
            aimAbout(frameB.rotate(u.setAlong(i, 1)));
            add(JointRows.HOLD, 2 + i, turned.dot(leverA));
        }
    }

    private void buildSlider() {
        holdRotation(JointRows.HOLD, 0);
        // B holds the rail at the point where A's anchor now is.
        armB.add(apart);
        for (int i = 1; i < 3; i++) {
            aimAlong(frameB.rotate(u.setAlong(i, 1)));
            add(JointRows.HOLD, 2 + i, apart.dot(linear));
        }
        aimAlong(axisB);
        addFreedom(apart.dot(axisB), 0);
    }

    private void buildDistance() {
        boolean free = has(Joints.LIMITS | Joints.SPRING | Joints.MOTOR);
        if (free ? has(Joints.LIMITS) && value(Joints.MAX) < NARROW : value(Joints.REST_LENGTH) < NARROW) {
            holdAnchor(JointRows.HOLD);
            return;
        }
        double length = u.set(apart).normalize();
        aimAlong(length > NARROW ? u : axisB);
        rows.across.set(linear);
        rows.bendRadius = length;
        if (free) {
            addFreedom(length, value(Joints.REST_LENGTH));
        } else {
            add(JointRows.HOLD, 0, length - value(Joints.REST_LENGTH));
        }
    }

    private void holdAnchor(int role) {
        for (int i = 0; i < 3; i++) {
            aimAlong(u.setAlong(i, 1));
            add(role, i, apart.dot(linear));
        }
    }

    private void holdRotation(int role, int firstSlot) {
        frameA.turnFrom(frameB, turned);
        for (int i = 0; i < 3; i++) {
            aimAbout(u.setAlong(i, 1));
            add(role, firstSlot + i, turned.dot(leverA));
        }
    }

    /** Adds the spring, motor and limits of the one motion that is free, along the present aim. */
    private void addFreedom(double position, double rest) {
        if (has(Joints.SPRING)) {
            add(JointRows.SPRING, Joints.FIRST_SPRING_ROW, position - rest);
        }
        addMotorAndLimits(position, has(Joints.LIMITS), value(Joints.MIN), value(Joints.MAX));
    }

    private void addMotorAndLimits(double position, boolean limited, double min, double max) {
        joints.set(rows.joint, Joints.WANTED, 0);
        if (limited && max - min < NARROW) {
            add(JointRows.HOLD, LOCK_ROW, position - min);
            return;
        }
        double below = limited ? position - min : Double.POSITIVE_INFINITY;
        double above = limited ? max - position : Double.POSITIVE_INFINITY;
        if (has(Joints.MOTOR) && value(Joints.MAX_FORCE) > 0 && add(JointRows.MOTOR, Joints.MOTOR_ROW, 0)) {
            drive(position, Math.max(0, below), Math.max(0, above));
        }
        if (limited) {
            // A rope's ends may pass each other, so a least length of zero holds nothing.
            if (joints.type(rows.joint) != JointType.DISTANCE || min > 0) {
                add(JointRows.LIMIT, Joints.LOWER_ROW, below);
            }
            linear.negate();
            leverA.negate();
            leverB.negate();
            add(JointRows.LIMIT, Joints.UPPER_ROW, above);
        }
    }

    /** Gives the motor's row its speed. It never drives past a limit, so the two do not fight. */
    private void drive(double position, double below, double above) {
        double speed = value(Joints.SPEED);
        double way = Double.POSITIVE_INFINITY;
        if (has(Joints.TARGETED)) {
            way = Math.abs(value(Joints.TARGET) - position);
            double mass = Math.max(Double.MIN_NORMAL, freeMass.ofLast(rows));
            double stoppable = Math.sqrt(2 * BRAKING * way * value(Joints.MAX_FORCE) / mass);
            double homing = way * Math.min(HOMING_RATE, JointPass.CORRECTION / substep);
            speed = Math.copySign(
                    Math.min(Math.abs(speed), Math.min(stoppable, homing)), value(Joints.TARGET) - position);
        }
        speed = Math.max(-below / substep, Math.min(above / substep, speed));
        rows.data[JointRows.STRIDE * (rows.count - 1) + JointRows.ERROR] = speed;
        if (Math.min(way, speed > 0 ? above : below) > ARRIVED) {
            joints.set(rows.joint, Joints.WANTED, speed);
        }
    }

    private void aimAlong(V3 direction) {
        linear.set(direction);
        leverA.setCross(armA, linear);
        leverB.setCross(armB, linear);
    }

    private void aimAbout(V3 axis) {
        linear.zero();
        leverA.set(axis);
        leverB.set(axis);
    }

    private boolean add(int role, int slot, double error) {
        boolean added = rows.add(role, slot, linear, leverA, leverB, error);
        if (added && role == JointRows.SPRING) {
            rows.soften(freeMass.ofLast(rows) * rows.spring.massScale / rows.spring.impulseScale);
        }
        return added;
    }

    private boolean has(int feature) {
        return joints.has(rows.joint, feature);
    }

    private double value(int field) {
        return joints.data.values[at + field];
    }
}
