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
        links = new int[2 * order.length];
        counts = new byte[2 * order.length];
        build(0, order.length, Vec3.flatten(faces.stream().map(Polygon::centre).toList()), 0);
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
        return new Surface(Outside.of(leaves, precision));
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
        NearestWalk walk = new NearestWalk(point);
        walk.visit(0);
        Polygon face = faces.get(walk.face);
        return new Nearest(face.nearest(point), Math.sqrt(walk.least), face);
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
                faces.get(order[i]).corners().forEach(corner -> include(node, corner));
            }
            return node;
        }
        int middle = depth < EVEN_DEPTH ? partition(from, to, centres) : from;
        if (middle == from || middle == to) {
            middle = (from + to) >>> 1;
        }
        int first = build(from, middle, centres, depth + 1);
        links[node] = build(middle, to, centres, depth + 1);
        for (int child : new int[] {first, links[node]}) {
            include(node, Vec3.at(boxes, 2 * child));
            include(node, Vec3.at(boxes, 2 * child + 1));
        }
        return node;
    }

    private void include(int node, Vec3 point) {
        for (int axis = 0; axis < 3; axis++) {
            boxes[6 * node + axis] = Math.min(boxes[6 * node + axis], point.get(axis));
            boxes[6 * node + 3 + axis] = Math.max(boxes[6 * node + 3 + axis], point.get(axis));
        }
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
        private double least = Double.POSITIVE_INFINITY;
        private int face;

        NearestWalk(Vec3 point) {
            this.point = point;
        }

        void visit(int node) {
            if (counts[node] > 0) {
                for (int i = links[node]; i < links[node] + counts[node]; i++) {
                    consider(order[i]);
                }
                return;
            }
            double first = toBox(node + 1);
            double second = toBox(links[node]);
            if (first <= second ? first < least : second < least) {
                visit(first <= second ? node + 1 : links[node]);
                if (first <= second ? second < least : first < least) {
                    visit(first <= second ? links[node] : node + 1);
                }
            }
        }

        private void consider(int index) {
            Polygon polygon = faces.get(index);
            double height = point.minus(polygon.corners().get(0)).dot(polygon.normal());
            if (height * height < least) {
                Vec3 gap = polygon.nearest(point).minus(point);
                if (gap.dot(gap) < least) {
                    least = gap.dot(gap);
                    face = index;
                }
            }
        }

        private double toBox(int node) {
            double x = beyond(point.x(), 6 * node);
            double y = beyond(point.y(), 6 * node + 1);
            double z = beyond(point.z(), 6 * node + 2);
            return x * x + y * y + z * z;
        }

        private double beyond(double value, int at) {
            return value < boxes[at] ? boxes[at] - value : value > boxes[at + 3] ? value - boxes[at + 3] : 0;
        }
    }
}
