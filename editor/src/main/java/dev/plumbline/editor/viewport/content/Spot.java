package dev.plumbline.editor.viewport.content;

import dev.plumbline.core.Vec3;
import org.jspecify.annotations.Nullable;

/** A place on a surface. The id is that of the thing, or null on the grid. */
public record Spot(@Nullable String id, Vec3 point, Vec3 normal) {}
