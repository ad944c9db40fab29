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

    ReachabilitySearch(
            AuditLevel level, WorkerPool pool, PlaceGraph graph, List<GroundSample> spots, Runnable afterWave) {
        this.level = level;
        this.pool = pool;
        this.graph = graph;
        this.afterWave = afterWave;
        unreached = spots.stream().filter(GroundSample::isStandable).toList();
    }

    void run() {
        spread(pool.gather(List.of(level.hero.position()), this::arrive));
        if (level.hasLoose()) {
            loose = true;
            spread(pool.gather(List.copyOf(graph.places()), this::ifNearLoose));
        }
        for (List<ReachedPlace> found = leavePits(); !found.isEmpty(); found = leavePits()) {
            spread(found);
        }
    }

    private List<ReachedPlace> arrive(SearchWorker worker, Vec3 start) {
        worker.setLoose(false);
        worker.put(start);
        worker.driver.idle(2.0 / AuditLevel.RATE);
        graph.arrival = worker.driver.perform(new Manoeuvre(Manoeuvre.Kind.APPROACH, worker.hero.position()));
        ReachedPlace place =
                new ReachedPlace(level, worker.hero.position(), false, worker.ground(), worker.hero.save());
        return graph.arrival == ManoeuvreOutcome.STANDS ? List.of(graph.add(place)) : List.of();
    }

    private List<ReachedPlace> ifNearLoose(SearchWorker worker, ReachedPlace place) {
        double side = place.span * level.cell + 2 * level.hero.walkSpeed() + 2 * level.hero.radius();
        Query near = Query.overlap(Shape.box(side, 2 * (level.hero.height() + level.apex), side))
                .from(place.position)
                .rotation(level.frame)
                .mask(~(1L << AuditLevel.FIXED));
        return worker.world.any(near, worker.hits) ? List.of(place) : List.of();
    }

    private void spread(List<ReachedPlace> seeds) {
        for (List<ReachedPlace> next = seeds; !next.isEmpty(); ) {
            List<ReachedPlace> walked = new ArrayList<>();
            for (List<ReachedPlace> wave = next; !wave.isEmpty(); ) {
                walked.addAll(wave);
                wave = wave(wave, (worker, place) -> ManoeuvreTrials.walks(worker, graph, place));
            }
            next = new ArrayList<>();
            if (level.apex > 0) {
                next.addAll(wave(walked, (worker, place) -> ManoeuvreTrials.jumps(worker, graph, place)));
            }
            unreached = unreached.stream()
                    .filter(spot -> graph.at(spot.feet()) == null)
                    .toList();
            JumpAiming leaps = new JumpAiming(level, graph, walked);
            next.addAll(wave(unreached, (worker, spot) -> leaps.to(worker, spot.feet())));
        }
    }

    /** Jumps are aimed only at new ground, so a pit must also try for the known ground around it. */
    private List<ReachedPlace> leavePits() {
        List<ReachedPlace> found = new ArrayList<>();
        for (List<ReachedPlace> pit : Pits.closedRegions(graph)) {
            Set<ReachedPlace> inside = new HashSet<>(pit);
            JumpAiming leaps = new JumpAiming(level, graph, pit);
            List<ReachedPlace> outside = leaps.within(graph.places()).stream()
                    .filter(place -> !inside.contains(place))
                    .toList();
            found.addAll(wave(outside, (worker, place) -> leaps.to(worker, place.position)));
        }
        return found;
    }

    private <T> List<ReachedPlace> wave(List<T> items, BiFunction<SearchWorker, T, List<PlaceLink>> work) {
        List<ReachedPlace> found = graph.enter(pool.gather(items, (worker, item) -> {
            worker.setLoose(loose);
            return work.apply(worker, item);
        }));
        afterWave.run();
        return found;
    }
}
