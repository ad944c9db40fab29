package dev.plumbline.scene.brush;

import dev.plumbline.core.Vec3;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A line of corners on level ground, which may be closed and concave, and the convex pieces that fill it or stand along
 * it. Heights are ignored. Immutable.
 */
public final class Footprint {
    /** In metres. A corner that is this near to the line through its neighbours is no corner. */
    private static final double STRAIGHT = 1e-5;

    /** A corner that turns less than this, as a sine, is cut along its bisector: its edges would cut off needles. */
    private static final double SHALLOW = 0.35;

    /** The mitre of a sharper corner than this, as the cosine of its turn, is over ten times as long as a wall is thick. */
    private static final double SHARPEST = -0.98;

    /** The ground plan of one wall, with the level direction in which its outer face looks. */
    public record Side(List<Vec3> plan, Vec3 outwards) {}

    private final List<Vec3> corners;
    private final boolean closed;

    /** The corners may go either way round. */
    public Footprint(List<Vec3> points, boolean closed) {
        List<Vec3> level =
                withoutStraights(points.stream().map(at -> at.with(1, 0)).toList(), closed);
        double area = 0;
        for (int i = 2; i < level.size(); i++) {
            area += turn(level.get(0), level.get(i - 1), level.get(i));
        }
        if (area < 0) {
            Collections.reverse(level);
        }
        corners = List.copyOf(level);
        this.closed = closed;
    }

    /** Twice the area of a triangle, which is positive if it goes counter-clockwise seen from above. */
    private static double turn(Vec3 a, Vec3 b, Vec3 c) {
        return b.minus(a).cross(c.minus(b)).y();
    }

    private static Vec3 at(List<Vec3> ring, int index) {
        return ring.get(Math.floorMod(index, ring.size()));
    }

    private static List<Vec3> withoutStraights(List<Vec3> points, boolean closed) {
        List<Vec3> kept = new ArrayList<>(points);
        for (int i = kept.size() - 1; i >= 0 && kept.size() > 1; i--) {
            Vec3 before = at(kept, i - 1);
            Vec3 here = kept.get(i);
            Vec3 after = at(kept, i + 1);
            boolean repeated = (closed || i > 0) && here.distanceTo(before) < STRAIGHT;
            boolean straight = (closed || (i > 0 && i < kept.size() - 1))
                    && Math.abs(turn(before, here, after)) < STRAIGHT * before.distanceTo(after)
                    && here.minus(before).dot(after.minus(here)) > 0;
            if (repeated || straight) {
                kept.remove(i);
            }
        }
        return kept;
    }

    private int sideCount() {
        return closed ? corners.size() : corners.size() - 1;
    }

    /** Whether it has enough corners, and no side crosses or touches another except at the corner that they share. */
    public boolean isSimple() {
        int count = corners.size();
        for (int i = 0; i < sideCount(); i++) {
            Vec3 a = corners.get(i);
            Vec3 b = at(corners, i + 1);
            for (int j = 0; j < count; j++) {
                Vec3 c = corners.get(j);
                Vec3 d = at(corners, j + 1);
                boolean own = j == i || j == (i + 1) % count;
                double share = Math.max(
                        0, Math.min(1, c.minus(a).dot(b.minus(a)) / b.minus(a).dot(b.minus(a))));
                boolean touches = a.lerp(b, share).distanceTo(c) < Polyhedron.SAME;
                boolean crosses = j < sideCount()
                        && turn(a, b, c) * turn(a, b, d) < -1e-12
                        && turn(c, d, a) * turn(c, d, b) < -1e-12;
                if (!own && (touches || crosses)) {
                    return false;
                }
            }
        }
        return count >= (closed ? 3 : 2);
    }

    /**
     * Convex polygons that fill a closed and simple footprint. At each inward corner one side is carried on until it meets
     * another, so a footprint with only right angles gives rectangles.
     */
    public List<List<Vec3>> pieces() {
        List<List<Vec3>> pieces = new ArrayList<>();
        Deque<List<Vec3>> waiting = new ArrayDeque<>(List.of(corners));
        while (!waiting.isEmpty()) {
            List<Vec3> ring = withoutStraights(waiting.pop(), true);
            Cut shortest = IntStream.range(0, ring.size())
                    .filter(i -> turn(at(ring, i - 1), ring.get(i), at(ring, i + 1)) < 0)
                    .boxed()
                    .flatMap(i -> cutsFrom(ring, i))
                    .min(Comparator.comparingDouble(cut -> cut.end.distanceTo(ring.get(cut.corner))))
                    .orElse(null);
            if (shortest == null) {
                pieces.add(ring);
            } else {
                waiting.push(stretch(ring, shortest.corner, shortest.side, shortest.end));
                waiting.push(stretch(ring, shortest.side + 1, shortest.corner, shortest.end));
            }
        }
        return pieces;
    }

    /** A line from a corner to a point on the side that begins at another. */
    private record Cut(int corner, int side, Vec3 end) {}

    private static Stream<Cut> cutsFrom(List<Vec3> ring, int corner) {
        Vec3 onwards = ring.get(corner).minus(at(ring, corner - 1)).normalized();
        Vec3 backwards = ring.get(corner).minus(at(ring, corner + 1)).normalized();
        Stream<Vec3> ways = onwards.cross(backwards).length() < SHALLOW
                ? Stream.of(onwards.plus(backwards).normalized())
                : Stream.of(onwards, backwards);
        return ways.flatMap(way -> Stream.ofNullable(cut(ring, corner, way)));
    }

    private static @Nullable Cut cut(List<Vec3> ring, int corner, Vec3 way) {
        Vec3 from = ring.get(corner);
        Cut nearest = null;
        double least = Double.POSITIVE_INFINITY;
        for (int i = corner + 1; i < corner + ring.size() - 1; i++) {
            Vec3 a = at(ring, i);
            Vec3 b = at(ring, i + 1);
            double facing = way.cross(b.minus(a)).y();
            double distance = a.minus(from).cross(b.minus(a)).y() / facing;
            Vec3 met = from.plus(way.times(distance));
            double along = met.minus(a).dot(b.minus(a).normalized());
            if (facing > 1e-9
                    && distance > 0
                    && distance < least
                    && along > -STRAIGHT
                    && along < a.distanceTo(b) + STRAIGHT) {
                least = distance;
                nearest = new Cut(
                        corner,
                        i % ring.size(),
                        met.distanceTo(a) < STRAIGHT ? a : met.distanceTo(b) < STRAIGHT ? b : met);
            }
        }
        return nearest;
    }

    /** The corners from one to another, both included, and then one more point. */
    private static List<Vec3> stretch(List<Vec3> ring, int first, int last, Vec3 more) {
        return Stream.concat(
                        IntStream.rangeClosed(0, Math.floorMod(last - first, ring.size()))
                                .mapToObj(i -> at(ring, first + i)),
                        Stream.of(more))
                .toList();
    }

    /**
     * A wall on the inner side of each side of a simple footprint. They butt at right angles, so that they stay boxes, and
     * are mitred elsewhere. There are none if a side is too short or a corner too sharp for the thickness.
     */
    public List<Side> walls(double thickness) {
        List<Side> walls = new ArrayList<>();
        for (int i = 0; i < sideCount(); i++) {
            Vec3 way = way(i);
            Vec3 before = closed || i > 0 ? way(i - 1) : way;
            Vec3 after = closed || i < sideCount() - 1 ? way(i + 1) : way;
            if (way.dot(after) < SHARPEST) {
                return List.of();
            }
            List<Vec3> start = end(corners.get(i), before, way, thickness, false);
            List<Vec3> end = end(at(corners, i + 1), way, after, thickness, true);
            if (IntStream.range(0, 2)
                    .anyMatch(k -> end.get(k).minus(start.get(k)).dot(way) < Polyhedron.SLIVER)) {
                return List.of();
            }
            walls.add(new Side(List.of(start.get(0), end.get(0), end.get(1), start.get(1)), way.cross(Vec3.Y)));
        }
        return walls;
    }

    private Vec3 way(int side) {
        return at(corners, side + 1).minus(at(corners, side)).normalized();
    }

    /** The outer and the inner corner of a wall's end. At a right angle, the wall that arrives takes the corner. */
    private static List<Vec3> end(Vec3 corner, Vec3 in, Vec3 out, double thickness, boolean arriving) {
        Vec3 inwards = Vec3.Y.cross(arriving ? in : out).times(thickness);
        if (Math.abs(in.dot(out)) > 1e-6) {
            return List.of(corner, corner.plus(Vec3.Y.cross(in.plus(out)).times(thickness / (1 + in.dot(out)))));
        }
        boolean outward = in.cross(out).y() > 0;
        Vec3 outer = outward == arriving ? corner : corner.plus((arriving ? in : out).times(thickness));
        return List.of(outer, outer.plus(inwards));
    }
}
