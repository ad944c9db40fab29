package dev.plumbline.editor.geometry;

import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.ShapeDef;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javafx.collections.ObservableFloatArray;
import javafx.scene.shape.TriangleMesh;
import org.fxyz3d.shapes.primitives.CapsuleMesh;
import org.fxyz3d.shapes.primitives.ConeMesh;

/** Solids for boxes, spheres, capsules and cylinders. The curved ones are stretched from FXyz3D's meshes. */
public final class Primitives {
    private static final int SIDES = 20;
    private static final double ON_AXIS = 1e-5;

    /** A capsule of radius 1 whose straight part is 1 long. */
    private static final TriangleMesh CAPSULE = (TriangleMesh) new CapsuleMesh(SIDES, 1, 1).getMesh();

    private static final List<Vec3> CAPSULE_POINTS = pointsOf(CAPSULE);
    private static final int[] CAPSULE_FACES = CAPSULE.getFaces().toArray(null);

    private static final Solid CUBE = cube();

    private Primitives() {}

    /** A cone that stands on its tip at the origin. */
    public static ShapeDef pin(double radius, double height) {
        List<Vec3> points = pointsOf((TriangleMesh) new ConeMesh(8, radius, height).getMesh());
        double tip = points.stream().mapToDouble(Vec3::y).min().orElseThrow();
        return Solids.hull(points.stream().map(p -> p.minus(Vec3.Y.times(tip))).toList());
    }

    private static List<Vec3> pointsOf(TriangleMesh mesh) {
        ObservableFloatArray xyz = mesh.getPoints();
        return IntStream.range(0, xyz.size() / 3)
                .mapToObj(i -> new Vec3(xyz.get(i * 3), xyz.get(i * 3 + 1), xyz.get(i * 3 + 2)))
                .toList();
    }

    static Solid box(Vec3 size) {
        return CUBE.stretched(size);
    }

    private static Solid cube() {
        Solid.Builder solid = new Solid.Builder(Solid.Kind.FACETED);
        Vec3 half = new Vec3(0.5, 0.5, 0.5);
        for (int face = 0; face < 6; face++) {
            double sign = face < 3 ? 1 : -1;
            Vec3 normal = Vec3.unit(face % 3).times(sign);
            Vec3 middle = normal.scaled(half);
            Vec3 u = Vec3.unit((face + 1) % 3).scaled(half).times(sign);
            Vec3 v = Vec3.unit((face + 2) % 3).scaled(half);
            int first = solid.point(middle.minus(u).minus(v), normal);
            solid.point(middle.plus(u).minus(v), normal);
            solid.point(middle.plus(u).plus(v), normal);
            solid.point(middle.minus(u).plus(v), normal);
            solid.triangle(first, first + 1, first + 2);
            solid.triangle(first, first + 2, first + 3);
            // Two opposite sides of each face make up all twelve edges, each once.
            solid.edge(first, first + 1);
            solid.edge(first + 2, first + 3);
        }
        return solid.build();
    }

    static Solid capsule(double radius, double height) {
        Solid.Builder solid = new Solid.Builder(Solid.Kind.ROUND);
        List<Vec3> normals = new ArrayList<>();
        List<Vec3> points = new ArrayList<>();
        for (Vec3 point : CAPSULE_POINTS) {
            double side = point.y() > 0 ? 1 : -1;
            Vec3 normal = new Vec3(point.x(), side * Math.max(0, Math.abs(point.y()) - 0.5), point.z());
            normals.add(normal);
            points.add(normal.times(radius).plus(Vec3.Y.times(side * (height / 2 - radius))));
            solid.point(points.get(points.size() - 1), normal);
        }
        for (int face = 0; face < CAPSULE_FACES.length; face += 6) {
            int[] corner = {CAPSULE_FACES[face], CAPSULE_FACES[face + 2], CAPSULE_FACES[face + 4]};
            Vec3 a = points.get(corner[0]);
            Vec3 area =
                    points.get(corner[1]).minus(a).cross(points.get(corner[2]).minus(a));
            // The template has spare rings along its straight part, which have just been folded together.
            if (area.length() < radius * radius * ON_AXIS) {
                continue;
            }
            boolean outwards = area.dot(normals.get(corner[0])) > 0;
            solid.triangle(corner[0], corner[outwards ? 1 : 2], corner[outwards ? 2 : 1]);
            for (int i = 0; i < 3; i++) {
                int from = corner[i];
                int to = corner[(i + 1) % 3];
                if (from < to && inOnePlane(normals.get(from), normals.get(to), points.get(from), points.get(to))) {
                    solid.edge(from, to);
                }
            }
        }
        return solid.build();
    }

    /** Whether a side of a triangle lies on an equator or on one of four meridians. */
    private static boolean inOnePlane(Vec3 normalA, Vec3 normalB, Vec3 a, Vec3 b) {
        Vec3 off = normalA.zip(normalB, (p, q) -> Math.abs(p) + Math.abs(q));
        return off.x() < ON_AXIS || off.z() < ON_AXIS || (off.y() < ON_AXIS && Math.abs(a.y() - b.y()) < ON_AXIS);
    }

    static Solid cylinder(double radius, double height) {
        Solid.Builder solid = new Solid.Builder(Solid.Kind.ROUND);
        Vec3 half = Vec3.Y.times(height / 2);
        for (int i = 0; i < SIDES; i++) {
            Vec3 out = Quat.aboutAxis(Vec3.Y, 360.0 * i / SIDES).rotate(Vec3.X);
            Vec3 rim = out.times(radius);
            int here = solid.point(rim.minus(half), out);
            solid.point(rim.plus(half), out);
            solid.point(rim.minus(half), Vec3.Y.times(-1));
            solid.point(rim.plus(half), Vec3.Y);
            int next = (here + 4) % (4 * SIDES);
            solid.triangle(here, next, next + 1);
            solid.triangle(here, next + 1, here + 1);
            solid.edge(here, next);
            solid.edge(here + 1, next + 1);
            if (i > 0 && next > 0) {
                solid.triangle(2, next + 2, here + 2);
                solid.triangle(3, here + 3, next + 3);
            }
            if (i % (SIDES / 4) == 0) {
                solid.edge(here, here + 1);
            }
        }
        return solid.build();
    }
}
