package dev.plumbline.core.internal.math;

/** A mutable position and rotation. The rotation is a matrix whose columns are the frame's axes. */
public final class Transform {
    public final V3 position = new V3();
    public double m00 = 1;
    public double m01;
    public double m02;
    public double m10;
    public double m11 = 1;
    public double m12;
    public double m20;
    public double m21;
    public double m22 = 1;

    /** Reads a position followed by a unit quaternion. */
    public Transform load(double[] from, int at) {
        position.load(from, at);
        return setRotation(from[at + 3], from[at + 4], from[at + 5], from[at + 6]);
    }

    public Transform setRotation(Q4 q) {
        return setRotation(q.x, q.y, q.z, q.w);
    }

    public Transform setRotation(double x, double y, double z, double w) {
        setRow0(1 - 2 * (y * y + z * z), 2 * (x * y - z * w), 2 * (x * z + y * w));
        setRow1(2 * (x * y + z * w), 1 - 2 * (x * x + z * z), 2 * (y * z - x * w));
        setRow2(2 * (x * z - y * w), 2 * (y * z + x * w), 1 - 2 * (x * x + y * y));
        return this;
    }

    /** Takes its X, Y and Z axes from nine values. */
    public Transform setAxes(double[] axes) {
        setRow0(axes[0], axes[3], axes[6]);
        setRow1(axes[1], axes[4], axes[7]);
        setRow2(axes[2], axes[5], axes[8]);
        return this;
    }

    public Transform set(Transform p) {
        position.set(p.position);
        setRow0(p.m00, p.m01, p.m02);
        setRow1(p.m10, p.m11, p.m12);
        setRow2(p.m20, p.m21, p.m22);
        return this;
    }

    /** Becomes {@code local}, given in {@code frame}, as seen from outside. Neither may be the receiver. */
    public Transform setProduct(Transform frame, Transform local) {
        setColumn0(frame.rotate(position.set(local.m00, local.m10, local.m20)));
        setColumn1(frame.rotate(position.set(local.m01, local.m11, local.m21)));
        setColumn2(frame.rotate(position.set(local.m02, local.m12, local.m22)));
        frame.toWorld(position.set(local.position));
        return this;
    }

    /** Becomes {@code pose} as seen from {@code frame}. Neither may be the receiver. */
    public Transform setRelative(Transform frame, Transform pose) {
        setColumn0(frame.unrotate(position.set(pose.m00, pose.m10, pose.m20)));
        setColumn1(frame.unrotate(position.set(pose.m01, pose.m11, pose.m21)));
        setColumn2(frame.unrotate(position.set(pose.m02, pose.m12, pose.m22)));
        frame.toLocal(position.set(pose.position));
        return this;
    }

    /** Turns a direction from this frame to the outer one, in place. */
    public V3 rotate(V3 v) {
        return v.set(
                m00 * v.x + m01 * v.y + m02 * v.z,
                m10 * v.x + m11 * v.y + m12 * v.z,
                m20 * v.x + m21 * v.y + m22 * v.z);
    }

    public V3 unrotate(V3 v) {
        return v.set(
                m00 * v.x + m10 * v.y + m20 * v.z,
                m01 * v.x + m11 * v.y + m21 * v.z,
                m02 * v.x + m12 * v.y + m22 * v.z);
    }

    /** Takes a point from this frame to the outer one, in place. */
    public V3 toWorld(V3 point) {
        return rotate(point).add(position);
    }

    public V3 toLocal(V3 point) {
        return unrotate(point.sub(position));
    }

    public V3 axis(int index, V3 out) {
        return index == 0 ? out.set(m00, m10, m20) : index == 1 ? out.set(m01, m11, m21) : out.set(m02, m12, m22);
    }

    /** Writes a symmetric tensor (xx, yy, zz, xy, xz, yz) of this frame as seen from the outer one. */
    public void rotateTensor(double[] from, int at, double[] to, int toAt, V3 scratch) {
        rotate(scratch.set(m00, m01, m02).applySymmetric(from, at));
        to[toAt] = scratch.x;
        to[toAt + 3] = scratch.y;
        to[toAt + 4] = scratch.z;
        rotate(scratch.set(m10, m11, m12).applySymmetric(from, at));
        to[toAt + 1] = scratch.y;
        to[toAt + 5] = scratch.z;
        to[toAt + 2] = rotate(scratch.set(m20, m21, m22).applySymmetric(from, at)).z;
    }

    private void setRow0(double a, double b, double c) {
        m00 = a;
        m01 = b;
        m02 = c;
    }

    private void setRow1(double a, double b, double c) {
        m10 = a;
        m11 = b;
        m12 = c;
    }

    private void setRow2(double a, double b, double c) {
        m20 = a;
        m21 = b;
        m22 = c;
    }

    private void setColumn0(V3 v) {
        m00 = v.x;
        m10 = v.y;
        m20 = v.z;
    }

    private void setColumn1(V3 v) {
        m01 = v.x;
        m11 = v.y;
        m21 = v.z;
    }

    private void setColumn2(V3 v) {
        m02 = v.x;
        m12 = v.y;
        m22 = v.z;
    }
}
