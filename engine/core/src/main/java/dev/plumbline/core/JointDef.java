package dev.plumbline.core;

import dev.plumbline.core.internal.Require;
import dev.plumbline.core.internal.joint.JointSpec;
import dev.plumbline.core.internal.joint.Joints;
import dev.plumbline.core.internal.tap.Facts;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a joint is to be. It takes its bodies as they stand when it is added: that pose is the zero of its limits, and
 * where its spring pulls. Joined bodies do not collide with each other, unless it says so.
 */
public final class JointDef {
    final JointSpec spec;
    final BodyId a;

    @Nullable
    BodyId b;

    String name = "";

    private Vec3 axis = Vec3.Y;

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
        refuseUnless(spec.type == JointType.DISTANCE, "anchorB", spec.type);
        spec.anchorB = Require.vector("anchorB", anchorB);
        return this;
    }

    /** A world direction of any non-zero length: of a hinge, of a slider, or through the middle of a ball's cone. */
    public JointDef axis(Vec3 axis) {
        Require.direction("axis", axis, spec.axis);
        this.axis = axis;
        return this;
    }

    /**
     * Bounds the first body's motion against the other: degrees of right-handed turn for a hinge, metres of travel for a
     * slider, lengths for a distance joint, and 0 to the half angle of a cone for a ball.
     */
    public JointDef limits(double min, double max) {
        checkLimits(spec.type, min, max);
        spec.features |= Joints.LIMITS;
        spec.min = toInternal(spec.type, min);
        spec.max = toInternal(spec.type, max);
        return this;
    }

    /** Bounds a ball joint's right-handed turn about its axis, in degrees. */
    public JointDef twist(double min, double max) {
        checkTwist(spec.type, min, max);
        spec.features |= Joints.TWIST;
        spec.twistMin = toInternal(spec.type, min);
        spec.twistMax = toInternal(spec.type, max);
        return this;
    }

    /** Pulls the free motion back, at a frequency in hertz and with a damping ratio. A fixed joint becomes springy. */
    public JointDef spring(double frequency, double damping) {
        double hertz = springValue("frequency", frequency);
        spec.damping = springValue("damping", damping);
        spec.frequency = hertz;
        spec.features |= Joints.SPRING;
        return this;
    }

    /** Drives it about or along its axis, at degrees or metres a second, with at most this torque or force. */
    public JointDef motor(double speed, double maxForce) {
        checkMotor(spec.type, speed, maxForce);
        spec.features = (spec.features | Joints.MOTOR) & ~Joints.TARGETED;
        spec.speed = toInternal(spec.type, speed);
        spec.maxForce = maxForce;
        return this;
    }

    /** Drives it to an angle, a travel or a length, at no more than the speed whatever its sign, and holds it there. */
    public JointDef motor(double speed, double maxForce, double target) {
        Require.number("target", target);
        motor(speed, maxForce);
        spec.features |= Joints.TARGETED;
        spec.target = toInternal(spec.type, target);
        return this;
    }

    /** It breaks once its force passes this many newtons. The default is infinity. */
    public JointDef breakForce(double force) {
        spec.breakForce = strength("force", force);
        return this;
    }

    /** It breaks once its torque passes this many newton metres. The default is infinity. */
    public JointDef breakTorque(double torque) {
        spec.breakTorque = strength("torque", torque);
        return this;
    }

    /** Whether its two bodies collide. By default they do not. */
    public JointDef collide(boolean collide) {
        spec.features = collide ? spec.features | Joints.COLLIDE : spec.features & ~Joints.COLLIDE;
        return this;
    }

    /** Its anchors and axis, with the defaults that it has in a world as that now stands. */
    Facts.Placing placing(Space world) {
        Vec3 anchor = spec.anchor == null ? world.position(a) : spec.anchor;
        return new Facts.Placing(
                anchor, spec.anchorB != null ? spec.anchorB : b == null ? anchor : world.position(b), axis);
    }

    static void checkLimits(JointType type, double min, double max) {
        refuseUnless(type != JointType.FIXED, "limits", type);
        checkRange(min, max);
        if (type == JointType.BALL) {
            Require.between("min", min, 0, 0);
        }
    }

    static void checkTwist(JointType type, double min, double max) {
        refuseUnless(type == JointType.BALL, "twist", type);
        checkRange(min, max);
    }

    static void checkMotor(JointType type, double speed, double maxForce) {
        refuseUnless(type != JointType.FIXED, "motor", type);
        Require.number("speed", speed);
        Require.notNegative("maxForce", maxForce);
    }

    static double springValue(String name, double value) {
        return Math.min(Require.notNegative(name, value), Require.LARGEST);
    }

    static double strength(String name, double value) {
        if (!(value >= 0)) {
            throw Require.refusal(name, "at least 0", value);
        }
        return value;
    }

    /** Degrees to radians, for the types that turn. */
    static double toInternal(JointType type, double value) {
        double bounded = Math.max(-Require.LARGEST, Math.min(Require.LARGEST, value));
        return type == JointType.HINGE || type == JointType.BALL ? bounded * (Math.PI / 180) : bounded;
    }

    private static void checkRange(double min, double max) {
        if (!Double.isFinite(min) || !Double.isFinite(max) || min > max) {
            throw Require.refusal("min and max", "finite and in that order", List.of(min, max));
        }
    }

    private static void refuseUnless(boolean allowed, String part, JointType type) {
        if (!allowed) {
            throw new IllegalArgumentException(part + " has no meaning for a " + type + " joint");
        }
    }
}
