package dev.plumbline.core.internal.collision;

import dev.plumbline.core.internal.math.V3;

/**
 * The depth of an overlap, by the expanding polytope algorithm.
 *
 * <p>When two shapes overlap, their Minkowski difference holds the origin, and the shortest move that parts them
 * leads to the nearest point of its surface. EPA starts from the simplex with which {@link Gjk} ended, widened to a
 * tetrahedron. Each round takes the face nearest the origin and asks for the support point along its normal. If that
 * point is no further out than the face, the face lies on the surface and gives the depth. Otherwise the faces that
 * see the point are removed, and the rim of the hole, the horizon, is joined to it. A curved surface never ends that
 * way exactly, so the points are limited and the best direction so far stands.
 *
 * <p>See van den Bergen, "Proximity Queries and Penetration Depth Computation on 3D Game Objects" (2001).
 */
final class Epa {
    private static final int MAX_POINTS = 96;
    private static final int MAX_FACES = 4 * MAX_POINTS;
    private static final double PRECISION = 1e-7;

    private final double[] points = new double[3 * MAX_POINTS];
    private final double[] onB = new double[3 * MAX_POINTS];
    private final int[] faces = new int[3 * MAX_FACES];
    private final double[] planes = new double[4 * MAX_FACES];
    private final int[] horizon = new int[3 * MAX_FACES];
    private int pointCount;
    private int faceCount;
    private int horizonCount;

    private final V3 direction = new V3();
    private final V3 u = new V3();
    private final V3 v = new V3();
    private final Simplex face = new Simplex();

    /** Writes the direction that frees A and the point of B's core, and returns the depth of the cores. */
    double depth(MinkowskiDifference difference, Simplex simplex, V3 normal, V3 point) {
        pointCount = simplex.count;
        simplex.store(points, onB);
        while (pointCount < 4) {
            if (!widen(difference)) {
                normal.set(direction).negate();
                simplex.witness(point);
                return 0;
            }
        }
        u.setCross(u.load(points, 3).sub(points, 0), v.load(points, 6).sub(points, 0));
        int second = u.dot(v.load(points, 9).sub(points, 0)) > 0 ? 2 : 1;
        int third = 3 - second;
        faceCount = 0;
        addFace(0, second, third);
        addFace(0, 3, second);
        addFace(second, 3, third);
        addFace(third, 3, 0);
        return expand(difference, normal, point);
    }

    private double expand(MinkowskiDifference difference, V3 normal, V3 point) {
        // Every direction tried frees A by some distance; the least so far stands if the polytope runs out of room.
        double least = Double.MAX_VALUE;
        while (true) {
            int nearest = 0;
            for (int f = 1; f < faceCount; f++) {
                if (planes[4 * f + 3] < planes[4 * nearest + 3]) {
                    nearest = f;
                }
            }
            double reach =
                    difference.support(direction.load(planes, 4 * nearest), 1).dot(direction);
            if (reach < least) {
                least = reach;
                normal.set(direction).negate();
            }
            if (least - planes[4 * nearest + 3] < PRECISION || pointCount == MAX_POINTS || faceCount > MAX_FACES / 2) {
                break;
            }
            if (!addPoint(difference)) {
                break;
            }
        }
        findWitness(direction.set(normal).scale(-least), point);
        return least;
    }

    /** A flat side of the difference is many faces, so the one under the deepest point has to be sought. */
    private void findWitness(V3 deepest, V3 point) {
        double best = Double.MAX_VALUE;
        for (int f = 0; f < faceCount; f++) {
            if (planes[4 * f + 3] - deepest.dot(planes, 4 * f) > best) {
                continue;
            }
            face.count = 0;
            for (int i = 3 * f; i < 3 * f + 3; i++) {
                face.add(u.load(points, 3 * faces[i]).sub(deepest), v.load(onB, 3 * faces[i]));
            }
            double distance = face.solve();
            if (distance < best) {
                best = distance;
                face.witness(point);
            }
        }
    }

    /** Adds a point off the line or plane of those so far. Fails if the origin is on the surface that way. */
    private boolean widen(MinkowskiDifference difference) {
        if (pointCount == 1) {
            direction.set(0, -1, 0);
        } else if (pointCount == 2) {
            u.load(points, 3).sub(points, 0).normalize();
            direction.setPerpendicular(u);
        } else {
            direction.setCross(
                    u.load(points, 3).sub(points, 0), v.load(points, 6).sub(points, 0));
            if (direction.normalize() == 0) {
                direction.set(0, -1, 0);
            }
        }
        if (difference.support(direction, 1).dot(direction) < PRECISION) {
            return false;
        }
        store(difference);
        return true;
    }

    private void store(MinkowskiDifference difference) {
        difference.point.store(points, 3 * pointCount);
        difference.onB.store(onB, 3 * pointCount++);
    }

    /** Replaces the faces that see the new point with a fan from it. Fails, changing nothing, if there is no room. */
    private boolean addPoint(MinkowskiDifference difference) {
        horizonCount = 0;
        int seeing = 0;
        for (int f = 0; f < faceCount; f++) {
            if (sees(f, difference.point)) {
                seeing++;
                toggleEdge(faces[3 * f], faces[3 * f + 1]);
                toggleEdge(faces[3 * f + 1], faces[3 * f + 2]);
                toggleEdge(faces[3 * f + 2], faces[3 * f]);
            }
        }
        if (horizonCount == 0 || faceCount - seeing + horizonCount > MAX_FACES) {
            return false;
        }
        for (int f = faceCount - 1; f >= 0; f--) {
            if (sees(f, difference.point)) {
                faceCount--;
                System.arraycopy(faces, 3 * faceCount, faces, 3 * f, 3);
                System.arraycopy(planes, 4 * faceCount, planes, 4 * f, 4);
            }
        }
        store(difference);
        for (int i = 0; i < horizonCount; i++) {
            addFace(horizon[i] / MAX_POINTS, horizon[i] % MAX_POINTS, pointCount - 1);
        }
        return true;
    }

    /** A face in the point's own plane counts too, or a point in line with its edge would make a face of no area. */
    private boolean sees(int f, V3 p) {
        return p.dot(planes, 4 * f) - planes[4 * f + 3] > -1e-11;
    }

    /** An edge between two removed faces comes once each way, and is not on the horizon. */
    private void toggleEdge(int from, int to) {
        for (int i = 0; i < horizonCount; i++) {
            if (horizon[i] == to * MAX_POINTS + from) {
                horizon[i] = horizon[--horizonCount];
                return;
            }
        }
        horizon[horizonCount++] = from * MAX_POINTS + to;
    }

    private void addFace(int a, int b, int c) {
        faces[3 * faceCount] = a;
        faces[3 * faceCount + 1] = b;
        faces[3 * faceCount + 2] = c;
        u.setCross(
                u.load(points, 3 * b).sub(points, 3 * a), v.load(points, 3 * c).sub(points, 3 * a));
        boolean hasArea = u.normalize() > 0;
        u.store(planes, 4 * faceCount);
        planes[4 * faceCount++ + 3] = hasArea ? u.dot(points, 3 * a) : Double.MAX_VALUE;
    }
}
