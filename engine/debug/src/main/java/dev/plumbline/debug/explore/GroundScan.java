package dev.plumbline.debug.explore;

import dev.plumbline.core.Hit;
import dev.plumbline.core.Query;
import dev.plumbline.core.Shape;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.geometry.BackFaces;
import dev.plumbline.scene.geometry.Leaves;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Finds every surface that faces up, by rays from above: the ground to paint, and to aim jumps at. */
final class GroundScan {
    /** A surface that faces up by less than this is a wall. */
    private static final double WALL = 0.1;
    /** A ray goes on this far below a surface, and through a solid in steps of {@link #THROUGH}. */
    private static final double BELOW = 0.005;

    private static final double THROUGH = 0.25;
    private static final int MOST_RAYS = 400;

    private record Square(int column, int row, int span) {}

    /** What a square is found to be: some spots, or smaller squares to look at. */
    private record Look(List<GroundSample> spots, List<Square> parts) {}

    private final AuditLevel level;
    /** By the index of a solid. The workers fill it as they meet meshes. */
    private final Map<Integer, BackFaces> backFaces = new ConcurrentHashMap<>();

    private GroundScan(AuditLevel level) {
        this.level = level;
    }

    static List<GroundSample> of(AuditLevel level, WorkerPool pool) {
        GroundScan survey = new GroundScan(level);
        List<GroundSample> spots = new ArrayList<>();
        for (List<Square> open = survey.whole(); !open.isEmpty() && spots.size() < PlaceGraph.MOST_PLACES; ) {
            // The nearest come first, in case the level is too large for all.
            int batch = Math.min(open.size(), 1 << 14);
            List<Look> looks =
                    pool.gather(open.subList(0, batch), (worker, square) -> List.of(survey.look(worker, square)));
            List<Square> next = new ArrayList<>();
            for (Look look : looks) {
                spots.addAll(look.spots());
                next.addAll(look.parts());
            }
            next.addAll(open.subList(batch, open.size()));
            open = next;
        }
        return spots;
    }

    /** The largest squares that cover the level, out to 64 of them from the character. */
    private List<Square> whole() {
        int span = PlaceGraph.SPANS.get(0);
        int limit = 64 * span;
        Vec3 min = level.frame.rotate(level.extent.min());
        Vec3 max = level.frame.rotate(level.extent.max());
        List<Square> squares = new ArrayList<>();
        for (int row = Math.max(-limit, level.row(min)) & -span; row <= Math.min(limit, level.row(max)); row += span) {
            int last = Math.min(limit, level.column(max));
            for (int column = Math.max(-limit, level.column(min)) & -span; column <= last; column += span) {
                squares.add(new Square(column, row, span));
            }
        }
        squares.sort(Comparator.comparingInt(square -> Math.abs(square.column()) + Math.abs(square.row())));
        return squares;
    }

    private Look look(SearchWorker worker, Square square) {
        double low = level.extent.min().y() - 1;
        double high = level.extent.max().y() + 1;
        double side = square.span() * level.cell;
        Vec3 middle = level.middle(square.column(), square.row(), square.span(), (low + high) / 2);
        Query shaft =
                Query.overlap(Shape.box(side, high - low, side)).from(middle).rotation(level.frame);
        worker.world.query(shaft, worker.hits);
        int bodies = worker.hits.touchCount();
        boolean convex = bodies == 1
                && level.solids.get(worker.hits.touch(0).body().index()).shape().isConvex();
        List<GroundSample> spots =
                convex ? column(worker, level.above(middle, (high - low) / 2), square.span()) : List.of();
        if (bodies == 0
                || (spots.size() == 1
                        && OpenFloor.isOneFace(worker, spots.get(0).point(), side / 2))) {
            return new Look(spots, List.of());
        }
        int part = square.span() / 8;
        List<GroundSample> fine = new ArrayList<>();
        List<Square> parts = new ArrayList<>();
        for (int i = 0; i < 64; i++) {
            Square inner = new Square(square.column() + i % 8 * part, square.row() + i / 8 * part, part);
            if (part == 1) {
                fine.addAll(column(worker, level.middle(inner.column(), inner.row(), 1, high), 1));
            } else {
                parts.add(inner);
            }
        }
        return new Look(fine, parts);
    }

    private List<GroundSample> column(SearchWorker worker, Vec3 top, int span) {
        List<GroundSample> spots = new ArrayList<>();
        Query down = Query.ray();
        Vec3 from = top;
        for (int i = 0; i < MOST_RAYS && level.height(from) > level.bottom(); i++) {
            down.from(from).along(level.up.negated(), level.height(from) - level.bottom());
            if (!worker.world.nearest(down, worker.hits)) {
                break;
            }
            Hit hit = worker.hits.block();
            AuditLevel.Solid solid = level.solids.get(hit.body().index());
            boolean inside = hit.startedInside();
            Vec3 point = hit.point();
            Vec3 normal = hit.normal();
            boolean faces = !inside && normal.dot(level.up) > WALL && !isBack(hit);
            if (solid.shape().isConvex()) {
                down.ignore(hit.body());
            } else {
                from = level.above(point, inside ? -THROUGH : -BELOW);
            }
            Hit roof = faces ? worker.ray(level.above(point, BELOW), level.up, level.hero.height()) : null;
            if (faces && (roof == null || !(roof.startedInside() || isBack(roof)))) {
                double headroom = roof == null ? level.hero.height() : roof.distance() + BELOW;
                Vec3 feet = level.above(point, lift(normal));
                boolean walkable = level.isWalkable(normal);
                spots.add(new GroundSample(
                        point,
                        normal,
                        span,
                        solid.body().id(),
                        walkable,
                        feet,
                        headroom,
                        walkable && worker.fits(feet, false)));
            }
        }
        return spots;
    }

    /** How far above a slope the character's lowest point is. */
    private double lift(Vec3 normal) {
        double cosine = normal.dot(level.up);
        double sideways = Math.abs(normal.dot(level.east)) + Math.abs(normal.dot(level.south));
        return level.hero.radius() * (level.isBox() ? sideways / cosine : 1 / cosine - 1);
    }

    /** The back of a mesh is the inside of a solid or the top of a ceiling, and paint there would hide the room below. */
    private boolean isBack(Hit hit) {
        return hit.triangle() >= 0
                && backFaces
                        .computeIfAbsent(hit.body().index(), this::backFacesOf)
                        .isBehind(hit.child(), hit.triangle(), hit.normal().negated());
    }

    private BackFaces backFacesOf(int index) {
        AuditLevel.Solid solid = level.solids.get(index);
        return new BackFaces(Leaves.of(level.scene, solid.body().shape(), solid.pose()));
    }
}
