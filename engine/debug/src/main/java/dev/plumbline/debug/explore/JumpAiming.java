package dev.plumbline.debug.explore;

import dev.plumbline.core.Vec3;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Aims jumps and drops at a point, from the nearest of some places that have it within reach and in sight. */
final class JumpAiming {
    /** A drop is aimed from no higher than this, in metres. Deeper ones are found by going straight off the edge. */
    private static final double DEEPEST = 8;

    /** The longest jump crosses so many blocks. */
    private static final int AROUND = 2;

    private static final int MOST_LOOKS = 8;
    private static final int MOST_TRIES = 2;

    /** The places in one square of the plan, and the heights that they lie between. */
    private static final class Block {
        private final List<ReachedPlace> places = new ArrayList<>();
        private double low = Double.POSITIVE_INFINITY;
        private double high = Double.NEGATIVE_INFINITY;
    }

    private final AuditLevel level;
    private final PlaceGraph graph;
    private final double side;
    private final Map<Long, Block> sources = new HashMap<>();

    JumpAiming(AuditLevel level, PlaceGraph graph, List<ReachedPlace> places) {
        this.level = level;
        this.graph = graph;
        side = Math.max(level.cell, range(-DEEPEST)) / AROUND;
        for (ReachedPlace place : places) {
            if (!place.isOpen() && level.gravity > 0) {
                Block block = sources.computeIfAbsent(key(place.onGrid, 0, 0), key -> new Block());
                block.places.add(place);
                block.low = Math.min(block.low, place.onGrid.y());
                block.high = Math.max(block.high, place.onGrid.y());
            }
        }
    }

    /** The graph's places that may be within reach. */
    List<ReachedPlace> within() {
        Set<Long> near = new HashSet<>();
        for (Block block : sources.values()) {
            for (int x = -AROUND; x <= AROUND; x++) {
                for (int z = -AROUND; z <= AROUND; z++) {
                    near.add(key(block.places.get(0).onGrid, x, z));
                }
            }
        }
        return graph.places().stream()
                .filter(place -> near.contains(key(place.onGrid, 0, 0)))
                .toList();
    }

    /** The places that have a point of the grid within the range of a jump. */
    private List<ReachedPlace> sourcesOf(Vec3 target) {
        List<ReachedPlace> near = new ArrayList<>();
        double highest = level.apex + level.hero.radius();
        for (int x = -AROUND; x <= AROUND && !sources.isEmpty(); x++) {
            for (int z = -AROUND; z <= AROUND; z++) {
                Block block = sources.get(key(target, x, z));
                if (block == null || target.y() - block.high >= highest || target.y() - block.low <= -DEEPEST) {
                    continue;
                }
                double furthest = range(Math.max(-DEEPEST, target.y() - block.high));
                for (ReachedPlace place : block.places) {
                    double rise = target.y() - place.onGrid.y();
                    double apart = apart(place, target);
                    // From right under a ledge it would hit its head, and from right above one it cannot get down.
                    double least = Math.abs(rise) > level.hero.stepHeight() ? 2 * level.hero.radius() : 0;
                    if (apart <= furthest
                            && apart >= least
                            && rise < highest
                            && rise > -DEEPEST
                            && apart <= range(rise)) {
                        near.add(place);
                    }
                }
            }
        }
        return near;
    }

    List<PlaceLink> to(SearchWorker worker, Vec3 target) {
        Vec3 onGrid = level.toGrid(target);
        List<ReachedPlace> near = sourcesOf(onGrid);
        List<PlaceLink> links = new ArrayList<>();
        for (int look = 0; look < MOST_LOOKS && links.size() < MOST_TRIES && !near.isEmpty(); look++) {
            ReachedPlace from = nearest(near, onGrid);
            // Its neighbours would fare no better.
            near.removeIf(place -> place.position.distanceTo(from.position) < 1.5 * level.cell);
            worker.setLoose(worker.isLoose() || from.loose);
            Manoeuvre.Kind kind = plan(worker, from.position, target);
            if (kind != null) {
                Manoeuvre manoeuvre = new Manoeuvre(kind, target);
                Move move = worker.move(from, manoeuvre);
                links.add(ManoeuvreTrials.link(worker, graph, from, manoeuvre, move));
                if (move.stands() && move.end().distanceTo(target) < 2 * level.cell) {
                    break;
                }
            }
        }
        // A jump that falls short is no way out of the level that the brink does not already show.
        links.removeIf(link -> link.outcome() != ManoeuvreOutcome.STANDS);
        return links;
    }

    private Manoeuvre.@Nullable Kind plan(SearchWorker worker, Vec3 from, Vec3 target) {
        double waist = level.crouched / 2;
        double rise = level.height(target) - level.height(from);
        double headroom = worker.freeWay(from, level.up.times(level.apex));
        Vec3 overTarget = level.above(target, waist + Math.max(0, Math.min(-rise, level.apex)));
        if (headroom > rise - level.hero.radius() / 2
                && level.apex > 0
                && worker.sees(level.above(from, headroom + waist), overTarget)
                && worker.sees(overTarget, level.above(target, waist))) {
            return Manoeuvre.Kind.JUMP;
        }
        return rise < 0 && worker.sees(level.above(from, waist), level.above(target, waist))
                ? Manoeuvre.Kind.DROP
                : null;
    }

    private static ReachedPlace nearest(List<ReachedPlace> places, Vec3 onGrid) {
        ReachedPlace best = places.get(0);
        double least = Double.POSITIVE_INFINITY;
        for (ReachedPlace place : places) {
            double apart = apart(place, onGrid);
            if (apart < least) {
                least = apart;
                best = place;
            }
        }
        return best;
    }

    private static double apart(ReachedPlace place, Vec3 onGrid) {
        double x = place.onGrid.x() - onGrid.x();
        double z = place.onGrid.z() - onGrid.z();
        return Math.sqrt(x * x + z * z);
    }

    /** How far away a spot that is so much higher may be, given that the brink and the near edge lie between. */
    private double range(double rise) {
        return Math.min(100, level.range(rise)) + level.cell;
    }

    /** Of the block that is so many east and south from that of a point of the grid. */
    private long key(Vec3 point, int east, int south) {
        return ((long) Math.floor(point.x() / side) + east) * 0x9e3779b1L + (long) Math.floor(point.z() / side) + south;
    }
}
