package dev.plumbline.scene.fit;

import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Rounding;
import dev.plumbline.scene.surface.Plane;
import dev.plumbline.scene.surface.Polygon;
import dev.plumbline.scene.surface.Surface;
import java.util.ArrayList;
import java.util.List;

/**
 * The hull of a floor tile with a pebble on it is a tent, on which things stand askew and tiles meet at an angle. This makes
 * such a top flat again, where the tolerance lets the pebble stick out.
 */
final class Levelling {
    /** A side is worth it if the art's faces in its plane have this share of the piece's area. */
    private static final double LARGE = 0.15;

    /** With more than this share of the piece above a side, that is no floor with bumps. */
    private static final double BUMPS = 0.1;

    private static final int SAMPLES = 32;

    private Levelling() {}

    static Hull hullOf(Piece piece, Judge judge) {
        List<Vec3> all = Judge.both(piece.hull().outline, piece.trim());
        Hull hull = piece.hull();
        for (Plane side : largeSides(piece, judge.detail / 4)) {
            double peak = all.stream().mapToDouble(side::height).max().orElse(0);
            double lift = peak <= judge.tolerance ? 0 : Rounding.toDecimals(peak - judge.tolerance, 4) + 1e-4;
            if (hull.corners.stream().allMatch(corner -> side.height(corner) <= lift + judge.detail)
                    || lift > judge.tolerance / 2) {
                continue;
            }
            List<Vec3> points = hull.outline.stream()
                    .map(point -> side.height(point) > -judge.detail
                            ? point.plus(side.normal().times(lift - side.height(point)))
                            : point)
                    .toList();
            Hull level = judge.hull(points, piece.front());
            if (judge.covers(level, all) && judge.isClear(level.faces, point -> level.contains(point, 0), 0)) {
                hull = level;
            }
        }
        return hull;
    }

    private static List<Plane> largeSides(Piece piece, double margin) {
        List<Polygon> faces = Surface.samples(piece.faces(), SAMPLES).stream()
                .map(Surface.Sample::face)
                .toList();
        List<Plane> sides = new ArrayList<>();
        for (Polygon face : faces) {
            Plane plane = face.plane();
            if (face.normal().y() > 1 - 1e-6
                    && sides.stream().noneMatch(side -> liesIn(face, side, margin))
                    && faces.stream()
                                    .filter(other -> plane.height(other.centre()) > margin)
                                    .count()
                            <= BUMPS * SAMPLES
                    && faces.stream()
                                    .filter(other -> liesIn(other, plane, margin))
                                    .count()
                            >= LARGE * SAMPLES) {
                sides.add(plane);
            }
        }
        return sides;
    }

    private static boolean liesIn(Polygon face, Plane plane, double margin) {
        return face.normal().dot(plane.normal()) > 1 - 1e-6
                && Math.abs(plane.height(face.corners().get(0))) <= margin;
    }
}
