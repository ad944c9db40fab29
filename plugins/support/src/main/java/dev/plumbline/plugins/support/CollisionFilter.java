package dev.plumbline.plugins.support;

import dev.plumbline.core.Response;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneCharacter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A body's filter for formats that know only whether a pair collides, with the matrix folded into the mask.
 *
 * @param meets the layers that it collides with, or as a sensor sees
 */
public record CollisionFilter(String layer, List<String> meets) {
    public static CollisionFilter of(Scene scene, Body body) {
        return of(scene, body.layer(), body.mask(), body.sensor());
    }

    public static CollisionFilter of(Scene scene, SceneCharacter character) {
        return of(scene, character.layer(), character.mask(), false);
    }

    private static CollisionFilter of(Scene scene, String layer, @Nullable List<String> mask, boolean sensor) {
        Response least = sensor ? Response.TOUCH : Response.BLOCK;
        return new CollisionFilter(
                layer,
                scene.layerNames().stream()
                        .filter(other -> mask == null || mask.contains(other))
                        .filter(other -> scene.matrix().get(layer, other).compareTo(least) >= 0)
                        .toList());
    }

    public boolean collidesWith(CollisionFilter other) {
        return meets.contains(other.layer) && other.meets.contains(layer);
    }
}
