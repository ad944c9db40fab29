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
        Vec3 axis = new Vec3(x, y, z);
        Vec3 twice = axis.cross(v).times(2);
        return v.plus(twice.times(w)).plus(axis.cross(twice));
    }
}
