package dev.plumbline.core;

import dev.plumbline.core.internal.math.Aabb;

/** A box along the axes, from its least corner to its greatest. */
public record Bounds(Vec3 min, Vec3 max) {
    public Vec3 centre() {
        return min.plus(max).times(0.5);
    }

    public Vec3 size() {
        return max.minus(min);
    }

    static Bounds of(Aabb box) {
        return new Bounds(box.min.toVec3(), box.max.toVec3());
    }
}
