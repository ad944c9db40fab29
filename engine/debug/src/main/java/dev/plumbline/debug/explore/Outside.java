package dev.plumbline.debug.explore;

import dev.plumbline.core.Bounds;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The ground beyond a level's walls, from which the character goes on to a fall. An escape is marked where it enters this
 * ground, and not where it falls, which may be far away. A level that has no walls has no outside.
 */
final class Outside {
    private static final int RAYS = 24;

    /** The directions of those rays, in the grid's axes. */
    private static final List<Vec3> HORIZON = IntStream.range(0, RAYS)
            .mapToObj(i -> Quat.aboutAxis(Vec3.Y, (i + 0.5) * 360 / RAYS).rotate(Vec3.X))
            .toList();

    /** The share of the horizon that is empty from outside. In the middle of a gap in a wall it is about this. */
    private static final double EXPOSED = 0.3;

    /** Ground within this many cells of a wall is narrow, so a gap of up to twice that parts inside from outside. */
    private static final int NARROW = 4;

    /** Walls enclose a level if no more than this share of the way round it is open. */
    private static final double MOST_OPEN = 0.15;

    private final AuditLevel level;
    private final PlaceGraph graph;

    /** For each place that is outside, the next link of its way to a fall. */
    private final @Nullable PlaceLink[] onwards;

    /** The routes from the start that stay inside. */
    final @Nullable PlaceLink[] routes;

    /** The links from inside that fall, or that lead outside. */
    final List<PlaceLink> exits;

    final List<ReachedPlace> inside;

    private Outside(AuditLevel level, PlaceGraph graph, @Nullable PlaceLink[] onwards) {
        this.level = level;
        this.graph = graph;
        this.onwards = onwards;
        ReachedPlace start = graph.places().get(0);
        routes = graph.routes(link -> !holds(link.to()));
        inside = graph.places().stream()
                .filter(place -> place == start || routes[place.index] != null)
                .toList();
        exits = inside.stream()
                .flatMap(place -> place.links.stream())
                .filter(link -> link.outcome() == ManoeuvreOutcome.FALLS_FOR_EVER || holds(link.to()))
                .toList();
    }

    /** No ground is outside, so the exits are the falls themselves. */
    static Outside none(AuditLevel level, PlaceGraph graph) {
        return new Outside(level, graph, new PlaceLink[graph.places().size()]);
    }

    /** The ground that has a wide view of nothing. */
    static Outside byHorizon(AuditLevel level, PlaceGraph graph, WorkerPool pool, List<PlaceLink> falls) {
        Map<Object, Boolean> views = new HashMap<>();
        return new Outside(level, graph, spread(graph, falls, links -> {
            Map<Object, Vec3> unseen = new LinkedHashMap<>();
            for (PlaceLink link : links) {
                Object key = viewpoint(level, link.from());
                if (!views.containsKey(key)) {
                    unseen.putIfAbsent(key, link.from().position);
                }
            }
            Iterator<Boolean> seen = pool.gather(
                            List.copyOf(unseen.values()), (worker, feet) -> List.of(isExposed(worker, feet)))
                    .iterator();
            unseen.keySet().forEach(key -> views.put(key, seen.next()));
            return links.stream()
                    .filter(link -> views.getOrDefault(viewpoint(level, link.from()), false))
                    .toList();
        }));
    }

    /** Four cells with no wall beside them have nothing between them, and so share one view. */
    private static Object viewpoint(AuditLevel level, ReachedPlace place) {
        return place.tile != null || place.walls != 0
                ? place
                : place.onGrid
                        .with(1, 0)
                        .times(0.5 / level.cell)
                        .with(1, place.onGrid.y() / level.crouched)
                        .map(Math::floor);
    }

    /** The ground that leads to a fall with no narrow way between. Hills may hide its horizon. */
    static Outside byWidth(AuditLevel level, PlaceGraph graph, List<PlaceLink> falls) {
        int[] toWall = new int[graph.places().size()];
        Arrays.fill(toWall, NARROW);
        List<ReachedPlace> ring =
                graph.places().stream().filter(place -> place.walls != 0).toList();
        for (int cells = 0; cells < NARROW; cells++) {
            for (ReachedPlace place : ring) {
                toWall[place.index] = cells;
            }
            ring = ring.stream()
                    .flatMap(place -> place.links.stream())
                    .filter(link -> link.manoeuvre().kind() == Manoeuvre.Kind.STEP)
                    .flatMap(link -> Stream.ofNullable(link.to()))
                    .filter(place -> !place.isOpen() && toWall[place.index] == NARROW)
                    .distinct()
                    .toList();
        }
        // Towards a wall the outside goes on, and so it ends in the middle of each gap.
        return new Outside(
                level,
                graph,
                spread(
                        graph,
                        falls,
                        links -> links.stream()
                                .filter(link -> link.to() == null
                                        || (!link.isJump()
                                                && (toWall[link.to().index] == NARROW
                                                        || toWall[link.from().index] < toWall[link.to().index])))
                                .toList()));
    }

    /** Goes backwards from the falls, along the links that {@code kept} keeps of each wave. */
    private static @Nullable PlaceLink[] spread(
            PlaceGraph graph, List<PlaceLink> falls, Function<List<PlaceLink>, List<PlaceLink>> kept) {
        @Nullable PlaceLink[] onwards = new PlaceLink[graph.places().size()];
        List<List<PlaceLink>> incoming = graph.incoming();
        List<PlaceLink> jumps = new ArrayList<>();
        List<PlaceLink> wave = falls;
        // Ways on foot come first, since they make the surer witnesses.
        while (!wave.isEmpty() || !jumps.isEmpty()) {
            boolean onFoot = !wave.isEmpty();
            Map<ReachedPlace, PlaceLink> fresh = new LinkedHashMap<>();
            for (PlaceLink link : onFoot ? wave : jumps) {
                if (onFoot && link.isJump()) {
                    jumps.add(link);
                } else if (onwards[link.from().index] == null) {
                    fresh.putIfAbsent(link.from(), link);
                }
            }
            if (!onFoot) {
                jumps.clear();
            }
            wave = new ArrayList<>();
            for (PlaceLink link : kept.apply(List.copyOf(fresh.values()))) {
                onwards[link.from().index] = link;
                wave.addAll(incoming.get(link.from().index));
            }
        }
        return onwards;
    }

    static boolean isExposed(SearchWorker worker, Vec3 feet) {
        AuditLevel level = worker.level;
        Vec3 eye = level.above(feet, Math.min(level.crouched, level.hero.stepHeight() + 0.1));
        int empty = 0;
        for (int i = 0; empty < EXPOSED * RAYS && empty + RAYS - i >= EXPOSED * RAYS; i++) {
            Vec3 direction = level.frame.rotate(HORIZON.get(i));
            empty += worker.sees(eye, eye.plus(direction.times(level.span()))) ? 1 : 0;
        }
        return empty >= EXPOSED * RAYS;
    }

    boolean holds(@Nullable ReachedPlace place) {
        return place != null && onwards[place.index] != null;
    }

    /** Whether the start is inside walls, and not just among buildings or in one of them. */
    boolean isWalled() {
        if (holds(graph.places().get(0))) {
            return false;
        }
        Map<ReachedPlace, Double> widths = new LinkedHashMap<>();
        for (PlaceLink exit : exits) {
            if (exit.to() != null && exit.manoeuvre().kind() != Manoeuvre.Kind.PRESS && !exit.isJump()) {
                widths.merge(exit.to(), Math.min(exit.from().length(), exit.to().length()), Math::max);
            }
        }
        double open = widths.values().stream().mapToDouble(metres -> metres).sum();
        Vec3 size = insideBounds().size();
        return open <= Math.max(2 * NARROW * level.cell, MOST_OPEN * 2 * (size.x() + size.z()));
    }

    /** Whether the start is in one building of many: under a roof, with more walls away from it than it has itself. */
    boolean isOneOfManyBuildings(SearchWorker worker) {
        Bounds near = insideBounds().expanded(new Vec3(NARROW * level.cell, level.span(), NARROW * level.cell));
        double own = inside.stream()
                .filter(place -> place.walls != 0)
                .mapToDouble(ReachedPlace::area)
                .sum();
        double others = graph.places().stream()
                .filter(place ->
                        place.walls != 0 && !near.contains(level.frame.inverse().rotate(place.position)))
                .mapToDouble(ReachedPlace::area)
                .sum();
        return others > own && worker.ray(level.above(graph.start, 0.1), level.up, level.span()) != null;
    }

    private Bounds insideBounds() {
        return Bounds.around(inside.stream()
                .map(place -> level.frame.inverse().rotate(place.position))
                .toList());
    }

    /** From the start, by an exit, to a fall. */
    List<PlaceLink> routeBy(PlaceLink exit) {
        List<PlaceLink> route = PlaceGraph.route(routes, exit.from());
        for (PlaceLink link = exit; link != null; link = link.to() == null ? null : onwards[link.to().index]) {
            route.add(link);
        }
        return route;
    }
}
