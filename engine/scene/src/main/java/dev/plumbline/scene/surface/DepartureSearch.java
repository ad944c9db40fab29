package dev.plumbline.scene.surface;

import dev.plumbline.core.Vec3;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * Finds the points of some faces that a ball gets to and that are farther than a limit from a target surface.
 *
 * <p>It is a branch and bound, so it misses nothing between samples. The distance to one face of the target is convex:
 * if all corners of a polygon are within the limit of that face, all of the polygon is. Any other polygon is cut where
 * it leaves that face's range, or else in half, and its pieces are searched in turn.
 */
public final class DepartureSearch {
    /** After so many cuts, a polygon is only halved, which is sure to end. */
    private static final int FITTED_CUTS = 30;

    /** Hears of each departure beyond the limit. */
    public interface Listener {
        /** Gives the limit from now on. Infinity ends the search. */
        double found(Departure departure);
    }

    private record Patch(Polygon polygon, int cuts) {}

    private final Surface target;
    private final Reach reach;
    private final double precision;
    private final Runnable pulse;

    /** Where the ball does not get to the middle of a polygon with this radius, it is taken to get to none of it. */
    private final double grain;

    private int steps;

    /**
     * @param precision by how much a departure may pass the limit unseen, in metres
     * @param pulse is run now and then, and may throw to cancel
     */
    public DepartureSearch(Surface target, Reach reach, double precision, Runnable pulse) {
        this.target = target;
        this.reach = reach;
        this.precision = precision;
        this.pulse = pulse;
        double ofBall = Math.max(reach.radius() / 16, Math.min(reach.radius() / 6, 16 * precision));
        grain = Math.max(ofBall, reach.walls().bounds().size().maxComponent() / 4000);
    }

    /** Whether any point of the faces is beyond the limit. */
    public boolean exceeds(List<Polygon> faces, double limit) {
        boolean[] found = {false};
        search(faces, limit, departure -> {
            found[0] = true;
            return Double.POSITIVE_INFINITY;
        });
        return found[0];
    }

    /** Whether the ball gets to any point of the faces. */
    public boolean reachesAny(List<Polygon> faces) {
        return exceeds(faces, -1);
    }

    /** Searches broadly first. Around a departure it goes on only if the listener raises the limit. */
    public void search(List<Polygon> faces, double firstLimit, Listener listener) {
        Queue<Patch> queue = new ArrayDeque<>();
        faces.forEach(face -> queue.add(new Patch(face, 0)));
        double limit = firstLimit;
        Polygon lastNear = null;
        while (!queue.isEmpty() && limit < Double.POSITIVE_INFINITY) {
            if (++steps % 1024 == 0) {
                pulse.run();
            }
            Patch patch = queue.remove();
            Polygon polygon = patch.polygon;
            // Faces mostly come next to their neighbours, so the face that was near the last may do for this one too.
            if (lastNear != null && isWithin(polygon, lastNear, limit)) {
                continue;
            }
            Vec3 centre = polygon.centre();
            double radius = farthest(polygon, centre).distanceTo(centre);
            Surface.Nearest nearest = target.nearest(centre, limit - radius);
            lastNear = nearest.distance() <= limit ? nearest.face() : null;
            if (nearest.distance() + radius <= limit) {
                continue;
            }
            Plane cut = null;
            if (nearest.distance() > limit) {
                double shelter = shelter(centre, polygon, nearest);
                if (shelter == Reach.REACHED) {
                    limit = listener.found(new Departure(centre, nearest.point(), nearest.distance()));
                    if (nearest.distance() > limit) {
                        continue;
                    }
                } else if (radius
                        <= Math.max(
                                grain,
                                target == reach.walls() && shelter > 0 && limit > 0 ? shelter + limit : shelter)) {
                    continue;
                }
            } else {
                Vec3 corner = farthestBeyond(polygon, nearest.face(), limit);
                if (corner == null || (radius < grain && shelter(corner, polygon, target.nearest(corner)) >= 0)) {
                    continue;
                }
                cut = patch.cuts < FITTED_CUTS ? edgeOfRange(centre, corner, nearest.face(), limit) : null;
            }
            if (radius > precision) {
                divide(patch, cut, centre, queue);
            }
        }
    }

    private double shelter(Vec3 point, Polygon polygon, Surface.Nearest onTarget) {
        return reach.shelter(
                point,
                polygon.normal(),
                target == reach.walls() ? onTarget : reach.walls().nearest(point));
    }

    private void divide(Patch patch, @Nullable Plane cut, Vec3 centre, Queue<Patch> queue) {
        Polygon polygon = patch.polygon;
        Polygon.Halves halves = cut == null ? null : polygon.split(cut, precision / 8);
        if (halves == null || halves.front() == null || halves.back() == null) {
            Vec3 one = farthest(polygon, centre);
            Vec3 other = farthest(polygon, one);
            halves = polygon.split(
                    Plane.through(one.lerp(other, 0.5), one.minus(other).normalized()), precision / 8);
        }
        if (halves.front() != null && halves.back() != null) {
            queue.add(new Patch(halves.front(), patch.cuts + 1));
            queue.add(new Patch(halves.back(), patch.cuts + 1));
        }
    }

    private static Vec3 farthest(Polygon polygon, Vec3 from) {
        Vec3 farthest = from;
        double most = 0;
        for (Vec3 corner : polygon.corners()) {
            Vec3 offset = corner.minus(from);
            if (offset.dot(offset) > most) {
                most = offset.dot(offset);
                farthest = corner;
            }
        }
        return farthest;
    }

    private static boolean isWithin(Polygon polygon, Polygon face, double limit) {
        for (Vec3 corner : polygon.corners()) {
            if (face.nearest(corner).distanceTo(corner) > limit) {
                return false;
            }
        }
        return true;
    }

    /** The corner that is farthest from a face, if it is beyond the limit. */
    private static @Nullable Vec3 farthestBeyond(Polygon polygon, Polygon face, double limit) {
        Vec3 farthest = null;
        double most = limit;
        for (Vec3 corner : polygon.corners()) {
            double distance = face.nearest(corner).distanceTo(corner);
            if (distance > most) {
                most = distance;
                farthest = corner;
            }
        }
        return farthest;
    }

    /** A plane between the centre and the corner, just inside the range of the face. Newton's method finds the place. */
    private @Nullable Plane edgeOfRange(Vec3 centre, Vec3 corner, Polygon face, double limit) {
        double range = limit - precision / 2;
        Vec3 at = corner;
        Plane cut = null;
        for (int step = 0; step < 4; step++) {
            Vec3 foot = face.nearest(at);
            if (cut != null && foot.distanceTo(at) < range + precision / 8) {
                break;
            }
            cut = Plane.through(foot, at.minus(foot).normalized()).shifted(range);
            if (cut.height(centre) >= 0) {
                return null;
            }
            at = centre.lerp(at, cut.height(centre) / (cut.height(centre) - cut.height(at)));
        }
        return cut;
    }
}
