package dev.plumbline.scene.edit;

import dev.plumbline.core.HeightGrid;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Rounding;

/**
 * One stroke of a brush over a height field, in the field's frame. It is a row of evenly spaced dabs, so the result
 * depends on the way that the pointer went and not on its speed. It reads and copies only the ground that it touches.
 * Immutable.
 */
public final class SculptStroke {
    /** From dab to dab, as a share of the radius. */
    private static final double SPACING = 0.2;

    /** What one dab of full strength raises its middle by, as a share of the radius. One pass gives five times this. */
    private static final double RISE = 0.1;

    /** The share of the radius within which flattening and ramps have their whole effect. */
    private static final double CORE = 0.6;

    /** Rows are changed so many at a time, so that a long slanting ramp does not cost the square around it. */
    private static final int BAND = 64;

    private final SculptBrush brush;
    private final HeightGrid before;
    private final Vec3 start;
    private final Vec3 lastDab;
    private final HeightGrid grid;

    private SculptStroke(SculptBrush brush, HeightGrid before, Vec3 start, Vec3 lastDab, HeightGrid grid) {
        this.brush = brush;
        this.before = before;
        this.start = start;
        this.lastDab = lastDab;
        this.grid = grid;
    }

    /** Makes the first dab, at a point of the ground. A ramp does nothing until it has a length. */
    public static SculptStroke begin(HeightGrid grid, SculptBrush brush, Vec3 at) {
        SculptStroke stroke = new SculptStroke(brush, grid, at, at, grid);
        return brush.mode() == SculptBrush.Mode.RAMP
                ? stroke
                : new SculptStroke(brush, grid, at, at, stroke.applied(grid, at, at));
    }

    /** The radius that a brush has on a grid. It is never so small that it could fall between the points. */
    public static double radiusOn(HeightGrid grid, SculptBrush brush) {
        return Math.max(brush.radius(), cell(grid));
    }

    private static double cell(HeightGrid grid) {
        return Math.max(GridMeasures.stepX(grid), GridMeasures.stepZ(grid));
    }

    /** The stroke, carried on in a straight line to another point of the ground. */
    public SculptStroke to(Vec3 at) {
        if (brush.mode() == SculptBrush.Mode.RAMP) {
            boolean hasLength = Math.hypot(at.x() - start.x(), at.z() - start.z()) > 0;
            return new SculptStroke(brush, before, start, at, hasLength ? applied(before, start, at) : before);
        }
        double share = SPACING * radiusOn(grid, brush) / Math.hypot(at.x() - lastDab.x(), at.z() - lastDab.z());
        HeightGrid changed = grid;
        Vec3 dab = lastDab;
        for (int i = 1; i * share <= 1 + 1e-9; i++) {
            dab = lastDab.lerp(at, i * share);
            changed = applied(changed, dab, dab);
        }
        return new SculptStroke(brush, before, start, dab, changed);
    }

    /** The stroke, carried on at another point, with nothing done on the way. */
    public SculptStroke liftedTo(Vec3 at) {
        return brush.mode() == SculptBrush.Mode.RAMP
                ? to(at)
                : new SculptStroke(brush, before, start, at, applied(grid, at, at));
    }

    /** The ground as the stroke has left it so far. */
    public HeightGrid grid() {
        return grid;
    }

    /** Works on the points within the radius of a line, which for a dab has no length. */
    private HeightGrid applied(HeightGrid ground, Vec3 from, Vec3 to) {
        double radius = radiusOn(ground, brush);
        int lastRow = (int) Math.min(ground.rows() - 1, GridMeasures.row(ground, Math.max(from.z(), to.z()) + radius));
        int firstRow = (int) Math.max(0, Math.ceil(GridMeasures.row(ground, Math.min(from.z(), to.z()) - radius)));
        HeightGrid changed = ground;
        for (int near = firstRow; near <= lastRow; near += BAND) {
            int far = Math.min(lastRow, near + BAND - 1);
            double nearX = xAt(from, to, ground.point(0, near).z() - radius, from.z() <= to.z() ? 0 : 1);
            double farX = xAt(from, to, ground.point(0, far).z() + radius, from.z() <= to.z() ? 1 : 0);
            int left = (int) Math.max(0, Math.ceil(GridMeasures.column(ground, Math.min(nearX, farX) - radius)));
            int right =
                    (int) Math.min(ground.columns() - 1, GridMeasures.column(ground, Math.max(nearX, farX) + radius));
            if (left <= right) {
                double[][] patch = new double[far - near + 1][right - left + 1];
                for (int row = near; row <= far; row++) {
                    for (int column = left; column <= right; column++) {
                        patch[row - near][column - left] = heightAfter(ground, column, row, from, to, radius);
                    }
                }
                changed = changed.withHeights(left, near, patch);
            }
        }
        return changed;
    }

    /** The X of the point of a line that is nearest to a Z. A line along X gives the end that is asked for. */
    private static double xAt(Vec3 from, Vec3 to, double z, int end) {
        double share = from.z() == to.z() ? end : (z - from.z()) / (to.z() - from.z());
        return from.x() + Math.max(0, Math.min(1, share)) * (to.x() - from.x());
    }

    private double heightAfter(HeightGrid ground, int column, int row, Vec3 from, Vec3 to, double radius) {
        Vec3 point = ground.point(column, row);
        double dx = to.x() - from.x();
        double dz = to.z() - from.z();
        double x = point.x() - from.x();
        double z = point.z() - from.z();
        double along = dx == 0 && dz == 0 ? 0 : Math.max(0, Math.min(1, (x * dx + z * dz) / (dx * dx + dz * dz)));
        x -= along * dx;
        z -= along * dz;
        double out = Math.sqrt(x * x + z * z) / radius;
        double height = point.y();
        if (out >= 1 || Double.isNaN(height) != (brush.mode() == SculptBrush.Mode.FILL)) {
            return height;
        }
        double strength = brush.strength();
        double level = fade((out - CORE) / (1 - CORE));
        double wanted =
                switch (brush.mode()) {
                    case RAISE -> height + RISE * radius * strength * fade(out);
                    case LOWER -> height - RISE * radius * strength * fade(out);
                    case SMOOTH -> height + strength * level * (around(ground, column, row, radius) - height);
                    case FLATTEN -> height + strength * level * (start.y() - height);
                    case RAMP -> height + level * (from.y() + along * (to.y() - from.y()) - height);
                    // A hole takes the cells around its point, and those should end at the ring.
                    case CUT ->
                        out * radius < Math.max(radius - cell(ground), 0.71 * cell(ground)) ? Double.NaN : height;
                    case FILL -> GridMeasures.mended(ground, column, row);
                };
        // Whole millimetres keep the file small.
        return wanted == height ? height : Rounding.toDecimals(wanted, 3);
    }

    /** 1 up to 0, and falling to 0 at 1 with no crease at either end. */
    private static double fade(double share) {
        double t = Math.max(0, share);
        return 1 - t * t * (3 - 2 * t);
    }

    /**
     * The mean of a point and some pairs on opposite sides of it, so an even slope stays as it is, also at a hole or the
     * border. A wider brush looks further, and so smooths wider bumps.
     */
    private static double around(HeightGrid ground, int column, int row, double radius) {
        int wide = (int) Math.max(1, radius / 6 / cell(ground));
        double sum = ground.height(column, row);
        int count = 1;
        for (int pair = 0; pair < 8; pair++) {
            int reach = pair < 4 ? 1 : wide;
            int across = reach * (pair % 4 == 3 ? 1 : pair % 4 - 1);
            int along = pair % 4 == 3 ? 0 : reach;
            double both = GridMeasures.height(ground, column + across, row + along)
                    + GridMeasures.height(ground, column - across, row - along);
            if (!Double.isNaN(both)) {
                sum += both;
                count += 2;
            }
        }
        return sum / count;
    }
}
