package dev.plumbline.core;

import dev.plumbline.core.internal.Require;
import dev.plumbline.core.internal.body.Bodies;
import dev.plumbline.core.internal.body.BodySpec;
import dev.plumbline.core.internal.character.CharacterSpec;
import dev.plumbline.core.internal.shape.Convex;

/** What a character is to be. Adding it copies the values, so one definition can be changed and added again. */
public final class CharacterDef {
    final CharacterSpec spec;
    final BodySpec placing = new BodySpec(new Convex());

    private CharacterDef(CharacterType type) {
        spec = new CharacterSpec(Require.given("type", type));
    }

    /** A character at the origin, 1.8 m high and 0.35 m in radius: a capsule, or if it is an axis character, a box. */
    public static CharacterDef of(CharacterType type) {
        return new CharacterDef(type);
    }

    /** What its handle and the engine's messages call it. Empty by default, and need not be unique. */
    public CharacterDef name(String name) {
        placing.name = Require.given("name", name);
        return this;
    }

    /** The height is from tip to tip, so it is at least twice the radius. An axis character stays a box. */
    public CharacterDef capsule(double radius, double height) {
        if (spec.type != CharacterType.AXIS
                && Require.positive("height", height) < 2 * Require.positive("radius", radius)) {
            throw Require.refusal("height", "at least twice the radius of " + radius, height);
        }
        box(radius, height);
        spec.box = spec.type == CharacterType.AXIS;
        return this;
    }

    /** A box whose sides are {@code radius} from its middle. */
    public CharacterDef box(double radius, double height) {
        Require.positive("height", height);
        spec.radius = Require.positive("radius", radius);
        spec.height = height;
        spec.box = true;
        return this;
    }

    /** Where its lowest point is. */
    public CharacterDef position(double x, double y, double z) {
        return position(new Vec3(x, y, z));
    }

    public CharacterDef position(Vec3 position) {
        placing.position.set(Require.vector("position", position));
        return this;
    }

    /** The way that it faces. Any tilt is taken out, so that its own Y is its up. */
    public CharacterDef rotation(Quat rotation) {
        Require.rotation("rotation", rotation, placing.rotation);
        return this;
    }

    /** Any direction, +Y by default. An axis character takes the axis nearest to it. */
    public CharacterDef up(Vec3 up) {
        Require.direction("up", up, spec.up);
        return this;
    }

    /** The highest step that a mover climbs, in metres. Default 0.35. */
    public CharacterDef stepHeight(double metres) {
        spec.stepHeight = Require.between("stepHeight", metres, 0, Require.LARGEST);
        return this;
    }

    /** The steepest ground that is walkable, from 0 to 90 degrees. Default 45. */
    public CharacterDef maxSlope(double degrees) {
        spec.maxSlope = Require.between("maxSlope", degrees, 0, 90);
        return this;
    }

    /** Ground is walkable at this {@code maxSlope} if the dot product of its unit normal and up is at least this. */
    public static double walkableCosine(double maxSlope) {
        return CharacterSpec.walkable(Require.between("maxSlope", maxSlope, 0, 90));
    }

    /** The deepest drop that a mover follows without leaving the ground, in metres. Default 0.3. */
    public CharacterDef snapDistance(double metres) {
        spec.snapDistance = Require.between("snapDistance", metres, 0, Require.LARGEST);
        return this;
    }

    /** The most that a mover pushes dynamic bodies with, in newtons. Default 500. */
    public CharacterDef pushForce(double newtons) {
        spec.pushForce = Require.notNegative("pushForce", newtons);
        return this;
    }

    /** In kilograms: that of a rigid character, or what a mover weighs on a dynamic body. Default 70. */
    public CharacterDef mass(double kilograms) {
        spec.mass = Require.positive("mass", kilograms);
        return this;
    }

    /** In m/s. Default 5. */
    public CharacterDef jumpSpeed(double speed) {
        spec.jumpSpeed = Require.between("jumpSpeed", speed, 0, Require.LARGEST);
        return this;
    }

    /** Whether queries, sensors and dynamic bodies meet it, as they do by default. Other characters always do. */
    public CharacterDef innerBody(boolean met) {
        placing.setFlag(Bodies.NO_INNER_BODY, !met);
        return this;
    }

    /** From 0, the default, to 63. */
    public CharacterDef layer(int layer) {
        placing.layer = Require.layer("layer", layer);
        return this;
    }

    /** The layers that it deals with: bit n stands for layer n. Default all. */
    public CharacterDef mask(long mask) {
        placing.mask = mask;
        return this;
    }
}
