package dev.plumbline.debug.explore;

import dev.plumbline.core.Hits;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Query;
import dev.plumbline.core.Shape;
import dev.plumbline.core.Vec3;
import dev.plumbline.debug.audit.Finding;
import dev.plumbline.debug.audit.Witness;
import dev.plumbline.scene.text.Words;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the openings through which the character leaves the level. It may fall far from where it got out, so the ground
 * around the level counts as outside too: that with a wide view of nothing, from which such ground leads to a fall.
 */
final class Escapes {
    private static final int RAYS = 24;
    /** The share of the horizon that is empty from outside. In the middle of a gap in a wall it is about this. */
    private static final double EXPOSED = 0.3;

    private static final int MOST_PROOFS = 6;

    /** A link that leads out, and where on its way it does. */
    private record Exit(PlaceLink link, Vec3 position) {}

    private final AuditLevel level;
    private final WorkerPool pool;
    private final PlaceGraph graph;
    /** For each place that is outside, the next link of its way to a fall. */
    private final @Nullable PlaceLink[] onwards;

    Escapes(AuditLevel level, WorkerPool pool, PlaceGraph graph) {
        this.level = level;
        this.pool = pool;
        this.graph = graph;
        onwards = new PlaceLink[graph.places().size()];
    }

    List<Finding> find() {
        if (graph.arrival == ManoeuvreOutcome.FALLS_FOR_EVER) {
            Witness witness = new Witnesses(level).prove(List.of());
            String text = Words.name(level.hero.id()) + " starts with nothing under it, and falls for ever";
            return List.of(finding(text, level.hero.position(), List.of(), witness));
        }
        List<PlaceLink> falls = graph.places().stream()
                .flatMap(place -> place.links.stream())
                .filter(link -> link.outcome() == ManoeuvreOutcome.FALLS_FOR_EVER)
                .sorted(Comparator.comparing(PlaceLink::isJump))
                .toList();
        if (falls.isEmpty()) {
            return List.of();
        }
        findOutside(falls);
        ReachedPlace start = graph.places().get(0);
        if (isOutside(start)) {
            // With no walls around it, each edge of its ground is an opening.
            Arrays.fill(onwards, null);
        }
        @Nullable PlaceLink[] routes = graph.routes(start, link -> !isOutside(link.to()));
        List<PlaceLink> leaving = graph.places().stream()
                .filter(place -> place == start || routes[place.index] != null)
                .flatMap(place -> place.links.stream())
                .filter(link -> link.outcome() == ManoeuvreOutcome.FALLS_FOR_EVER || isOutside(link.to()))
                .toList();
        List<Exit> exits = pool.gather(leaving, (worker, link) -> List.of(new Exit(link, crossing(worker, link))));
        List<List<Exit>> openings = Clusters.of(exits, Exit::position, this::reach);
        return pool.gather(openings, (worker, opening) -> List.of(describe(worker, opening, routes)));
    }

    private double reach(Exit exit) {
        return exit.link().isJump()
                ? 5 * level.cell
                : Math.min(8, 1.5 + exit.link().from().span) * level.cell;
    }

    private boolean isOutside(@Nullable ReachedPlace place) {
        return place != null && onwards[place.index] != null;
    }

    private void findOutside(List<PlaceLink> falls) {
        List<List<PlaceLink>> incoming = graph.incoming();
        boolean[] judged = new boolean[onwards.length];
        Deque<PlaceLink> jumps = new ArrayDeque<>();
        List<PlaceLink> wave = falls;
        // Ways on foot come first, since they make the surer witnesses.
        while (!wave.isEmpty() || !jumps.isEmpty()) {
            boolean onFoot = !wave.isEmpty();
            List<PlaceLink> fresh = new ArrayList<>();
            for (PlaceLink link : onFoot ? wave : List.copyOf(jumps)) {
                if (onFoot && link.isJump()) {
                    jumps.add(link);
                } else if (!judged[link.from().index]) {
                    judged[link.from().index] = true;
                    fresh.add(link);
                }
            }
            if (!onFoot) {
                jumps.clear();
            }
            wave = new ArrayList<>();
            for (PlaceLink link : pool.gather(
                    fresh,
                    (worker, each) -> isExposed(worker, each.from().position) ? List.of(each) : List.<PlaceLink>of())) {
                onwards[link.from().index] = link;
                wave.addAll(incoming.get(link.from().index));
            }
        }
    }

    private boolean isExposed(SearchWorker worker, Vec3 feet) {
        Vec3 eye = level.above(feet, Math.min(level.crouched, level.hero.stepHeight() + 0.1));
        double far = level.extent.min().distanceTo(level.extent.max()) + 1;
        int empty = 0;
        for (int i = 0; i < RAYS && empty < EXPOSED * RAYS; i++) {
            Vec3 direction = Quat.aboutAxis(level.up, (i + 0.5) * 360 / RAYS).rotate(level.east);
            empty += worker.sees(eye, eye.plus(direction.times(far))) ? 1 : 0;
        }
        return empty >= EXPOSED * RAYS;
    }

    /** Where a manoeuvre last passes from enclosed to exposed, or if it never is enclosed, leaves the ground. */
    private Vec3 crossing(SearchWorker worker, PlaceLink link) {
        if (link.from().span > 1 || link.manoeuvre().kind() == Manoeuvre.Kind.RIDE) {
            return link.manoeuvre().aim();
        }
        worker.setLoose(link.loose());
        worker.goTo(link.from());
        worker.driver.perform(link.manoeuvre());
        List<Vec3> trail = worker.driver.trail;
        // Below where it set out, it has been out for a while: down a shaft, or beside the foot of a wall.
        double lowest = level.height(link.from().position) - level.hero.stepHeight() - 0.2;
        int last = trail.size() - 1;
        while (last > 0 && level.height(trail.get(last)) < lowest) {
            last--;
        }
        for (int i = last; i >= 0; i -= 2) {
            if (!isExposed(worker, trail.get(i))) {
                return trail.get(i);
            }
        }
        return worker.driver.brink == null ? link.from().position : worker.driver.brink;
    }

    private Finding describe(SearchWorker worker, List<Exit> opening, @Nullable PlaceLink[] routes) {
        List<Exit> walks =
                opening.stream().filter(exit -> !exit.link().isJump()).toList();
        List<Exit> exits = Clusters.fromMiddle(walks.isEmpty() ? opening : walks, Exit::position);
        Witnesses witnesses = new Witnesses(level);
        Exit shown = exits.get(0);
        Witness witness = null;
        boolean jumps = false;
        for (int i = 0; i < Math.min(MOST_PROOFS, exits.size()) && witness == null; i++) {
            Exit exit = exits.get(exits.size() <= MOST_PROOFS ? i : i * i * exits.size() / (MOST_PROOFS * MOST_PROOFS));
            List<PlaceLink> route = PlaceGraph.route(routes, exit.link().from());
            for (PlaceLink link = exit.link();
                    link != null;
                    link = link.to() == null ? null : onwards[link.to().index]) {
                route.add(link);
            }
            witness = witnesses.prove(RouteSmoothing.of(worker, route));
            shown = witness == null ? shown : exit;
            jumps = route.stream().anyMatch(PlaceLink::isJump);
        }
        List<String> beside = beside(worker, shown.position());
        String where = beside.isEmpty()
                ? ""
                : " by " + String.join(" and ", beside.stream().map(Words::name).toList());
        String text = Words.name(level.hero.id()) + " can " + (jumps ? "jump" : "walk") + " out of the level" + where
                + ", and fall for ever";
        return finding(text, shown.position(), beside, witness);
    }

    /** The two bodies nearest to an opening: walls if there are any, or else what it leaves. */
    private List<String> beside(SearchWorker worker, Vec3 feet) {
        double radius = level.hero.radius();
        Hits hits = new Hits();
        for (double lift : new double[] {3 * radius + 0.05, 0}) {
            Query near = Query.overlap(Shape.sphere(3 * radius))
                    .from(level.above(feet, lift))
                    .measureDepth(true);
            worker.world.query(near, hits);
            List<Map.Entry<String, Double>> found = new ArrayList<>();
            for (int i = 0; i < hits.touchCount(); i++) {
                found.add(Map.entry(hits.touch(i).body().name(), -hits.touch(i).depth()));
            }
            if (!found.isEmpty()) {
                return found.stream()
                        .sorted(Map.Entry.comparingByValue())
                        .map(Map.Entry::getKey)
                        .distinct()
                        .limit(2)
                        .toList();
            }
        }
        return List.of();
    }

    private Finding finding(String text, Vec3 position, List<String> beside, @Nullable Witness witness) {
        List<String> ids =
                Stream.concat(beside.stream(), Stream.of(level.hero.id())).toList();
        if (witness == null) {
            String doubt =
                    ", unless what moves in the scene prevents it: no inputs were found that do it in the scene's own run";
            return Finding.of("possible-escape", text + doubt, position, ids);
        }
        return Finding.of("escape", text, position, ids).withWitness(witness);
    }
}
