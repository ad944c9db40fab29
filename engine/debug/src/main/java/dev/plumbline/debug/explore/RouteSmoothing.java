package dev.plumbline.debug.explore;

import dev.plumbline.core.Vec3;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns a route from cell to cell into a few straight walks, upright wherever there is room. */
final class RouteSmoothing {
    private static final double SAME_PLACE = 0.02;

    /**
     * One manoeuvre of a plan.
     *
     * @param end where it should then stand, or null if it falls
     * @param loose whether it depends on something that moves or is pushed
     */
    record Stage(Manoeuvre manoeuvre, @Nullable Vec3 end, boolean crouched, boolean loose) {}

    private RouteSmoothing() {}

    static List<Stage> of(SearchWorker worker, List<PlaceLink> route) {
        List<Stage> plan = new ArrayList<>();
        for (int at = 0; at < route.size(); ) {
            PlaceLink link = route.get(at);
            int reached = at;
            for (int ahead = 1;
                    at + ahead <= route.size() && isStraight(worker, route.subList(at, at + ahead));
                    ahead += 1 + ahead / 2) {
                reached = at + ahead;
            }
            // A route may wind where the way is straight, as it does through the middles of large squares.
            if (at == 0 && route.size() > reached + 1 && isStraight(worker, route.subList(0, route.size() - 1))) {
                reached = route.size() - 1;
            }
            ReachedPlace end = route.get(Math.max(at, reached - 1)).to();
            Vec3 position = end == null ? null : end.position;
            if (reached > at && position != null) {
                plan.add(new Stage(new Manoeuvre(Manoeuvre.Kind.APPROACH, position), position, false, link.loose()));
            } else {
                plan.add(new Stage(link.manoeuvre(), position, !worksUpright(worker, link), link.loose()));
            }
            at = Math.max(at + 1, reached);
        }
        return plan;
    }

    private static boolean isStraight(SearchWorker worker, List<PlaceLink> links) {
        ReachedPlace end = links.get(links.size() - 1).to();
        return end != null
                && links.stream().noneMatch(link -> link.manoeuvre().kind() == Manoeuvre.Kind.RIDE)
                && standUp(worker, links.get(0))
                && worker.driver.perform(new Manoeuvre(Manoeuvre.Kind.APPROACH, end.position))
                        == ManoeuvreOutcome.STANDS
                && worker.hero.position().distanceTo(end.position) < SAME_PLACE;
    }

    private static boolean worksUpright(SearchWorker worker, PlaceLink link) {
        if (link.manoeuvre().kind() == Manoeuvre.Kind.RIDE) {
            return link.from().tall;
        }
        worker.setLoose(link.loose());
        worker.goTo(link.from());
        ManoeuvreOutcome outcome = worker.driver.perform(link.manoeuvre());
        Vec3 end = worker.hero.position();
        return standUp(worker, link)
                && worker.driver.perform(link.manoeuvre()) == outcome
                && (outcome != ManoeuvreOutcome.STANDS || worker.hero.position().distanceTo(end) < SAME_PLACE);
    }

    private static boolean standUp(SearchWorker worker, PlaceLink link) {
        worker.setLoose(link.loose());
        worker.goTo(link.from());
        return worker.hero.resize(worker.level.hero.height());
    }
}
