package dev.plumbline.editor.viewport.content;

import dev.plumbline.core.Vec3;
import java.util.List;

/**
 * A see-through convex polygon that is laid over the level, and that solids in front of it hide.
 *
 * @param colour 0xAARRGGBB
 */
public record Decal(List<Vec3> corners, int colour) {
    /** A decal that is moved off its surface, against which it would flicker. */
    public static Decal lifted(List<Vec3> corners, Vec3 lift, int colour) {
        return new Decal(corners.stream().map(lift::plus).toList(), colour);
    }
}
