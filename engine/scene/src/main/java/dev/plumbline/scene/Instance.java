package dev.plumbline.scene;

import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.field.SceneFields;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A prefab, placed. Its parts are among the scene's items, with ids such as {@code instance/part}. Immutable. */
public final class Instance implements Item {
    private final Fields fields;

    private Instance(Fields fields) {
        this.fields = fields;
    }

    /** One with the default for everything else. */
    public static Instance of(String id, String prefab) {
        return new Instance(new Fields(id, prefab));
    }

    @Override
    public String id() {
        return fields.id;
    }

    @Override
    public Instance withId(String id) {
        return changed(copy -> copy.id = id);
    }

    /** The name of its prefab. */
    public String prefab() {
        return fields.prefab;
    }

    public Instance withPrefab(String prefab) {
        return changed(copy -> copy.prefab = prefab);
    }

    /** Where the prefab's origin is. */
    public Vec3 position() {
        return fields.position;
    }

    public Instance withPosition(Vec3 position) {
        return changed(copy -> copy.position = position);
    }

    public Rotation rotation() {
        return fields.rotation;
    }

    public Instance withRotation(Rotation rotation) {
        return changed(copy -> copy.rotation = rotation);
    }

    /** The factor of all of the prefab's lengths. Speeds, forces and given masses stay. */
    public double scale() {
        return fields.scale;
    }

    public Instance withScale(double scale) {
        return changed(copy -> copy.scale = scale);
    }

    /** The collider group of those of its parts that name none themselves. */
    public @Nullable String group() {
        return fields.group;
    }

    public Instance withGroup(@Nullable String group) {
        return changed(copy -> copy.group = group);
    }

    /** By the part's id within the prefab, such as {@code arm}, or {@code lamp/arm} for a part of a nested instance. */
    public Map<String, PartOverride> overrides() {
        return fields.overrides;
    }

    /** A copy with these overrides, less those that have no keys. */
    public Instance withOverrides(Map<String, PartOverride> overrides) {
        Map<String, PartOverride> kept = new LinkedHashMap<>(overrides);
        kept.values().removeIf(override -> override.keys().isEmpty());
        return changed(copy -> copy.overrides = kept.isEmpty() ? Map.of() : Collections.unmodifiableMap(kept));
    }

    @Override
    public @Nullable FreeJson properties() {
        return fields.properties;
    }

    @Override
    public Instance withProperties(@Nullable FreeJson properties) {
        return changed(copy -> copy.properties = properties);
    }

    /** Its position and rotation together. */
    public Pose pose() {
        return new Pose(position(), rotation().quat());
    }

    private Instance changed(Consumer<Fields> change) {
        return new Instance(fields.changed(change));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof Instance that
                        && SceneFields.INSTANCE.equal(this, that)
                        && overrides().equals(that.overrides()));
    }

    @Override
    public int hashCode() {
        return SceneFields.INSTANCE.hash(this);
    }

    @Override
    public String toString() {
        return SceneFields.INSTANCE.describe(this) + overrides();
    }

    private static final class Fields extends Copyable<Fields> {
        String id;
        String prefab;
        Vec3 position = Vec3.ZERO;
        Rotation rotation = Rotation.NONE;
        double scale = 1;

        @Nullable
        String group;

        Map<String, PartOverride> overrides = Map.of();

        @Nullable
        FreeJson properties;

        Fields(String id, String prefab) {
            this.id = id;
            this.prefab = prefab;
        }
    }
}
