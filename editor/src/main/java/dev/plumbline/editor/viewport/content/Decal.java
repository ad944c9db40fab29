package dev.plumbline.editor.viewport.content;

import dev.plumbline.core.Vec3;
import java.util.List;

/**
 * A see-through convex polygon that is laid over the level, and that solids in front of it hide.
 *
 * @param colour 0xAARRGGBB
 */
public record Decal(List<Vec3> corners, int colour) {}
