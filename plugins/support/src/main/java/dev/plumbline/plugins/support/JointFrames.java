package dev.plumbline.plugins.support;

import dev.plumbline.core.JointType;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.format.Transfer;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A joint's two ends in the world at load, each with X along the joint's axis.
 *
 * @param a the end on the joint's first body
 * @param b the end on its second body, or on the world
 */
public record JointFrames(Pose a, Pose b) {
    /** What is rough about a motor with a target in a format that has only drives. */
    public static final String UNLIMITED_SPEED = "its motor goes to its target with no limit on its speed";

    /** A drive to a target closes the rest of its way at this many times the distance a second. */
    private static final double HOMING_RATE = 5;

    public static JointFrames of(Scene scene, Joint joint) {
        Quat turn = turningXTo(joint.axis());
        Vec3 anchor = Objects.requireNonNullElse(
                joint.anchor(), bodyPose(scene, joint.a()).position());
        Vec3 other = joint.type() == JointType.DISTANCE
                ? Objects.requireNonNullElse(
                        joint.anchorB(), bodyPose(scene, joint.b()).position())
                : anchor;
        return new JointFrames(new Pose(anchor, turn), new Pose(other, turn));
    }

    /** The same ends, each in the frame of its body. */
    public JointFrames local(Scene scene, Joint joint) {
        return new JointFrames(
                bodyPose(scene, joint.a()).inverse().times(a),
                bodyPose(scene, joint.b()).inverse().times(b));
    }

    /** Where a joint's body is at load. Null stands for the world. */
    private static Pose bodyPose(Scene scene, @Nullable String id) {
        return id == null ? Pose.IDENTITY : scene.bodies().require(id).startPose();
    }

    /** The lengths that a distance joint allows: without limits, the one at load. */
    public Joint.Limits lengths(Joint joint) {
        double length = a.position().distanceTo(b.position());
        return Objects.requireNonNullElse(joint.limits(), new Joint.Limits(length, length));
    }

    /** Lists a joint's strength as lost, for a format whose joints never break. */
    public static void loseStrength(Joint joint, Transfer transfer) {
        if (joint.breakForce() != null || joint.breakTorque() != null) {
            transfer.lost(joint.id(), "the load at which it breaks");
        }
    }

    /** The joint without a motor that has a target, which is listed as lost. At a steady speed it would never stop. */
    public static Joint withoutTarget(Joint joint, Transfer transfer) {
        if (joint.motor() == null || joint.motor().target() == null) {
            return joint;
        }
        transfer.lost(joint.id(), "its motor, which has a target");
        return joint.withMotor(null);
    }

    /** A spring's acceleration for each unit of offset. */
    public static double stiffness(Joint.Spring spring) {
        return Math.pow(2 * Math.PI * spring.frequency(), 2);
    }

    /** A spring's acceleration for each unit of speed. */
    public static double damping(Joint.Spring spring) {
        return 4 * Math.PI * spring.damping() * spring.frequency();
    }

    /** A damping for a drive that pushes with the motor's whole force once it is 0.01 m/s or rad/s off its speed. */
    public static double damping(Joint.Motor motor) {
        return 100 * motor.maxForce();
    }

    /** The stiffness that, with that damping, takes a drive to the motor's target. */
    public static double stiffness(Joint.Motor motor) {
        return HOMING_RATE * damping(motor);
    }

    /** A rotation that turns X to this direction, and keeps Y as near to up as it can. */
    private static Quat turningXTo(Vec3 direction) {
        Vec3 x = direction.normalized();
        Vec3 other = Math.abs(x.y()) < 0.9 ? Vec3.Y : Vec3.Z;
        return Quat.fromAxes(x, other.minus(x.times(other.dot(x))).normalized());
    }
}
