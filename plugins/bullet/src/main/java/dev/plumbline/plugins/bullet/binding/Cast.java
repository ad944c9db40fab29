package dev.plumbline.plugins.bullet.binding;

import dev.plumbline.core.Pose;
import dev.plumbline.core.Response;
import dev.plumbline.core.Vec3;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One cast of the game's.
 *
 * @param shape null for a ray
 * @param group 0 if the engine's casts have none
 * @param sensors what a sensor does to it
 */
public record Cast(
        String id, Pose from, Vec3 to, @Nullable Consumer<ReadShape> shape, int group, int mask, Response sensors) {}
