package dev.plumbline.scene;

import dev.plumbline.scene.field.SceneFields;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Bodies that are loaded and unloaded together. Immutable. */
public final class ColliderGroup implements Item {
    private final Fields fields;

    private ColliderGroup(Fields fields) {
        this.fields = fields;
    }

    /** One with the default for everything else. */
    public static ColliderGroup of(String id) {
        return new ColliderGroup(new Fields(id));
    }

    @Override
    public String id() {
        return fields.id;
    }

    @Override
    public ColliderGroup withId(String id) {
        return changed(copy -> copy.id = id);
    }

    /** Whether it is in the world when the scene is loaded. */
    public boolean loaded() {
        return fields.loaded;
    }

    public ColliderGroup withLoaded(boolean loaded) {
        return changed(copy -> copy.loaded = loaded);
    }

    /** Whether the scene's {@link Streaming} loads and unloads it, rather than actions. */
    public boolean streamed() {
        return fields.streamed;
    }

    public ColliderGroup withStreamed(boolean streamed) {
        return changed(copy -> copy.streamed = streamed);
    }

    @Override
    public @Nullable FreeJson properties() {
        return fields.properties;
    }

    @Override
    public ColliderGroup withProperties(@Nullable FreeJson properties) {
        return changed(copy -> copy.properties = properties);
    }

    private ColliderGroup changed(Consumer<Fields> change) {
        return new ColliderGroup(fields.changed(change));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other || (other instanceof ColliderGroup that && SceneFields.GROUP.equal(this, that));
    }

    @Override
    public int hashCode() {
        return SceneFields.GROUP.hash(this);
    }

    @Override
    public String toString() {
        return SceneFields.GROUP.describe(this);
    }

    private static final class Fields extends Copyable<Fields> {
        String id;
        boolean loaded = true;
        boolean streamed;

        @Nullable
        FreeJson properties;

        Fields(String id) {
            this.id = id;
        }
    }
}
