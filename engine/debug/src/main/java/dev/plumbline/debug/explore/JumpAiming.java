package dev.plumbline.debug.explore;

import dev.plumbline.core.Vec3;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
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

    private static final int MOST_LOOKS = 8;
    private static final int MOST_TRIES = 2;

    private record Block(long east, long south) {}

    private final AuditLevel level;
    private final PlaceGraph graph;
    private final double side;
    private final Map<Block, List<ReachedPlace>> sources = new HashMap<>();

    JumpAiming(AuditLevel level, PlaceGraph graph, List<ReachedPlace> places) {
        this.level = level;
        this.graph = graph;
        side = Math.max(level.cell, range(-DEEPEST));
        for (ReachedPlace place : places) {
            if (place.span == 1 && level.gravity > 0) {
                sources.computeIfAbsent(block(place.position, 0), key -> new ArrayList<>())
                        .add(place);
            }
        }
    }

    /** Those of some places that may be within reach. */
    List<ReachedPlace> within(List<ReachedPlace> places) {
        Set<Block> near = new HashSet<>();
        for (List<ReachedPlace> block : sources.values()) {
            for (int i = 0; i < 9; i++) {
                near.add(block(block.get(0).position, i));
            }
        }
        return places.stream()
                .filter(place -> near.contains(block(place.position, 0)))
                .toList();
    }

    List<PlaceLink> to(SearchWorker worker, Vec3 target) {
        List<ReachedPlace> near = new ArrayList<>();
        for (int i = 0; i < 9; i++) {
            for (ReachedPlace place : sources.getOrDefault(block(target, i), List.of())) {
                double rise = level.height(target) - level.height(place.position);
                // From right under a ledge it would hit its head, and from right above one it cannot get down.
                double least = Math.abs(rise) > level.hero.stepHeight() ? 2 * level.hero.radius() : 0;
                if (rise < level.apex + level.hero.radius()
                        && rise > -DEEPEST
                        && isWithin(place, target, least, range(rise))) {
                    near.add(place);
                }
            }
        }
        List<PlaceLink> links = new ArrayList<>();
        for (int look = 0; look < MOST_LOOKS && links.size() < MOST_TRIES && !near.isEmpty(); look++) {
            ReachedPlace from =
                    Collections.min(near, Comparator.comparingDouble(place -> level.apart(place.position, target)));
            // Its neighbours would fare no better.
            near.removeIf(place -> place.position.distanceTo(from.position) < 1.5 * level.cell);
            Manoeuvre.Kind kind = plan(worker, from.position, target);
            if (kind != null) {
                PlaceLink link = ManoeuvreTrials.attempt(worker, graph, from, new Manoeuvre(kind, target));
                links.add(link);
                if (link.outcome() == ManoeuvreOutcome.STANDS
                        && worker.hero.position().distanceTo(target) < 2 * level.cell) {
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

    private boolean isWithin(ReachedPlace place, Vec3 target, double least, double most) {
        double apart = level.apart(place.position, target);
        return apart >= least && apart <= most;
    }

    /** How far away a spot that is so much higher may be, given that the brink and the near edge lie between. */
    private double range(double rise) {
        double seconds = (level.hero.jumpSpeed() + Math.sqrt(2 * level.gravity * Math.max(0, level.apex - rise)))
                / level.gravity;
        return Math.min(100, level.hero.walkSpeed() * seconds) + level.cell;
    }

    /** The block of a point, or with 1 to 8, one of those around it. */
    private Block block(Vec3 point, int neighbour) {
        return new Block(
                (long) Math.floor(point.dot(level.east) / side) + (neighbour + 1) % 3 - 1,
                (long) Math.floor(point.dot(level.south) / side) + (neighbour / 3 + 1) % 3 - 1);
    }
}
