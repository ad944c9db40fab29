package dev.plumbline.core;

import dev.plumbline.core.internal.Require;
import dev.plumbline.core.internal.body.Bodies;
import dev.plumbline.core.internal.math.Q4;
import dev.plumbline.core.internal.math.Transform;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.move.Route;
import dev.plumbline.core.internal.shape.Geometry;
import dev.plumbline.core.internal.shape.MassProperties;
import dev.plumbline.core.internal.tap.Calls.Property;
import org.jspecify.annotations.Nullable;

/** The calls of a {@link World} that read and set what a {@link BodyDef} gives. A character takes none of the setters. */
abstract sealed class WorldProperties extends WorldBodies permits WorldMotion {
    /** Holds a body's values while one is changed, so that a setter has the checks of the definition. */
    private final BodyDef edited = BodyDef.of(Shape.sphere(1));

    private final Q4 rotation = new Q4();

    WorldProperties(double tickRate) {
        super(tickRate);
    }

    /**
     * Queries see it at once. The body keeps its mass if it was given one, and otherwise its density. What it touches wakes,
     * and a pair that still meets has no new enter.
     */
    public void setShape(BodyId body, Shape shape) {
        int slot = plainSlot(body);
        Geometry geometry = Require.given("shape", shape).geometry;
        if (geometry.hasMesh() && bodies.type(slot) == Bodies.DYNAMIC) {
            throw new IllegalArgumentException(
                    "shape must hold no mesh, which has no mass, since " + body + " is dynamic");
        }
        BodyDef.checkRoute(physics.paths.route(slot), physics.paths.spin(slot, vector), geometry);
        physics.editor.setShape(slot, geometry);
        changed(body, Property.SHAPE);
    }

    /** Each pair that it was in has its exit, and those that it makes now have their enters. */
    public void setSensor(BodyId body, boolean sensor) {
        int parent = bodies.hierarchy.parent(plainSlot(body));
        if (!sensor && parent != Bodies.NONE && !carriesSolids(parent)) {
            throw Require.refusal("sensor", "true for " + body + ", whose parent is no kinematic body", false);
        }
        physics.editor.setSensor(body.slot, sensor);
        changed(body, Property.SENSOR);
    }

    /** In kilograms. It counts only while the body is dynamic. */
    public double mass(BodyId body) {
        return physics.materials.mass(slot(body));
    }

    /** It replaces the density. The body keeps its velocity, and its inertia follows. */
    public void setMass(BodyId body, double mass) {
        setMaterial(body, material(body).mass(mass), Property.MASS);
    }

    /** Kilograms a cubic metre: the one that was given, or else its mass over its volume. */
    public double density(BodyId body) {
        return physics.materials.density(slot(body));
    }

    /** It replaces any mass. */
    public void setDensity(BodyId body, double density) {
        setMaterial(body, material(body).density(density), Property.DENSITY);
    }

    /** In its own frame. */
    public Vec3 centreOfMass(BodyId body) {
        return bodies.centre(slot(body), new V3()).toVec3();
    }

    public Vec3 worldCentreOfMass(BodyId body) {
        return bodies.pose(slot(body), new Transform())
                .toWorld(bodies.centre(body.slot, new V3()))
                .toVec3();
    }

    /** In its own frame, or null for that of its shape. Each point of the body keeps its velocity. */
    public void setCentreOfMass(BodyId body, @Nullable Vec3 centreOfMass) {
        physics.editor.setCentre(
                plainSlot(body),
                centreOfMass == null ? null : vector.set(Require.vector("centreOfMass", centreOfMass)));
        changed(body, Property.CENTRE_OF_MASS);
    }

    /** The moment of inertia in kg·m² about a world axis through its centre of mass, as if its rotation were not locked. */
    public double inertiaAbout(BodyId body, Vec3 axis) {
        Vec3 unit = Require.direction("axis", axis, new V3()).toVec3();
        return angularMomentumAt(body, unit).dot(unit);
    }

    /**
     * Its inertia tensor times an angular velocity, both about the world's axes. It is also the angular impulse that changes
     * the body's angular velocity by that much.
     */
    public Vec3 angularMomentumAt(BodyId body, Vec3 angularVelocity) {
        Transform pose = bodies.pose(slot(body), new Transform());
        MassProperties shape = bodies.shape(body.slot).mass;
        V3 local = pose.unrotate(new V3().set(Require.vector("angularVelocity", angularVelocity)));
        return pose.rotate(local.applySymmetric(shape.inertia, 0))
                .scale(shape.volume > 0 ? mass(body) / shape.volume : 0)
                .toVec3();
    }

    public double friction(BodyId body) {
        return physics.materials.friction(slot(body));
    }

    /** See {@link BodyDef#friction}. */
    public void setFriction(BodyId body, double friction) {
        setMaterial(body, material(body).friction(friction), Property.FRICTION);
    }

    public double restitution(BodyId body) {
        return physics.materials.restitution(slot(body));
    }

    /** See {@link BodyDef#restitution}. */
    public void setRestitution(BodyId body, double restitution) {
        setMaterial(body, material(body).restitution(restitution), Property.RESTITUTION);
    }

    public @Nullable Combine frictionCombine(BodyId body) {
        return physics.materials.frictionCombine(slot(body));
    }

    /** See {@link BodyDef#frictionCombine}. */
    public void setFrictionCombine(BodyId body, @Nullable Combine frictionCombine) {
        setMaterial(body, material(body).frictionCombine(frictionCombine), Property.FRICTION_COMBINE);
    }

    public @Nullable Combine restitutionCombine(BodyId body) {
        return physics.materials.restitutionCombine(slot(body));
    }

    /** See {@link BodyDef#restitutionCombine}. */
    public void setRestitutionCombine(BodyId body, @Nullable Combine restitutionCombine) {
        setMaterial(body, material(body).restitutionCombine(restitutionCombine), Property.RESTITUTION_COMBINE);
    }

    public double rollingResistance(BodyId body) {
        return physics.materials.rollingResistance(slot(body));
    }

    /** See {@link BodyDef#rollingResistance}. */
    public void setRollingResistance(BodyId body, double rollingResistance) {
        setMaterial(body, material(body).rollingResistance(rollingResistance), Property.ROLLING_RESISTANCE);
    }

    public double linearDamping(BodyId body) {
        return physics.materials.linearDamping(slot(body));
    }

    /** See {@link BodyDef#linearDamping}. */
    public void setLinearDamping(BodyId body, double linearDamping) {
        setMaterial(body, material(body).linearDamping(linearDamping), Property.LINEAR_DAMPING);
    }

    public double angularDamping(BodyId body) {
        return physics.materials.angularDamping(slot(body));
    }

    /** See {@link BodyDef#angularDamping}. */
    public void setAngularDamping(BodyId body, double angularDamping) {
        setMaterial(body, material(body).angularDamping(angularDamping), Property.ANGULAR_DAMPING);
    }

    public double gravityScale(BodyId body) {
        return physics.materials.gravityScale(slot(body));
    }

    /** See {@link BodyDef#gravityScale}. */
    public void setGravityScale(BodyId body, double gravityScale) {
        setMaterial(body, material(body).gravityScale(gravityScale), Property.GRAVITY_SCALE);
    }

    public boolean isRotationLocked(BodyId body) {
        return bodies.is(slot(body), Bodies.LOCK_ROTATION);
    }

    /** A dynamic body that is locked stops turning. */
    public void setLockRotation(BodyId body, boolean lockRotation) {
        physics.editor.setLockRotation(plainSlot(body), lockRotation);
        changed(body, Property.LOCK_ROTATION);
    }

    public boolean hasCcd(BodyId body) {
        return bodies.is(slot(body), Bodies.CCD);
    }

    /** See {@link BodyDef#ccd}. */
    public void setCcd(BodyId body, boolean ccd) {
        bodies.setFlag(plainSlot(body), Bodies.CCD, ccd);
        changed(body, Property.CCD);
    }

    public Vec3 spin(BodyId body) {
        return physics.paths.spin(slot(body), new V3()).toVec3();
    }

    /** See {@link BodyDef#spin}. */
    public void setSpin(BodyId body, Vec3 spin) {
        int slot = plainSlot(body);
        BodyDef.checkRoute(physics.paths.route(slot), vector.set(Require.vector("spin", spin)), bodies.shape(slot));
        physics.paths.setSpin(slot, vector);
        changed(body, Property.SPIN);
    }

    /** Null if it has none. If any key was given a rotation, each has the one that it stands for. */
    public @Nullable BodyPath path(BodyId body) {
        Route route = physics.paths.route(slot(body));
        return route == null ? null : route.path();
    }

    /** Teleports a body to a path's first key, and starts that path's clock. With null it stays where it is. */
    public void setPath(BodyId body, @Nullable BodyPath path) {
        int slot = plainSlot(body);
        if (path != null && bodies.hierarchy.parent(slot) != Bodies.NONE) {
            throw Require.refusal("body", "one with no parent", body);
        }
        Route route = path == null ? null : path.route(bodies.rotation(slot, rotation));
        BodyDef.checkRoute(route, physics.paths.spin(slot, vector), bodies.shape(slot));
        physics.paths.setRoute(slot, route);
        changed(body, Property.PATH);
    }

    /** The clock of its path in seconds, which counts on through every lap. It is 0 with no path. */
    public double pathTime(BodyId body) {
        return (double) physics.paths.clock(slot(body)) / physics.settings.tickRate();
    }

    /** Sets its path's clock to the nearest tick, and teleports the body to where the path has it then. */
    public void setPathTime(BodyId body, double seconds) {
        if (!physics.paths.hasPath(plainSlot(body))) {
            throw Require.refusal("body", "one that has a path", body);
        }
        double rate = physics.settings.tickRate();
        physics.paths.setClock(
                body.slot, Math.round(Require.between("seconds", seconds, 0, Require.LARGEST / rate) * rate));
        if (watcher != null) {
            watcher.called(calls -> calls.pathTimeSet(body, seconds));
        }
    }

    private BodyDef material(BodyId body) {
        physics.materials.read(plainSlot(body), edited.spec);
        return edited;
    }

    private void setMaterial(BodyId body, BodyDef values, Property property) {
        physics.editor.setMaterial(body.slot, values.spec);
        changed(body, property);
    }
}
