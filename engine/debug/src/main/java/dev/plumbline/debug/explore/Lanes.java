package dev.plumbline.debug.explore;

import dev.plumbline.core.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * The ruling of a square in which the level is the same all along one direction, as at a long wall, kerb or rim. What the
 * character can do at one point of a lane it can do at all, so a lane is explored like one cell.
 *
 * @param across a level unit vector, in the grid's coordinates
 * @param slope the metres that everything rises in a metre {@link #along}
 * @param relief 0, or for uneven ground that ends at a straight rim, the metres from its lowest point to its highest
 */
record Lanes(Vec3 across, double slope, double relief) {
    /** How far from the same the level may be at the two ends of a lane, in metres. */
    private static final double DRIFT = 0.002;

    /** The ruling of what is in and around a square, or null if it has none. */
    static @Nullable Lanes of(Layers layers) {
        Vec3 line = layers.direction();
        double run = line == null ? 0 : Math.sqrt(line.x() * line.x() + line.z() * line.z());
        if (line == null || run < Faces.WALL) {
            return null;
        }
        // Of the two ways along a line it takes the same in each square, so that their lanes meet.
        double sign = Math.signum(Math.abs(line.x()) > Math.abs(line.z()) ? line.x() : line.z());
        Vec3 across = new Vec3(line.z(), 0, -line.x()).times(sign / run);
        double tolerance = DRIFT / layers.side();
        if (layers.runAlong(line, tolerance)) {
            return new Lanes(across, sign * line.y() / run, 0);
        }
        double relief = layers.reliefAtRim(across, DRIFT);
        return relief > 0 ? new Lanes(across, 0, relief) : null;
    }

    /** The level unit vector along each lane. */
    Vec3 along() {
        return new Vec3(-across.z(), 0, across.x());
    }

    /** How far across a point is, in metres. */
    double offset(Vec3 point) {
        return across.x() * point.x() + across.z() * point.z();
    }

    /** A measure of a point's height that stays the same along a lane. */
    double level(Vec3 point) {
        return relief > 0 ? 0 : point.y() - slope * point.dot(along());
    }
}
