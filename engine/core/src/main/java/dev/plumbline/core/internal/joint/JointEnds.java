package dev.plumbline.core.internal.joint;

import dev.plumbline.core.internal.body.Bodies;
import dev.plumbline.core.internal.math.Q4;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.state.Edges;

/** Scratch that holds a joint's two anchors and frames in world space, for where its bodies are between ticks. */
public final class JointEnds {
    public final V3 anchorA = new V3();
    public final V3 anchorB = new V3();
    /** As B holds it. */
    public final V3 axis = new V3();

    private final Q4 frameA = new Q4();
    private final Q4 frameB = new Q4();
    private final Q4 turn = new Q4();
    private final V3 v = new V3();
    private final Bodies bodies;
    private final Joints joints;
    private int joint;

    public JointEnds(Bodies bodies, Joints joints) {
        this.bodies = bodies;
        this.joints = joints;
    }

    public JointEnds of(int newJoint) {
        joint = newJoint;
        place(joints.edges.a(joint), Joints.at(joint) + Joints.END_A, anchorA, frameA);
        place(joints.edges.b(joint), Joints.at(joint) + Joints.END_B, anchorB, frameB);
        frameB.rotate(axis.set(1, 0, 0));
        return this;
    }

    /** Radians of turn about the axis, or metres of travel or length. */
    public double position() {
        return switch (joints.type(joint)) {
            case HINGE, BALL ->
                joints.angle(joint, turn.setProduct(turn.set(frameB).invert(), frameA));
            case SLIDER -> v.setDifference(anchorA, anchorB).dot(axis);
            case DISTANCE -> v.setDifference(anchorA, anchorB).length();
            case FIXED -> 0;
        };
    }

    private void place(int body, int at, V3 anchor, Q4 frame) {
        anchor.load(joints.data.values, at);
        frame.load(joints.data.values, at + 3);
        if (body != Edges.NONE) {
            bodies.rotation(body, turn).rotate(anchor).add(bodies.position(body, v));
            frame.setProduct(turn, frame);
        }
    }
}
