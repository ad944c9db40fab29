package dev.plumbline.core.internal.math;

import dev.plumbline.core.Quat;

/** A mutable quaternion. Arguments may be the receiver. */
public final class Q4 {
    public double x;
    public double y;
    public double z;
    public double w = 1;

    public Q4 set(double newX, double newY, double newZ, double newW) {
        x = newX;
        y = newY;
        z = newZ;
        w = newW;
        return this;
    }

    public Q4 set(Q4 q) {
        return set(q.x, q.y, q.z, q.w);
    }

    public Q4 load(double[] from, int at) {
        return set(from[at], from[at + 1], from[at + 2], from[at + 3]);
    }

    public void store(double[] to, int at) {
        to[at] = x;
        to[at + 1] = y;
        to[at + 2] = z;
        to[at + 3] = w;
    }

    public boolean sameAs(Q4 q) {
        return x == q.x && y == q.y && z == q.z && w == q.w;
    }

    /** The sine of half its angle. */
    public double halfSine() {
        return Math.sqrt(x * x + y * y + z * z);
    }

    public Q4 invert() {
        return set(-x, -y, -z, w);
    }

    public Q4 normalize() {
        double length = Math.sqrt(x * x + y * y + z * z + w * w);
        return set(x / length, y / length, z / length, w / length);
    }

    /** Becomes the rotation that applies {@code b} and then {@code a}. */
    public Q4 setProduct(Q4 a, Q4 b) {
        return set(
                a.w * b.x + a.x * b.w + a.y * b.z - a.z * b.y,
                a.w * b.y + a.y * b.w + a.z * b.x - a.x * b.z,
                a.w * b.z + a.z * b.w + a.x * b.y - a.y * b.x,
                a.w * b.w - a.x * b.x - a.y * b.y - a.z * b.z);
    }

    /** Turns further, about world axes, by a rotation vector in radians. */
    public Q4 turn(double rx, double ry, double rz) {
        double squared = rx * rx + ry * ry + rz * rz;
        if (squared == 0) {
            return this;
        }
        double s;
        double c;
        if (squared < Math.PI * Math.PI) {
            s = Trig.sinc(squared / 4) / 2;
            c = Trig.cosOfRoot(squared / 4);
        } else {
            double angle = Math.sqrt(squared);
            s = Trig.sin(angle / 2) / angle;
            c = Trig.cos(angle / 2);
        }
        return set(
                        c * x + s * (rx * w + ry * z - rz * y),
                        c * y + s * (ry * w + rz * x - rx * z),
                        c * z + s * (rz * w + rx * y - ry * x),
                        c * w - s * (rx * x + ry * y + rz * z))
                .normalize();
    }

    /** Writes the shortest turn, about world axes, that takes {@code from} to this one: axis times radians. */
    public V3 turnFrom(Q4 from, V3 out) {
        out.set(
                x * from.w - w * from.x - y * from.z + z * from.y,
                y * from.w - w * from.y - z * from.x + x * from.z,
                z * from.w - w * from.z - x * from.y + y * from.x);
        double cosine = w * from.w + x * from.x + y * from.y + z * from.z;
        double sine = out.length();
        if (sine == 0 || sameAs(from)) {
            return out.zero();
        }
        double angle = 2 * Trig.atan2(sine, Math.abs(cosine));
        return out.scale((cosine < 0 ? -angle : angle) / sine);
    }

    /** Rotates {@code v} in place. */
    public V3 rotate(V3 v) {
        double tx = 2 * (y * v.z - z * v.y);
        double ty = 2 * (z * v.x - x * v.z);
        double tz = 2 * (x * v.y - y * v.x);
        return v.set(v.x + w * tx + y * tz - z * ty, v.y + w * ty + z * tx - x * tz, v.z + w * tz + x * ty - y * tx);
    }

    public Quat toQuat() {
        return new Quat(x + 0.0, y + 0.0, z + 0.0, w + 0.0);
    }
}
