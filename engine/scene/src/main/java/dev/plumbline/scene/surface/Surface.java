package dev.plumbline.scene.surface;

import dev.plumbline.core.Bounds;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.geometry.Leaf;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Faces in a tree of boxes, for finding the nearest point on them. They need not meet or enclose anything. Immutable. */
public final class Surface {
    private static final int LEAF_SIZE = 4;
    private static final int LIMITS = 10;

    /** Below this depth the tree halves its faces by count, so that no spacing of them can make it deep. */
    private static final int EVEN_DEPTH = 40;

    /** The point of a surface that is nearest to another, and the face that it is on. */
    public record Nearest(Vec3 point, double distance, Polygon face) {}

    /** A point on a face. */
    public record Sample(Vec3 point, Polygon face) {}

    private final List<Polygon> faces;
    private final int[] order;

    /** The least and greatest x, y and z of each node. A node's first child is the next node. */
    private final double[] boxes;

    /** For a branch, its second child. For a leaf, where its faces start in {@link #order}. */
    private final int[] links;

    /** How many faces a leaf has, or 0 for a branch. */
    private final byte[] counts;

    /** For each face in {@link #order}, its plane and then its box, which turn most faces down without a look at them. */
    private final double[] limits;

    private int nodes;

    /** @throws IllegalArgumentException if there are no faces */
    public Surface(List<Polygon> faces) {
        if (faces.isEmpty()) {
            throw new IllegalArgumentException("no triangle has an area");
        }
        this.faces = List.copyOf(faces);
        order = new int[faces.size()];
        Arrays.setAll(order, i -> i);
        boxes = new double[12 * order.length];
        limits = new double[LIMITS * order.length];
        links = new int[2 * order.length];
        counts = new byte[2 * order.length];
        build(0, order.length, Vec3.flatten(faces.stream().map(Polygon::centre).toList()), 0);
    }

    private void noteLimits(int place, int node) {
        Polygon face = faces.get(order[place]);
        int at = LIMITS * place;
        Vec3 normal = face.normal();
        limits[at] = normal.x();
        limits[at + 1] = normal.y();
        limits[at + 2] = normal.z();
        limits[at + 3] = normal.dot(face.corners().get(0));
        Arrays.fill(limits, at + 4, at + 7, Double.POSITIVE_INFINITY);
        Arrays.fill(limits, at + 7, at + 10, Double.NEGATIVE_INFINITY);
        for (Vec3 corner : face.corners()) {
            include(limits, at + 4, corner.x(), corner.y(), corner.z());
        }
        join(node, limits, at + 4);
    }

    /** The triangles of a mesh, of which one must have an area. */
    public static Surface of(ShapeDef.Mesh mesh) {
        return new Surface(Polygon.of(mesh));
    }

    /**
     * The outside of a collider: the faces of its leaves, without what lies in or against another convex leaf.
     *
     * @param precision how far the faces may be from a round leaf, in metres
     */
    public static Surface outsideOf(List<Leaf> leaves, double precision) {
        return new Surface(OuterFaces.of(leaves, precision));
    }

    /** So many points, spread evenly by area and the same every time. */
    public static List<Sample> samples(List<Polygon> faces, int count) {
        double step = faces.stream().mapToDouble(Polygon::area).sum() / count;
        List<Sample> samples = new ArrayList<>(count);
        double next = step / 2;
        for (Polygon face : faces) {
            double area = face.area();
            for (; next < area && samples.size() < count; next += step) {
                // Multiples of the golden ratio never bunch up.
                samples.add(new Sample(face.pointAt(next / area, (samples.size() + 1) * 0.6180339887498949 % 1), face));
            }
            next -= area;
        }
        return samples;
    }

    public List<Polygon> faces() {
        return faces;
    }

    public Bounds bounds() {
        return new Bounds(Vec3.at(boxes, 0), Vec3.at(boxes, 1));
    }

    public Nearest nearest(Vec3 point) {
        return nearest(point, 0);
    }

    /** The same, but content with the first point that it finds to be nearer than so many metres, which is far quicker. */
    public Nearest nearest(Vec3 point, double enough) {
        NearestWalk walk = new NearestWalk(point, enough > 0 ? enough * enough : 0);
        walk.visit(0);
        return new Nearest(walk.found, Math.sqrt(walk.least), faces.get(walk.face));
    }

    /**
     * How many more backs than fronts a ray passes through. For closed shells, that is how many of them it starts in.
     * No component of the direction may be 0.
     */
    int winding(Vec3 origin, Vec3 direction) {
        return winding(0, origin, direction);
    }

    private int winding(int node, Vec3 origin, Vec3 direction) {
        double enters = 0;
        double leaves = Double.POSITIVE_INFINITY;
        for (int axis = 0; axis < 3; axis++) {
            double low = (boxes[6 * node + axis] - origin.get(axis)) / direction.get(axis);
            double high = (boxes[6 * node + 3 + axis] - origin.get(axis)) / direction.get(axis);
            enters = Math.max(enters, Math.min(low, high));
            leaves = Math.min(leaves, Math.max(low, high));
        }
        if (enters > leaves * (1 + 1e-12)) {
            return 0;
        } else if (counts[node] == 0) {
            return winding(node + 1, origin, direction) + winding(links[node], origin, direction);
        }
        int sum = 0;
        for (int i = 0; i < counts[node]; i++) {
            sum += crossing(faces.get(order[links[node] + i]), origin, direction);
        }
        return sum;
    }

    private static int crossing(Polygon face, Vec3 origin, Vec3 direction) {
        double facing = face.normal().dot(direction);
        Vec3 from = face.corners().get(face.corners().size() - 1).minus(origin);
        if (from.dot(face.normal()) * facing <= 0) {
            return 0;
        }
        for (Vec3 corner : face.corners()) {
            Vec3 to = corner.minus(origin);
            if (from.cross(to).dot(direction) * facing < 0) {
                return 0;
            }
            from = to;
        }
        return facing > 0 ? 1 : -1;
    }

    private int build(int from, int to, double[] centres, int depth) {
        int node = nodes++;
        Arrays.fill(boxes, 6 * node, 6 * node + 3, Double.POSITIVE_INFINITY);
        Arrays.fill(boxes, 6 * node + 3, 6 * node + 6, Double.NEGATIVE_INFINITY);
        if (to - from <= LEAF_SIZE) {
            links[node] = from;
            counts[node] = (byte) (to - from);
            for (int i = from; i < to; i++) {
                noteLimits(i, node);
            }
            return node;
        }
        int middle = depth < EVEN_DEPTH ? partition(from, to, centres) : from;
        if (middle == from || middle == to) {
            middle = (from + to) >>> 1;
        }
        int first = build(from, middle, centres, depth + 1);
        links[node] = build(middle, to, centres, depth + 1);
        join(node, boxes, 6 * first);
        join(node, boxes, 6 * links[node]);
        return node;
    }

    /** Makes a node's box hold the box that starts at a place in an array. */
    private void join(int node, double[] other, int at) {
        include(boxes, 6 * node, other[at], other[at + 1], other[at + 2]);
        include(boxes, 6 * node, other[at + 3], other[at + 4], other[at + 5]);
    }

    private static void include(double[] box, int at, double x, double y, double z) {
        box[at] = Math.min(box[at], x);
        box[at + 1] = Math.min(box[at + 1], y);
        box[at + 2] = Math.min(box[at + 2], z);
        box[at + 3] = Math.max(box[at + 3], x);
        box[at + 4] = Math.max(box[at + 4], y);
        box[at + 5] = Math.max(box[at + 5], z);
    }

    /** Parts the faces at the middle of the axis along which their centres spread most. */
    private int partition(int from, int to, double[] centres) {
        int widest = 0;
        double width = -1;
        double middle = 0;
        for (int axis = 0; axis < 3; axis++) {
            double low = Double.POSITIVE_INFINITY;
            double high = Double.NEGATIVE_INFINITY;
            for (int i = from; i < to; i++) {
                low = Math.min(low, centres[3 * order[i] + axis]);
                high = Math.max(high, centres[3 * order[i] + axis]);
            }
            if (high - low > width) {
                widest = axis;
                width = high - low;
                middle = (low + high) / 2;
            }
        }
        int split = from;
        for (int i = from; i < to; i++) {
            int face = order[i];
            if (centres[3 * face + widest] < middle) {
                order[i] = order[split];
                order[split++] = face;
            }
        }
        return split;
    }

    /** One search. Its distances are squared. */
    private final class NearestWalk {
        private final Vec3 point;
        private final double enough;
        private double least = Double.POSITIVE_INFINITY;
        private int face;
        private Vec3 found;

        NearestWalk(Vec3 point, double enough) {
            this.point = point;
            this.enough = enough;
            found = point;
        }

        void visit(int node) {
            if (counts[node] > 0) {
                for (int i = links[node]; i < links[node] + counts[node] && least >= enough; i++) {
                    consider(i);
                }
                return;
            }
            double first = toBox(boxes, 6 * node + 6);
            double second = toBox(boxes, 6 * links[node]);
            if (first <= second ? first < least : second < least) {
                visit(first <= second ? node + 1 : links[node]);
                if (least >= enough && (first <= second ? second < least : first < least)) {
                    visit(first <= second ? links[node] : node + 1);
                }
            }
        }

        private void consider(int place) {
            int at = LIMITS * place;
            double height =
                    point.x() * limits[at] + point.y() * limits[at + 1] + point.z() * limits[at + 2] - limits[at + 3];
            if (height * height < least && toBox(limits, at + 4) < least) {
                Vec3 nearest = faces.get(order[place]).nearest(point);
                Vec3 gap = nearest.minus(point);
                if (gap.dot(gap) < least) {
                    least = gap.dot(gap);
                    face = order[place];
                    found = nearest;
                }
            }
        }

        private double toBox(double[] box, int at) {
            double x = beyond(point.x(), box[at], box[at + 3]);
            double y = beyond(point.y(), box[at + 1], box[at + 4]);
            double z = beyond(point.z(), box[at + 2], box[at + 5]);
            return x * x + y * y + z * z;
        }

        /** It has no branch, since the processor could not foresee one. */
        private static double beyond(double value, double low, double high) {
            double below = low - value;
            double above = value - high;
            return (below + Math.abs(below) + (above + Math.abs(above))) / 2;
        }
    }
}
