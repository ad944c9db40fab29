package dev.plumbline.debug.explore;

import dev.plumbline.core.Vec3;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns a route from cell to cell into a few straight walks, upright wherever there is room. */
final class Shortcuts {
    private static final double SAME_PLACE = 0.02;

    /**
     * One manoeuvre of a plan.
     *
     * @param end where it should then stand, or null if it falls
     * @param loose whether it depends on something that moves or is pushed
     */
    record Stage(Leg leg, @Nullable Vec3 end, boolean crouched, boolean loose) {}

    private Shortcuts() {}

    static List<Stage> of(Scout scout, List<Link> route) {
        List<Stage> plan = new ArrayList<>();
        for (int at = 0; at < route.size(); ) {
            Link link = route.get(at);
            int reached = at;
            for (int ahead = 1;
                    at + ahead <= route.size() && isStraight(scout, route.subList(at, at + ahead));
                    ahead += 1 + ahead / 2) {
                reached = at + ahead;
            }
            Place end = route.get(Math.max(at, reached - 1)).to();
            Vec3 position = end == null ? null : end.position;
            if (reached > at && position != null) {
                plan.add(new Stage(new Leg(Leg.Kind.APPROACH, position), position, false, link.loose()));
            } else {
                plan.add(new Stage(link.leg(), position, !worksUpright(scout, link), link.loose()));
            }
            at = Math.max(at + 1, reached);
        }
        return plan;
    }

    private static boolean isStraight(Scout scout, List<Link> links) {
        Place end = links.get(links.size() - 1).to();
        return end != null
                && links.stream().noneMatch(link -> link.leg().kind() == Leg.Kind.RIDE)
                && standUp(scout, links.get(0))
                && scout.pilot.fly(new Leg(Leg.Kind.APPROACH, end.position)) == Fate.STANDS
                && scout.hero.position().distanceTo(end.position) < SAME_PLACE;
    }

    private static boolean worksUpright(Scout scout, Link link) {
        if (link.leg().kind() == Leg.Kind.RIDE) {
            return link.from().tall;
        }
        scout.setLoose(link.loose());
        scout.goTo(link.from());
        Fate fate = scout.pilot.fly(link.leg());
        Vec3 end = scout.hero.position();
        return standUp(scout, link)
                && scout.pilot.fly(link.leg()) == fate
                && (fate != Fate.STANDS || scout.hero.position().distanceTo(end) < SAME_PLACE);
    }

    private static boolean standUp(Scout scout, Link link) {
        scout.setLoose(link.loose());
        scout.goTo(link.from());
        return scout.hero.resize(scout.level.hero.height());
    }
}
