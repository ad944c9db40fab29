package dev.plumbline.plugins.godot;

import dev.plumbline.core.JointType;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import dev.plumbline.plugins.support.JointFrames;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.format.Transfer;

/** Writes joints. Godot measures the second body against the first, clockwise about Z and forwards along X. */
final class GodotJoints {
    private GodotJoints() {}

    static void add(Scene scene, Joint given, Tscn file, Transfer transfer) {
        if (given.type() == JointType.DISTANCE) {
            transfer.lost(given.id(), "the joint, since Godot has no distance joint");
            return;
        }
        Joint joint = JointFrames.withoutTarget(given, transfer);
        JointFrames.loseStrength(joint, transfer);
        Pose frame = JointFrames.of(scene, joint).a();
        Joint.Limits limits = joint.limits();
        Tscn.Section node =
                switch (joint.type()) {
                    case HINGE -> hinge(scene, joint, file.item(joint, "HingeJoint3D", null, turned(frame, 90)));
                    // A lower limit above the upper one means none.
                    case SLIDER ->
                        file.item(joint, "SliderJoint3D", null, turned(frame, 180))
                                .set("linear_limit/upper_distance", limits == null ? -1 : limits.max())
                                .set("linear_limit/lower_distance", limits == null ? 1 : limits.min());
                    case BALL ->
                        limits == null && joint.twist() == null
                                ? file.item(joint, "PinJoint3D", null, frame)
                                : file.item(joint, "ConeTwistJoint3D", null, frame)
                                        .set("swing_span", limits == null ? Math.PI : Math.toRadians(limits.max()))
                                        .set("twist_span", twistSpan(joint, transfer));
                    default -> file.item(joint, "Generic6DOFJoint3D", null, frame);
                };
        node.set("node_a", nodePath(file, joint.a()));
        String b = joint.b();
        if (b != null) {
            node.set("node_b", nodePath(file, b));
        }
        if (joint.collide()) {
            node.set("exclude_nodes_from_collision", false);
        }
        if (joint.spring() != null) {
            transfer.lost(joint.id(), "its spring");
        }
        if (joint.motor() != null && joint.type() != JointType.HINGE) {
            transfer.lost(joint.id(), "its motor");
        }
    }

    /** Radians either way. */
    private static double twistSpan(Joint joint, Transfer transfer) {
        Joint.Limits twist = joint.twist();
        if (twist == null) {
            return Math.PI;
        }
        double widest = Math.min(180, Math.max(-twist.min(), twist.max()));
        if (twist.min() != -widest || twist.max() != widest) {
            transfer.rough(joint.id(), "it twists as far one way as the other, up to half a turn");
        }
        return Math.toRadians(widest);
    }

    private static Pose turned(Pose frame, double degreesAboutY) {
        return frame.times(new Pose(Vec3.ZERO, Quat.aboutAxis(Vec3.Y, degreesAboutY)));
    }

    private static Tscn.Section hinge(Scene scene, Joint joint, Tscn.Section node) {
        Joint.Limits limits = joint.limits();
        if (limits != null) {
            node.set("angular_limit/enable", true)
                    .set("angular_limit/upper", Math.toRadians(limits.max()))
                    .set("angular_limit/lower", Math.toRadians(limits.min()));
        }
        Joint.Motor motor = joint.motor();
        if (motor != null) {
            node.set("motor/enable", true)
                    .set("motor/target_velocity", Math.toRadians(motor.speed()))
                    .set(
                            "motor/max_impulse",
                            motor.maxForce() / scene.settings().tickRate());
        }
        return node;
    }

    private static String nodePath(Tscn file, String id) {
        return "NodePath(" + Tscn.quote("../" + file.path(id)) + ")";
    }
}
