package dev.plumbline.core;

/** An immutable rotation, as a quaternion. The engine normalizes each one that it is given. */
public record Quat(double x, double y, double z, double w) {
    public static final Quat IDENTITY = new Quat(0, 0, 0, 1);

    /** A right-handed turn about an axis of any non-zero length. */
    public static Quat aboutAxis(Vec3 axis, double degrees) {
        double half = StrictMath.toRadians(degrees) / 2;
        Vec3 v = axis.normalized().times(StrictMath.sin(half));
        return new Quat(v.x(), v.y(), v.z(), StrictMath.cos(half));
    }

    /** Degrees about X, Y and Z, applied Z first, then X, then Y. */
    public static Quat fromAngles(double x, double y, double z) {
        return aboutAxis(Vec3.Y, y).times(aboutAxis(Vec3.X, x)).times(aboutAxis(Vec3.Z, z));
    }

    /** The shortest turn that takes one direction to another. */
    public static Quat between(Vec3 from, Vec3 to) {
        Vec3 axis = from.cross(to);
        return aboutAxis(axis.length() < 1e-12 ? from.perpendicular() : axis, from.degreesTo(to));
    }

    /** The rotation that turns X and Y to these perpendicular unit vectors. */
    public static Quat fromAxes(Vec3 x, Vec3 y) {
        Vec3 z = x.cross(y);
        // Each is the quaternion times four times one of its parts. The one with the largest part is accurate.
        Quat[] scaled = {
            new Quat(y.z() - z.y(), z.x() - x.z(), x.y() - y.x(), 1 + x.x() + y.y() + z.z()),
            new Quat(1 + x.x() - y.y() - z.z(), y.x() + x.y(), z.x() + x.z(), y.z() - z.y()),
            new Quat(y.x() + x.y(), 1 - x.x() + y.y() - z.z(), z.y() + y.z(), z.x() - x.z()),
            new Quat(z.x() + x.z(), z.y() + y.z(), 1 - x.x() - y.y() + z.z(), x.y() - y.x())
        };
        double[] parts = {scaled[0].w, scaled[1].x, scaled[2].y, scaled[3].z};
        int best = 0;
        for (int i = 1; i < 4; i++) {
            best = parts[i] > parts[best] ? i : best;
        }
        return scaled[best].normalized();
    }

    /** The vector part: the axis of the turn, times the sine of half its angle. */
    public Vec3 xyz() {
        return new Vec3(x, y, z);
    }

    /** The angles that {@link #fromAngles} turns into this rotation, with X within ±90 degrees. */
    public Vec3 toAngles() {
        Quat unit = normalized();
        Vec3 right = unit.rotate(Vec3.X);
        Vec3 up = unit.rotate(Vec3.Y);
        Vec3 forward = unit.rotate(Vec3.Z);
        double cosX = StrictMath.hypot(forward.x(), forward.z());
        // Looking straight up or down, Y and Z turn about one axis: Y takes all of it.
        boolean locked = cosX < 1e-9;
        double aboutY = locked ? StrictMath.atan2(-right.z(), right.x()) : StrictMath.atan2(forward.x(), forward.z());
        double aboutZ = locked ? 0 : StrictMath.atan2(right.y(), up.y());
        return new Vec3(StrictMath.atan2(-forward.y(), cosX), aboutY, aboutZ).times(180 / Math.PI);
    }

    /** The rotation that applies {@code first} and then this one. */
    public Quat times(Quat first) {
        return new Quat(
                w * first.x + x * first.w + y * first.z - z * first.y,
                w * first.y + y * first.w + z * first.x - x * first.z,
                w * first.z + z * first.w + x * first.y - y * first.x,
                w * first.w - x * first.x - y * first.y - z * first.z);
    }

    public Quat inverse() {
        return new Quat(-x, -y, -z, w);
    }

    public Quat normalized() {
        double length = Math.sqrt(x * x + y * y + z * z + w * w);
        return new Quat(x / length, y / length, z / length, w / length);
    }

    public Vec3 rotate(Vec3 v) {
        Vec3 axis = xyz();
        Vec3 twice = axis.cross(v).times(2);
        return v.plus(twice.times(w)).plus(axis.cross(twice));
    }
}
