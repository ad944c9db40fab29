package dev.plumbline.debug.explore;

import dev.plumbline.core.CharacterType;
import dev.plumbline.core.Ground;
import dev.plumbline.core.Hit;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.MotionPath;
import java.util.ArrayList;
import java.util.List;

/** The manoeuvres that are tried from a place, and where they lead. */
final class ManoeuvreTrials {
    /** The eight directions, in cells: first those along the grid. */
    private static final int[] COLUMNS = {1, 0, -1, 0, 1, -1, -1, 1};

    private static final int[] ROWS = {0, 1, 0, -1, 1, 1, -1, -1};
    static final int DIRECTIONS = COLUMNS.length;

    /** Far enough, in cells, to slide along a wall past all of a cell and into any gap in it. */
    static final double PRESS_CELLS = 2.2;
    /** Further than any jump goes on the level, in metres for each m/s of walking. */
    private static final double FAR = 3;

    private ManoeuvreTrials() {}

    static Vec3 direction(AuditLevel level, int index) {
        return level.east
                .times(COLUMNS[index])
                .plus(level.south.times(ROWS[index]))
                .normalized();
    }

    /** Walks to the neighbouring cells, and where something is in the way or the ground ends, further. */
    static List<PlaceLink> walks(SearchWorker worker, PlaceGraph graph, ReachedPlace from) {
        if (from.span > 1) {
            return crossings(worker, graph, from);
        }
        AuditLevel level = worker.level;
        List<PlaceLink> links = new ArrayList<>();
        List<Manoeuvre> brinkJumps = new ArrayList<>();
        int walls = 0;
        boolean plain = true;
        for (int i = 0; i < DIRECTIONS && level.hero.walkSpeed() > 0 && !(plain && i == DIRECTIONS / 2); i++) {
            Vec3 aim = level.middle(from.column + COLUMNS[i], from.row + ROWS[i], 1, level.height(from.position));
            PlaceLink step = walk(worker, graph, from, new Manoeuvre(Manoeuvre.Kind.STEP, aim));
            links.add(step);
            Vec3 end = worker.hero.position();
            boolean fell = worker.driver.brink != null;
            boolean stopped = !fell && level.apart(end, aim) > 0.01;
            plain &= !fell && !stopped && Math.abs(end.minus(from.position).dot(worker.hero.groundNormal())) < 0.05;
            Vec3 direction = direction(level, i);
            if (fell) {
                brinkJumps.add(new Manoeuvre(Manoeuvre.Kind.JUMP, far(level, from, direction), lastLevel(worker)));
            }
            if (fell || stopped) {
                Vec3 further = from.position.plus(direction.times(PRESS_CELLS * level.cell));
                links.add(walk(worker, graph, from, new Manoeuvre(Manoeuvre.Kind.PRESS, further)));
                double gone = worker.hero.position().minus(from.position).dot(direction);
                walls |= stopped && gone < 0.85 * PRESS_CELLS * level.cell ? 1 << i : 0;
            }
        }
        from.walls = walls;
        from.brinkJumps = List.copyOf(brinkJumps);
        from.tall = level.crouched == level.hero.height() || worker.fits(from.position, true);
        links.addAll(rides(worker, graph, from));
        return links;
    }

    /** Jumps from each brink, and at each wall that has an opening or an end within the height of a jump. */
    static List<PlaceLink> jumps(SearchWorker worker, PlaceGraph graph, ReachedPlace from) {
        AuditLevel level = worker.level;
        List<PlaceLink> links = new ArrayList<>();
        for (Manoeuvre manoeuvre : from.brinkJumps) {
            links.add(attempt(worker, graph, from, manoeuvre));
        }
        for (int i = 0; i < DIRECTIONS; i++) {
            Vec3 direction = direction(level, i);
            if ((from.walls >> i & 1) != 0 && mayClear(worker, from.position, direction)) {
                links.add(
                        attempt(worker, graph, from, new Manoeuvre(Manoeuvre.Kind.JUMP, far(level, from, direction))));
            }
        }
        return links;
    }

    static PlaceLink attempt(SearchWorker worker, PlaceGraph graph, ReachedPlace from, Manoeuvre manoeuvre) {
        worker.goTo(from);
        return outcome(worker, graph, from, manoeuvre, worker.driver.perform(manoeuvre));
    }

    /** The place where the character now stands: a known one, a square of open floor, or a new cell. */
    static ReachedPlace here(SearchWorker worker, PlaceGraph graph) {
        AuditLevel level = worker.level;
        Vec3 position = worker.hero.position();
        ReachedPlace known = graph.at(position);
        if (known != null) {
            return known;
        }
        Vec3 normal = worker.hero.groundNormal();
        AuditLevel.Solid ground = worker.ground();
        Hit below = worker.ray(level.above(position, 0.01), level.up.negated(), 0.02);
        boolean flat = below != null
                && normal.dot(level.up) > 1 - 1e-9
                && below.normal().dot(normal) > 1 - 1e-9;
        ReachedPlace square = flat ? OpenFloor.around(worker, position) : null;
        return square != null
                ? square
                : new ReachedPlace(level, position, worker.isLoose(), ground, flat ? null : worker.hero.save());
    }

    private static PlaceLink walk(SearchWorker worker, PlaceGraph graph, ReachedPlace from, Manoeuvre manoeuvre) {
        worker.goTo(from);
        if (worker.hero.type() == CharacterType.MOVER && worker.driver.dash(manoeuvre.aim())) {
            worker.hero.walk(Vec3.ZERO);
            return outcome(worker, graph, from, manoeuvre, ManoeuvreOutcome.STANDS);
        }
        return attempt(worker, graph, from, manoeuvre);
    }

    private static PlaceLink outcome(
            SearchWorker worker, PlaceGraph graph, ReachedPlace from, Manoeuvre manoeuvre, ManoeuvreOutcome outcome) {
        return new PlaceLink(
                from,
                manoeuvre,
                outcome,
                outcome == ManoeuvreOutcome.STANDS ? here(worker, graph) : null,
                worker.isLoose());
    }

    private static Vec3 far(AuditLevel level, ReachedPlace from, Vec3 direction) {
        return from.position.plus(direction.times(FAR * level.hero.walkSpeed()));
    }

    /** The last point of the walk before a round base began to roll off the edge. */
    private static Vec3 lastLevel(SearchWorker worker) {
        List<Vec3> trail = worker.driver.trail;
        int last = Math.max(0, trail.indexOf(worker.driver.brink));
        while (last > 0 && worker.level.height(trail.get(0).minus(trail.get(last))) > 0.02) {
            last--;
        }
        return trail.get(last);
    }

    private static boolean mayClear(SearchWorker worker, Vec3 feet, Vec3 direction) {
        AuditLevel level = worker.level;
        Vec3 forward = direction.times(ManoeuvreTrials.PRESS_CELLS * level.cell + level.hero.radius());
        // A round base rolls onto an edge that is a little above it.
        double highest = worker.freeWay(feet, level.up.times(level.apex + 0.3 * level.hero.radius()));
        double atFoot = worker.freeWay(level.above(feet, Math.min(highest, 0.05)), forward);
        for (double rise = highest; rise > level.hero.stepHeight(); rise -= level.crouched / 8) {
            if (worker.freeWay(level.above(feet, rise), forward) > atFoot + level.hero.radius() / 2) {
                return true;
            }
        }
        return false;
    }

    /** From a body with a path, to the same spot on it at each other stop. */
    private static List<PlaceLink> rides(SearchWorker worker, PlaceGraph graph, ReachedPlace from) {
        AuditLevel.Solid platform = from.ground;
        if (!worker.isLoose() || platform == null || platform.body().path() == null) {
            return List.of();
        }
        List<PlaceLink> links = new ArrayList<>();
        Pose deck = platform.pose();
        Vec3 local = deck.rotation().inverse().rotate(from.position.minus(deck.position()));
        for (AuditLevel.Solid stop : worker.level.solids) {
            Vec3 there = stop.pose().apply(local);
            if (stop.body().id().equals(platform.body().id())
                    && !stop.equals(platform)
                    && isClear(worker, from, there)) {
                worker.put(there);
                if (worker.hero.ground() == Ground.WALKABLE) {
                    links.add(outcome(
                            worker, graph, from, new Manoeuvre(Manoeuvre.Kind.RIDE, there), ManoeuvreOutcome.STANDS));
                }
            }
        }
        return links;
    }

    /** A path with two keys is a straight way, on which a roof or a wall would scrape it off. */
    private static boolean isClear(SearchWorker worker, ReachedPlace from, Vec3 there) {
        MotionPath path = from.ground == null ? null : from.ground.body().path();
        Vec3 way = there.minus(from.position);
        return (path != null && path.keys().size() > 2) || worker.freeWay(from.position, way) > way.length() - 0.05;
    }

    /** From a square of open floor to each cell or square along its sides, all of which lie in its free margin. */
    private static List<PlaceLink> crossings(SearchWorker worker, PlaceGraph graph, ReachedPlace from) {
        AuditLevel level = worker.level;
        List<PlaceLink> links = new ArrayList<>();
        for (int side = 0; side < 4; side++) {
            for (int along = 0; along < from.span; ) {
                int column = from.column + (COLUMNS[side] == 0 ? along : COLUMNS[side] > 0 ? from.span : -1);
                int row = from.row + (ROWS[side] == 0 ? along : ROWS[side] > 0 ? from.span : -1);
                Vec3 aim = level.middle(column, row, 1, level.height(from.position));
                ReachedPlace to = graph.at(aim);
                to = to == null ? OpenFloor.around(worker, aim) : to;
                to = to == null ? new ReachedPlace(level, aim, worker.isLoose(), null, null) : to;
                links.add(new PlaceLink(
                        from,
                        new Manoeuvre(Manoeuvre.Kind.APPROACH, aim),
                        ManoeuvreOutcome.STANDS,
                        to,
                        worker.isLoose()));
                along += to.span;
            }
        }
        return links;
    }
}
