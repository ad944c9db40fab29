package dev.plumbline.scene;

import dev.plumbline.core.JointType;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.field.JointFields;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A joint between two bodies, or between a body and the world. Immutable. */
public final class Joint implements Item {
    private final Fields fields;

    /** Degrees for a hinge, metres for a slider or a distance joint, and 0 to the cone's half angle for a ball. */
    public record Limits(double min, double max) {}

    /** A pull back to the loaded pose: a frequency in hertz, and a damping ratio. */
    public record Spring(double frequency, double damping) {}

    /**
     * Degrees or metres a second, with at most this torque or force.
     *
     * @param target an angle, travel or length to go to and hold, or null to keep going
     */
    public record Motor(
            double speed, double maxForce, @Nullable Double target) {
        public Motor(double speed, double maxForce) {
            this(speed, maxForce, null);
        }
    }

    private Joint(Fields fields) {
        this.fields = fields;
    }

    /** One with the default for everything else. */
    public static Joint of(String id, JointType type, String a) {
        return new Joint(new Fields(id, type, a));
    }

    @Override
    public String id() {
        return fields.id;
    }

    @Override
    public Joint withId(String id) {
        return changed(copy -> copy.id = id);
    }

    public JointType type() {
        return fields.type;
    }

    public Joint withType(JointType type) {
        return changed(copy -> copy.type = type);
    }

    public String a() {
        return fields.a;
    }

    public Joint withA(String a) {
        return changed(copy -> copy.a = a);
    }

    /** The other body, or null for the world. */
    public @Nullable String b() {
        return fields.b;
    }

    public Joint withB(@Nullable String b) {
        return changed(copy -> copy.b = b);
    }

    /** Whether this is the id of one of its two bodies. */
    public boolean joins(String body) {
        return body.equals(a()) || body.equals(b());
    }

    /** A world point at load, or null for the position of {@link #a}. */
    public @Nullable Vec3 anchor() {
        return fields.anchor;
    }

    public Joint withAnchor(@Nullable Vec3 anchor) {
        return changed(copy -> copy.anchor = anchor);
    }

    /** A distance joint's other end, or null for the position of {@link #b}. */
    public @Nullable Vec3 anchorB() {
        return fields.anchorB;
    }

    public Joint withAnchorB(@Nullable Vec3 anchorB) {
        return changed(copy -> copy.anchorB = anchorB);
    }

    /** A world direction at load, of any non-zero length. */
    public Vec3 axis() {
        return fields.axis;
    }

    public Joint withAxis(Vec3 axis) {
        return changed(copy -> copy.axis = axis);
    }

    public @Nullable Limits limits() {
        return fields.limits;
    }

    public Joint withLimits(@Nullable Limits limits) {
        return changed(copy -> copy.limits = limits);
    }

    public @Nullable Spring spring() {
        return fields.spring;
    }

    public Joint withSpring(@Nullable Spring spring) {
        return changed(copy -> copy.spring = spring);
    }

    public @Nullable Motor motor() {
        return fields.motor;
    }

    public Joint withMotor(@Nullable Motor motor) {
        return changed(copy -> copy.motor = motor);
    }

    /** The degrees that a ball joint may turn about its axis, or null for any. */
    public @Nullable Limits twist() {
        return fields.twist;
    }

    public Joint withTwist(@Nullable Limits twist) {
        return changed(copy -> copy.twist = twist);
    }

    /** The newtons past which it breaks, or null for never. */
    public @Nullable Double breakForce() {
        return fields.breakForce;
    }

    public Joint withBreakForce(@Nullable Double breakForce) {
        return changed(copy -> copy.breakForce = breakForce);
    }

    /** The newton metres past which it breaks, or null for never. */
    public @Nullable Double breakTorque() {
        return fields.breakTorque;
    }

    public Joint withBreakTorque(@Nullable Double breakTorque) {
        return changed(copy -> copy.breakTorque = breakTorque);
    }

    /** Whether its two bodies collide. */
    public boolean collide() {
        return fields.collide;
    }

    public Joint withCollide(boolean collide) {
        return changed(copy -> copy.collide = collide);
    }

    @Override
    public @Nullable FreeJson properties() {
        return fields.properties;
    }

    @Override
    public Joint withProperties(@Nullable FreeJson properties) {
        return changed(copy -> copy.properties = properties);
    }

    private Joint changed(Consumer<Fields> change) {
        return new Joint(fields.changed(change));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other || (other instanceof Joint that && JointFields.JOINT.equal(this, that));
    }

    @Override
    public int hashCode() {
        return JointFields.JOINT.hash(this);
    }

    @Override
    public String toString() {
        return JointFields.JOINT.describe(this);
    }

    private static final class Fields extends Copyable<Fields> {
        String id;
        JointType type;
        String a;

        @Nullable
        String b;

        @Nullable
        Vec3 anchor;

        @Nullable
        Vec3 anchorB;

        Vec3 axis = Vec3.Y;

        @Nullable
        Limits limits;

        @Nullable
        Spring spring;

        @Nullable
        Motor motor;

        @Nullable
        Limits twist;

        @Nullable
        Double breakForce;

        @Nullable
        Double breakTorque;

        boolean collide;

        @Nullable
        FreeJson properties;

        Fields(String id, JointType type, String a) {
            this.id = id;
            this.type = type;
            this.a = a;
        }
    }
}
