package dev.plumbline.core;

import dev.plumbline.core.internal.Require;
import dev.plumbline.core.internal.joint.JointSpec;
import dev.plumbline.core.internal.joint.Joints;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a joint is to be. It takes its bodies as they stand when it is added: that pose is the zero of its limits, and
 * where its spring pulls. Joined bodies do not collide with each other.
 */
public final class JointDef {
    final JointSpec spec;
    final BodyId a;

    @Nullable
    BodyId b;

    String name = "";

    private JointDef(JointType type, BodyId a) {
        spec = new JointSpec(Require.given("type", type));
        this.a = Require.given("a", a);
    }

    /** Joins a body to the world, at its own position, about the Y axis. */
    public static JointDef of(JointType type, BodyId a) {
        return new JointDef(type, a);
    }

    /** What its handle calls it. */
    public JointDef name(String name) {
        this.name = Require.given("name", name);
        return this;
    }

    /** Joins it to another body in place of the world. */
    public JointDef to(BodyId b) {
        if (Require.given("b", b).equals(a)) {
            throw Require.refusal("b", "another body than a", b);
        }
        this.b = b;
        return this;
    }

    /** A world point. For a distance joint, it is the end on the first body. */
    public JointDef anchor(Vec3 anchor) {
        spec.anchor = Require.vector("anchor", anchor);
        return this;
    }

    /** A distance joint's other end, which by default is the position of the other body. */
    public JointDef anchorB(Vec3 anchorB) {
        refuseUnless(spec.type == JointType.DISTANCE, "anchorB");
        spec.anchorB = Require.vector("anchorB", anchorB);
        return this;
    }

    /** A world direction of any non-zero length: of a hinge, of a slider, or through the middle of a ball's cone. */
    public JointDef axis(Vec3 axis) {
        Require.direction("axis", axis, spec.axis);
        return this;
    }

    /**
     * Bounds the first body's motion against the other: degrees of right-handed turn for a hinge, metres of travel for a
     * slider, lengths for a distance joint, and 0 to the half angle of a cone for a ball.
     */
    public JointDef limits(double min, double max) {
        refuseUnless(spec.type != JointType.FIXED, "limits");
        if (!Double.isFinite(min) || !Double.isFinite(max) || min > max) {
            throw Require.refusal("min and max", "finite and in that order", List.of(min, max));
        }
        if (spec.type == JointType.BALL) {
            Require.between("min", min, 0, 0);
        }
        spec.features |= Joints.LIMITS;
        spec.min = toInternal(spec.type, min);
        spec.max = toInternal(spec.type, max);
        return this;
    }

    /** Pulls the free motion back, at a frequency in hertz and with a damping ratio. A fixed joint becomes springy. */
    public JointDef spring(double frequency, double damping) {
        Require.notNegative("frequency", frequency);
        spec.damping = Math.min(Require.notNegative("damping", damping), Require.LARGEST);
        spec.frequency = Math.min(frequency, Require.LARGEST);
        spec.features |= Joints.SPRING;
        return this;
    }

    /** Drives it about or along its axis, at degrees or metres a second, with at most this torque or force. */
    public JointDef motor(double speed, double maxForce) {
        checkMotor(spec.type, speed, maxForce);
        spec.features |= Joints.MOTOR;
        spec.speed = toInternal(spec.type, speed);
        spec.maxForce = maxForce;
        return this;
    }

    static void checkMotor(JointType type, double speed, double maxForce) {
        if (type == JointType.FIXED) {
            throw new IllegalArgumentException("motor has no meaning for a FIXED joint");
        }
        Require.number("speed", speed);
        Require.notNegative("maxForce", maxForce);
    }

    /** Degrees to radians, for the types that turn. */
    static double toInternal(JointType type, double value) {
        double bounded = Math.max(-Require.LARGEST, Math.min(Require.LARGEST, value));
        return type == JointType.HINGE || type == JointType.BALL ? bounded * (Math.PI / 180) : bounded;
    }

    private void refuseUnless(boolean allowed, String part) {
        if (!allowed) {
            throw new IllegalArgumentException(part + " has no meaning for a " + spec.type + " joint");
        }
    }
}
