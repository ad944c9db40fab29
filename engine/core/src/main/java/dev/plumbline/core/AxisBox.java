package dev.plumbline.core;

import dev.plumbline.core.internal.Require;
import dev.plumbline.core.internal.math.V3;

/** A box along the world's axes that a {@link ColliderSet} moves. It is mutable, so that moving allocates nothing. */
public final class AxisBox {
    final V3 centre = new V3();
    final V3 half = new V3();

    /** A box of these full lengths, centred on the origin. */
    public AxisBox(double sizeX, double sizeY, double sizeZ) {
        setSize(sizeX, sizeY, sizeZ);
    }

    /** Changes its full lengths and keeps its centre. */
    public AxisBox setSize(double sizeX, double sizeY, double sizeZ) {
        half.set(
                Require.positive("sizeX", sizeX) / 2,
                Require.positive("sizeY", sizeY) / 2,
                Require.positive("sizeZ", sizeZ) / 2);
        return this;
    }

    public AxisBox setCentre(double x, double y, double z) {
        centre.set(Require.number("x", x), Require.number("y", y), Require.number("z", z));
        return this;
    }

    public AxisBox setCentre(Vec3 point) {
        return setCentre(point.x(), point.y(), point.z());
    }

    public Vec3 centre() {
        return centre.toVec3();
    }

    public double x() {
        return centre.x;
    }

    public double y() {
        return centre.y;
    }

    public double z() {
        return centre.z;
    }

    public Vec3 size() {
        return half.toVec3().times(2);
    }

    public Bounds bounds() {
        return new Bounds(centre().minus(half.toVec3()), centre().plus(half.toVec3()));
    }

    @Override
    public String toString() {
        return "AxisBox[centre=" + centre() + ", size=" + size() + "]";
    }
}
