package dev.plumbline.debug.explore;

import dev.plumbline.core.Vec3;
import dev.plumbline.scene.text.Words;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Works out what an obstacle costs a walking character: the ground that it cuts off, or the way round it. */
final class Detours {
    /** An obstacle with a shorter way round, in metres, is not worth a finding. */
    private static final double LONG_WAY = 15;

    /** The way round is measured up to this, in metres. */
    private static final double LONGEST_WAY = 100;

    /** Less ground than this, in square metres, is only the top of a stone or a post. */
    private static final double LEAST_AREA = 2;

    /** The ground that is cut off is measured up to this, in square metres. */
    private static final double MOST_AREA = 2000;

    /**
     * What an obstacle costs.
     *
     * @param area the square metres that it cuts off, or 0
     * @param metres the way round, if it cuts off none
     */
    record Cost(double area, double metres) {
        static final Cost SLIGHT = new Cost(0, 0);

        /** The worst first. */
        static final Comparator<Cost> ORDER = Comparator.comparingDouble(Cost::area)
                .thenComparingDouble(Cost::metres)
                .reversed();

        String text() {
            if (equals(SLIGHT)) {
                return "";
            }
            return area > 0
                    ? "; the character cannot walk to " + (area >= MOST_AREA ? "over " : "about ")
                            + Words.number(Math.min(area, MOST_AREA), 0) + " m² beyond"
                    : "; the way round is " + (metres >= LONGEST_WAY ? "over " : "") + Words.length(Math.rint(metres));
        }
    }

    /** A point of the grid on a plain or a spot, and the tile of that. */
    private record Footing(Object ground, Tile tile, Vec3 feet, boolean tall) {}

    /** A point of a way round, the least that the whole way by it can be, and the point before it. */
    private record Step(
            ReachedPlace place,
            Vec3 at,
            double metres,
            double estimate,
            @Nullable Step before) {}

    private final AuditLevel level;
    private final PlaceGraph graph;

    /** The search crouches, so a link between two tall places may pass under a thin lintel. These do. */
    private final Set<PlaceLink> stooping = Collections.newSetFromMap(new IdentityHashMap<>());

    private final boolean[] crouching;
    private final boolean[] standing;

    Detours(AuditLevel level, WorkerPool pool, PlaceGraph graph) {
        this.level = level;
        this.graph = graph;
        stooping.addAll(pool.gather(
                nearLow(graph),
                (worker, place) -> place.links.stream()
                        .filter(link -> isWalk(link, true) && stoops(worker, link))
                        .toList()));
        crouching = graph.reached(link -> isWalk(link, false));
        standing = graph.reached(link -> isWalk(link, true));
    }

    /** The cells that are within the length of a press from a place where it cannot stand. */
    private static List<ReachedPlace> nearLow(PlaceGraph graph) {
        Set<ReachedPlace> near = new LinkedHashSet<>();
        List<ReachedPlace> ring =
                graph.places().stream().filter(place -> !place.tall).toList();
        for (int steps = 0; steps <= ManoeuvreTrials.PRESS_CELLS + 1; steps++) {
            List<ReachedPlace> next = new ArrayList<>();
            for (ReachedPlace place : ring) {
                for (PlaceLink link : place.links) {
                    ReachedPlace to = link.to();
                    if (to != null && to.tall && !to.isOpen() && near.add(to)) {
                        next.add(to);
                    }
                }
            }
            ring = next;
        }
        return List.copyOf(near);
    }

    private boolean stoops(SearchWorker worker, PlaceLink link) {
        int parts = link.isJump() || link.isCrossing() || link.joinsPlains()
                ? 0
                : (int) Math.ceil(2 * level.apart(link.from().position, link.end()) / level.hero.radius());
        boolean straight = true;
        for (int i = 1; i < parts; i++) {
            Vec3 feet = link.from().position.lerp(link.end(), (double) i / parts);
            if (!worker.fits(feet, true)) {
                if (worker.fits(feet, false)) {
                    return true;
                }
                straight = false;
            }
        }
        // The straight line tells nothing of a press that slides round a door's jamb.
        return !straight && link.manoeuvre().kind() == Manoeuvre.Kind.PRESS && !arrivesUpright(worker, link);
    }

    private boolean arrivesUpright(SearchWorker worker, PlaceLink press) {
        worker.setLoose(press.loose());
        worker.goTo(press.from());
        return worker.hero.resize(level.hero.height())
                && worker.driver.perform(press.manoeuvre()) == ManoeuvreOutcome.STANDS
                && graph.at(worker.hero.position()) == press.to();
    }

    private boolean isWalk(PlaceLink link, boolean upright) {
        ReachedPlace to = link.to();
        return to != null && !link.isJump() && (!upright || (to.tall && !stooping.contains(link)));
    }

    private boolean isWalkedTo(@Nullable ReachedPlace place, boolean upright) {
        return place != null && (upright ? standing : crouching)[place.index];
    }

    /** The cost of an obstacle between a place and a point just beyond it, or null if that is too little to matter. */
    @Nullable
    Cost of(ReachedPlace from, Vec3 beyond, boolean upright) {
        ReachedPlace to = graph.at(beyond);
        if (to == null || !isWalkedTo(to, upright)) {
            double area = areaAround(beyond, upright);
            boolean matters = area >= LEAST_AREA || hasMarkerNear(beyond);
            // From a place that it walks to, there is no way to one that it does not.
            return matters && (to == null || isWalkedTo(from, upright) || wayRound(from, to, upright) >= LONG_WAY)
                    ? new Cost(Math.max(1, area), 0)
                    : null;
        }
        double metres = wayRound(from, to, upright);
        return metres >= LONG_WAY + from.position.distanceTo(beyond) ? new Cost(0, metres) : null;
    }

    private boolean hasMarkerNear(Vec3 point) {
        return level.scene.markers().stream()
                .anyMatch(marker -> marker.position().distanceTo(point) < level.hero.height());
    }

    /** Floods the ground that it could stand on and does not walk to. */
    private double areaAround(Vec3 point, boolean upright) {
        double rise = level.hero.stepHeight() + 1.5 * level.cell;
        Set<Object> counted = new HashSet<>();
        Set<List<Object>> seen = new HashSet<>();
        Deque<Vec3> open = new ArrayDeque<>(List.of(ReachedPlace.middleOfCell(level, level.toGrid(point))));
        double area = 0;
        while (!open.isEmpty() && area < MOST_AREA) {
            Vec3 at = open.remove();
            for (int i = 0; i < 9; i++) {
                Vec3 next = ReachedPlace.middleOfCell(
                        level, at.plus(new Vec3(i % 3 - 1, 0, Math.floorDiv(i, 3) - 1).times(level.cell)));
                for (Footing footing : footings(next)) {
                    if (Math.abs(footing.feet().y() - at.y()) < rise
                            && !isWalkedTo(graph.onGrid(footing.feet()), upright)
                            && seen.add(List.of(footing.ground(), next.with(1, 0)))) {
                        // The wedge under a stair or a slope is no place that it misses.
                        area += (footing.tall() || !upright) && counted.add(footing.ground())
                                ? footing.tile().area()
                                : 0;
                        open.add(footing.feet());
                    }
                }
            }
        }
        return area;
    }

    /** Where the character could stand over a point of the grid: on a wide plain near its height, and on any spot. */
    private List<Footing> footings(Vec3 point) {
        List<Footing> footings = new ArrayList<>();
        Plain plain = graph.survey
                .at(point, level.hero.stepHeight() + 1.5 * level.cell)
                .plain();
        if (plain != null && plain.isWide()) {
            footings.add(new Footing(plain, plain.tile(), plain.near(level, point), true));
        }
        for (GroundSample spot : graph.survey.spotsAt(point)) {
            Lanes lanes = spot.tile().lanes();
            Vec3 feet = level.toGrid(spot.feet());
            double height = lanes == null ? feet.y() : point.y() + lanes.level(feet) - lanes.level(point);
            footings.add(new Footing(spot, spot.tile(), point.with(1, height), spot.headroom() >= level.hero.height()));
        }
        return footings;
    }

    /** By A* search, as far as {@link #LONGEST_WAY}. */
    private double wayRound(ReachedPlace from, ReachedPlace to, boolean upright) {
        Set<ReachedPlace> done = new HashSet<>();
        PriorityQueue<Step> open = new PriorityQueue<>(Comparator.comparingDouble(Step::estimate));
        open.add(new Step(from, from.position, 0, 0, null));
        while (!open.isEmpty() && open.element().estimate() < LONGEST_WAY) {
            Step step = open.remove();
            if (step.place() == to) {
                return step.metres();
            } else if (done.add(step.place())) {
                for (PlaceLink link : step.place().links) {
                    if (link.to() != null && isWalk(link, upright) && !done.contains(link.to())) {
                        Vec3 end = link.endFrom(step.at());
                        // It cuts the corner of two short steps, which only follow the grid.
                        Step before = step.before();
                        Step last = before != null
                                        && level.apart(before.at(), step.at()) + level.apart(step.at(), end)
                                                < 2.1 * level.cell
                                ? before
                                : step;
                        double metres = last.metres() + last.at().distanceTo(end);
                        open.add(new Step(link.to(), end, metres, metres + level.apart(end, to.closest(end)), step));
                    }
                }
            }
        }
        return LONGEST_WAY;
    }
}
