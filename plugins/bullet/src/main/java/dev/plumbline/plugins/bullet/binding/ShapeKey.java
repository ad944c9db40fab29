package dev.plumbline.plugins.bullet.binding;

import dev.plumbline.core.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * Stands for a body's shape as it is now, and is cheap to get. Two are equal while the engine's shape is the same
 * object, at the same scale, with the same children.
 */
public record ShapeKey(@Nullable Object shape, Vec3 scale, int revision) {
    public static final ShapeKey NONE = new ShapeKey(null, Vec3.ZERO, 0);

    // libGDX compares shapes by their addresses, which change when they are freed.
    @Override
    @SuppressWarnings("ReferenceEquality")
    public boolean equals(@Nullable Object other) {
        return other instanceof ShapeKey that
                && shape == that.shape
                && scale.equals(that.scale)
                && revision == that.revision;
    }

    @Override
    public int hashCode() {
        return System.identityHashCode(shape);
    }
}
