package dev.plumbline.core;

import dev.plumbline.core.internal.Require;
import dev.plumbline.core.internal.body.Bodies;
import dev.plumbline.core.internal.body.BodySpec;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.move.Route;
import dev.plumbline.core.internal.shape.Geometry;
import org.jspecify.annotations.Nullable;

/** What a body is to be. Adding it copies the values, so one definition can be changed and added again. */
@SuppressWarnings("exports")
public final class BodyDef {
    final BodySpec spec;

    private @Nullable BodyPath path;

    private BodyDef(Shape shape) {
        spec = new BodySpec(Require.given("shape", shape).geometry);
    }

    /** A static body at the origin, with the default for everything else. */
    public static BodyDef of(Shape shape) {
        return new BodyDef(shape);
    }

    /** What its handle and the engine's messages call it. Empty by default, and need not be unique. */
    public BodyDef name(String name) {
        spec.name = Require.given("name", name);
        return this;
    }

    /** The game's own object for it, or null for none. */
    public BodyDef userData(@Nullable Object userData) {
        spec.userData = userData;
        return this;
    }

    public BodyDef type(BodyType type) {
        if (Require.given("type", type) == BodyType.DYNAMIC && spec.geometry.hasMesh()) {
            throw Require.refusal("type", "static or kinematic for a mesh, which has no mass", type);
        }
        spec.type = type;
        return this;
    }

    /** Where the origin of its shape is, which need not be its centre of mass. */
    public BodyDef position(double x, double y, double z) {
        Require.vector("position", x, y, z);
        spec.position.set(x, y, z);
        return this;
    }

    public BodyDef position(Vec3 position) {
        spec.position.set(Require.vector("position", position));
        return this;
    }

    public BodyDef rotation(Quat rotation) {
        Require.rotation("rotation", rotation, spec.rotation);
        return this;
    }

    /** Metres a second. It does not move a kinematic body, but what touches that feels it, as on a conveyor. */
    public BodyDef velocity(Vec3 velocity) {
        spec.velocity.set(Require.vector("velocity", velocity));
        return this;
    }

    /** Radians a second, about the world's axes. */
    public BodyDef angularVelocity(Vec3 angularVelocity) {
        spec.angularVelocity.set(Require.vector("angularVelocity", angularVelocity));
        return this;
    }

    /** A sensor reports what is inside it, and blocks nothing. */
    public BodyDef sensor(boolean sensor) {
        spec.setFlag(Bodies.SENSOR, sensor);
        return this;
    }

    /** From 0, the default, to 63. */
    public BodyDef layer(int layer) {
        spec.layer = Require.layer("layer", layer);
        return this;
    }

    /** The layers that it deals with: bit n stands for layer n. All by default. */
    public BodyDef mask(long mask) {
        spec.mask = mask;
        return this;
    }

    /** The group of a world with which it is loaded and unloaded, or null for none. A body set has no groups. */
    public BodyDef group(@Nullable String group) {
        spec.group = group;
        return this;
    }

    /** Kilograms a cubic metre, 1000 by default. It replaces any mass. */
    public BodyDef density(double density) {
        spec.density = atMostLargest("density", density);
        spec.mass = 0;
        return this;
    }

    /** Kilograms. It replaces the density. */
    public BodyDef mass(double mass) {
        spec.mass = atMostLargest("mass", mass);
        return this;
    }

    /** In its own frame, or null for that of its shape, which is the default. Its inertia stays that of the shape. */
    public BodyDef centreOfMass(@Nullable Vec3 centreOfMass) {
        spec.centre = centreOfMass == null ? null : new V3().set(Require.vector("centreOfMass", centreOfMass));
        return this;
    }

    /** From 0 up, 0.6 by default. A pair has the square root of the product, unless one gives a rule. */
    public BodyDef friction(double friction) {
        spec.friction = Math.min(Require.notNegative("friction", friction), Require.LARGEST);
        return this;
    }

    /**
     * The share of its speed that it bounces back with, from 0, the default, to 1. A pair has the larger, unless one gives
     * a rule.
     */
    public BodyDef restitution(double restitution) {
        spec.restitution = Require.between("restitution", restitution, 0, 1);
        return this;
    }

    /** The rule for the friction of its pairs, or null, the default, to give none. */
    public BodyDef frictionCombine(@Nullable Combine rule) {
        spec.frictionCombine = rule;
        return this;
    }

    /** The rule for the restitution of its pairs, or null, the default, to give none. */
    public BodyDef restitutionCombine(@Nullable Combine rule) {
        spec.restitutionCombine = rule;
        return this;
    }

    /**
     * Rolling meets a torque of this times the normal force times the radius of what rolls. From 0, the default, up. A pair
     * has the larger.
     */
    public BodyDef rollingResistance(double rollingResistance) {
        spec.rollingResistance = Math.min(Require.notNegative("rollingResistance", rollingResistance), Require.LARGEST);
        return this;
    }

    /** The rate at which it loses speed, in 1/s, 0 by default. */
    public BodyDef linearDamping(double linearDamping) {
        spec.linearDamping = Require.notNegative("linearDamping", linearDamping);
        return this;
    }

    /** The rate at which it loses spin, in 1/s, 0.05 by default. */
    public BodyDef angularDamping(double angularDamping) {
        spec.angularDamping = Require.notNegative("angularDamping", angularDamping);
        return this;
    }

    /** Multiplies the world's gravity, 1 by default. */
    public BodyDef gravityScale(double gravityScale) {
        spec.gravityScale = Require.number("gravityScale", gravityScale);
        return this;
    }

    /** Keeps a dynamic body from turning. */
    public BodyDef lockRotation(boolean lockRotation) {
        spec.setFlag(Bodies.LOCK_ROTATION, lockRotation);
        return this;
    }

    /** Makes it meet moving bodies and sensors all along its way, however far it goes in a tick. */
    public BodyDef ccd(boolean ccd) {
        spec.setFlag(Bodies.CCD, ccd);
        return this;
    }

    /** A steady turn about the world's axes while it is kinematic, in radians a second. */
    public BodyDef spin(Vec3 spin) {
        spec.spin.set(Require.vector("spin", spin));
        return this;
    }

    /** A path that it follows while it is kinematic, or null for none. The first key overrides its own pose. */
    public BodyDef path(@Nullable BodyPath path) {
        this.path = path;
        return this;
    }

    @Nullable
    Route route() {
        Route route = path == null ? null : path.route(spec.rotation);
        checkRoute(route, spec.spin, spec.geometry);
        return route;
    }

    static void checkRoute(@Nullable Route route, V3 spin, Geometry shape) {
        if (route != null && route.turns && !spin.isZero()) {
            throw new IllegalArgumentException("spin must be zero for a body whose path has rotations");
        }
        if (route != null && route.sweep && shape.hasMesh()) {
            throw new IllegalArgumentException("path must not be swept, since a mesh cannot be");
        }
    }

    private static double atMostLargest(String name, double value) {
        return Require.positive(name, value > Require.LARGEST && Double.isFinite(value) ? Require.LARGEST : value);
    }
}
