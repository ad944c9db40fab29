package dev.plumbline.plugins.godot;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.JointType;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import dev.plumbline.plugins.support.JointFrames;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.format.Transfer;
import dev.plumbline.scene.geometry.Affine;
import org.jspecify.annotations.Nullable;

/** Writes joints. Godot measures the second body against the first, clockwise about Z and forwards along X. */
final class GodotJoints {
    /** Godot Physics measures the angle with a quick approximation, which is up to 4 degrees off, and a motor presses further. */
    private static final String ROUGH_LIMITS = "under Godot Physics it stops up to 6 degrees from its limits";

    private final Scene scene;
    private final NodeTree tree;
    private final Transfer transfer;

    GodotJoints(Scene scene, NodeTree tree, Transfer transfer) {
        this.scene = scene;
        this.tree = tree;
        this.transfer = transfer;
    }

    void add(Joint given) {
        if (given.type() == JointType.DISTANCE) {
            transfer.lost(given.id(), "the joint, since Godot has no distance joint");
            return;
        }
        Joint joint = stoppedAtTarget(given);
        JointFrames.loseStrength(joint, transfer);
        Pose frame = JointFrames.of(scene, joint).a();
        Node node =
                switch (joint.type()) {
                    case HINGE -> hinge(joint, turned(frame, 90));
                    case SLIDER -> slider(joint, turned(frame, 180));
                    case BALL -> ball(joint, frame);
                    default -> tree.add(joint, "Generic6DOFJoint3D", null, frame);
                };
        String b = joint.b();
        if (!node.type.equals("PinJoint3D") && !canTurn(joint.a()) && !canTurn(b)) {
            transfer.rough(joint.id(), "it works only under Jolt Physics, since neither of its bodies can turn");
        }
        node.properties
                .set("node_a", path(node, tree.node(joint.a())))
                .set("node_b", path(node, b == null ? world(node) : tree.node(b)));
        if (joint.collide()) {
            node.properties.set("exclude_nodes_from_collision", false);
        }
        if (joint.spring() != null) {
            transfer.lost(joint.id(), "its spring");
        }
        if (joint.motor() != null && joint.type() != JointType.HINGE && joint.type() != JointType.SLIDER) {
            transfer.lost(joint.id(), "its motor");
        }
    }

    private boolean canTurn(@Nullable String id) {
        Body body = id == null ? null : scene.bodies().find(id);
        return body != null && body.type() == BodyType.DYNAMIC && !body.lockRotation();
    }

    /** A body with no shape, which stands for the world. Jolt Physics mirrors a joint that has only one body. */
    private static Node world(Node joint) {
        Node world = joint.child("World", "StaticBody3D", Affine.IDENTITY);
        world.properties.set("collision_layer", "0").set("collision_mask", "0");
        return world;
    }

    /** Godot's motors have only a speed, so one with a target drives the joint against a limit there. */
    private Joint stoppedAtTarget(Joint joint) {
        Joint.Motor motor = joint.motor();
        if (motor == null || motor.target() == null) {
            return joint;
        }
        Joint.Limits limits = joint.limits();
        double target =
                limits == null ? motor.target() : Math.max(limits.min(), Math.min(limits.max(), motor.target()));
        if (joint.type() == JointType.HINGE && Math.abs(target) >= 180) {
            return JointFrames.withoutTarget(joint, transfer);
        }
        Joint driven =
                joint.withMotor(new Joint.Motor(Math.signum(target) * Math.abs(motor.speed()), motor.maxForce()));
        if (target == 0) {
            transfer.rough(joint.id(), "its motor is a brake, which does not take it back to its target");
            return driven;
        }
        transfer.rough(joint.id(), "its motor runs against a limit at its target");
        return driven.withLimits(
                target > 0
                        ? new Joint.Limits(limits == null ? 0 : limits.min(), target)
                        : new Joint.Limits(target, limits == null ? 0 : limits.max()));
    }

    private Node hinge(Joint joint, Pose frame) {
        Node node = tree.add(joint, "HingeJoint3D", null, frame);
        Joint.Limits limits = joint.limits();
        if (limits != null) {
            transfer.rough(joint.id(), ROUGH_LIMITS);
            node.properties
                    .set("angular_limit/enable", true)
                    .set("angular_limit/upper", Math.toRadians(limits.max()))
                    .set("angular_limit/lower", Math.toRadians(limits.min()));
        }
        Joint.Motor motor = joint.motor();
        if (motor != null) {
            // Godot Physics spends the whole impulse in each iteration, and Jolt once in a step. No value suits both.
            transfer.rough(
                    joint.id(), "under Godot Physics its motor's force is multiplied by the solver's iterations");
            node.properties
                    .set("motor/enable", true)
                    .set("motor/target_velocity", Math.toRadians(motor.speed()))
                    .set(
                            "motor/max_impulse",
                            motor.maxForce() / scene.settings().tickRate());
        }
        return node;
    }

    private Node slider(Joint joint, Pose frame) {
        Joint.Limits limits = joint.limits();
        Joint.Motor motor = joint.motor();
        // A lower limit above the upper one means none.
        double upper = limits == null ? -1 : limits.max();
        double lower = limits == null ? 1 : limits.min();
        if (motor == null) {
            Node node = tree.add(joint, "SliderJoint3D", null, frame);
            node.properties.set("linear_limit/upper_distance", upper).set("linear_limit/lower_distance", lower);
            return node;
        }
        transfer.rough(joint.id(), "its motor runs only under Jolt Physics");
        Node node = tree.add(joint, "Generic6DOFJoint3D", null, frame);
        node.properties
                .set("linear_limit_x/enabled", limits != null)
                .set("linear_limit_x/upper_distance", upper)
                .set("linear_limit_x/lower_distance", lower)
                .set("linear_motor_x/enabled", true)
                .set("linear_motor_x/target_velocity", motor.speed())
                .set("linear_motor_x/force_limit", motor.maxForce());
        return node;
    }

    private Node ball(Joint joint, Pose frame) {
        Joint.Limits limits = joint.limits();
        if (limits == null && joint.twist() == null) {
            return tree.add(joint, "PinJoint3D", null, frame);
        }
        transfer.rough(joint.id(), ROUGH_LIMITS);
        if (limits != null) {
            transfer.rough(joint.id(), "under Jolt Physics its cone is a pyramid, so it swings further at the corners");
        }
        Node node = tree.add(joint, "ConeTwistJoint3D", null, frame);
        node.properties
                .set("swing_span", limits == null ? Math.PI : Math.toRadians(limits.max()))
                .set("twist_span", twistSpan(joint));
        return node;
    }

    /** Radians either way. */
    private double twistSpan(Joint joint) {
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

    private static String path(Node from, Node to) {
        return "NodePath(" + Section.quote(from.pathTo(to)) + ")";
    }
}
