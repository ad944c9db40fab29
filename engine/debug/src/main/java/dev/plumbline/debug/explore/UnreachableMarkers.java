package dev.plumbline.debug.explore;

import dev.plumbline.core.BodyId;
import dev.plumbline.core.CharacterDecision;
import dev.plumbline.core.Hit;
import dev.plumbline.core.Query;
import dev.plumbline.core.Vec3;
import dev.plumbline.debug.audit.Finding;
import dev.plumbline.scene.Marker;
import dev.plumbline.scene.text.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the markers that the character cannot get to, by trying for each from the nearest places. */
final class UnreachableMarkers {
    private static final int MOST_TRIES = 8;
    /** How far its side may stay from a marker, and its feet below the ground there, in metres. */
    private static final double NEAR = 0.15;

    private final AuditLevel level;
    private final SearchWorker worker;
    private final Vec3 goal;
    /** The height of the ground under the marker, if that is near enough to reach it from. */
    private final double groundHeight;

    private UnreachableMarkers(SearchWorker worker, Vec3 goal) {
        this.worker = worker;
        this.goal = goal;
        level = worker.level;
        Hit below = worker.ray(level.above(goal, NEAR), level.up.negated(), level.hero.height() + level.apex + NEAR);
        groundHeight = below == null || below.startedInside() ? Double.NaN : level.height(below.point());
    }

    static List<Finding> unreachable(AuditLevel level, WorkerPool pool, PlaceGraph graph) {
        if (graph.places().isEmpty()) {
            return List.of();
        }
        return pool.gather(level.scene.markers(), (worker, marker) -> {
            Hit around = worker.ray(level.above(marker.position(), NEAR), level.up, 0);
            // One that is inside something solid is reported as buried.
            boolean buried =
                    around != null && level.solids.get(around.body().index()).layer() == AuditLevel.FIXED;
            return buried ? List.of() : new UnreachableMarkers(worker, marker.position()).judge(marker, graph);
        });
    }

    private List<Finding> judge(Marker marker, PlaceGraph graph) {
        Vec3 feet = Double.isNaN(groundHeight) ? goal : level.above(level.level(goal), groundHeight);
        List<ReachedPlace> near = nearest(graph, feet);
        for (ReachedPlace place : near) {
            for (Manoeuvre.Kind kind : List.of(Manoeuvre.Kind.APPROACH, Manoeuvre.Kind.JUMP)) {
                start(place, level.hasLoose());
                worker.driver.perform(new Manoeuvre(kind, goal));
                if (worker.driver.trail.stream().anyMatch(this::isAtGoal)) {
                    return List.of();
                }
            }
        }
        start(near.get(0), false);
        Vec3 nearest = worker.hero.position();
        worker.world.traceCharacters(true);
        worker.driver.perform(new Manoeuvre(Manoeuvre.Kind.APPROACH, goal));
        List<CharacterDecision> decisions = worker.hero.decisions();
        worker.world.traceCharacters(false);

        boolean stays = worker.driver.brink == null;
        nearest = stays && worker.hero.position().distanceTo(feet) < nearest.distanceTo(feet)
                ? worker.hero.position()
                : nearest;
        CharacterDecision stop = decisions.stream()
                .filter(each -> stays && !Set.of("snapped", "stepped-up").contains(each.reason()))
                .findFirst()
                .orElse(null);
        String text = Words.name(level.hero.id()) + " cannot reach " + Words.name(marker.id())
                + ": the nearest it gets is "
                + "(" + Words.coordinates(nearest) + "), " + Words.length(nearest.distanceTo(goal)) + " away, where "
                + obstacle(stop, nearest, stays);
        BodyId culprit = stop == null ? null : stop.body();
        List<String> ids = culprit == null ? List.of(marker.id()) : List.of(marker.id(), culprit.name());
        return List.of(Finding.of("unreachable", text, goal, ids));
    }

    private String obstacle(@Nullable CharacterDecision stop, Vec3 nearest, boolean stays) {
        double rise = level.height(goal) - level.height(nearest);
        String tooHigh = "the marker is " + Words.length(rise) + " up, and a jump rises " + Words.length(level.apex);
        if (stop != null) {
            return stop.text() + (rise > level.apex ? "; " + tooHigh : "");
        }
        if (rise > level.apex) {
            return tooHigh;
        }
        return stays ? "the marker is under the ground that it stands on" : "the ground ends, and no jump gets across";
    }

    private void start(ReachedPlace place, boolean loose) {
        worker.setLoose(loose);
        worker.goTo(place, goal);
    }

    private boolean isAtGoal(Vec3 feet) {
        double rise = level.height(goal) - level.height(feet);
        double radius = level.hero.radius();
        return level.apart(feet, goal) <= radius + NEAR
                && rise >= -radius - NEAR
                && rise <= level.hero.height()
                && !(level.height(feet) < groundHeight - NEAR - level.apart(feet, goal))
                && isInSight(feet);
    }

    private boolean isInSight(Vec3 feet) {
        Vec3 waist = level.above(feet, level.crouched / 2);
        Vec3 way = level.above(goal, NEAR).minus(waist);
        // A marker may lie on a wall, so the look stops just short of it.
        Query sight = Query.ray().from(waist).mask(1L << AuditLevel.FIXED);
        return way.length() < 0.01 || !worker.world.any(sight.along(way, way.length() - 0.01), worker.hits);
    }

    private List<ReachedPlace> nearest(PlaceGraph graph, Vec3 feet) {
        Comparator<ReachedPlace> byDistance =
                Comparator.comparingDouble(place -> place.closest(feet).distanceTo(feet));
        List<ReachedPlace> near = new ArrayList<>();
        for (int i = 0; i < 25; i++) {
            ReachedPlace place =
                    graph.at(level.column(feet) + i % 5 - 2, level.row(feet) + i / 5 - 2, level.height(feet), 1);
            if (place != null && !near.contains(place)) {
                near.add(place);
            }
        }
        if (near.size() < MOST_TRIES / 2) {
            double least =
                    Collections.min(graph.places(), byDistance).closest(feet).distanceTo(feet);
            near = graph.places().stream()
                    .filter(place -> place.closest(feet).distanceTo(feet) <= least + 2 * level.cell)
                    .toList();
        }
        return near.stream().sorted(byDistance).limit(MOST_TRIES).toList();
    }
}
