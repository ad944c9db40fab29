package dev.plumbline.debug.explore;

import dev.plumbline.core.Hit;
import dev.plumbline.core.Vec3;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A jump straight on from a brink or at a wall, with no aim. Most can only come down on ground that is known, so a few rays
 * first look at what lies ahead.
 *
 * @param index its direction, of its place's eight
 * @param brink where it takes off, or null at a wall
 * @param overVoid whether a walk from that brink falls for ever already
 */
record BlindJump(int index, @Nullable Vec3 brink, boolean overVoid) {
    /** Further than any jump goes on the level, in metres for each m/s of walking. */
    static final double FAR = 3;

    /** How far past a face the top of a wall or a ledge is looked for, in metres. */
    private static final double PAST = 0.03;

    private record Question(Vec3 start, Vec3 direction, double highest, double flight, boolean atWall) {}

    /**
     * What lies ahead.
     *
     * @param eye the point over the start from which it sees furthest
     * @param sight how far that is, in metres
     * @param tops points on the wall's top or on a ledge, which may be too narrow for rays that are a cell apart
     */
    private record Outlook(Vec3 eye, double sight, List<Vec3> tops) {}

    /** Makes a place's untried jumps: all that may clear their wall, or only those that may lead somewhere new. */
    static List<PlaceLink> make(SearchWorker worker, PlaceGraph graph, ReachedPlace from, boolean all) {
        if (from.untried.isEmpty()) {
            return List.of();
        }
        worker.setLoose(worker.isLoose() || from.loose);
        AuditLevel level = worker.level;
        // A round base rolls onto an edge that is a little above it.
        double highest = worker.freeWay(from.position, level.up.times(level.apex + 0.3 * level.hero.radius()));
        List<PlaceLink> links = new ArrayList<>();
        List<BlindJump> left = new ArrayList<>(0);
        for (BlindJump jump : from.untried) {
            Vec3 direction = from.direction(jump.index);
            if (!all && !jump.mayFindGround(worker, graph, from, highest)) {
                left.add(jump);
            } else if (jump.brink != null || mayClear(worker, from.position, direction, highest)) {
                Vec3 far = from.position.plus(direction.times(FAR * level.hero.walkSpeed()));
                links.add(ManoeuvreTrials.attempt(
                        worker, graph, from, new Manoeuvre(Manoeuvre.Kind.JUMP, far, jump.brink)));
            }
        }
        from.untried = left;
        return links;
    }

    /** Whether the wall has an opening or an end within the height of a jump. */
    private static boolean mayClear(SearchWorker worker, Vec3 feet, Vec3 direction, double highest) {
        AuditLevel level = worker.level;
        Vec3 forward = direction.times(ManoeuvreTrials.PRESS_CELLS * level.cell + level.hero.radius());
        double atFoot = worker.freeWay(level.above(feet, Math.min(highest, 0.05)), forward);
        for (double rise = highest; rise > level.hero.stepHeight(); rise -= level.crouched / 8) {
            if (worker.freeWay(level.above(feet, rise), forward) > atFoot + level.hero.radius() / 2) {
                return true;
            }
        }
        return false;
    }

    /** Takes in what lies ahead of a point of the feet, in a level unit direction. */
    private Outlook look(SearchWorker worker, Vec3 start, Vec3 direction, double highest) {
        AuditLevel level = worker.level;
        // An opening that the character fits is no lower than it is crouched, so one of these lines goes through it.
        Vec3 eye = start;
        double sight = -1;
        double nearest = level.flight;
        for (double rise = highest + level.crouched / 2;
                rise > level.hero.stepHeight();
                rise -= 0.75 * level.crouched) {
            Hit hit = worker.ray(level.above(start, rise), direction, level.flight);
            double metres = hit == null ? level.flight : hit.distance();
            nearest = Math.min(nearest, metres);
            if (metres > sight + PAST) {
                sight = metres;
                eye = level.above(start, rise);
            }
        }
        worker.visit(start);
        worker.visit(level.above(start, highest).plus(direction.times(sight)));
        List<Vec3> tops = new ArrayList<>();
        if (brink == null) {
            double step = level.hero.stepHeight();
            Hit foot = worker.ray(level.above(start, step), direction, nearest);
            for (double metres :
                    new double[] {sight - PAST, nearest + PAST, foot == null ? sight : foot.distance() + PAST}) {
                Hit top = metres > 0 && metres < Math.min(sight, level.range(0))
                        ? worker.ray(
                                eye.plus(direction.times(metres)),
                                level.up.negated(),
                                level.height(eye.minus(start)) - step)
                        : null;
                if (top != null && level.isWalkable(top.normal())) {
                    tops.add(top.point());
                }
            }
        }
        return new Outlook(eye, sight, List.copyOf(tops));
    }

    /** Whether there is ground ahead that is not known, or none, or a slope that leads away beyond a wall. */
    private boolean mayFindGround(SearchWorker worker, PlaceGraph graph, ReachedPlace from, double highest) {
        if (worker.isLoose()) {
            // Rays cannot tell what is behind a thing that gives way, or what will be there to stand on.
            return true;
        }
        AuditLevel level = worker.level;
        Vec3 direction = from.direction(index);
        Vec3 start = brink == null ? from.position : brink;
        Outlook outlook = worker.recall(
                new Question(start, direction, highest, level.flight, brink == null),
                Outlook.class,
                () -> look(worker, start, direction, highest));
        for (Vec3 top : outlook.tops()) {
            if (isNew(graph, top)) {
                return true;
            }
        }
        double range = level.flight;
        for (double metres = level.cell; metres < Math.min(outlook.sight(), range); metres += level.cell) {
            Vec3 over = outlook.eye().plus(direction.times(metres));
            ReachedPlace known = graph.at(level.column(over), level.row(over), level.height(start), level.apex);
            if (known != null) {
                range = level.range(level.height(known.closest(over).minus(start))) + level.cell;
                continue;
            }
            Hit hit = worker.ray(over, level.up.negated(), level.height(over) - level.bottom());
            if (hit == null) {
                if (!overVoid) {
                    return true;
                }
                continue;
            }
            range = level.range(level.height(hit.point().minus(start))) + level.cell;
            boolean leadsAway = brink == null
                    && !level.isWalkable(hit.normal())
                    && hit.normal().dot(direction) > 0.5;
            if (leadsAway || (level.isWalkable(hit.normal()) && isNew(graph, hit.point()))) {
                return true;
            }
        }
        return false;
    }

    private static boolean isNew(PlaceGraph graph, Vec3 ground) {
        return graph.atOrBeside(ground, PlaceGraph.BESIDE) == null;
    }
}
