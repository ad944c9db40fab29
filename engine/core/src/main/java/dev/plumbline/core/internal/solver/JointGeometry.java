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
    private final Bodies bodies;
    private final Motion motion;
    private final Joints joints;
    private final SolverBodies solved;
    private JointRows rows = new JointRows();
    private int at;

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

    void build(JointRows target) {
        rows = target;
        rows.count = 0;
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
        if (has(Joints.SPRING)) {
            holdRotation(JointRows.SPRING, Joints.FIRST_SPRING_ROW);
        }
        if (has(Joints.MOTOR)) {
            aimAbout(axisA);
            add(JointRows.MOTOR, Joints.MOTOR_ROW, 0);
        }
        if (has(Joints.LIMITS)) {
            double sine = u.setCross(axisA, axisB).normalize();
            aimAbout(sine > 1e-9 ? u : u.setPerpendicular(axisB));
            add(JointRows.LIMIT, Joints.UPPER_ROW, value(Joints.MAX) - Trig.atan2(sine, axisA.dot(axisB)));
        }
    }

    private void buildHinge() {
        holdAnchor(JointRows.HOLD);
        turned.setCross(axisB, axisA);
        for (int i = 1; i < 3; i++) {
            aimAbout(frameB.rotate(u.setAlong(i, 1)));
            add(JointRows.HOLD, 2 + i, turned.dot(leverA));
        }
        rotation.setProduct(rotation.set(frameB).invert(), frameA);
        double change = 2 * Trig.atan2(rotation.x, rotation.w) - value(Joints.ANGLE);
        joints.data.values[at + Joints.ANGLE] += change - 2 * Math.PI * Math.rint(change / (2 * Math.PI));
        aimAbout(axisB);
        addFreedom(value(Joints.ANGLE), 0);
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
        double length = u.set(apart).normalize();
        aimAlong(length > 1e-9 ? u : axisB);
        if (has(Joints.LIMITS | Joints.SPRING | Joints.MOTOR)) {
            addFreedom(length, value(Joints.REST_LENGTH));
        } else if (value(Joints.REST_LENGTH) > 1e-9) {
            add(JointRows.HOLD, 0, length - value(Joints.REST_LENGTH));
        } else {
            holdAnchor(JointRows.HOLD);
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
        if (has(Joints.MOTOR)) {
            add(JointRows.MOTOR, Joints.MOTOR_ROW, 0);
        }
        if (has(Joints.LIMITS)) {
            // A rope's ends may pass each other, so a least length of zero holds nothing.
            if (joints.type(rows.joint) != JointType.DISTANCE || value(Joints.MIN) > 0) {
                add(JointRows.LIMIT, Joints.LOWER_ROW, position - value(Joints.MIN));
            }
            linear.negate();
            leverA.negate();
            leverB.negate();
            add(JointRows.LIMIT, Joints.UPPER_ROW, value(Joints.MAX) - position);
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

    private void add(int role, int slot, double error) {
        rows.add(role, slot, linear, leverA, leverB, error);
    }

    private boolean has(int feature) {
        return joints.has(rows.joint, feature);
    }

    private double value(int field) {
        return joints.data.values[at + field];
    }
}
