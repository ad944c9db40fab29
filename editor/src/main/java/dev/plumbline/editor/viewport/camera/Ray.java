package dev.plumbline.editor.viewport.camera;

import dev.plumbline.core.Vec3;
import org.jspecify.annotations.Nullable;

/** A half line in the world. Its direction has unit length. */
public record Ray(Vec3 origin, Vec3 direction) {
    /** Nearer to parallel than this, a pixel of pointer travel would throw the answer to the horizon. */
    private static final double GRAZING = 1e-3;

    public Vec3 at(double distance) {
        return origin.plus(direction.times(distance));
    }

    /** Where this meets a plane, or null if the plane is behind it or edge on. */
    public @Nullable Vec3 onPlane(Vec3 point, Vec3 normal) {
        double facing = direction.dot(normal);
        if (Math.abs(facing) < GRAZING) {
            return null;
        }
        double distance = point.minus(origin).dot(normal) / facing;
        return distance < 0 ? null : at(distance);
    }

    /** How far along a line with a unit axis this passes it closest, or null if it looks along it or away. */
    public @Nullable Double alongLine(Vec3 point, Vec3 axis) {
        Vec3 facing = direction.minus(axis.times(direction.dot(axis)));
        if (facing.length() < GRAZING) {
            return null;
        }
        Vec3 met = onPlane(point, facing.normalized());
        return met == null ? null : met.minus(point).dot(axis);
    }
}
