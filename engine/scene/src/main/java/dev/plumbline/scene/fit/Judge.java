package dev.plumbline.scene.fit;

import dev.plumbline.core.Vec3;
import dev.plumbline.scene.surface.Departure;
import dev.plumbline.scene.surface.DepartureSearch;
import dev.plumbline.scene.surface.Polygon;
import dev.plumbline.scene.surface.Reach;
import dev.plumbline.scene.surface.Surface;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Makes pieces, and decides whether one convex part may stand for a piece. It may if it comes within the tolerance of
 * all the piece's faces, and holds no point that the ball gets to and that is farther than the tolerance from the art.
 * That depends on no other part, so parts can be cut and merged one at a time.
 */
final class Judge {
    /** A sheet becomes a plate this thick, in metres, if the tolerance allows. */
    private static final double PLATE = 0.02;

    private static final int SPREAD = 16;

    final Reach reach;
    final Runnable pulse;

    /** In metres. It is a little under the user's, by what the search may miss. */
    final double tolerance;

    /** Lengths below this are noise, in metres. */
    final double detail;

    private final int maxPoints;
    private final double thickness;
    private final DepartureSearch search;
    private final Primitives primitives = new Primitives(this);

    /** Judges by a tolerance that is not the settings' own when a cap or a failed try calls for that. */
    Judge(Reach reach, FitSettings settings, double allowed, Runnable pulse) {
        this.reach = reach;
        this.pulse = pulse;
        tolerance = 0.96 * allowed;
        maxPoints = settings.maxPoints();
        double size = reach.walls().bounds().size().maxComponent();
        double fine = Math.min(Math.min(allowed, settings.tolerance()), size / 4);
        detail = fine / 25;
        // A plate much thinner than it is wide would be flat to the hull builder.
        thickness = Math.max(Math.min(PLATE, 0.4 * fine), 2e-6 * size);
        search = new DepartureSearch(reach.walls(), reach, allowed / 30, pulse);
    }

    Primitives primitives() {
        return primitives;
    }

    Piece piece(List<Polygon> faces) {
        pulse.run();
        Vec3 front = Vec3.ZERO;
        for (Polygon face : faces) {
            front = front.plus(face.normal().times(face.area()));
        }
        return new Piece(faces, front, hull(Piece.corners(faces), front), List.of());
    }

    /** The hull around two pieces. */
    Hull around(Piece a, Piece b) {
        pulse.run();
        return hull(both(a.hull().outline, b.hull().outline), a.front().plus(b.front()));
    }

    Hull hull(List<Vec3> points, Vec3 front) {
        return new Hull(points, front, maxPoints, detail, thickness);
    }

    static Piece joined(Piece a, Piece b, Hull around) {
        return new Piece(both(a.faces(), b.faces()), a.front().plus(b.front()), around, both(a.trim(), b.trim()));
    }

    static <T> List<T> both(List<T> a, List<T> b) {
        return Stream.concat(a.stream(), b.stream()).toList();
    }

    /** Whether a part may stand for the piece. Faces that lie in one of the hulls known to be clear are not searched. */
    boolean accepts(Piece piece, List<Hull> clear) {
        Hull hull = piece.hull();
        List<Polygon> unknown = hull.faces.stream()
                .filter(face -> clear.stream()
                        .noneMatch(known -> face.corners().stream().allMatch(p -> known.contains(p, 1e-9))))
                .toList();
        return isClear(unknown, point -> hull.contains(point, 0), 0)
                && (hullCovers(piece) || primitives.fit(piece) != null);
    }

    /** Whether the budget of points is enough for the piece. */
    boolean hullCovers(Piece piece) {
        return piece.hull().error <= tolerance && covers(piece.hull(), piece.trim());
    }

    boolean covers(Hull hull, List<Vec3> points) {
        return points.stream().allMatch(point -> hull.distance(point, tolerance) <= tolerance);
    }

    /** Whether a solid keeps out of the ball's way. Its faces may be so far inside its true surface. */
    boolean isClear(List<Polygon> faces, Predicate<Vec3> contains, double inset) {
        // A solid can swallow a closed room whole, with no face in it.
        return reach.rooms().stream()
                        .noneMatch(room -> contains.test(room)
                                && reach.walls().nearest(room).distance() > tolerance)
                && !search.exceeds(faces, tolerance - inset);
    }

    /** Whether no part may hold this point. */
    boolean forbids(Vec3 point) {
        Surface.Nearest nearest = reach.walls().nearest(point, tolerance);
        return nearest.distance() > tolerance
                && reach.reaches(point, point.minus(nearest.point()).normalized());
    }

    /** Up to so many points of the hull's faces that no part may hold. */
    List<Vec3> forbidden(Hull hull, int most) {
        List<Vec3> found = new ArrayList<>();
        search.search(hull.faces, tolerance, (Departure departure) -> {
            found.add(departure.point());
            return found.size() < most ? tolerance : Double.POSITIVE_INFINITY;
        });
        return found;
    }

    /** Whether the ball touches any of these faces. */
    boolean isExposed(List<Polygon> faces) {
        // Faces that it cannot touch take long to rule out, and lie together, so a few from all over are tried first.
        int stride = faces.size() / SPREAD;
        return (stride > 1
                        && search.reachesAny(IntStream.range(0, SPREAD)
                                .mapToObj(i -> faces.get(i * stride))
                                .toList()))
                || search.reachesAny(faces);
    }
}
