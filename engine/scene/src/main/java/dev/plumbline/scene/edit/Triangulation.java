package dev.plumbline.scene.edit;

import dev.plumbline.core.Quat;
import dev.plumbline.core.Shape;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.ShapeDef;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A shape's surface as triangles, three corners each. Round shapes get few enough to be edited by hand. */
final class Triangulation {
    private static final int SIDES = 12;
    private static final int RINGS_A_CAP = 3;

    private Triangulation() {}

    static List<Vec3> of(Scene scene, ShapeDef named) {
        ShapeDef shape = scene.resolve(named);
        if (shape instanceof ShapeDef.Mesh mesh) {
            return IntStream.of(mesh.triangles())
                    .mapToObj(Vec3.listOf(mesh.vertices())::get)
                    .toList();
        } else if (shape instanceof ShapeDef.Compound compound) {
            return compound.children().stream()
                    .flatMap(child -> of(scene, child.shape()).stream()
                            .map(corner ->
                                    child.rotation().quat().rotate(corner).plus(child.position())))
                    .toList();
        }
        return around(outerPoints(shape));
    }

    /** The triangles of the convex hull of some points. */
    static List<Vec3> around(List<Vec3> points) {
        try {
            return Vec3.listOf(Shape.hull(Vec3.flatten(points)).hullTriangles());
        } catch (IllegalArgumentException flat) {
            throw new Refusal("No hull fits this shape: " + flat.getMessage() + ".");
        }
    }

    private static List<Vec3> outerPoints(ShapeDef shape) {
        if (shape instanceof ShapeDef.Box box) {
            Vec3 size = box.size();
            return IntStream.range(0, 8)
                    .mapToObj(i -> new Vec3(
                            size.x() * (i % 2 - 0.5), size.y() * ((i >> 1) % 2 - 0.5), size.z() * ((i >> 2) - 0.5)))
                    .toList();
        } else if (shape instanceof ShapeDef.Cylinder cylinder) {
            return rings(cylinder.radius(), cylinder.height() / 2, 0);
        } else if (shape instanceof ShapeDef.Capsule capsule) {
            return rings(capsule.radius(), capsule.height() / 2 - capsule.radius(), RINGS_A_CAP);
        }
        return shape instanceof ShapeDef.Sphere sphere
                ? rings(sphere.radius(), 0, RINGS_A_CAP)
                : Vec3.listOf(((ShapeDef.Hull) shape).points());
    }

    /** A ring at each end of a shaft, and more that close in over each end. */
    private static List<Vec3> rings(double radius, double halfShaft, int capRings) {
        List<Vec3> points = new ArrayList<>();
        for (int ring = 0; ring <= capRings; ring++) {
            for (int side = 0; side < SIDES; side++) {
                Vec3 out = Quat.fromAngles(0, 360.0 * side / SIDES, 90.0 * ring / RINGS_A_CAP)
                        .rotate(Vec3.X)
                        .times(radius);
                points.add(new Vec3(out.x(), halfShaft + out.y(), out.z()));
                points.add(new Vec3(out.x(), -halfShaft - out.y(), out.z()));
            }
        }
        return points;
    }
}
