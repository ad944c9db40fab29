package dev.plumbline.debug.explore;

import dev.plumbline.core.Query;
import dev.plumbline.core.Shape;
import dev.plumbline.core.Vec3;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;

/**
 * Spreads over the level in waves. It walks as far as it can, then jumps from where walking ended, and walks on; and at
 * last does the same again past what moves or can be pushed.
 */
final class ReachabilitySearch {
    private final AuditLevel level;
    private final WorkerPool pool;
    private final PlaceGraph graph;
    private final Runnable afterWave;
    private List<GroundSample> unreached;
    private boolean loose;
    private List<List<ReachedPlace>> pits = List.of();

    ReachabilitySearch(AuditLevel level, WorkerPool pool, PlaceGraph graph, Runnable afterWave) {
        this.level = level;
        this.pool = pool;
        this.graph = graph;
        this.afterWave = afterWave;
        unreached = graph.survey.spots;
    }

    void run() {
        spread(pool.gather(List.of(level.hero.position()), this::arrive));
        if (level.hasLoose()) {
            loose = true;
            spread(pool.gather(List.copyOf(graph.places()), this::ifNearLoose));
        }
        leavePits();
    }

    /** Makes the jumps that were left out since they lead only to known ground. */
    void jumpFrom(List<ReachedPlace> places) {
        spread(wave(places, (worker, place) -> BlindJump.make(worker, graph, place, true)));
        leavePits();
    }

    /** The graph's {@linkplain Pits#closedRegions closed regions}. */
    List<List<ReachedPlace>> pits() {
        return pits;
    }

    private List<ReachedPlace> arrive(SearchWorker worker, Vec3 start) {
        worker.setLoose(false);
        worker.put(start);
        worker.driver.idle(2.0 / AuditLevel.RATE);
        graph.arrival = worker.driver.perform(new Manoeuvre(Manoeuvre.Kind.APPROACH, worker.hero.position()));

        graph.start = worker.hero.position();
        return graph.arrival == ManoeuvreOutcome.STANDS ? List.of(graph.add(Arrivals.here(worker, graph))) : List.of();
    }

    private List<ReachedPlace> ifNearLoose(SearchWorker worker, ReachedPlace place) {
        if (place.tile != null) {
            return List.of();
        }
        double side = level.cell + 2 * level.hero.walkSpeed() + 2 * level.hero.radius();
        Query near = Query.overlap(Shape.box(side, 2 * (level.hero.height() + level.apex), side))
                .from(place.position)
                .rotation(level.frame)
                .mask(~(1L << AuditLevel.FIXED));
        return worker.world.any(near, worker.hits) ? List.of(place) : List.of();
    }

    private void spread(List<ReachedPlace> seeds) {
        for (List<ReachedPlace> next = seeds; !next.isEmpty(); ) {
            List<ReachedPlace> walked = new ArrayList<>();
            List<PlaceLink> later = new ArrayList<>();
            for (List<ReachedPlace> wave = next; !wave.isEmpty(); ) {
                walked.addAll(wave);
                // Steps between the middles of cells are the cheapest, so a cell is entered elsewhere only if none gets
                // there.
                List<PlaceLink> now = new ArrayList<>();
                for (PlaceLink link : links(wave, (worker, place) -> ManoeuvreTrials.walks(worker, graph, place))) {
                    ReachedPlace to = link.to();
                    (to == null || graph.has(to) || to.tile != null || to.isCentral() ? now : later).add(link);
                }
                wave = enter(now);
                if (wave.isEmpty()) {
                    wave = enter(later);
                    later.clear();
                }
            }
            next = new ArrayList<>(wave(walked, (worker, place) -> BlindJump.make(worker, graph, place, false)));
            unreached = unreached.stream()
                    .filter(spot -> graph.at(spot.feet()) == null)
                    .toList();
            JumpAiming leaps = new JumpAiming(level, graph, walked);
            // Most ground under the back of a mesh is inside a hill or a house, so it is aimed at only from other such
            // ground.
            JumpAiming within = new JumpAiming(
                    level, graph, walked.stream().filter(this::isUnderBack).toList());
            next.addAll(
                    wave(unreached, (worker, spot) -> (spot.isUnderBack() ? within : leaps).to(worker, spot.feet())));
        }
    }

    private boolean isUnderBack(ReachedPlace place) {
        for (GroundSample spot : graph.survey.spotsAt(place.onGrid)) {
            if (spot.isUnderBack() && Math.abs(level.height(spot.feet()) - place.onGrid.y()) < graph.sameHeight) {
                return true;
            }
        }
        return false;
    }

    /** Jumps are made only towards new ground, so a pit must also try for the known ground around it. */
    private void leavePits() {
        Set<ReachedPlace> tried = new HashSet<>();
        for (boolean grown = true; grown; ) {
            grown = false;
            pits = Pits.closedRegions(graph);
            List<ReachedPlace> found = new ArrayList<>();
            for (List<ReachedPlace> pit : pits) {
                if (tried.addAll(pit)) {
                    grown = true;
                    Set<ReachedPlace> inside = new HashSet<>(pit);
                    found.addAll(wave(pit, (worker, place) -> BlindJump.make(worker, graph, place, true)));
                    JumpAiming leaps = new JumpAiming(level, graph, pit);
                    List<ReachedPlace> outside = leaps.within().stream()
                            .filter(place -> !inside.contains(place))
                            .toList();
                    found.addAll(wave(outside, (worker, place) -> leaps.to(worker, place.position)));
                }
            }
            spread(found);
        }
    }

    private <T> List<ReachedPlace> wave(List<T> items, BiFunction<SearchWorker, T, List<PlaceLink>> work) {
        return enter(links(items, work));
    }

    private <T> List<PlaceLink> links(List<T> items, BiFunction<SearchWorker, T, List<PlaceLink>> work) {
        return pool.gather(items, (worker, item) -> {
            worker.setLoose(loose);
            return work.apply(worker, item);
        });
    }

    private List<ReachedPlace> enter(List<PlaceLink> links) {
        List<ReachedPlace> found = graph.enter(links);
        afterWave.run();
        return found;
    }
}
