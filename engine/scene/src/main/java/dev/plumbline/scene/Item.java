package dev.plumbline.scene;

import org.jspecify.annotations.Nullable;

/** Something in a scene that has an id. */
public sealed interface Item
        permits Body, ColliderGroup, Instance, Joint, Marker, SceneBehaviour, SceneCharacter, SceneQuery {
    /** Any non-empty text, unique in the scene. */
    String id();

    /** A copy with another id. What refers to the old one is left as it is. */
    Item withId(String id);

    /** The game's own data, which is kept and never looked into. */
    @Nullable
    FreeJson properties();

    Item withProperties(@Nullable FreeJson properties);
}
