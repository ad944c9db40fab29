package dev.plumbline.scene;

import dev.plumbline.core.CharacterDef;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.field.CharacterFields;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A character of a scene. Immutable. */
public final class SceneCharacter implements Item {
    private final Fields fields;

    /** What moves the character. */
    public enum Type {
        /** It collides and slides. */
        MOVER,
        /** An upright dynamic body. */
        RIGID,
        /** A box moved one axis at a time against the static convex bodies. */
        AXIS
    }

    /** The character's shape. */
    public enum Form {
        CAPSULE,
        BOX
    }

    private SceneCharacter(Fields fields) {
        this.fields = fields;
    }

    /** One with the default for everything else. */
    public static SceneCharacter of(String id) {
        return new SceneCharacter(new Fields(id));
    }

    @Override
    public String id() {
        return fields.id;
    }

    @Override
    public SceneCharacter withId(String id) {
        return changed(copy -> copy.id = id);
    }

    public Type type() {
        return fields.type;
    }

    public SceneCharacter withType(Type type) {
        return changed(copy -> copy.type = type);
    }

    /** An axis character is a box whatever this says. */
    public Form shape() {
        return fields.shape;
    }

    public SceneCharacter withShape(Form shape) {
        return changed(copy -> copy.shape = shape);
    }

    /** Its lowest point. */
    public Vec3 position() {
        return fields.position;
    }

    public SceneCharacter withPosition(Vec3 position) {
        return changed(copy -> copy.position = position);
    }

    public Rotation rotation() {
        return fields.rotation;
    }

    public SceneCharacter withRotation(Rotation rotation) {
        return changed(copy -> copy.rotation = rotation);
    }

    public double radius() {
        return fields.radius;
    }

    public SceneCharacter withRadius(double radius) {
        return changed(copy -> copy.radius = radius);
    }

    public double height() {
        return fields.height;
    }

    public SceneCharacter withHeight(double height) {
        return changed(copy -> copy.height = height);
    }

    public double stepHeight() {
        return fields.stepHeight;
    }

    public SceneCharacter withStepHeight(double stepHeight) {
        return changed(copy -> copy.stepHeight = stepHeight);
    }

    /** Degrees. */
    public double maxSlope() {
        return fields.maxSlope;
    }

    /** Whether ground with this unit normal is walkable for it, by the engine's rule. */
    public boolean canStandOn(Vec3 normal) {
        Vec3 axis = type() == Type.AXIS ? up().nearestAxis() : up().normalized();
        return normal.dot(axis) >= CharacterDef.walkableCosine(maxSlope());
    }

    public SceneCharacter withMaxSlope(double maxSlope) {
        return changed(copy -> copy.maxSlope = maxSlope);
    }

    public double snapDistance() {
        return fields.snapDistance;
    }

    public SceneCharacter withSnapDistance(double snapDistance) {
        return changed(copy -> copy.snapDistance = snapDistance);
    }

    /** Newtons. */
    public double pushForce() {
        return fields.pushForce;
    }

    public SceneCharacter withPushForce(double pushForce) {
        return changed(copy -> copy.pushForce = pushForce);
    }

    public double mass() {
        return fields.mass;
    }

    public SceneCharacter withMass(double mass) {
        return changed(copy -> copy.mass = mass);
    }

    public double jumpSpeed() {
        return fields.jumpSpeed;
    }

    public SceneCharacter withJumpSpeed(double jumpSpeed) {
        return changed(copy -> copy.jumpSpeed = jumpSpeed);
    }

    /** Of any non-zero length. */
    public Vec3 up() {
        return fields.up;
    }

    public SceneCharacter withUp(Vec3 up) {
        return changed(copy -> copy.up = up);
    }

    /** What the editor's keys use. Actions are not limited by it. */
    public double walkSpeed() {
        return fields.walkSpeed;
    }

    public SceneCharacter withWalkSpeed(double walkSpeed) {
        return changed(copy -> copy.walkSpeed = walkSpeed);
    }

    /** What the editor's keys use. Actions are not limited by it. */
    public double crouchHeight() {
        return fields.crouchHeight;
    }

    public SceneCharacter withCrouchHeight(double crouchHeight) {
        return changed(copy -> copy.crouchHeight = crouchHeight);
    }

    /** Whether queries, sensors and dynamic bodies meet it. */
    public boolean innerBody() {
        return fields.innerBody;
    }

    public SceneCharacter withInnerBody(boolean innerBody) {
        return changed(copy -> copy.innerBody = innerBody);
    }

    public String layer() {
        return fields.layer;
    }

    public SceneCharacter withLayer(String layer) {
        return changed(copy -> copy.layer = layer);
    }

    /** The layers that it deals with, or null for all of them. */
    public @Nullable List<String> mask() {
        return fields.mask;
    }

    public SceneCharacter withMask(@Nullable List<String> mask) {
        return changed(copy -> copy.mask = mask == null ? null : List.copyOf(mask));
    }

    @Override
    public @Nullable FreeJson properties() {
        return fields.properties;
    }

    @Override
    public SceneCharacter withProperties(@Nullable FreeJson properties) {
        return changed(copy -> copy.properties = properties);
    }

    /** Its position and rotation together. */
    public Pose pose() {
        return new Pose(position(), rotation().quat());
    }

    private SceneCharacter changed(Consumer<Fields> change) {
        return new SceneCharacter(fields.changed(change));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other || (other instanceof SceneCharacter that && CharacterFields.CHARACTER.equal(this, that));
    }

    @Override
    public int hashCode() {
        return CharacterFields.CHARACTER.hash(this);
    }

    @Override
    public String toString() {
        return CharacterFields.CHARACTER.describe(this);
    }

    private static final class Fields extends Copyable<Fields> {
        String id;
        Type type = Type.MOVER;
        Form shape = Form.CAPSULE;
        Vec3 position = Vec3.ZERO;
        Rotation rotation = Rotation.NONE;
        double radius = 0.35;
        double height = 1.8;
        double stepHeight = 0.35;
        double maxSlope = 45;
        double snapDistance = 0.3;
        double pushForce = 500;
        double mass = 70;
        double jumpSpeed = 5;
        Vec3 up = Vec3.Y;
        double walkSpeed = 4;
        double crouchHeight = 1;
        boolean innerBody = true;
        String layer = Layer.DEFAULT_NAME;

        @Nullable
        List<String> mask;

        @Nullable
        FreeJson properties;

        Fields(String id) {
            this.id = id;
        }
    }
}
