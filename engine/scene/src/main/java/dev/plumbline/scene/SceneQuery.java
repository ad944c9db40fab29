package dev.plumbline.scene;

import dev.plumbline.core.Response;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.field.QueryFields;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A ray, sweep or overlap that is asked every tick. Immutable. */
public final class SceneQuery implements Item {
    private final Fields fields;

    /** What is asked. */
    public enum Type {
        RAY,
        SWEEP,
        OVERLAP
    }

    private SceneQuery(Fields fields) {
        this.fields = fields;
    }

    /** One with the default for everything else. */
    public static SceneQuery of(String id, Type type) {
        return new SceneQuery(new Fields(id, type));
    }

    @Override
    public String id() {
        return fields.id;
    }

    @Override
    public SceneQuery withId(String id) {
        return changed(copy -> copy.id = id);
    }

    public Type type() {
        return fields.type;
    }

    public SceneQuery withType(Type type) {
        return changed(copy -> copy.type = type);
    }

    public Vec3 origin() {
        return fields.origin;
    }

    public SceneQuery withOrigin(Vec3 origin) {
        return changed(copy -> copy.origin = origin);
    }

    /** Of any non-zero length. An overlap has no use for it. */
    public Vec3 direction() {
        return fields.direction;
    }

    public SceneQuery withDirection(Vec3 direction) {
        return changed(copy -> copy.direction = direction);
    }

    /** An overlap has no use for it. */
    public double distance() {
        return fields.distance;
    }

    public SceneQuery withDistance(double distance) {
        return changed(copy -> copy.distance = distance);
    }

    /** The convex shape of a sweep or an overlap. A ray has no use for it. */
    public @Nullable ShapeDef shape() {
        return fields.shape;
    }

    public SceneQuery withShape(@Nullable ShapeDef shape) {
        return changed(copy -> copy.shape = shape);
    }

    /** A ray has no use for it. */
    public Rotation rotation() {
        return fields.rotation;
    }

    public SceneQuery withRotation(Rotation rotation) {
        return changed(copy -> copy.rotation = rotation);
    }

    /** The body or character in whose frame it is given, and which it ignores. */
    public @Nullable String attach() {
        return fields.attach;
    }

    public SceneQuery withAttach(@Nullable String attach) {
        return changed(copy -> copy.attach = attach);
    }

    /** Its row of the matrix, or null to be blocked by every layer. */
    public @Nullable String layer() {
        return fields.layer;
    }

    public SceneQuery withLayer(@Nullable String layer) {
        return changed(copy -> copy.layer = layer);
    }

    /** The layers that it deals with, or null for all of them. */
    public @Nullable List<String> mask() {
        return fields.mask;
    }

    public SceneQuery withMask(@Nullable List<String> mask) {
        return changed(copy -> copy.mask = mask == null ? null : List.copyOf(mask));
    }

    /** Ids of bodies and characters. */
    public List<String> ignore() {
        return fields.ignore;
    }

    public SceneQuery withIgnore(List<String> ignore) {
        return changed(copy -> copy.ignore = List.copyOf(ignore));
    }

    /** Layers that touch where they would block. */
    public List<String> touch() {
        return fields.touch;
    }

    public SceneQuery withTouch(List<String> touch) {
        return changed(copy -> copy.touch = List.copyOf(touch));
    }

    /** The most that a sensor may do to it. */
    public Response sensors() {
        return fields.sensors;
    }

    public SceneQuery withSensors(Response sensors) {
        return changed(copy -> copy.sensors = sensors);
    }

    public int maxTouches() {
        return fields.maxTouches;
    }

    public SceneQuery withMaxTouches(int maxTouches) {
        return changed(copy -> copy.maxTouches = maxTouches);
    }

    @Override
    public @Nullable FreeJson properties() {
        return fields.properties;
    }

    @Override
    public SceneQuery withProperties(@Nullable FreeJson properties) {
        return changed(copy -> copy.properties = properties);
    }

    private SceneQuery changed(Consumer<Fields> change) {
        return new SceneQuery(fields.changed(change));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other || (other instanceof SceneQuery that && QueryFields.QUERY.equal(this, that));
    }

    @Override
    public int hashCode() {
        return QueryFields.QUERY.hash(this);
    }

    @Override
    public String toString() {
        return QueryFields.QUERY.describe(this);
    }

    private static final class Fields extends Copyable<Fields> {
        String id;
        Type type;
        Vec3 origin = Vec3.ZERO;
        Vec3 direction = Vec3.X;
        double distance;

        @Nullable
        ShapeDef shape;

        Rotation rotation = Rotation.NONE;

        @Nullable
        String attach;

        @Nullable
        String layer;

        @Nullable
        List<String> mask;

        List<String> ignore = List.of();
        List<String> touch = List.of();
        Response sensors = Response.IGNORE;
        int maxTouches = 64;

        @Nullable
        FreeJson properties;

        Fields(String id, Type type) {
            this.id = id;
            this.type = type;
        }
    }
}
