package dev.plumbline.scene.geometry;

import dev.plumbline.core.Pose;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Rounding;
import dev.plumbline.scene.ShapeDef;

/** An affine transform, which may scale, mirror and shear. It is the images of the three axes and of the origin. */
public record Affine(Vec3 x, Vec3 y, Vec3 z, Vec3 origin) {
    public static final Affine IDENTITY = of(Pose.IDENTITY);

    public static Affine of(Pose pose) {
        Quat turn = pose.rotation();
        return new Affine(turn.rotate(Vec3.X), turn.rotate(Vec3.Y), turn.rotate(Vec3.Z), pose.position());
    }

    public static Affine scaling(Vec3 scale) {
        return new Affine(Vec3.X.times(scale.x()), Vec3.Y.times(scale.y()), Vec3.Z.times(scale.z()), Vec3.ZERO);
    }

    /** Transforms a direction, which ignores the origin. */
    public Vec3 direction(Vec3 v) {
        return x.times(v.x()).plus(y.times(v.y())).plus(z.times(v.z()));
    }

    public Vec3 apply(Vec3 point) {
        return direction(point).plus(origin);
    }

    /** The transform that applies {@code first} and then this one. */
    public Affine times(Affine first) {
        return new Affine(direction(first.x), direction(first.y), direction(first.z), apply(first.origin));
    }

    public boolean mirrors() {
        return x.cross(y).dot(z) < 0;
    }

    /** The length of each axis. */
    public Vec3 scale() {
        return new Vec3(x.length(), y.length(), z.length());
    }

    public boolean shears() {
        Vec3 a = x.normalized();
        Vec3 b = y.normalized();
        Vec3 c = z.normalized();
        return Math.abs(a.dot(b)) + Math.abs(b.dot(c)) + Math.abs(c.dot(a)) > 1e-5;
    }

    /** The nearest pose. It keeps the direction of Y, which is the axis of capsules and cylinders. */
    public Pose pose() {
        Vec3 up = y.normalized();
        Vec3 side = x.minus(up.times(x.dot(up))).normalized().times(mirrors() ? -1 : 1);
        return new Pose(origin, up.length() == 0 || side.length() == 0 ? Quat.IDENTITY : Quat.fromAxes(side, up));
    }

    /** The scale and shear to apply to a shape before it is placed at {@link #pose}. */
    public Affine stretch() {
        if (shears() || x.cross(y).dot(z) == 0) {
            return of(pose().inverse()).times(this);
        }
        Vec3 scale = scale();
        return scaling(new Vec3(tidy(mirrors() ? -scale.x() : scale.x()), tidy(scale.y()), tidy(scale.z())));
    }

    /** Rounding in a turned node's axes must not make a size of 1 into 0.99999994. */
    private static double tidy(double scale) {
        double whole = Math.rint(scale);
        return whole != 0 && Math.abs(scale - whole) < 2e-7 ? whole : Rounding.denoise(scale);
    }

    /** The transformed mesh, with rounding noise removed. Its fronts still face out if this transform mirrors. */
    public ShapeDef.Mesh apply(ShapeDef.Mesh mesh) {
        if (equals(IDENTITY)) {
            return mesh;
        }
        double[] xyz = mesh.vertices();
        for (int i = 0; i < xyz.length; i += 3) {
            Vec3 moved = apply(Vec3.at(xyz, i / 3));
            xyz[i] = Rounding.denoise(moved.x());
            xyz[i + 1] = Rounding.denoise(moved.y());
            xyz[i + 2] = Rounding.denoise(moved.z());
        }
        ShapeDef.Mesh moved = new ShapeDef.Mesh(xyz, mesh.triangles());
        return mirrors() ? Meshes.flipped(moved) : moved;
    }
}
