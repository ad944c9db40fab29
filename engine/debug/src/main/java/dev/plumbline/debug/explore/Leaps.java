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
final class Leaps {
    /** A drop is aimed from no higher than this, in metres. Deeper ones are found by going straight off the edge. */
    private static final double DEEPEST = 8;

    private static final int MOST_LOOKS = 8;
    private static final int MOST_TRIES = 2;

    private record Block(long east, long south) {}

    private final Level level;
    private final Atlas atlas;
    private final double side;
    private final Map<Block, List<Place>> sources = new HashMap<>();

    Leaps(Level level, Atlas atlas, List<Place> places) {
        this.level = level;
        this.atlas = atlas;
        side = Math.max(level.cell, range(-DEEPEST));
        for (Place place : places) {
            if (place.span == 1 && level.gravity > 0) {
                sources.computeIfAbsent(block(place.position, 0), key -> new ArrayList<>())
                        .add(place);
            }
        }
    }

    /** Those of some places that may be within reach. */
    List<Place> within(List<Place> places) {
        Set<Block> near = new HashSet<>();
        for (List<Place> block : sources.values()) {
            for (int i = 0; i < 9; i++) {
                near.add(block(block.get(0).position, i));
            }
        }
        return places.stream()
                .filter(place -> near.contains(block(place.position, 0)))
                .toList();
    }

    List<Link> to(Scout scout, Vec3 target) {
        List<Place> near = new ArrayList<>();
        for (int i = 0; i < 9; i++) {
            for (Place place : sources.getOrDefault(block(target, i), List.of())) {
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
        List<Link> links = new ArrayList<>();
        for (int look = 0; look < MOST_LOOKS && links.size() < MOST_TRIES && !near.isEmpty(); look++) {
            Place from =
                    Collections.min(near, Comparator.comparingDouble(place -> level.apart(place.position, target)));
            // Its neighbours would fare no better.
            near.removeIf(place -> place.position.distanceTo(from.position) < 1.5 * level.cell);
            Leg.Kind kind = plan(scout, from.position, target);
            if (kind != null) {
                Link link = Moves.attempt(scout, atlas, from, new Leg(kind, target));
                links.add(link);
                if (link.fate() == Fate.STANDS && scout.hero.position().distanceTo(target) < 2 * level.cell) {
                    break;
                }
            }
        }
        // A jump that falls short is no way out of the level that the brink does not already show.
        links.removeIf(link -> link.fate() != Fate.STANDS);
        return links;
    }

    private Leg.@Nullable Kind plan(Scout scout, Vec3 from, Vec3 target) {
        double waist = level.crouched / 2;
        double rise = level.height(target) - level.height(from);
        double headroom = scout.freeWay(from, level.up.times(level.apex));
        Vec3 overTarget = level.above(target, waist + Math.max(0, Math.min(-rise, level.apex)));
        if (headroom > rise - level.hero.radius() / 2
                && level.apex > 0
                && scout.sees(level.above(from, headroom + waist), overTarget)
                && scout.sees(overTarget, level.above(target, waist))) {
            return Leg.Kind.JUMP;
        }
        return rise < 0 && scout.sees(level.above(from, waist), level.above(target, waist)) ? Leg.Kind.DROP : null;
    }

    private boolean isWithin(Place place, Vec3 target, double least, double most) {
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
