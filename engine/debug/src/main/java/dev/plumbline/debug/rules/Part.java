package dev.plumbline.debug.rules;

import dev.plumbline.core.Quat;
import dev.plumbline.core.Shape;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.Shapes;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A convex shape or a mesh, placed in the world. */
record Part(ShapeDef def, Shape shape, Vec3 position, Quat rotation) {
    /** The leaves of a shape at a pose. */
    static List<Part> of(Scene scene, ShapeDef shape, Vec3 position, Quat rotation) {
        ShapeDef def = scene.resolve(shape);
        if (!(def instanceof ShapeDef.Compound compound)) {
            return List.of(new Part(def, Shapes.build(scene, def), position, rotation));
        }
        List<Part> parts = new ArrayList<>();
        for (ShapeDef.Child child : compound.children()) {
            parts.addAll(of(
                    scene,
                    child.shape(),
                    position.plus(rotation.rotate(child.position())),
                    rotation.times(child.rotation().quat())));
        }
        return parts;
    }

    static List<Part> of(Scene scene, Body body) {
        return of(
                scene, body.shape(), body.startPosition(), body.startRotation().quat());
    }

    static List<Part> moved(List<Part> parts, Vec3 by) {
        return parts.stream()
                .map(part -> new Part(part.def, part.shape, part.position.plus(by), part.rotation))
                .toList();
    }

    Vec3 toWorld(Vec3 local) {
        return position.plus(rotation.rotate(local));
    }

    /** The triangles of a box, a hull or a mesh. A round shape has none. */
    List<Triangle> triangles() {
        List<Triangle> all = new ArrayList<>();
        if (def instanceof ShapeDef.Mesh mesh) {
            double[] vertices = mesh.vertices();
            int[] corners = mesh.triangles();
            for (int i = 0; i < corners.length; i += 3) {
                all.add(new Triangle(
                        at(vertices, corners[i]), at(vertices, corners[i + 1]), at(vertices, corners[i + 2])));
            }
        } else if (def instanceof ShapeDef.Hull) {
            double[] points = shape.hullTriangles();
            for (int i = 0; i < points.length / 3; i += 3) {
                all.add(new Triangle(at(points, i), at(points, i + 1), at(points, i + 2)));
            }
        } else if (def instanceof ShapeDef.Box box) {
            List<Vec3> c = corners(box);
            for (int[] face :
                    new int[][] {{0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}}) {
                all.add(new Triangle(c.get(face[0]), c.get(face[1]), c.get(face[2])));
                all.add(new Triangle(c.get(face[0]), c.get(face[2]), c.get(face[3])));
            }
        }
        return all;
    }

    /** Bits 0, 1 and 2 of a corner's number say whether it is on the far side in X, Y and Z. */
    List<Vec3> corners(ShapeDef.Box box) {
        Vec3 size = box.size();
        return IntStream.range(0, 8)
                .mapToObj(i -> toWorld(new Vec3(
                        size.x() * ((i & 1) - 0.5), size.y() * ((i >> 1 & 1) - 0.5), size.z() * ((i >> 2) - 0.5))))
                .toList();
    }

    private Vec3 at(double[] coordinates, int index) {
        return toWorld(new Vec3(coordinates[3 * index], coordinates[3 * index + 1], coordinates[3 * index + 2]));
    }
}
