package dev.plumbline.debug.explore;

import dev.plumbline.core.MoverProbe;
import dev.plumbline.core.Vec3;

/**
 * Ground on which nothing can happen: one fixed, walkable sheet over a whole tile and a margin around it, with nothing on it
 * or just above. The character gets from any point of it to any other in a straight line, so the mover is not asked.
 *
 * @param solid its index among the level's solids
 */
record Plain(Tile tile, Slab slab, int solid) {
    /** A plain of at least so many cells or lanes across is one place. A narrower one is a single cell. */
    static final int WIDE = 4;

    /** The margin of a wide one, in cells. The cells that it leaves beside each feature are where jumps start. */
    static final double WIDE_MARGIN = 2.5;

    /** What is left free over the character's head, in metres. */
    static final double SPARE = 0.05;

    /** The margin of a single cell, in metres. It holds the character in the cell's middle, so two such cells
     * side by side hold it all the way from one middle to the other. */
    static double narrowMargin(AuditLevel level) {
        return level.reach + 2 * MoverProbe.SKIN - level.cell / 2;
    }

    boolean isWide() {
        return tile.width() >= WIDE;
    }

    boolean isLevel() {
        return slab.high() - slab.low() < 1e-6;
    }

    /** The highest that the character's feet can be on it, over a point of the grid. */
    double highestFeet(AuditLevel level, Vec3 point) {
        return Math.min(slab.high(), slab.topAt(point) + slab.slope() * level.reach) + MoverProbe.SKIN;
    }

    /** A point of the grid, moved up or down no more than it must be for the character's feet to be there. */
    Vec3 near(AuditLevel level, Vec3 point) {
        return point.with(1, Math.max(slab.bottomAt(point), Math.min(highestFeet(level, point), point.y())));
    }

    /** How far above or below it the character's feet are, at the least, at a point of the grid. */
    double distance(AuditLevel level, Vec3 point) {
        return Math.max(0, Math.max(slab.bottomAt(point) - point.y(), point.y() - highestFeet(level, point)));
    }

    /** Where in the scene the character stands on it, over a point of the grid. */
    Vec3 feet(SearchWorker worker, Vec3 point) {
        AuditLevel level = worker.level;
        if (isLevel()) {
            return level.toWorld(point.with(1, slab.high() + MoverProbe.SKIN));
        }
        double top = highestFeet(level, point) + SPARE / 2;
        Vec3 start = level.toWorld(point.with(1, top));
        return level.above(start, -worker.freeWay(start, level.up.times(slab.bottomAt(point) - top)));
    }
}
