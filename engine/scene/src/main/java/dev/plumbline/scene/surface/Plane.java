package dev.plumbline.scene.surface;

import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;

/** The points p with normal · p = offset. The normal has unit length, and points to the front. */
public record Plane(Vec3 normal, double offset) {
    public static Plane through(Vec3 point, Vec3 normal) {
        return new Plane(normal, normal.dot(point));
    }

    /** How far a point is in front. It is negative behind. */
    public double height(Vec3 point) {
        return normal.dot(point) - offset;
    }

    /** The same plane, with front and back exchanged. */
    public Plane flipped() {
        return new Plane(normal.negated(), -offset);
    }

    /** The parallel plane that is so many metres in front. */
    public Plane shifted(double metres) {
        return new Plane(normal, offset + metres);
    }

    public Plane transformed(Pose pose) {
        return through(pose.apply(normal.times(offset)), pose.rotation().rotate(normal));
    }
}
