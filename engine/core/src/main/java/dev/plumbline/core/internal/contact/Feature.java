package dev.plumbline.core.internal.contact;

import dev.plumbline.core.internal.hull.Polytope;
import dev.plumbline.core.internal.math.Transform;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.shape.Convex;
import java.util.Arrays;

/** The part of a convex shape's surface that faces a direction: a point, a segment or a polygon. */
final class Feature {
    private static final int RIM_CORNERS = 8;
    private static final double HALF_ROOT = Math.sqrt(0.5);
    /** A cap that tilts by less than this, in metres at its rim, keeps its corners where they were. */
    private static final double LEVEL_RIM = 5e-4;

    /** Polygons run counter-clockwise about the normal. */
    double[] points = new double[3 * 16];

    int count;
    final V3 normal = new V3();

    private final V3 local = new V3();
    private final V3 corner = new V3();

    /** Finds it in the shape's own frame. */
    void set(Convex shape, V3 direction) {
        count = 0;
        normal.set(direction);
        local.set(direction);
        V3 half = shape.half;
        switch (shape.kind) {
            case Convex.SPHERE -> add(corner.set(local).scale(shape.radius));
            case Convex.CAPSULE -> setSegment(half.y, corner.set(local).scale(shape.radius));
            case Convex.BOX -> setBoxFace(half);
            case Convex.CYLINDER -> setCylinder(half);
            case Convex.HULL -> setHullFace(shape);
            default -> setTriangle(shape);
        }
    }

    /** Takes it from the shape's frame to the one in which the shape is at {@code pose}. */
    void place(Transform pose) {
        pose.rotate(normal);
        for (int at = 0; at < 3 * count; at += 3) {
            pose.toWorld(corner.load(points, at)).store(points, at);
        }
    }

    void add(V3 point) {
        if (3 * count == points.length) {
            points = Arrays.copyOf(points, 2 * points.length);
        }
        point.store(points, 3 * count++);
    }

    private void setSegment(double halfLength, V3 middle) {
        double y = middle.y;
        add(middle.set(middle.x, y - halfLength, middle.z));
        add(middle.set(middle.x, y + halfLength, middle.z));
    }

    private void setBoxFace(V3 half) {
        double x = Math.abs(local.x);
        double y = Math.abs(local.y);
        double z = Math.abs(local.z);
        int axis = x >= y && x >= z ? 0 : y >= z ? 1 : 2;
        double sign = local.get(axis) < 0 ? -1 : 1;
        setCyclic(normal, axis, sign, 0, 0);
        for (int i = 0; i < 4; i++) {
            setCyclic(corner, axis, sign, i == 0 || i == 3 ? sign : -sign, i < 2 ? 1 : -1);
            add(corner.set(corner.x * half.x, corner.y * half.y, corner.z * half.z));
        }
    }

    private static void setCyclic(V3 out, int axis, double along, double second, double third) {
        switch (axis) {
            case 0 -> out.set(along, second, third);
            case 1 -> out.set(third, along, second);
            default -> out.set(second, third, along);
        }
    }

    private void setCylinder(V3 half) {
        double across = Math.sqrt(local.x * local.x + local.z * local.z);
        if (across > HALF_ROOT) {
            setSegment(half.y, corner.set(local.x, 0, local.z).scale(half.x / across));
            return;
        }
        double sign = local.y < 0 ? -1 : 1;
        normal.set(0, sign, 0);
        boolean level = across * half.x < LEVEL_RIM;
        double x = level ? half.x : local.x * half.x / across;
        double z = level ? 0 : local.z * half.x / across;
        for (int i = 0; i < RIM_CORNERS; i++) {
            add(corner.set(x, sign * half.y, z));
            x = HALF_ROOT * (corner.x + sign * corner.z);
            z = HALF_ROOT * (corner.z - sign * corner.x);
        }
    }

    private void setHullFace(Convex shape) {
        Polytope hull = shape.faces().polytope;
        int face = shape.faces().bestFaceAt(shape.furthestVertex(local), local);
        normal.load(hull.planes, 4 * face);
        for (int i = hull.faceStart[face]; i < hull.faceStart[face + 1]; i++) {
            add(corner.load(hull.vertices, 3 * hull.faceVertices[i]));
        }
    }

    private void setTriangle(Convex shape) {
        boolean front = shape.triangleNormal(normal, corner).dot(local) >= 0;
        normal.scale(front ? 1 : -1);
        for (int i = 0; i < 3; i++) {
            add(corner.load(shape.vertices, front ? 3 * i : 6 - 3 * i));
        }
    }
}
