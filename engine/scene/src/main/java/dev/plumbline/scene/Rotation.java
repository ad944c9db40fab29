package dev.plumbline.scene;

import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A rotation as a scene gives it. It remembers whether it was three angles or a quaternion, and is saved that way. */
public final class Rotation {
    public static final Rotation NONE = new Rotation(Vec3.ZERO, Quat.IDENTITY);

    private final @Nullable Vec3 angles;
    private final Quat given;

    private Rotation(@Nullable Vec3 angles, Quat given) {
        this.angles = angles;
        this.given = given;
    }

    /** Degrees about X, Y and Z, applied Z first, then X, then Y. */
    public static Rotation ofAngles(double x, double y, double z) {
        return x == 0 && y == 0 && z == 0 ? NONE : new Rotation(new Vec3(x, y, z), Quat.fromAngles(x, y, z));
    }

    public static Rotation ofAngles(Vec3 degrees) {
        return ofAngles(degrees.x(), degrees.y(), degrees.z());
    }

    /** A quaternion of any non-zero length. */
    public static Rotation of(Quat q) {
        return q.x() == 0 && q.y() == 0 && q.z() == 0 && q.w() == 1 ? NONE : new Rotation(null, q);
    }

    /** Whether it was given as three angles. */
    public boolean isAngles() {
        return angles != null;
    }

    /** The angles as given, or else worked out from the quaternion. */
    public Vec3 angles() {
        return angles != null ? angles : given.toAngles();
    }

    /** The unit quaternion. One that was given with that length keeps its bits, as it does in the engine. */
    public Quat quat() {
        double squared = given.x() * given.x() + given.y() * given.y() + given.z() * given.z() + given.w() * given.w();
        return angles != null || Math.abs(squared - 1) < 1e-14 ? given : given.normalized();
    }

    /** The three or four numbers as they were given. */
    public double[] numbers() {
        return angles != null
                ? new double[] {angles.x(), angles.y(), angles.z()}
                : new double[] {given.x(), given.y(), given.z(), given.w()};
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Rotation that && Objects.equals(angles, that.angles) && given.equals(that.given);
    }

    @Override
    public int hashCode() {
        return Objects.hash(angles, given);
    }

    @Override
    public String toString() {
        return Arrays.toString(numbers());
    }
}
