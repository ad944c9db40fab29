package dev.plumbline.core.internal.character;

import dev.plumbline.core.CharacterType;
import dev.plumbline.core.internal.math.Hashing;
import dev.plumbline.core.internal.math.Q4;
import dev.plumbline.core.internal.math.Transform;
import dev.plumbline.core.internal.math.Trig;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.shape.Compound;
import dev.plumbline.core.internal.shape.Convex;
import dev.plumbline.core.internal.shape.Geometry;

/** A character's settings. The public definition checks each value before it is stored here. */
public final class CharacterSpec {
    public final CharacterType type;
    public boolean box;
    public double radius = 0.35;
    public double height = 1.8;
    public double stepHeight = 0.35;
    /** Degrees. */
    public double maxSlope = 45;

    public double snapDistance = 0.3;
    public double pushForce = 500;
    public double mass = 70;
    public double jumpSpeed = 5;
    public final V3 up = new V3().set(0, 1, 0);

    /** The least upward part of a walkable normal. Set in the copy that a world keeps. */
    double walkable;

    public CharacterSpec(CharacterType type) {
        this.type = type;
        box = type == CharacterType.AXIS;
    }

    /** The copy that a world keeps, and never changes. */
    CharacterSpec frozen() {
        CharacterSpec copy = new CharacterSpec(type);
        copy.box = box;
        copy.radius = radius;
        copy.height = fit(height);
        copy.stepHeight = stepHeight;
        copy.maxSlope = maxSlope;
        copy.snapDistance = snapDistance;
        copy.pushForce = pushForce;
        copy.mass = mass;
        copy.jumpSpeed = jumpSpeed;
        copy.up.set(up);
        if (type == CharacterType.AXIS) {
            int axis = up.longestAxis();
            copy.up.setAlong(axis, Math.signum(up.get(axis)));
        }
        copy.walkable = walkable(maxSlope);
        return copy;
    }

    /** A ramp of exactly the limit is walkable though its corners are rounded, and a wall never is. */
    public static double walkable(double maxSlope) {
        return Math.max(0.01, Trig.cos(maxSlope * Math.PI / 180) - 1e-5);
    }

    long fingerprint() {
        long hash = Hashing.mix(type.name().hashCode(), stepHeight);
        for (double value : new double[] {maxSlope, snapDistance, pushForce, mass, jumpSpeed, up.x, up.y, up.z}) {
            hash = Hashing.mix(hash, value);
        }
        return hash;
    }

    /** A capsule is at least as high as it is wide. */
    double fit(double wantedHeight) {
        return box ? wantedHeight : Math.max(wantedHeight, 2 * radius);
    }

    /** The shape, with its origin at the lowest point. An axis character's box keeps to the axes however it faces. */
    Compound shape(double shapeHeight, Q4 rotation) {
        Transform pose = new Transform();
        if (type == CharacterType.AXIS) {
            pose.setRotation(new Q4().setProduct(new Q4().set(rotation).invert(), upright(new Q4())));
        }
        pose.position.y = shapeHeight / 2;
        Convex solid = box ? Convex.box(2 * radius, shapeHeight, 2 * radius) : Convex.capsule(radius, shapeHeight);
        return new Compound(new Geometry[] {solid}, new Transform[] {pose});
    }

    /** Turns a rotation, in place and by the shortest way, until its Y is {@link #up}. */
    public Q4 upright(Q4 rotation) {
        V3 own = rotation.rotate(new V3().set(0, 1, 0));
        if (own.distanceSquared(up) < 1e-24) {
            return rotation;
        }
        double w = 1 + own.dot(up);
        V3 axis = w < 1e-12 ? rotation.rotate(own.set(1, 0, 0)) : new V3().setCross(own, up);
        return rotation.setProduct(new Q4().set(axis.x, axis.y, axis.z, w).normalize(), rotation)
                .normalize();
    }
}
