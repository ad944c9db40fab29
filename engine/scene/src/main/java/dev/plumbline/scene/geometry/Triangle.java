package dev.plumbline.scene.geometry;

import dev.plumbline.core.Vec3;

/** Three corners, counter-clockwise seen from the front. */
public record Triangle(Vec3 a, Vec3 b, Vec3 c) {
    /** The unit normal of its front, or zero if it has no area. */
    public Vec3 normal() {
        return b.minus(a).cross(c.minus(a)).normalized();
    }
}
