package dev.plumbline.core.internal.math;

import dev.plumbline.core.Vec3;

/** A mutable vector: long-lived scratch, so that geometry allocates nothing. Arguments may be the receiver. */
public final class V3 {
    public double x;
    public double y;
    public double z;

    public V3 set(double newX, double newY, double newZ) {
        x = newX;
        y = newY;
        z = newZ;
        return this;
    }

    public V3 set(V3 v) {
        return set(v.x, v.y, v.z);
    }

    public V3 set(Vec3 v) {
        return set(v.x(), v.y(), v.z());
    }

    /** Becomes a vector along one axis: 0 for X, 1 for Y and 2 for Z. */
    public V3 setAlong(int axis, double value) {
        return set(axis == 0 ? value : 0, axis == 1 ? value : 0, axis == 2 ? value : 0);
    }

    public double get(int axis) {
        return axis == 0 ? x : axis == 1 ? y : z;
    }

    /** The axis along which it is longest. Y wins a tie, and then X. */
    public int longestAxis() {
        int level = Math.abs(x) >= Math.abs(z) ? 0 : 2;
        return Math.abs(y) >= Math.abs(get(level)) ? 1 : level;
    }

    public V3 zero() {
        return set(0, 0, 0);
    }

    public V3 load(double[] from, int at) {
        return set(from[at], from[at + 1], from[at + 2]);
    }

    public void store(double[] to, int at) {
        to[at] = x;
        to[at + 1] = y;
        to[at + 2] = z;
    }

    public void addTo(double[] to, int at) {
        to[at] += x;
        to[at + 1] += y;
        to[at + 2] += z;
    }

    public V3 add(V3 v) {
        return set(x + v.x, y + v.y, z + v.z);
    }

    public V3 sub(V3 v) {
        return set(x - v.x, y - v.y, z - v.z);
    }

    public V3 sub(double[] from, int at) {
        return set(x - from[at], y - from[at + 1], z - from[at + 2]);
    }

    public V3 addScaled(V3 v, double factor) {
        return set(x + v.x * factor, y + v.y * factor, z + v.z * factor);
    }

    public V3 scale(double factor) {
        return set(x * factor, y * factor, z * factor);
    }

    public V3 negate() {
        return set(-x, -y, -z);
    }

    public V3 setDifference(V3 a, V3 b) {
        return set(a.x - b.x, a.y - b.y, a.z - b.z);
    }

    public V3 setCross(V3 a, V3 b) {
        return set(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
    }

    /** Becomes a unit vector at right angles to the unit vector {@code n}. */
    public V3 setPerpendicular(V3 n) {
        if (Math.abs(n.x) > 0.57) {
            set(n.y, -n.x, 0);
        } else {
            set(0, n.z, -n.y);
        }
        normalize();
        return this;
    }

    /** Writes two axes that make a right-handed frame with this unit vector, with no branch or root (Duff and others, 2017). */
    public void spanAcross(V3 first, V3 second) {
        double sign = Math.copySign(1, z);
        double k = -1 / (sign + z);
        double xy = x * y * k;
        first.set(1 + sign * x * x * k, sign * xy, -sign * x);
        second.set(xy, sign + y * y * k, -y);
    }

    /** Drops the part along the unit vector {@code n}. */
    public V3 flatten(V3 n) {
        return addScaled(n, -dot(n));
    }

    /** Multiplies by the symmetric matrix stored as xx, yy, zz, xy, xz, yz. */
    public V3 applySymmetric(double[] m, int at) {
        return set(
                m[at] * x + m[at + 3] * y + m[at + 4] * z,
                m[at + 3] * x + m[at + 1] * y + m[at + 5] * z,
                m[at + 4] * x + m[at + 5] * y + m[at + 2] * z);
    }

    public double dot(V3 v) {
        return x * v.x + y * v.y + z * v.z;
    }

    public double dot(double[] from, int at) {
        return x * from[at] + y * from[at + 1] + z * from[at + 2];
    }

    public double dot(double otherX, double otherY, double otherZ) {
        return x * otherX + y * otherY + z * otherZ;
    }

    public double lengthSquared() {
        return x * x + y * y + z * z;
    }

    public double length() {
        return Math.sqrt(lengthSquared());
    }

    public double distanceSquared(V3 v) {
        double dx = x - v.x;
        double dy = y - v.y;
        double dz = z - v.z;
        return dx * dx + dy * dy + dz * dz;
    }

    public boolean isZero() {
        return x == 0 && y == 0 && z == 0;
    }

    /** Scales to unit length, unless it is zero, and returns the length that it had. */
    public double normalize() {
        double length = length();
        if (length > 0) {
            set(x / length, y / length, z / length);
        }
        return length;
    }

    public Vec3 toVec3() {
        // Adding zero turns -0.0 into 0.0, which records would tell apart.
        return new Vec3(x + 0.0, y + 0.0, z + 0.0);
    }
}
