package dev.plumbline.plugins.support;

import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Body;

/** A place and a unit rotation. */
public record Pose(Vec3 position, Quat rotation) {
    public static final Pose IDENTITY = new Pose(Vec3.ZERO, Quat.IDENTITY);

    /** Where the body is at tick 0. */
    public static Pose of(Body body) {
        return new Pose(body.startPosition(), body.startRotation().quat());
    }

    public Vec3 apply(Vec3 point) {
        return position.plus(rotation.rotate(point));
    }

    /** A pose that is given in this one's frame, as seen from outside. */
    public Pose times(Pose inner) {
        return new Pose(apply(inner.position), rotation.times(inner.rotation));
    }

    /** Whether it moves nothing by more than rounding does. */
    public boolean isIdentity() {
        return position.length() + new Vec3(rotation.x(), rotation.y(), rotation.z()).length() < 1e-9;
    }

    public Pose inverse() {
        Quat back = rotation.inverse();
        return new Pose(back.rotate(position).times(-1), back);
    }

    /** The rotation that turns X and Y to these perpendicular unit vectors. */
    public static Quat turning(Vec3 x, Vec3 y) {
        Vec3 z = x.cross(y);
        // Each is the quaternion times four times one of its parts. The one with the largest part is accurate.
        Quat[] scaled = {
            new Quat(y.z() - z.y(), z.x() - x.z(), x.y() - y.x(), 1 + x.x() + y.y() + z.z()),
            new Quat(1 + x.x() - y.y() - z.z(), y.x() + x.y(), z.x() + x.z(), y.z() - z.y()),
            new Quat(y.x() + x.y(), 1 - x.x() + y.y() - z.z(), z.y() + y.z(), z.x() - x.z()),
            new Quat(z.x() + x.z(), z.y() + y.z(), 1 - x.x() - y.y() + z.z(), x.y() - y.x())
        };
        double[] parts = {scaled[0].w(), scaled[1].x(), scaled[2].y(), scaled[3].z()};
        int best = 0;
        for (int i = 1; i < 4; i++) {
            best = parts[i] > parts[best] ? i : best;
        }
        return scaled[best].normalized();
    }

    /** A rotation that turns Y to this direction, and none if that is Y. */
    public static Quat turningYTo(Vec3 direction) {
        Vec3 y = direction.normalized();
        Vec3 other = Math.abs(y.x()) < 0.9 ? Vec3.X : Vec3.Z;
        return turning(other.minus(y.times(other.dot(y))).normalized(), y);
    }

    /** A rotation that turns X to this direction. */
    public static Quat turningXTo(Vec3 direction) {
        Vec3 x = direction.normalized();
        Vec3 other = Math.abs(x.y()) < 0.9 ? Vec3.Y : Vec3.Z;
        return turning(x, other.minus(x.times(other.dot(x))).normalized());
    }
}
