package dev.plumbline.scene.fit;

import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Rounding;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.geometry.Meshes;
import dev.plumbline.scene.surface.Polygon;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.DoubleConsumer;
import java.util.function.Predicate;

/**
 * Takes triangles out of a mesh by collapsing edges, in rounds that allow ever more of the tolerance, so that flat detail
 * goes first. A collapse moves a vertex onto a neighbour, so every vertex that stays is one of the art's. It is made only
 * if the new triangles keep near the art, and the art near them: each triangle carries the points of the art that it
 * stands for, as in Klein, Liebich and Straßer, "Mesh Reduction with Error Control" (1996).
 */
final class Simplifier {
    /** The shares of the tolerance that the rounds allow. */
    private static final double[] ROUNDS = {0.02, 0.25, 0.5, 1, 1};

    /** A collapse may turn a triangle by at most 60°, so that none folds over. */
    private static final double LEAST_COSINE = 0.5;

    /** A fan of more triangles than this is all slivers. */
    private static final int MAX_FAN = 24;

    private static final class Face {
        final int[] corners;
        Polygon polygon;

        /** Points of the art that it is the nearest triangle to. */
        List<Vec3> art = new ArrayList<>();

        boolean removed;

        Face(int[] corners, Polygon polygon) {
            this.corners = corners;
            this.polygon = polygon;
        }

        boolean has(int vertex) {
            return corners[0] == vertex || corners[1] == vertex || corners[2] == vertex;
        }
    }

    private final double[] xyz;
    private final List<Vec3> points;
    private final List<Face> faces = new ArrayList<>();
    private final List<List<Face>> fans = new ArrayList<>();
    private final Predicate<List<Polygon>> isClear;

    /** {@code isClear} tells whether triangles are within the tolerance of the art. */
    Simplifier(ShapeDef.Mesh art, Predicate<List<Polygon>> isClear) {
        this.isClear = isClear;
        ShapeDef.Mesh welded =
                Meshes.welded(Arrays.stream(art.vertices()).map(Rounding::tidy).toArray(), art.triangles());
        xyz = welded.vertices();
        points = List.copyOf(Vec3.listOf(xyz));
        points.forEach(point -> fans.add(new ArrayList<>()));
        int[] triangles = welded.triangles();
        for (int i = 0; i < triangles.length; i += 3) {
            int[] corners = Arrays.copyOfRange(triangles, i, i + 3);
            for (Polygon polygon : Polygon.of(points, corners)) {
                Face face = new Face(corners, polygon);
                faces.add(face);
                face.art.add(polygon.centre());
                for (int k = 0; k < 3; k++) {
                    fans.get(corners[k]).add(face);
                    face.art.add(points.get(corners[k]).lerp(points.get(corners[(k + 1) % 3]), 0.5));
                }
            }
        }
    }

    ShapeDef.Mesh simplify(double tolerance, DoubleConsumer progress) {
        for (int round = 0; round < ROUNDS.length; round++) {
            // Leaving a collapse's neighbours to a second pass keeps triangles even, and no fan grows without end.
            for (boolean any = true; any; ) {
                any = false;
                boolean[] moved = new boolean[points.size()];
                for (int vertex = 0; vertex < points.size(); vertex++) {
                    progress.accept((round + (double) vertex / points.size()) / ROUNDS.length);
                    any |= !moved[vertex] && remove(vertex, tolerance, ROUNDS[round], moved);
                }
            }
        }
        return Meshes.compact(
                xyz,
                faces.stream()
                        .filter(face -> !face.removed)
                        .flatMapToInt(face -> Arrays.stream(face.corners))
                        .toArray());
    }

    /** For each neighbour of a vertex, how many triangles have the edge between them. */
    private Map<Integer, Integer> edges(int vertex) {
        Map<Integer, Integer> uses = new TreeMap<>();
        fans.get(vertex)
                .forEach(face -> Arrays.stream(face.corners).forEach(corner -> uses.merge(corner, 1, Integer::sum)));
        uses.remove(vertex);
        return uses;
    }

    private boolean remove(int vertex, double tolerance, double share, boolean[] moved) {
        Map<Integer, Integer> edges = edges(vertex);
        // A vertex on a rim or a seam may only slide along it, and only where it is straight, or cracks would open.
        List<Integer> seams = edges.keySet().stream()
                .filter(other -> !Objects.equals(edges.get(other), 2))
                .toList();
        if (!seams.isEmpty() && seams.size() != 2) {
            return false;
        }
        List<Integer> targets = new ArrayList<>(seams.isEmpty() ? edges.keySet() : seams);
        targets.sort(Comparator.comparingDouble(other -> points.get(other).distanceTo(points.get(vertex))));
        for (int target : targets) {
            if (collapse(vertex, target, edges.keySet(), tolerance * (seams.isEmpty() ? share : ROUNDS[0]))) {
                edges.keySet().forEach(other -> moved[other] = true);
                return true;
            }
        }
        return false;
    }

    private boolean collapse(int vertex, int target, Set<Integer> neighbours, double tolerance) {
        List<Face> fan = fans.get(vertex);
        List<Face> kept = fan.stream().filter(face -> !face.has(target)).toList();
        if (kept.isEmpty() || kept.size() + fans.get(target).size() > MAX_FAN) {
            return false;
        }
        List<Polygon> moved = new ArrayList<>();
        for (Face face : kept) {
            List<Polygon> now = Polygon.of(
                    points,
                    Arrays.stream(face.corners)
                            .map(c -> c == vertex ? target : c)
                            .toArray());
            if (now.isEmpty() || now.get(0).normal().dot(face.polygon.normal()) < LEAST_COSINE) {
                return false;
            }
            moved.add(now.get(0));
        }
        List<List<Vec3>> art = new ArrayList<>();
        moved.forEach(polygon -> art.add(new ArrayList<>()));
        if (!handOver(List.of(points.get(vertex)), moved, art, tolerance) || pinches(vertex, target, neighbours)) {
            return false;
        }
        for (Face face : fan) {
            if (!handOver(face.art, moved, art, tolerance)) {
                return false;
            }
        }
        if (!isClear.test(moved)) {
            return false;
        }
        for (Face face : List.copyOf(fan)) {
            if (face.has(target)) {
                face.removed = true;
                Arrays.stream(face.corners).forEach(corner -> fans.get(corner).remove(face));
            }
        }
        for (int i = 0; i < kept.size(); i++) {
            Face face = kept.get(i);
            Arrays.setAll(face.corners, k -> face.corners[k] == vertex ? target : face.corners[k]);
            face.polygon = moved.get(i);
            face.art = art.get(i);
            fans.get(target).add(face);
        }
        fan.clear();
        return true;
    }

    /** Two vertices that share a neighbour, but no triangle with it, would fold the surface onto itself. */
    private boolean pinches(int vertex, int target, Set<Integer> neighbours) {
        Set<Integer> shared = new TreeSet<>(edges(target).keySet());
        shared.retainAll(neighbours);
        return shared.size()
                > fans.get(vertex).stream().filter(face -> face.has(target)).count();
    }

    /** Gives each point to the nearest of the triangles, and says whether all are within the tolerance. */
    private static boolean handOver(List<Vec3> art, List<Polygon> to, List<List<Vec3>> lists, double tolerance) {
        for (Vec3 point : art) {
            int nearest = -1;
            double least = tolerance;
            for (int i = 0; i < to.size() && least > tolerance / 1000; i++) {
                double distance = to.get(i).nearest(point).distanceTo(point);
                if (distance <= least) {
                    least = distance;
                    nearest = i;
                }
            }
            if (nearest < 0) {
                return false;
            }
            lists.get(nearest).add(point);
        }
        return true;
    }
}
