package dev.plumbline.scene.fit;

import dev.plumbline.core.Bounds;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Rounding;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.geometry.Meshes;
import dev.plumbline.scene.geometry.Tessellator;
import dev.plumbline.scene.surface.Polygon;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Predicate;

/** Art to fit colliders to. */
public final class Sculpt {
    private Sculpt() {}

    public static ShapeDef.Mesh box(double x0, double y0, double z0, double x1, double y1, double z1) {
        return placed(
                Tessellator.FINE.mesh(new ShapeDef.Box(x1 - x0, y1 - y0, z1 - z0)),
                Pose.at(new Vec3((x0 + x1) / 2, (y0 + y1) / 2, (z0 + z1) / 2)));
    }

    public static ShapeDef.Mesh placed(ShapeDef.Mesh mesh, Pose pose) {
        return new ShapeDef.Mesh(
                Vec3.flatten(
                        Vec3.listOf(mesh.vertices()).stream().map(pose::apply).toList()),
                mesh.triangles());
    }

    public static ShapeDef.Mesh turned(ShapeDef.Mesh mesh, double x, double y, double z) {
        return placed(mesh, new Pose(Vec3.ZERO, Quat.fromAngles(x, y, z)));
    }

    public static ShapeDef.Mesh all(ShapeDef.Mesh... meshes) {
        return Meshes.joined(List.of(meshes));
    }

    /** An 8 m room of seven boxes, with a door 0.9 m wide and 2.1 m high in the wall at z = 4. */
    public static ShapeDef.Mesh room() {
        return all(
                box(-4, -0.2, -4, 4, 0, 4),
                box(-4, 0, -4, 4, 3, -3.8),
                box(-4, 0, -3.8, -3.8, 3, 3.8),
                box(3.8, 0, -3.8, 4, 3, 3.8),
                box(-4, 0, 3.8, -0.45, 3, 4),
                box(0.45, 0, 3.8, 4, 3, 4),
                box(-0.45, 2.1, 3.8, 0.45, 3, 4));
    }

    /** The same room as one watertight skin, with no faces where the boxes met. */
    public static ShapeDef.Mesh roomSkin() {
        return skin(
                new double[] {-4, -3.8, -0.45, 0.45, 3.8, 4},
                new double[] {-0.2, 0, 2.1, 3},
                new double[] {-4, -3.8, 3.8, 4},
                p -> p.y() < 0
                        || ((Math.abs(p.x()) > 3.8 || Math.abs(p.z()) > 3.8)
                                && !(p.z() > 0 && Math.abs(p.x()) < 0.45 && p.y() < 2.1)));
    }

    /** The faces between the solid cells of a grid and the others. */
    public static ShapeDef.Mesh skin(double[] xs, double[] ys, double[] zs, Predicate<Vec3> solid) {
        List<Vec3> corners = new ArrayList<>();
        var all = new Bounds(
                new Vec3(xs[0], ys[0], zs[0]), new Vec3(xs[xs.length - 1], ys[ys.length - 1], zs[zs.length - 1]));
        for (int i = 1; i < xs.length; i++) {
            for (int j = 1; j < ys.length; j++) {
                for (int k = 1; k < zs.length; k++) {
                    ShapeDef.Mesh cell = box(xs[i - 1], ys[j - 1], zs[k - 1], xs[i], ys[j], zs[k]);
                    for (var face : Polygon.of(cell)) {
                        Vec3 out = face.centre().plus(face.normal().times(1e-4));
                        if (solid.test(face.centre().minus(face.normal().times(1e-4)))
                                && !(all.contains(out) && solid.test(out))) {
                            corners.addAll(face.corners());
                        }
                    }
                }
            }
        }
        return Meshes.welded(
                Arrays.stream(Vec3.flatten(corners)).map(Rounding::denoise).toArray());
    }

    /** A surface of two numbers from 0 to 1. */
    public static ShapeDef.Mesh patch(int columns, int rows, BiFunction<Double, Double, Vec3> at) {
        List<Vec3> corners = new ArrayList<>();
        for (int i = 0; i < columns; i++) {
            for (int j = 0; j < rows; j++) {
                for (int corner : new int[] {0, 1, 3, 0, 3, 2}) {
                    corners.add(at.apply((double) (i + corner / 2) / columns, (double) (j + corner % 2) / rows));
                }
            }
        }
        return Meshes.welded(Vec3.flatten(corners));
    }

    public static ShapeDef.Mesh torus(double major, double minor) {
        return patch(32, 12, (u, v) -> {
            double out = major + minor * Math.cos(2 * Math.PI * v);
            return new Vec3(
                    out * Math.cos(2 * Math.PI * u),
                    minor * Math.sin(2 * Math.PI * v),
                    out * Math.sin(2 * Math.PI * u));
        });
    }

    /** Half a sphere, open at the top and of no thickness. */
    public static ShapeDef.Mesh bowl(double radius) {
        return patch(
                24,
                6,
                (u, v) -> new Vec3(
                                Math.sin(Math.PI / 2 * v) * Math.cos(2 * Math.PI * u),
                                -Math.cos(Math.PI / 2 * v),
                                Math.sin(Math.PI / 2 * v) * Math.sin(2 * Math.PI * u))
                        .times(radius));
    }

    /** Every triangle with corners of its own, rounded to floats as a model file has them. */
    public static ShapeDef.Mesh unwelded(ShapeDef.Mesh mesh) {
        double[] xyz = mesh.vertices();
        int[] corners = mesh.triangles();
        double[] own = new double[3 * corners.length];
        Arrays.setAll(own, i -> (float) xyz[3 * corners[i / 3] + i % 3]);
        Arrays.setAll(corners, i -> i);
        return new ShapeDef.Mesh(own, corners);
    }
}
