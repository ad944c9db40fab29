package dev.plumbline.debug.explore;

import dev.plumbline.core.Hit;
import dev.plumbline.core.Vec3;
import dev.plumbline.debug.audit.Finding;
import dev.plumbline.scene.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Finds flights of even steps that are too high to walk up, by the profile of the ground ahead of each wall. */
final class Staircases {
    private static final int LEAST_STEPS = 3;
    private static final int MOST_STEPS = 200;

    /** The profile is sampled this far apart, in metres. */
    private static final double SPACING = 0.1;

    /** A deeper tread is a landing, in metres. */
    private static final double DEEPEST_TREAD = 1.2;

    /** A higher step is a ledge that is meant to be jumped, as a multiple of the character's stepHeight. */
    private static final double HIGHEST_STEP = 2.5;

    /** The steps of one flight differ by less than this share. */
    private static final double UNEVEN = 0.15;

    /** A flight, from the place at its foot to a point on its top. */
    record Flight(ReachedPlace from, Vec3 foot, Vec3 top, int steps, double rise, String body) {}

    private record Question(Vec3 from, Vec3 direction) {}

    private Staircases() {}

    /** One for each staircase, from as low on it as the character stood. */
    static List<Flight> find(AuditLevel level, WorkerPool pool, PlaceGraph graph) {
        List<Flight> flights = pool.gather(graph.places(), (worker, place) -> {
            List<Flight> found = new ArrayList<>(0);
            for (ReachedPlace.Stop stop : place.stops) {
                Question question = new Question(place.position, place.direction(stop.index()));
                // Few ways lead up a staircase, so it is enough to remember which do not.
                if (worker.recall(question, Boolean.class, () -> climb(worker, place, question.direction()) != null)) {
                    found.add(Objects.requireNonNull(climb(worker, place, question.direction())));
                }
            }
            return found;
        });
        return Clusters.of(
                        flights,
                        flight -> flight.from().alongItsLane(flight.foot()),
                        flight -> DEEPEST_TREAD + HIGHEST_STEP * level.hero.stepHeight())
                .stream()
                .map(same -> {
                    int most = same.stream().mapToInt(Flight::steps).max().orElseThrow();
                    return Clusters.fromMiddle(
                                    same.stream()
                                            .filter(flight -> flight.steps() == most)
                                            .toList(),
                                    Flight::foot)
                            .get(0);
                })
                .toList();
    }

    /** Whether a point is on a flight, so that one of its steps needs no finding of its own. */
    static boolean isOn(Flight flight, Vec3 point) {
        Vec3 way = flight.top().minus(flight.foot());
        double share = Math.max(0, Math.min(1, point.minus(flight.foot()).dot(way) / way.dot(way)));
        return point.distanceTo(flight.foot().plus(way.times(share))) < 2 * DEEPEST_TREAD;
    }

    static Finding describe(AuditLevel level, Flight flight) {
        String text = Words.name(flight.body()) + " starts a staircase that needs jumps: its " + flight.steps()
                + " steps are " + Words.length(flight.rise()) + " high, and stepHeight is "
                + Words.length(level.hero.stepHeight());
        return Finding.of("step-too-high", text, flight.foot(), List.of(flight.body(), level.hero.id()));
    }

    private static @Nullable Flight climb(SearchWorker worker, ReachedPlace from, Vec3 direction) {
        AuditLevel level = worker.level;
        double highest = HIGHEST_STEP * level.hero.stepHeight();
        Flight flight = null;
        Vec3 at = from.position;
        for (double tread = 0; tread < DEEPEST_TREAD + (flight == null ? level.cell : 0); tread += SPACING) {
            worker.visit(level.above(at, highest));
            worker.visit(at);
            Hit hit = worker.ray(
                    level.above(at.plus(direction.times(SPACING)), highest), level.up.negated(), highest + 0.05);
            if (hit == null || hit.startedInside() || hit.normal().dot(level.up) < 0.99) {
                break;
            }
            double rise = level.height(hit.point()) - level.height(at);
            if (rise > level.hero.stepHeight() + 0.005) {
                if (flight != null
                        && (Math.abs(rise - flight.rise()) > UNEVEN * flight.rise() || flight.steps() == MOST_STEPS)) {
                    break;
                }
                flight = flight == null
                        ? new Flight(from, at, hit.point(), 1, rise, hit.body().name())
                        : new Flight(
                                from, flight.foot(), hit.point(), flight.steps() + 1, flight.rise(), flight.body());
                tread = 0;
            } else if (flight != null && tread < 2 * level.hero.radius()) {
                flight = new Flight(from, flight.foot(), hit.point(), flight.steps(), flight.rise(), flight.body());
            }
            at = hit.point();
        }
        return flight != null && flight.steps() >= LEAST_STEPS ? flight : null;
    }
}
