package dev.plumbline.scene.pack;

import dev.plumbline.scene.Marker;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneException;
import java.util.List;

/** Is told of a pack's parts as they arrive: the level first, and then each region's three, in the order below. */
public interface PackListener {
    /** As {@link LevelPack#common}. */
    default void level(Scene common) {}

    /** A region's bodies, convex colliders and triangles. Every whole region is told, even an empty one. */
    default void colliders(Region region) {}

    /** Only for a region that has a navigation mesh. */
    default void navigation(String region, byte[] mesh) {}

    /** Only for a region that has markers. */
    default void entities(String region, List<Marker> markers) {}

    /** Called in place of the other three. Reading goes on with the next region. */
    void damaged(String region, SceneException cause);
}
