package dev.plumbline.scene.fit;

import dev.plumbline.core.Bounds;
import dev.plumbline.core.Vec3;
import dev.plumbline.core.internal.hull.BudgetHull;
import dev.plumbline.scene.shape.Farthest;
import dev.plumbline.scene.surface.Plane;
import dev.plumbline.scene.surface.Polygon;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The hull of some points, within a budget of corners. Points that are flat get a thickness. Immutable. */
final class Hull {
    /** Points are flat if they are thinner than this share of the thickness that they would get. */
    private static final double FLAT = 0.1;

    final List<Vec3> corners;
    final List<Polygon> faces;
    final Bounds bounds;
    final double volume;

    /** How far the farthest point is outside, in metres. */
    final double error;

    /** Those of the points that a larger hull around them could need. */
    final List<Vec3> outline;

    private final Plane[] planes;

    /**
     * @param front the way that the points' faces look. Flat points are thickened away from it
     * @param detail how far outside a point may be left, though the budget is not spent
     */
    Hull(List<Vec3> given, Vec3 front, int maxPoints, double detail, double thickness) {
        List<Vec3> points = given;
        int[] start = tetrahedron(points);
        // A needle needs two rounds, and a speck three.
        for (int round = 0; round < 3; round++) {
            Vec3 across = thinnest(points, start);
            Vec3 base = points.get(start[0]);
            if (Math.abs(points.get(start[3]).minus(base).dot(across)) >= FLAT * thickness) {
                break;
            }
            Vec3 back = across.times(across.dot(front) > 0 ? -thickness : thickness);
            List<Vec3> both = new ArrayList<>(points);
            points.forEach(point -> both.add(point.plus(back)));
            points = both;
            start = tetrahedron(points);
        }
        BudgetHull hull = new BudgetHull(Vec3.flatten(points), start, maxPoints, Math.min(detail, thickness / 4));
        error = hull.error;
        corners = Arrays.stream(hull.triangles)
                .sorted()
                .distinct()
                .mapToObj(points::get)
                .toList();
        outline = IntStream.concat(Arrays.stream(hull.triangles), Arrays.stream(hull.leftOut))
                .map(point -> point % given.size())
                .sorted()
                .distinct()
                .mapToObj(given::get)
                .toList();
        faces = Polygon.of(points, hull.triangles);
        planes = faces.stream().map(Polygon::plane).toArray(Plane[]::new);
        bounds = Bounds.around(corners);
        double sum = 0;
        for (int i = 0; i < planes.length; i++) {
            sum -= faces.get(i).area() * planes[i].height(corners.get(0)) / 3;
        }
        volume = sum;
    }

    /** Whether a point is behind every face, or in front by no more than the margin. */
    boolean contains(Vec3 point, double margin) {
        for (Plane plane : planes) {
            if (plane.height(point) > margin) {
                return false;
            }
        }
        return true;
    }

    /** How far a point is outside, or infinity if that is plainly more than the limit. */
    double distance(Vec3 point, double limit) {
        if (!contains(point, limit)) {
            return Double.POSITIVE_INFINITY;
        }
        double least = Double.POSITIVE_INFINITY;
        for (int i = 0; i < planes.length; i++) {
            if (planes[i].height(point) > 0) {
                least = Math.min(least, faces.get(i).nearest(point).distanceTo(point));
            }
        }
        return least == Double.POSITIVE_INFINITY ? 0 : least;
    }

    /** The line between two corners that are about as far apart as any. */
    Vec3 longest() {
        Vec3 one = Farthest.from(corners.get(0), corners);
        return Farthest.from(one, corners).minus(one);
    }

    /** Four points, each the farthest from what those before it span. */
    private static int[] tetrahedron(List<Vec3> points) {
        int a = Farthest.indexBy(points, points.get(0)::distanceTo);
        Vec3 origin = points.get(a);
        int b = Farthest.indexBy(points, origin::distanceTo);
        Vec3 line = points.get(b).minus(origin);
        int[] found = {
            a, b, Farthest.indexBy(points, p -> p.minus(origin).cross(line).length()), 0
        };
        Vec3 across = thinnest(points, found);
        found[3] = Farthest.indexBy(points, p -> Math.abs(p.minus(origin).dot(across)));
        return found;
    }

    /** A normal of the first three points of a tetrahedron, even if they are in a line. */
    private static Vec3 thinnest(List<Vec3> points, int[] tetrahedron) {
        Vec3 origin = points.get(tetrahedron[0]);
        Vec3 line = points.get(tetrahedron[1]).minus(origin);
        Vec3 normal = line.cross(points.get(tetrahedron[2]).minus(origin));
        if (normal.length() > 1e-12 * line.dot(line)) {
            return normal.normalized();
        }
        return line.length() > 0 ? line.normalized().perpendicular() : Vec3.Y;
    }
}
