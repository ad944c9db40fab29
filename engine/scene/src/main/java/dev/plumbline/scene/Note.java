package dev.plumbline.scene;

import dev.plumbline.core.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * What a game or a behaviour said about a tick.
 *
 * @param position the place that it is about, or null
 * @param bookmark whether it is also a bookmark on the timeline
 */
public record Note(String text, @Nullable Vec3 position, boolean bookmark) {}
