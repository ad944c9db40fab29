package dev.plumbline.core.internal.collision;

import dev.plumbline.core.internal.math.Aabb;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.shape.HeightField;
import dev.plumbline.core.internal.shape.HeightTile;

/**
 * Yields the triangles of a height field that a ray may meet, near ones first. It steps from block to block along the
 * ray, with wider blocks while it clears the ground and narrower ones where it does not. A ray has no width, so unlike
 * {@link FieldWalk} it needs no stack. It errs towards yielding, so it decides no result.
 */
final class FieldRay {
    /** Covers the tolerances of the exact tests. In metres along the ray and up, and in cells across. */
    private static final double PAD = 1e-6;

    private static final double NEVER = Double.MAX_VALUE;

    /** The current triangle's place. */
    int place;

    /** The ray's origin and direction, with X and Z in cells from the field's first corner. */
    private double x, y, z, dx, dy, dz;

    private double metresPerColumn;
    private double metresPerRow;

    /** How far the ray has come, and where it leaves the field's bounds. */
    private double at, end;

    /** The cell that the ray is in, and the width of the block around it that is tried next, as a power of two. */
    private int column, row, shift;

    /** Whether the ray came into its block over a side. */
    private boolean entered;

    /** The cells that are being yielded, and the next triangle: twice its column, plus one for a cell's second. */
    private int left, right, far, nextRow, nextTriangle;

    /** Starts on a ray in the field's frame, with a unit direction. */
    void begin(HeightField field, V3 origin, V3 along) {
        Aabb all = field.bounds;
        at = 0;
        end = NEVER;
        clip(origin.x, along.x, all.min.x, all.max.x);
        clip(origin.y, along.y, all.min.y, all.max.y);
        clip(origin.z, along.z, all.min.z, all.max.z);
        x = (origin.x - all.min.x) / field.stepX;
        z = (origin.z - all.min.z) / field.stepZ;
        y = origin.y;
        dx = along.x / field.stepX;
        dz = along.z / field.stepZ;
        dy = along.y;
        metresPerColumn = 1 / dx;
        metresPerRow = 1 / dz;
        column = within((int) (x + dx * at), 0, field.cellsX - 1);
        row = within((int) (z + dz * at), 0, field.cellsZ - 1);
        shift = dx == 0 && dz == 0 ? 0 : 1;
        entered = false;
        nextRow = 0;
        far = -1;
    }

    private void clip(double from, double along, double min, double max) {
        if (along == 0) {
            end = from < min - PAD || from > max + PAD ? -1 : end;
            return;
        }
        double enter = ((along > 0 ? min - PAD : max + PAD) - from) / along;
        double exit = ((along > 0 ? max + PAD : min - PAD) - from) / along;
        at = enter > at ? enter : at;
        end = exit < end ? exit : end;
    }

    /** Writes the corners of the next triangle that the ray may meet within {@code limit}. Says whether there is one. */
    boolean next(HeightField field, double limit, double[] corners) {
        while (nextRow <= far || findCell(field, limit + PAD < end ? limit + PAD : end)) {
            int triangle = nextTriangle++;
            int triangleRow = nextRow;
            if (nextTriangle > 2 * right + 1) {
                nextTriangle = 2 * left;
                nextRow++;
            }
            if (field.load(triangle >> 1, triangleRow, triangle & 1, corners)) {
                place = 2 * triangleRow * field.cellsX + triangle;
                return true;
            }
        }
        return false;
    }

    /** Goes on to just past the next cell whose heights the ray reaches, and says whether there is one. */
    private boolean findCell(HeightField field, double last) {
        int widest = HeightTile.SHIFT + field.pyramid.levels.length - 1;
        int aheadX = dx > 0 ? 1 : 0;
        int aheadZ = dz > 0 ? 1 : 0;
        while (at <= last) {
            int edgeX = ((column >> shift) + aheadX) << shift;
            int edgeZ = ((row >> shift) + aheadZ) << shift;
            // The field's own border is left to the bounds, which are padded.
            double toX = dx == 0 || edgeX == 0 || edgeX >= field.cellsX ? NEVER : (edgeX - x) * metresPerColumn;
            double toZ = dz == 0 || edgeZ == 0 || edgeZ >= field.cellsZ ? NEVER : (edgeZ - z) * metresPerRow;
            double toEdge = toX < toZ ? toX : toZ;
            double leave = toEdge < last ? (toEdge > at ? toEdge : at) : last;
            double low = y + dy * (dy < 0 ? leave : at) - PAD;
            double high = y + dy * (dy < 0 ? at : leave) + PAD;
            boolean met = field.reaches(shift, column >> shift, row >> shift, low, high);
            if (met && shift > 0) {
                shift--;
                continue;
            } else if (met) {
                choose(field, leave, toEdge < last);
            }
            at = toEdge < last ? leave : Double.POSITIVE_INFINITY;
            entered = true;
            int edge = toX < toZ ? edgeX : edgeZ;
            if (toX < toZ) {
                column = edgeX + aheadX - 1;
                row = onwards(z + dz * leave, row, Math.min(field.cellsZ - 1, edgeZ - aheadZ));
            } else {
                row = edgeZ + aheadZ - 1;
                column = onwards(x + dx * leave, column, Math.min(field.cellsX - 1, edgeX - aheadX));
            }
            if (met) {
                return true;
            }
            shift = Math.min(widest, shift + (~edge >> shift & 1));
        }
        return false;
    }

    /** Takes the current cell. A ray that touches a corner or runs along a side takes the cells beyond that too. */
    private void choose(HeightField field, double leave, boolean leaves) {
        double x0 = x + dx * at;
        double x1 = x + dx * leave;
        double z0 = z + dz * at;
        double z1 = z + dz * leave;
        int sides = onSide(x0 - column) + onSide(x1 - column) + onSide(z0 - row) + onSide(z1 - row);
        if (sides <= (entered ? 1 : 0) + (leaves ? 1 : 0)) {
            left = column;
            right = column;
            nextRow = row;
            far = row;
        } else {
            left = within((int) (Math.min(x0, x1) - PAD), 0, column);
            right = within((int) (Math.max(x0, x1) + PAD), column, field.cellsX - 1);
            nextRow = within((int) (Math.min(z0, z1) - PAD), 0, row);
            far = within((int) (Math.max(z0, z1) + PAD), row, field.cellsZ - 1);
        }
        nextTriangle = 2 * left;
    }

    private static int onSide(double share) {
        return Math.abs(share - 0.5) > 0.5 - PAD ? 1 : 0;
    }

    /** The cell of a coordinate, between the last cell and the block's end. Rounding must never take the walk back. */
    private static int onwards(double coordinate, int last, int blockEnd) {
        return within((int) coordinate, Math.min(last, blockEnd), Math.max(last, blockEnd));
    }

    private static int within(int value, int least, int most) {
        return Math.max(least, Math.min(most, value));
    }
}
