package dev.plumbline.scene.geometry;

import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Rounding;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.shape.Farthest;
import java.util.List;

/**
 * Finds the box, sphere or capsule that a mesh was modelled as, placed in the mesh's frame. The mesh must have a vertex.
 * A flat mesh gives a shape that is too thin to build.
 */
public final class PrimitiveFit {
    /** Any face of a real box gives its axes, so a few are enough to try. */
    private static final int CORNERS_TRIED = 96;

    private PrimitiveFit() {}

    /** The smallest box around the mesh that lies along its axes or one of its first faces. */
    public static ShapeDef.Child box(ShapeDef.Mesh mesh) {
        double[] xyz = mesh.vertices();
        int[] corners = mesh.triangles();
        List<Vec3> points = Vec3.listOf(xyz);
        Extent best = Extent.of(points, Quat.IDENTITY);
        for (int i = 0; i < Math.min(corners.length, CORNERS_TRIED); i++) {
            int start = i - i % 3;
            Vec3 normal = Meshes.normal(xyz, corners, start).normalized();
            Vec3 edge = points.get(corners[start + (i + 1) % 3]).minus(points.get(corners[i]));
            if (normal.length() > 0) {
                Extent tried = Extent.of(points, Quat.fromAxes(edge.normalized(), normal));
                best = tried.volume() < best.volume() * 0.9999 ? tried : best;
            }
        }
        return child(new ShapeDef.Box(Rounding.denoise(best.size)), best.centre, best.turn);
    }

    /** The sphere around the mesh whose centre is that of its bounds. */
    public static ShapeDef.Child sphere(ShapeDef.Mesh mesh) {
        List<Vec3> points = Vec3.listOf(mesh.vertices());
        Vec3 centre = Extent.of(points, Quat.IDENTITY).centre;
        double radius = Farthest.from(centre, points).distanceTo(centre);
        return child(new ShapeDef.Sphere(Rounding.denoise(radius)), centre, Quat.IDENTITY);
    }

    /** The capsule that is as long and as wide as the mesh. It rounds off the rims of a cylinder. */
    public static ShapeDef.Child capsule(ShapeDef.Mesh mesh) {
        List<Vec3> points = Vec3.listOf(mesh.vertices());
        Vec3 mean = Vec3.mean(points);
        // The direction in which the points spread most, by power iteration. It also suits a cylinder with no tips.
        Vec3 axis = Farthest.from(mean, points).minus(mean).normalized();
        for (int round = 0; round < 64; round++) {
            Vec3 next = Vec3.ZERO;
            for (Vec3 point : points) {
                next = next.plus(point.minus(mean).times(point.minus(mean).dot(axis)));
            }
            axis = next.normalized();
        }
        Quat turn = Quat.between(Vec3.Y, axis.y() < 0 ? axis.times(-1) : axis);
        Extent extent = Extent.of(points, turn);
        double radius = 0;
        for (Vec3 point : points) {
            radius = Math.max(radius, point.minus(extent.centre).cross(axis).length());
        }
        radius = Rounding.denoise(radius);
        double height = Math.max(2 * radius, Rounding.denoise(extent.size.y()));
        return child(new ShapeDef.Capsule(radius, height), extent.centre, turn);
    }

    private static ShapeDef.Child child(ShapeDef shape, Vec3 centre, Quat turn) {
        return new ShapeDef.Child(shape, Rounding.denoise(centre), Rounding.denoise(turn));
    }

    /** The smallest box with this rotation around some points. */
    private record Extent(Vec3 centre, Vec3 size, Quat turn) {
        static Extent of(List<Vec3> points, Quat turn) {
            double[] middle = new double[3];
            double[] size = new double[3];
            List<Vec3> axes = List.of(turn.rotate(Vec3.X), turn.rotate(Vec3.Y), turn.rotate(Vec3.Z));
            for (int k = 0; k < 3; k++) {
                var range = points.stream().mapToDouble(axes.get(k)::dot).summaryStatistics();
                middle[k] = (range.getMin() + range.getMax()) / 2;
                size[k] = range.getMax() - range.getMin();
            }
            return new Extent(turn.rotate(Vec3.at(middle, 0)), Vec3.at(size, 0), turn);
        }

        double volume() {
            return size.x() * size.y() * size.z();
        }
    }
}
