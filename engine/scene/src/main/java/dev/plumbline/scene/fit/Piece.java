package dev.plumbline.scene.fit;

import dev.plumbline.core.Vec3;
import dev.plumbline.scene.geometry.Welder;
import dev.plumbline.scene.surface.Plane;
import dev.plumbline.scene.surface.Polygon;
import java.util.ArrayList;
import java.util.List;

/**
 * Some of the art's faces, with the hull that stands for them.
 *
 * @param front the sum of the faces' normals, each as long as its area
 * @param trim points of small details that the hull need not hold, but must stay within the tolerance of
 */
record Piece(List<Polygon> faces, Vec3 front, Hull hull, List<Vec3> trim) {
    /** The corners of some faces, each once. */
    static List<Vec3> corners(List<Polygon> faces) {
        Welder welder = new Welder();
        List<Vec3> corners = new ArrayList<>();
        for (Polygon face : faces) {
            for (Vec3 corner : face.corners()) {
                if (welder.vertex(corner.x(), corner.y(), corner.z()) == corners.size()) {
                    corners.add(corner);
                }
            }
        }
        return corners;
    }

    static double area(List<Polygon> faces) {
        return faces.stream().mapToDouble(Polygon::area).sum();
    }

    /** The faces on each side of a plane that has any. */
    List<List<Polygon>> split(Plane plane, double margin) {
        List<Polygon> ahead = new ArrayList<>();
        List<Polygon> behind = new ArrayList<>();
        for (Polygon face : faces) {
            Polygon.Halves halves = face.split(plane, margin);
            if (halves.front() != null) {
                ahead.add(halves.front());
            }
            if (halves.back() != null) {
                behind.add(halves.back());
            }
        }
        return ahead.isEmpty() || behind.isEmpty() ? List.of(faces) : List.of(behind, ahead);
    }

    /** The plane across the middle of its longest direction. */
    Plane middle() {
        Vec3 along = hull.longest().normalized();
        var range = hull.outline.stream().mapToDouble(along::dot).summaryStatistics();
        return new Plane(along, (range.getMin() + range.getMax()) / 2);
    }
}
