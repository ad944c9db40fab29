package dev.plumbline.debug.explore;

import dev.plumbline.core.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A convex part of the level's plan: a square of cells, or some lanes of one. Its points are in the grid's coordinates
 * ({@link AuditLevel#toGrid}), and their heights do not count.
 *
 * @param cell the side of a cell and the width of a lane, in metres
 * @param column its square's first cell
 * @param span the cells along its square's side
 * @param lanes how its square is ruled, or null if it is the whole square
 * @param first its first lane
 * @param count how many lanes it has
 */
record Tile(
        double cell,
        int column,
        int row,
        int span,
        @Nullable Lanes lanes,
        int first,
        int count) {
    /** A point on a border is moved in by this share of a cell, so that it is found in this tile. */
    private static final double INSET = 1e-3;

    static Tile square(double cell, int column, int row, int span) {
        return new Tile(cell, column, row, span, null, 0, 0);
    }

    /** All lanes of its square. */
    Tile ruled(Lanes ruling) {
        double middle = ruling.offset(centre());
        double half = span
                * cell
                / 2
                * (Math.abs(ruling.across().x()) + Math.abs(ruling.across().z()));
        int low = (int) Math.floor((middle - half) / cell);
        return new Tile(cell, column, row, span, ruling, low, (int) Math.floor((middle + half) / cell) - low + 1);
    }

    /** One lane of its square. */
    Tile lane(int number) {
        return new Tile(cell, column, row, span, lanes, number, 1);
    }

    /** How many cells or lanes wide it is. */
    int width() {
        return lanes == null ? span : count;
    }

    /** A square's quarters, or the halves of some lanes. With {@code finest}, its single cells or lanes. */
    List<Tile> parts(boolean finest) {
        List<Tile> parts = new ArrayList<>();
        if (lanes == null) {
            int side = finest ? 1 : span / 2;
            for (int z = 0; z < span; z += side) {
                for (int x = 0; x < span; x += side) {
                    parts.add(square(cell, column + x, row + z, side));
                }
            }
        } else {
            int side = finest ? 1 : (count + 1) / 2;
            for (int at = 0; at < count; at += side) {
                parts.add(new Tile(cell, column, row, span, lanes, first + at, Math.min(side, count - at)));
            }
        }
        return parts;
    }

    /** Which of its {@link #parts} holds a point of it. */
    int partAt(Vec3 point, int itsColumn, int itsRow, boolean finest) {
        if (lanes != null) {
            int lane = Math.max(0, Math.min(count - 1, laneAt(point) - first));
            return finest ? lane : lane / ((count + 1) / 2);
        }
        int x = itsColumn - column;
        int z = itsRow - row;
        return finest ? z * span + x : (2 * z < span ? 0 : 2) + (2 * x < span ? 0 : 1);
    }

    int laneAt(Vec3 point) {
        return lanes == null ? 0 : (int) Math.floor(lanes.offset(point) / cell);
    }

    /** The middle of its square. */
    Vec3 centre() {
        return new Vec3((column + span / 2.0) * cell, 0, (row + span / 2.0) * cell);
    }

    /** Whether a point is in it, or within so many metres of each of its borders. */
    boolean contains(Vec3 point, double margin) {
        double half = span * cell / 2;
        return Math.abs(point.x() - column * cell - half) < half + margin
                && Math.abs(point.z() - row * cell - half) < half + margin
                && (lanes == null || Math.abs(lanes.offset(point) - middleOffset()) < count * cell / 2 + margin);
    }

    /** The offset of the line along the middle of its lanes. */
    double middleOffset() {
        return (first + count / 2.0) * cell;
    }

    /** How far a point of it goes in a unit direction before it leaves, in metres. */
    double exit(Vec3 point, Vec3 direction) {
        Vec3 way = point.minus(centre());
        double half = span * cell / 2;
        double metres = Math.min(exit(way.x(), direction.x(), half), exit(way.z(), direction.z(), half));
        return lanes == null
                ? metres
                : Math.min(
                        metres, exit(lanes.offset(point) - middleOffset(), lanes.offset(direction), count * cell / 2));
    }

    private static double exit(double fromMiddle, double rate, double half) {
        return Math.abs(rate) < 1e-12
                ? Double.POSITIVE_INFINITY
                : Math.max(0, (Math.copySign(half, rate) - fromMiddle) / rate);
    }

    /** In square metres. */
    double area() {
        return lanes == null ? (double) span * span * cell * cell : new Window(this, 0).area();
    }

    /** A point well inside it. */
    Vec3 middle() {
        List<Vec3> corners = lanes == null ? List.of() : new Window(this, 0).corners();
        return corners.isEmpty() ? centre() : Vec3.mean(corners);
    }

    /** Its point that is nearest to another, at the height of that. */
    Vec3 closest(Vec3 point) {
        Vec3 centre = centre();
        double half = (span / 2.0 - INSET) * cell;
        Vec3 inSquare = new Vec3(
                Math.max(centre.x() - half, Math.min(centre.x() + half, point.x())),
                point.y(),
                Math.max(centre.z() - half, Math.min(centre.z() + half, point.z())));
        if (lanes == null) {
            return inSquare;
        }
        double aside = lanes.offset(inSquare) - middleOffset();
        double most = (count / 2.0 - INSET) * cell;
        return Math.abs(aside) <= most
                ? inSquare
                : closestOn(middleOffset() + Math.copySign(most, aside), point, INSET * cell);
    }

    /**
     * The point nearest to another on the line along its lanes at an offset, within its square and if there is room so many
     * metres from the line's ends.
     */
    Vec3 closestOn(double offset, Vec3 point, double inset) {
        Lanes ruling = Objects.requireNonNull(lanes);
        Vec3 along = ruling.along();
        Vec3 start = point.plus(ruling.across().times(offset - ruling.offset(point)));
        Vec3 way = start.minus(centre());
        double least = Double.NEGATIVE_INFINITY;
        double most = Double.POSITIVE_INFINITY;
        for (int axis = 0; axis < 3; axis += 2) {
            double rate = along.get(axis);
            if (Math.abs(rate) > 1e-9) {
                double half = Math.copySign(span * cell / 2, rate);
                least = Math.max(least, (-half - way.get(axis)) / rate);
                most = Math.min(most, (half - way.get(axis)) / rate);
            }
        }
        // A line that only nearly meets the square has no stretch in it, and must not be followed far away.
        double middle = Math.max(-1, Math.min(1, ((least + most) / 2 + way.dot(along)) / (span * cell))) * span * cell
                - way.dot(along);
        return start.plus(
                along.times(most - least < 2 * inset ? middle : Math.max(least + inset, Math.min(most - inset, 0))));
    }
}
