package dev.plumbline.scene;

import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.field.SceneFields;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A named place: a spawn, a goal or any entity of the game. Immutable. */
public final class Marker implements Item {
    private final Fields fields;

    private Marker(Fields fields) {
        this.fields = fields;
    }

    /** One with the default for everything else. */
    public static Marker of(String id) {
        return new Marker(new Fields(id));
    }

    @Override
    public String id() {
        return fields.id;
    }

    @Override
    public Marker withId(String id) {
        return changed(copy -> copy.id = id);
    }

    public Vec3 position() {
        return fields.position;
    }

    public Marker withPosition(Vec3 position) {
        return changed(copy -> copy.position = position);
    }

    public Rotation rotation() {
        return fields.rotation;
    }

    public Marker withRotation(Rotation rotation) {
        return changed(copy -> copy.rotation = rotation);
    }

    /** The id of its collider group, if it has one. */
    public @Nullable String group() {
        return fields.group;
    }

    public Marker withGroup(@Nullable String group) {
        return changed(copy -> copy.group = group);
    }

    @Override
    public @Nullable FreeJson properties() {
        return fields.properties;
    }

    @Override
    public Marker withProperties(@Nullable FreeJson properties) {
        return changed(copy -> copy.properties = properties);
    }

    /** Its position and rotation together. */
    public Pose pose() {
        return new Pose(position(), rotation().quat());
    }

    private Marker changed(Consumer<Fields> change) {
        return new Marker(fields.changed(change));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other || (other instanceof Marker that && SceneFields.MARKER.equal(this, that));
    }

    @Override
    public int hashCode() {
        return SceneFields.MARKER.hash(this);
    }

    @Override
    public String toString() {
        return SceneFields.MARKER.describe(this);
    }

    private static final class Fields extends Copyable<Fields> {
        String id;
        Vec3 position = Vec3.ZERO;
        Rotation rotation = Rotation.NONE;

        @Nullable
        String group;

        @Nullable
        FreeJson properties;

        Fields(String id) {
            this.id = id;
        }
    }
}
