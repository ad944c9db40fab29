package dev.plumbline.debug.explore;

import dev.plumbline.core.Hit;
import dev.plumbline.core.Query;
import dev.plumbline.core.Shape;
import dev.plumbline.core.Vec3;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the squares of level floor with nothing on or near them, which are crossed without asking the mover. */
final class OpenFloor {
    private static final double FLUSH = 1e-4;

    private OpenFloor() {}

    /** The largest such square around a place of the feet, or null. */
    static @Nullable ReachedPlace around(SearchWorker worker, Vec3 feet) {
        AuditLevel level = worker.level;
        double height = level.height(feet);
        ReachedPlace largest = null;
        for (int i = PlaceGraph.SPANS.size() - 2; i >= 0; i--) {
            int span = PlaceGraph.SPANS.get(i);
            int column = level.column(feet) & -span;
            int row = level.row(feet) & -span;
            if (!isOpen(worker, level.middle(column, row, span, height), span)) {
                break;
            }
            largest = new ReachedPlace(level, column, row, span, height, worker.isLoose());
        }
        return largest;
    }

    /** Its margin holds the character in any cell that borders it, and its headroom a jump. */
    private static boolean isOpen(SearchWorker worker, Vec3 middle, int span) {
        AuditLevel level = worker.level;
        double half = (span / 2.0 + 2.5) * level.cell;
        double room = level.hero.height() + level.apex;
        Query space = Query.overlap(Shape.box(2 * half, room, 2 * half))
                .from(level.above(middle, room / 2 + 0.01))
                .rotation(level.frame);
        return !worker.world.any(space, worker.hits)
                && !level.killZones.any(space, worker.hits)
                && isOneFace(worker, middle, half);
    }

    /** Whether one convex part, or one triangle, lies level just under all four corners, and so under all between. */
    static boolean isOneFace(SearchWorker worker, Vec3 middle, double half) {
        AuditLevel level = worker.level;
        List<Object> first = null;
        double firstDistance = 0;
        for (int corner = 0; corner < 4; corner++) {
            Vec3 at = middle.plus(level.east.times((corner & 1) == 0 ? half : -half))
                    .plus(level.south.times((corner & 2) == 0 ? half : -half));
            Hit hit = worker.ray(level.above(at, 0.01), level.up.negated(), 0.03);
            if (hit == null
                    || hit.startedInside()
                    || level.solids.get(hit.body().index()).layer() != AuditLevel.FIXED) {
                return false;
            }
            List<Object> part = List.of(hit.body(), hit.child(), hit.triangle());
            if (first == null) {
                first = part;
                firstDistance = hit.distance();
            } else if (!part.equals(first) || Math.abs(hit.distance() - firstDistance) > FLUSH) {
                return false;
            }
        }
        return true;
    }
}
