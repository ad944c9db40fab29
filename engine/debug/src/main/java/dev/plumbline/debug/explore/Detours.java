package dev.plumbline.debug.explore;

import dev.plumbline.core.Vec3;
import dev.plumbline.scene.text.Words;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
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

    private record Cell(int column, int row) {}

    private record Step(ReachedPlace place, Vec3 at, double metres) {}

    private final AuditLevel level;
    private final PlaceGraph graph;
    private final Map<Cell, List<GroundSample>> ground = new HashMap<>();
    private final List<GroundSample> squares = new ArrayList<>();
    private final @Nullable PlaceLink[] crouching;
    private final @Nullable PlaceLink[] standing;

    Detours(AuditLevel level, PlaceGraph graph, List<GroundSample> samples) {
        this.level = level;
        this.graph = graph;
        crouching = graph.routes(graph.places().get(0), link -> isWalk(link, false));
        standing = graph.routes(graph.places().get(0), link -> isWalk(link, true));
        for (GroundSample sample : samples) {
            if (sample.isStandable() && !isWalkedTo(graph.at(sample.feet()), true)) {
                (sample.span() > 1
                                ? squares
                                : ground.computeIfAbsent(cell(sample.feet(), 0, 0), key -> new ArrayList<>(1)))
                        .add(sample);
            }
        }
    }

    private static boolean isWalk(PlaceLink link, boolean upright) {
        ReachedPlace to = link.to();
        if (link.isJump() || to == null || !upright) {
            return !link.isJump() && to != null;
        }
        // The search crouches, so a link between two tall places may pass under a thin lintel.
        boolean passesUnder = link.manoeuvre().kind() == Manoeuvre.Kind.PRESS
                ? isBesideLow(link.from()) || isBesideLow(to)
                : isBesideLow(link.from()) && isBesideLow(to);
        return to.tall && !passesUnder;
    }

    private static boolean isBesideLow(ReachedPlace place) {
        for (PlaceLink link : place.links) {
            if (link.to() != null && !link.to().tall && !link.isJump()) {
                return true;
            }
        }
        return false;
    }

    private boolean isWalkedTo(@Nullable ReachedPlace place, boolean upright) {
        return place != null && (place.index == 0 || (upright ? standing : crouching)[place.index] != null);
    }

    /** The cost of an obstacle between a place and a point just beyond it, or null if that is too little to matter. */
    @Nullable
    Cost of(ReachedPlace from, Vec3 beyond, boolean upright) {
        ReachedPlace to = graph.at(beyond);
        if (to == null || !isWalkedTo(to, upright)) {
            double area = areaAround(beyond, upright);
            double metres = to == null ? LONGEST_WAY : wayRound(from, to, upright);
            return metres >= LONG_WAY && (area >= LEAST_AREA || hasMarkerNear(beyond))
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
        Set<GroundSample> seen = new HashSet<>();
        Deque<Vec3> open = new ArrayDeque<>(List.of(point));
        double area = 0;
        while (!open.isEmpty() && area < MOST_AREA) {
            Vec3 at = open.remove();
            List<GroundSample> near = new ArrayList<>();
            for (int i = 0; i < 9; i++) {
                near.addAll(ground.getOrDefault(cell(at, i % 3 - 1, i / 3 - 1), List.of()));
            }
            squares.stream()
                    .filter(square -> level.apart(square.feet(), at) < (0.71 * square.span() + 1) * level.cell)
                    .forEach(near::add);
            for (GroundSample sample : near) {
                if (Math.abs(level.height(sample.feet()) - level.height(at)) < rise
                        && !isWalkedTo(graph.at(sample.feet()), upright)
                        && seen.add(sample)) {
                    area += (double) sample.span() * sample.span() * level.cell * level.cell;
                    open.add(sample.feet());
                }
            }
        }
        return area;
    }

    /** By Dijkstra's search, as far as {@link #LONGEST_WAY}. */
    private double wayRound(ReachedPlace from, ReachedPlace to, boolean upright) {
        Set<ReachedPlace> done = new HashSet<>();
        PriorityQueue<Step> open = new PriorityQueue<>(Comparator.comparingDouble(Step::metres));
        open.add(new Step(from, from.position, 0));
        while (!open.isEmpty() && open.element().metres() < LONGEST_WAY) {
            Step step = open.remove();
            if (step.place() == to) {
                return step.metres();
            } else if (done.add(step.place())) {
                for (PlaceLink link : step.place().links) {
                    if (link.to() != null && isWalk(link, upright) && !done.contains(link.to())) {
                        open.add(new Step(
                                link.to(), link.end(), step.metres() + step.at().distanceTo(link.end())));
                    }
                }
            }
        }
        return LONGEST_WAY;
    }

    private Cell cell(Vec3 point, int columns, int rows) {
        return new Cell(level.column(point) + columns, level.row(point) + rows);
    }
}
