package dev.plumbline.scene;

import dev.plumbline.scene.field.SceneFields;
import org.jspecify.annotations.Nullable;

/** A scene's use of a per-tick script. It holds only the script's name: the code comes from a plugin. Immutable. */
public final class SceneBehaviour implements Item {
    private final String id;
    private final String use;
    private final @Nullable FreeJson settings;
    private final @Nullable FreeJson properties;

    private SceneBehaviour(String id, String use, @Nullable FreeJson settings, @Nullable FreeJson properties) {
        this.id = id;
        this.use = use;
        this.settings = settings;
        this.properties = properties;
    }

    /** One without settings. */
    public static SceneBehaviour of(String id, String use) {
        return new SceneBehaviour(id, use, null, null);
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    public SceneBehaviour withId(String id) {
        return new SceneBehaviour(id, use, settings, properties);
    }

    /** The name of the script. */
    public String use() {
        return use;
    }

    public SceneBehaviour withUse(String use) {
        return new SceneBehaviour(id, use, settings, properties);
    }

    /** What the script is given. */
    public @Nullable FreeJson settings() {
        return settings;
    }

    public SceneBehaviour withSettings(@Nullable FreeJson settings) {
        return new SceneBehaviour(id, use, settings, properties);
    }

    @Override
    public @Nullable FreeJson properties() {
        return properties;
    }

    @Override
    public SceneBehaviour withProperties(@Nullable FreeJson properties) {
        return new SceneBehaviour(id, use, settings, properties);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SceneBehaviour that && SceneFields.BEHAVIOUR.equal(this, that);
    }

    @Override
    public int hashCode() {
        return SceneFields.BEHAVIOUR.hash(this);
    }

    @Override
    public String toString() {
        return SceneFields.BEHAVIOUR.describe(this);
    }
}
