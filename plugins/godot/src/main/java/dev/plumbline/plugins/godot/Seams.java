package dev.plumbline.plugins.godot;

import dev.plumbline.core.Vec3;
import dev.plumbline.plugins.navmesh.NavigationMesh;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Closes the seams of a navigation mesh. Detour joins two tiles wherever their edges overlap, but Godot joins only edges that have
 * both ends in common. So corners that stand above one another are made one, and a corner that lies on another polygon's edge
 * becomes a corner of that polygon too.
 */
final class Seams {
    /** Metres, seen from above, within which two corners are one and a corner is on an edge. */
    private static final double NEAR = 0.005;

    /** The side in metres of the cells in which corners are looked up. */
    private static final double CELL = 1;

    /** A polygon that is convex and counter-clockwise when seen from above. */
    record Face(String region, List<Vec3> corners) {}

    private record Cell(long x, long z) {}

    private record Edge(Vec3 from, Vec3 to) {}

    private final double rise;
    private final Map<Cell, List<Vec3>> corners = new HashMap<>();

    private Seams(double rise) {
        this.rise = rise;
    }

    /** @param rise the metres by which the two sides of a seam may differ in height */
    static List<Face> closed(List<NavigationMesh.Polygon> polygons, double rise) {
        Seams seams = new Seams(rise);
        List<Face> faces = new ArrayList<>();
        Set<Edge> edges = new HashSet<>();
        for (NavigationMesh.Polygon polygon : polygons) {
            List<Vec3> points = polygon.triangles();
            for (int i = 0; i < points.size(); i += 3) {
                List<Vec3> welded =
                        points.subList(i, i + 3).stream().map(seams::weld).toList();
                if (Set.copyOf(welded).size() == 3) {
                    faces.add(new Face(polygon.region(), welded));
                    edges.addAll(edgesOf(welded));
                }
            }
        }
        return faces.stream().map(face -> seams.split(face, edges)).toList();
    }

    private static List<Edge> edgesOf(List<Vec3> triangle) {
        return List.of(
                new Edge(triangle.get(0), triangle.get(1)),
                new Edge(triangle.get(1), triangle.get(2)),
                new Edge(triangle.get(2), triangle.get(0)));
    }

    private Vec3 weld(Vec3 point) {
        for (Vec3 known : around(point, point)) {
            if (flat(known).distanceTo(flat(point)) < NEAR && Math.abs(known.y() - point.y()) < rise) {
                return known;
            }
        }
        corners.computeIfAbsent(new Cell(cell(point.x()), cell(point.z())), key -> new ArrayList<>())
                .add(point);
        return point;
    }

    private Face split(Face face, Set<Edge> edges) {
        Set<Vec3> outline = new LinkedHashSet<>();
        for (Edge edge : edgesOf(face.corners)) {
            outline.add(edge.from);
            if (!edges.contains(new Edge(edge.to, edge.from))) {
                around(edge.from, edge.to).stream()
                        .filter(point -> !face.corners.contains(point) && isOn(point, edge))
                        .sorted(Comparator.comparingDouble(point -> share(point, edge)))
                        .forEach(outline::add);
            }
        }
        return new Face(face.region, List.copyOf(outline));
    }

    private boolean isOn(Vec3 point, Edge edge) {
        double share = share(point, edge);
        Vec3 off = edge.from.lerp(edge.to, share).minus(point);
        return share > 0 && share < 1 && flat(off).length() < NEAR && Math.abs(off.y()) < rise;
    }

    /** How far along the edge the point is, from 0 to 1, seen from above. */
    private static double share(Vec3 point, Edge edge) {
        Vec3 along = flat(edge.to.minus(edge.from));
        return along.dot(point.minus(edge.from)) / along.dot(along);
    }

    /** The corners in the cells that the box between two points reaches. */
    private List<Vec3> around(Vec3 a, Vec3 b) {
        List<Vec3> found = new ArrayList<>();
        for (long x = cell(Math.min(a.x(), b.x()) - NEAR); x <= cell(Math.max(a.x(), b.x()) + NEAR); x++) {
            for (long z = cell(Math.min(a.z(), b.z()) - NEAR); z <= cell(Math.max(a.z(), b.z()) + NEAR); z++) {
                found.addAll(corners.getOrDefault(new Cell(x, z), List.of()));
            }
        }
        return found;
    }

    private static long cell(double coordinate) {
        return (long) Math.floor(coordinate / CELL);
    }

    private static Vec3 flat(Vec3 v) {
        return new Vec3(v.x(), 0, v.z());
    }
}
