package dev.plumbline.debug.explore;

import dev.plumbline.core.Vec3;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns a route from place to place into a few straight walks, upright wherever there is room. */
final class RouteSmoothing {
    private static final double SAME_PLACE = 0.02;

    /** A longer walk, in cells, is tried in parts, with the plains between them left out. */
    private static final int LONG = 64;

    /**
     * One manoeuvre of a plan.
     *
     * @param end where it should then stand, or null if it falls
     * @param loose whether it depends on something that moves or is pushed
     */
    record Stage(Manoeuvre manoeuvre, @Nullable Vec3 end, boolean crouched, boolean loose) {}

    private final SearchWorker worker;
    private final AuditLevel level;
    private final PlaceGraph graph;
    private final List<PlaceLink> route;

    /** Where the character stands before each link, and after the last that leaves it standing. */
    private final List<Vec3> points = new ArrayList<>();

    private RouteSmoothing(SearchWorker worker, PlaceGraph graph, List<PlaceLink> route) {
        this.worker = worker;
        this.graph = graph;
        this.route = route;
        level = worker.level;
        points.add(graph.start);
        for (PlaceLink link : route) {
            ReachedPlace to = link.to();
            if (to != null) {
                Plain plain = to.isOpen() ? to.plain : null;
                points.add(
                        plain == null
                                ? to.position
                                : plain.feet(worker, level.toGrid(link.endFrom(points.get(points.size() - 1)))));
            }
        }
    }

    static List<Stage> of(SearchWorker worker, PlaceGraph graph, List<PlaceLink> route) {
        return new RouteSmoothing(worker, graph, route).plan();
    }

    private List<Stage> plan() {
        List<Stage> plan = new ArrayList<>();
        ReachedPlace first = route.get(0).from();
        if (!first.isOpen() && first.position.distanceTo(graph.start) > SAME_PLACE) {
            plan.add(new Stage(
                    new Manoeuvre(Manoeuvre.Kind.APPROACH, first.position), first.position, !first.tall, false));
        }
        int last = points.size() - 1;
        for (int at = 0; at < route.size(); ) {
            PlaceLink link = route.get(at);
            // A route may wind where the way is straight, as it does around the corners of tiles.
            int reached = (at == 0 || link.from().isOpen()) && at < last && isStraight(at, last) ? last : at;
            for (int ahead = 1;
                    reached < last && at + ahead <= last && isStraight(at, at + ahead);
                    ahead += 1 + ahead / 2) {
                reached = at + ahead;
            }
            if (reached > at) {
                Vec3 end = points.get(reached);
                plan.add(new Stage(new Manoeuvre(Manoeuvre.Kind.APPROACH, end), end, false, link.loose()));
            } else {
                plan.add(new Stage(
                        link.manoeuvre(), at < last ? points.get(at + 1) : null, !worksUpright(at), link.loose()));
            }
            at = Math.max(at + 1, reached);
        }
        return plan;
    }

    private boolean isStraight(int from, int to) {
        if (route.subList(from, to).stream().anyMatch(link -> link.manoeuvre().kind() == Manoeuvre.Kind.RIDE)
                || !standUp(from)) {
            return false;
        }
        Vec3 end = points.get(to);
        while (level.apart(worker.hero.position(), end) > LONG * level.cell) {
            Vec3 direction = level.level(end.minus(worker.hero.position())).normalized();
            if (!crossPlain(direction, end)) {
                Vec3 part = worker.hero.position().plus(direction.times(Plain.WIDE * level.cell));
                if (!approach(part)
                        || worker.driver.brink != null
                        || level.apart(worker.hero.position(), part) > SAME_PLACE) {
                    return false;
                }
            }
        }
        return approach(end) && worker.hero.position().distanceTo(end) < SAME_PLACE;
    }

    /** Takes the character to the far side of a wide plain that it is on, or to the end, and says whether it was on one. */
    private boolean crossPlain(Vec3 direction, Vec3 end) {
        Vec3 point = level.toGrid(worker.hero.position());
        Plain plain = graph.survey.at(point, graph.sameHeight).plain();
        if (plain == null || !plain.isWide()) {
            return false;
        }
        Vec3 way = level.frame.inverse().rotate(direction);
        double metres =
                Math.min(plain.tile().exit(point, way) + level.cell / 2, level.apart(worker.hero.position(), end));
        worker.put(plain.feet(worker, point.plus(way.times(metres))));
        return worker.hero.resize(level.hero.height());
    }

    private boolean approach(Vec3 point) {
        return worker.driver.perform(new Manoeuvre(Manoeuvre.Kind.APPROACH, point)) == ManoeuvreOutcome.STANDS;
    }

    private boolean worksUpright(int at) {
        PlaceLink link = route.get(at);
        if (link.manoeuvre().kind() == Manoeuvre.Kind.RIDE || link.isCrossing()) {
            return link.from().tall;
        }
        worker.setLoose(link.loose());
        worker.goTo(link.from());
        ManoeuvreOutcome outcome = worker.driver.perform(link.manoeuvre());
        Vec3 end = worker.hero.position();
        return standUp(at)
                && worker.driver.perform(link.manoeuvre()) == outcome
                && (outcome != ManoeuvreOutcome.STANDS || worker.hero.position().distanceTo(end) < SAME_PLACE);
    }

    private boolean standUp(int at) {
        PlaceLink link = route.get(at);
        worker.setLoose(link.loose());
        if (link.from().isOpen()) {
            worker.put(points.get(at));
        } else {
            worker.goTo(link.from());
        }
        return worker.hero.resize(level.hero.height());
    }
}
