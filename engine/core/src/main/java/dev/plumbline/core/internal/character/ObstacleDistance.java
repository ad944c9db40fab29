package dev.plumbline.core.internal.character;

import dev.plumbline.core.internal.Tolerances;
import dev.plumbline.core.internal.collision.Gjk;
import dev.plumbline.core.internal.collision.TrianglePoint;
import dev.plumbline.core.internal.math.Q4;
import dev.plumbline.core.internal.math.Transform;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.shape.Convex;

/** Measures the gap between a mover's shape and one obstacle. */
final class ObstacleDistance {
    /** Nearer than this, the direction between two points is mostly rounding. */
    private static final double APART = 1e-6;
    /** A box that is less than this through a triangle's plane has come at it from the front. */
    private static final double SHALLOW = 0.1;

    Convex shape = new Convex();
    /** The shape's rotation, and its centre as last measured. */
    final Transform pose = new Transform();

    private final Gjk gjk = new Gjk();
    private final Transform relative = new Transform();
    private final V3 axis = new V3();
    private final V3 end = new V3();
    private final V3 scratch = new V3();

    void set(Convex newShape, Q4 rotation) {
        shape = newShape;
        pose.setRotation(rotation).axis(1, axis);
    }

    /** Gives a triangle its face as a first plane, which spares most of a flat floor any measuring. */
    void prime(Obstacle obstacle, V3 centre) {
        if (obstacle.isTriangle()) {
            double height = scratch.set(centre).sub(obstacle.shape.vertices, 0).dot(obstacle.face);
            obstacle.plane.set(obstacle.face).scale(Math.copySign(1, height));
            obstacle.offset = obstacle.plane.dot(obstacle.shape.vertices, 0) + extent(obstacle.plane);
        }
    }

    /** Writes the gap, point and normal for the shape at a centre, and returns the gap. */
    double measure(Obstacle obstacle, V3 centre, MoverContact out) {
        boolean round = shape.kind <= Convex.CAPSULE;
        if (!(round
                && (obstacle.isTriangle()
                        ? measureCapsule(obstacle, centre, out)
                        : measureBox(obstacle, centre, out)))) {
            pose.position.set(centre);
            out.gap = gjk.separation(shape, obstacle.relative(pose, relative), obstacle.shape, Double.MAX_VALUE);
            obstacle.read(gjk, out);
        }
        obstacle.plane.set(out.normal);
        obstacle.offset = out.normal.dot(centre) - out.gap;
        return out.gap;
    }

    /** The shortest way out of one triangle leads into its neighbour, so a shape that is cut by one leaves by its face. */
    void leaveByFace(Obstacle obstacle, V3 centre, MoverContact contact) {
        if (!obstacle.isTriangle() || contact.gap >= Math.min(0, APART - shape.radius)) {
            return;
        }
        double height = scratch.set(centre).sub(obstacle.shape.vertices, 0).dot(obstacle.face);
        double gap = Math.abs(height) - extent(obstacle.face);
        TrianglePoint.nearest(obstacle.shape.vertices, centre, scratch);
        boolean underCentre = scratch.distanceSquared(centre) < height * height + APART;
        // A box that only the triangle's edge has run into is pushed back, not lifted over it.
        if (shape.radius > 0 || underCentre || gap > -SHALLOW) {
            contact.normal.set(obstacle.face).scale(height < 0 ? -1 : 1);
            contact.gap = gap;
        }
    }

    private double extent(V3 direction) {
        return shape.kind <= Convex.CAPSULE
                ? shape.radius + shape.half.y * Math.abs(axis.dot(direction))
                : shape.extent(pose.unrotate(end.set(direction)), scratch);
    }

    /** A capsule's core is nearest to a triangle at one of its ends or at an edge. Says whether they are apart. */
    private boolean measureCapsule(Obstacle obstacle, V3 centre, MoverContact out) {
        double[] corners = obstacle.shape.vertices;
        scratch.set(centre).sub(corners, 0);
        double side = scratch.dot(obstacle.face) * obstacle.face.dot(axis) >= 0 ? -1 : 1;
        if (measureFromEnd(corners, centre, side, out) || measureFromEnd(corners, centre, -side, out)) {
            return true;
        }
        double least = Double.POSITIVE_INFINITY;
        for (int at = 0; at < 9; at += 3) {
            TrianglePoint.nearestToLine(corners, at, centre, axis, scratch);
            double along = end.setDifference(scratch, centre).dot(axis);
            double squared = end.flatten(axis).lengthSquared();
            if (squared < least && Math.abs(along) <= shape.half.y) {
                least = squared;
                out.point.set(scratch);
                out.normal.set(end).negate();
            }
        }
        if (least == Double.POSITIVE_INFINITY || least < APART * APART) {
            return false;
        }
        out.gap = out.normal.normalize() - shape.radius;
        // It is the nearest point only if no corner lies beyond it, as one does where the core cuts the triangle.
        double reach = out.normal.dot(out.point) + Tolerances.RAY;
        return out.normal.dot(corners, 0) <= reach
                && out.normal.dot(corners, 3) <= reach
                && out.normal.dot(corners, 6) <= reach;
    }

    /** Says whether the obstacle is a box that is nearest to an end of the capsule's core, as a floor or a wall is. */
    private boolean measureBox(Obstacle obstacle, V3 centre, MoverContact out) {
        V3 half = obstacle.shape.half;
        for (int side = -1; side <= 1 && obstacle.shape.kind == Convex.BOX; side += 2) {
            V3 p = obstacle.frame.toLocal(out.point.set(end.set(centre).addScaled(axis, side * shape.half.y)));
            obstacle.frame.toWorld(p.set(clamp(p.x, half.x), clamp(p.y, half.y), clamp(p.z, half.z)));
            if (isNearestAtEnd(side, out)) {
                return true;
            }
        }
        return false;
    }

    private static double clamp(double value, double limit) {
        return value < -limit ? -limit : value > limit ? limit : value;
    }

    private boolean measureFromEnd(double[] corners, V3 centre, double side, MoverContact out) {
        TrianglePoint.nearest(corners, end.set(centre).addScaled(axis, side * shape.half.y), out.point);
        return isNearestAtEnd(side, out);
    }

    /** Completes a contact whose point is the nearest to an end. That stands if the core leads no nearer from there. */
    private boolean isNearestAtEnd(double side, MoverContact out) {
        double distance = out.normal.setDifference(end, out.point).normalize();

        out.gap = distance - shape.radius;
        return distance > APART && side * shape.half.y * out.normal.dot(axis) <= Tolerances.RAY;
    }
}
