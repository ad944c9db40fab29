package dev.plumbline.scene;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.Combine;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.field.BodyFields;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A collider or sensor of a scene. Immutable. */
public final class Body implements Item {
    private static final Fields DEFAULTS = new Fields();

    // Only these differ from body to body. Sharing the rest until it changes keeps a million bodies small.
    private final String id;
    private final ShapeDef shape;
    private final Vec3 position;
    private final Rotation rotation;
    private final Fields fields;

    private Body(String id, ShapeDef shape, Vec3 position, Rotation rotation, Fields fields) {
        this.id = id;
        this.shape = shape;
        this.position = position;
        this.rotation = rotation;
        this.fields = fields;
    }

    /** One with the default for everything else. */
    public static Body of(String id, ShapeDef shape) {
        return new Body(id, shape, Vec3.ZERO, Rotation.NONE, DEFAULTS);
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    public Body withId(String id) {
        return new Body(id, shape, position, rotation, fields);
    }

    public ShapeDef shape() {
        return shape;
    }

    public Body withShape(ShapeDef shape) {
        return new Body(id, shape, position, rotation, fields);
    }

    public BodyType type() {
        return fields.type;
    }

    public Body withType(BodyType type) {
        return changed(copy -> copy.type = type);
    }

    /** The origin of the body's frame, which need not be its centre of mass. */
    public Vec3 position() {
        return position;
    }

    public Body withPosition(Vec3 position) {
        return new Body(id, shape, position, rotation, fields);
    }

    public Rotation rotation() {
        return rotation;
    }

    public Body withRotation(Rotation rotation) {
        return new Body(id, shape, position, rotation, fields);
    }

    /** Metres a second. */
    public Vec3 velocity() {
        return fields.velocity;
    }

    public Body withVelocity(Vec3 velocity) {
        return changed(copy -> copy.velocity = velocity);
    }

    /** Radians a second. */
    public Vec3 angularVelocity() {
        return fields.angularVelocity;
    }

    public Body withAngularVelocity(Vec3 angularVelocity) {
        return changed(copy -> copy.angularVelocity = angularVelocity);
    }

    public boolean sensor() {
        return fields.sensor;
    }

    public Body withSensor(boolean sensor) {
        return changed(copy -> copy.sensor = sensor);
    }

    /** Whether it is a sensor in which the game ends a fall, so that the audit takes falls into it as meant. */
    public boolean killZone() {
        return fields.killZone;
    }

    public Body withKillZone(boolean killZone) {
        return changed(copy -> copy.killZone = killZone);
    }

    /** Whether it is only art to build over: drawn, but never simulated, queried or exported as collision. */
    public boolean reference() {
        return fields.reference;
    }

    public Body withReference(boolean reference) {
        return changed(copy -> copy.reference = reference);
    }

    /** The model that a reference body is drawn as, or null if it is drawn as its shape. */
    public @Nullable Art art() {
        return fields.art;
    }

    public Body withArt(@Nullable Art art) {
        return changed(copy -> copy.art = art);
    }

    /** Whether it is art that is meant to have no collision, such as grass, so that walking through it is no fault. */
    public boolean decoration() {
        return fields.decoration;
    }

    public Body withDecoration(boolean decoration) {
        return changed(copy -> copy.decoration = decoration);
    }

    public String layer() {
        return fields.layer;
    }

    public Body withLayer(String layer) {
        return changed(copy -> copy.layer = layer);
    }

    /** The layers that it deals with, or null for all of them. */
    public @Nullable List<String> mask() {
        return fields.mask;
    }

    public Body withMask(@Nullable List<String> mask) {
        return changed(copy -> copy.mask = mask == null ? null : List.copyOf(mask));
    }

    /** The id of its collider group, if it has one. */
    public @Nullable String group() {
        return fields.group;
    }

    public Body withGroup(@Nullable String group) {
        return changed(copy -> copy.group = group);
    }

    /**
     * The id of the body or character that it rides on, if any. A file gives a child's pose in its parent's frame, but
     * {@link #position} and {@link #rotation} are in the world like any other body's. Only the body of an {@link Action.Add}
     * keeps the parent's frame, since nobody knows yet where the parent will be.
     */
    public @Nullable String parent() {
        return fields.parent;
    }

    /** A copy that stays where it is, and rides on another body or on none. */
    public Body withParent(@Nullable String parent) {
        return changed(copy -> copy.parent = parent);
    }

    /** Kilograms a cubic metre. It counts only while {@link #mass} is null. */
    public double density() {
        return fields.density;
    }

    /** A copy whose mass follows from this density. */
    public Body withDensity(double density) {
        return changed(copy -> {
            copy.density = density;
            copy.mass = null;
        });
    }

    /** Kilograms, or null if the mass follows from the density. */
    public @Nullable Double mass() {
        return fields.mass;
    }

    /** A copy with this mass in place of a density. Null goes back to the density. */
    public Body withMass(@Nullable Double mass) {
        return changed(copy -> {
            copy.mass = mass;
            copy.density = mass == null ? copy.density : DEFAULTS.density;
        });
    }

    /** In its own frame, or null if it is that of its shape. */
    public @Nullable Vec3 centreOfMass() {
        return fields.centreOfMass;
    }

    public Body withCentreOfMass(@Nullable Vec3 centreOfMass) {
        return changed(copy -> copy.centreOfMass = centreOfMass);
    }

    public double friction() {
        return fields.friction;
    }

    public Body withFriction(double friction) {
        return changed(copy -> copy.friction = friction);
    }

    public double restitution() {
        return fields.restitution;
    }

    public Body withRestitution(double restitution) {
        return changed(copy -> copy.restitution = restitution);
    }

    /** Rolling meets a torque of this times the normal force times the radius of what rolls. */
    public double rollingResistance() {
        return fields.rollingResistance;
    }

    public Body withRollingResistance(double rollingResistance) {
        return changed(copy -> copy.rollingResistance = rollingResistance);
    }

    /** The rule for the friction of its pairs, if it gives one. */
    public @Nullable Combine frictionCombine() {
        return fields.frictionCombine;
    }

    public Body withFrictionCombine(@Nullable Combine frictionCombine) {
        return changed(copy -> copy.frictionCombine = frictionCombine);
    }

    /** The rule for the restitution of its pairs, if it gives one. */
    public @Nullable Combine restitutionCombine() {
        return fields.restitutionCombine;
    }

    public Body withRestitutionCombine(@Nullable Combine restitutionCombine) {
        return changed(copy -> copy.restitutionCombine = restitutionCombine);
    }

    public double linearDamping() {
        return fields.linearDamping;
    }

    public Body withLinearDamping(double linearDamping) {
        return changed(copy -> copy.linearDamping = linearDamping);
    }

    public double angularDamping() {
        return fields.angularDamping;
    }

    public Body withAngularDamping(double angularDamping) {
        return changed(copy -> copy.angularDamping = angularDamping);
    }

    public double gravityScale() {
        return fields.gravityScale;
    }

    public Body withGravityScale(double gravityScale) {
        return changed(copy -> copy.gravityScale = gravityScale);
    }

    public boolean lockRotation() {
        return fields.lockRotation;
    }

    public Body withLockRotation(boolean lockRotation) {
        return changed(copy -> copy.lockRotation = lockRotation);
    }

    public boolean ccd() {
        return fields.ccd;
    }

    public Body withCcd(boolean ccd) {
        return changed(copy -> copy.ccd = ccd);
    }

    /** A kinematic body's steady turn about the world's axes, in radians a second. */
    public Vec3 spin() {
        return fields.spin;
    }

    public Body withSpin(Vec3 spin) {
        return changed(copy -> copy.spin = spin);
    }

    public @Nullable MotionPath path() {
        return fields.path;
    }

    public Body withPath(@Nullable MotionPath path) {
        return changed(copy -> copy.path = path);
    }

    @Override
    public @Nullable FreeJson properties() {
        return fields.properties;
    }

    @Override
    public Body withProperties(@Nullable FreeJson properties) {
        return changed(copy -> copy.properties = properties);
    }

    /** Where it is at tick 0: the first key of a path overrides {@link #position}. */
    public Vec3 startPosition() {
        MotionPath path = path();
        return path == null || path.keys().isEmpty()
                ? position
                : path.keys().get(0).position();
    }

    /** How it is turned at tick 0: a first key that has a rotation overrides {@link #rotation}. */
    public Rotation startRotation() {
        MotionPath path = path();
        Rotation keyed = path == null || path.keys().isEmpty()
                ? null
                : path.keys().get(0).rotation();
        return keyed == null ? rotation : keyed;
    }

    /** Where the body is at tick 0. */
    public Pose startPose() {
        return new Pose(startPosition(), startRotation().quat());
    }

    private Body changed(Consumer<Fields> change) {
        return new Body(id, shape, position, rotation, fields.changed(change));
    }

    /** Its state for as long as a run leaves it as it starts. */
    Frame.BodyState startState() {
        return new Frame.BodyState(
                id(), startPosition(), startRotation().quat(), Vec3.ZERO, Vec3.ZERO, false, type(), layer(), mask());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other || (other instanceof Body that && BodyFields.BODY.equal(this, that));
    }

    @Override
    public int hashCode() {
        return BodyFields.BODY.hash(this);
    }

    @Override
    public String toString() {
        return BodyFields.BODY.describe(this);
    }

    private static final class Fields extends Copyable<Fields> {
        BodyType type = BodyType.STATIC;
        Vec3 velocity = Vec3.ZERO;
        Vec3 angularVelocity = Vec3.ZERO;
        boolean sensor;
        boolean killZone;
        boolean reference;
        boolean decoration;
        String layer = Layer.DEFAULT_NAME;

        @Nullable
        List<String> mask;

        @Nullable
        String group;

        @Nullable
        String parent;

        double density = 1000;

        @Nullable
        Double mass;

        double friction = 0.6;
        double restitution;
        double rollingResistance;

        @Nullable
        Vec3 centreOfMass;

        @Nullable
        Combine frictionCombine;

        @Nullable
        Combine restitutionCombine;

        double linearDamping;
        double angularDamping = 0.05;
        double gravityScale = 1;
        boolean lockRotation;
        boolean ccd;
        Vec3 spin = Vec3.ZERO;

        @Nullable
        MotionPath path;

        @Nullable
        Art art;

        @Nullable
        FreeJson properties;
    }
}
