package dev.plumbline.benchmarks;

import dev.plumbline.core.Bounds;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.geometry.Triangle;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * Measures a collider against a model where a ball can get to from outside. It shares no code with the fit, and goes
 * about it in the plainest way: a flood on an even grid, random samples, and every triangle for every distance.
 */
final class SampledError {
    private static final int SAMPLES = 10_000;

    /** Metres. Parts that are nearer than this have no gap between them. */
    private static final double TOUCHING = 1e-4;

    private record Sample(Vec3 point, Vec3 normal) {}

    /** A convex part. */
    private record Solid(List<Triangle> faces, List<Vec3> normals, Bounds bounds) {
        static Solid of(List<Triangle> faces) {
            Bounds bounds = Bounds.around(faces.stream()
                    .flatMap(t -> List.of(t.a(), t.b(), t.c()).stream())
                    .toList());
            return new Solid(
                    faces,
                    faces.stream().map(Triangle::normal).toList(),
                    bounds.expanded(new Vec3(TOUCHING, TOUCHING, TOUCHING)));
        }

        boolean contains(Vec3 point) {
            boolean inside = bounds.contains(point);
            for (int i = 0; inside && i < faces.size(); i++) {
                inside = normals.get(i).dot(point.minus(faces.get(i).a())) <= 0;
            }
            return inside;
        }

        /** How far a ray from a point inside goes to get out. */
        double exit(Vec3 point, Vec3 direction) {
            double exit = Double.POSITIVE_INFINITY;
            for (int i = 0; i < faces.size(); i++) {
                double speed = normals.get(i).dot(direction);
                if (speed > 0) {
                    exit = Math.min(exit, normals.get(i).dot(faces.get(i).a().minus(point)) / speed);
                }
            }
            return exit;
        }
    }

    private final List<Triangle> model;
    private final double radius;
    private final double pitch;
    private final Vec3 origin;
    private final int[] size = new int[3];
    private final BitSet blocked = new BitSet();
    private final BitSet flooded = new BitSet();

    SampledError(List<Triangle> model, double radius) {
        this.model = model.stream().filter(t -> t.normal().length() > 0).toList();
        this.radius = radius;
        pitch = radius / 2;
        Bounds bounds = Solid.of(model).bounds;
        origin = bounds.min().map(value -> value - 2 * radius);
        for (int axis = 0; axis < 3; axis++) {
            size[axis] = (int) (bounds.size().get(axis) / pitch) + 10;
        }
        this.model.forEach(triangle -> block(triangle, new int[3], size));
        flood();
    }

    /** The largest distance found from either surface to the other. Each part is given by its triangles. */
    double of(List<List<Triangle>> parts) {
        List<Solid> solids = parts.stream().map(Solid::of).toList();
        List<Triangle> faces = parts.stream().flatMap(List::stream).toList();
        double worst = 0;
        for (Sample sample : samples(faces)) {
            if (holder(solids, sample.point.plus(sample.normal.times(TOUCHING))) == null) {
                double distance = distance(model, sample.point, worst);
                worst = distance > worst && isTouched(sample.point, sample.normal) ? distance : worst;
            }
        }
        for (Sample sample : samples(model)) {
            double distance = holder(solids, sample.point) == null
                    ? distance(faces, sample.point, worst)
                    : depth(solids, sample, worst);
            if (distance > worst
                    && (isTouched(sample.point, sample.normal) || isTouched(sample.point, sample.normal.negated()))) {
                worst = distance;
            }
        }
        return worst;
    }

    private static @Nullable Solid holder(List<Solid> solids, Vec3 point) {
        return solids.stream()
                .filter(solid -> solid.contains(point))
                .findFirst()
                .orElse(null);
    }

    /** The shortest way out of all the parts, along the sample's normal or that of any face of a part around it. */
    private static double depth(List<Solid> solids, Sample sample, double enough) {
        List<Vec3> ways = new ArrayList<>(List.of(sample.normal, sample.normal.negated()));
        solids.stream().filter(solid -> solid.contains(sample.point)).forEach(solid -> ways.addAll(solid.normals));
        double least = Double.POSITIVE_INFINITY;
        for (int i = 0; i < ways.size() && least > enough; i++) {
            Vec3 way = ways.get(i);
            double gone = 0;
            for (Solid in = holder(solids, sample.point); in != null && gone < least; ) {
                gone += in.exit(sample.point.plus(way.times(gone)), way) + TOUCHING;
                in = holder(solids, sample.point.plus(way.times(gone)));
            }
            least = Math.min(least, gone - TOUCHING);
        }
        return least;
    }

    /** Random points by area, and one near each corner, where a convex part sticks out most. */
    private static List<Sample> samples(List<Triangle> triangles) {
        Random random = new Random(1);
        double total = triangles.stream().mapToDouble(SampledError::area).sum();
        List<Sample> samples = new ArrayList<>();
        for (Triangle t : triangles) {
            for (int n = (int) (SAMPLES * area(t) / total + random.nextDouble()); n > 0; n--) {
                Vec3 point = t.a().lerp(t.b().lerp(t.c(), random.nextDouble()), Math.sqrt(random.nextDouble()));
                samples.add(new Sample(point, t.normal()));
            }
            Vec3 middle = t.a().plus(t.b()).plus(t.c()).times(1.0 / 3);
            samples.add(new Sample(
                    List.of(t.a(), t.b(), t.c()).get(random.nextInt(3)).lerp(middle, 0.01), t.normal()));
        }
        return samples;
    }

    private static double area(Triangle t) {
        return t.b().minus(t.a()).cross(t.c().minus(t.a())).length() / 2;
    }

    private boolean isTouched(Vec3 point, Vec3 normal) {
        Vec3 centre = point.plus(normal.times(radius));
        Vec3 at = centre.minus(origin).times(1 / pitch);
        boolean open = false;
        for (int corner = 0; corner < 8; corner++) {
            int index = index(
                    (int) Math.floor(at.x()) + (corner & 1),
                    (int) Math.floor(at.y()) + (corner >> 1 & 1),
                    (int) Math.floor(at.z()) + (corner >> 2));
            open |= index < 0 || flooded.get(index);
        }
        return open && distance(model, centre, 0.999 * radius) > 0.999 * radius;
    }

    /** Stops at the first triangle that is near enough. */
    private static double distance(List<Triangle> triangles, Vec3 point, double enough) {
        double least = Double.POSITIVE_INFINITY;
        for (int i = 0; i < triangles.size() && least > enough; i++) {
            least = Math.min(least, distance(triangles.get(i), point, least));
        }
        return least;
    }

    /** A distance that is plainly no less than the bound is not worked out in full. */
    private static double distance(Triangle t, Vec3 point, double bound) {
        Vec3 u = t.b().minus(t.a());
        Vec3 v = t.c().minus(t.a());
        Vec3 w = point.minus(t.a());
        Vec3 normal = u.cross(v);
        double squared = normal.dot(normal);
        double height = Math.abs(w.dot(normal)) / Math.sqrt(squared);
        double s = w.cross(v).dot(normal) / squared;
        double r = u.cross(w).dot(normal) / squared;
        if (height >= bound || (s >= 0 && r >= 0 && s + r <= 1)) {
            return height;
        }
        return Math.min(
                toEdge(t.a(), t.b(), point), Math.min(toEdge(t.b(), t.c(), point), toEdge(t.c(), t.a(), point)));
    }

    private static double toEdge(Vec3 from, Vec3 to, Vec3 point) {
        Vec3 edge = to.minus(from);
        double along = point.minus(from).dot(edge) / edge.dot(edge);
        return from.plus(edge.times(Math.max(0, Math.min(1, along)))).distanceTo(point);
    }

    /** Marks the grid's points in a box at which the ball would meet a triangle. */
    private void block(Triangle triangle, int[] low, int[] high) {
        Vec3 span = new Vec3(high[0] - low[0] - 1, high[1] - low[1] - 1, high[2] - low[2] - 1);
        Vec3 middle = origin.plus(
                new Vec3(low[0], low[1], low[2]).plus(span.times(0.5)).times(pitch));
        double range = radius + span.length() * pitch / 2;
        if (distance(triangle, middle, range) >= range) {
            return;
        } else if (span.length() == 0) {
            blocked.set(index(low[0], low[1], low[2]));
            return;
        }
        int axis = span.longestAxis();
        int[] ends = high.clone();
        int[] starts = low.clone();
        ends[axis] = (low[axis] + high[axis]) / 2;
        starts[axis] = ends[axis];
        block(triangle, low, ends);
        block(triangle, starts, high);
    }

    private void flood() {
        Deque<int[]> queue = new ArrayDeque<>();
        queue.add(new int[3]);
        while (!queue.isEmpty()) {
            int[] at = queue.remove();
            for (int side = 0; side < 6; side++) {
                int[] next = at.clone();
                next[side / 2] += side % 2 * 2 - 1;
                int index = index(next[0], next[1], next[2]);
                if (index >= 0 && !blocked.get(index) && !flooded.get(index)) {
                    flooded.set(index);
                    queue.add(next);
                }
            }
        }
    }

    /** It is -1 off the grid. */
    private int index(int x, int y, int z) {
        return x < 0 || y < 0 || z < 0 || x >= size[0] || y >= size[1] || z >= size[2]
                ? -1
                : (x * size[1] + y) * size[2] + z;
    }
}
