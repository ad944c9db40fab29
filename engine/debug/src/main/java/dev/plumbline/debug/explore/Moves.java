package dev.plumbline.debug.explore;

import dev.plumbline.core.CharacterType;
import dev.plumbline.core.Ground;
import dev.plumbline.core.Hit;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.MotionPath;
import java.util.ArrayList;
import java.util.List;

/** The manoeuvres that are tried from a place, and where they lead. */
final class Moves {
    /** The eight directions, in cells: first those along the grid. */
    private static final int[] COLUMNS = {1, 0, -1, 0, 1, -1, -1, 1};

    private static final int[] ROWS = {0, 1, 0, -1, 1, 1, -1, -1};
    static final int DIRECTIONS = COLUMNS.length;

    /** Far enough, in cells, to slide along a wall past all of a cell and into any gap in it. */
    static final double PRESS_CELLS = 2.2;
    /** Further than any jump goes on the level, in metres for each m/s of walking. */
    private static final double FAR = 3;

    private Moves() {}

    static Vec3 direction(Level level, int index) {
        return level.east
                .times(COLUMNS[index])
                .plus(level.south.times(ROWS[index]))
                .normalized();
    }

    /** Walks to the neighbouring cells, and where something is in the way or the ground ends, further. */
    static List<Link> walks(Scout scout, Atlas atlas, Place from) {
        if (from.span > 1) {
            return crossings(scout, atlas, from);
        }
        Level level = scout.level;
        List<Link> links = new ArrayList<>();
        List<Leg> brinkJumps = new ArrayList<>();
        int walls = 0;
        boolean plain = true;
        for (int i = 0; i < DIRECTIONS && level.hero.walkSpeed() > 0 && !(plain && i == DIRECTIONS / 2); i++) {
            Vec3 aim = level.middle(from.column + COLUMNS[i], from.row + ROWS[i], 1, level.height(from.position));
            Link step = walk(scout, atlas, from, new Leg(Leg.Kind.STEP, aim));
            links.add(step);
            Vec3 end = scout.hero.position();
            boolean fell = scout.pilot.brink != null;
            boolean stopped = !fell && level.apart(end, aim) > 0.01;
            plain &= !fell && !stopped && Math.abs(end.minus(from.position).dot(scout.hero.groundNormal())) < 0.05;
            Vec3 direction = direction(level, i);
            if (fell) {
                brinkJumps.add(new Leg(Leg.Kind.JUMP, far(level, from, direction), lastLevel(scout)));
            }
            if (fell || stopped) {
                Vec3 further = from.position.plus(direction.times(PRESS_CELLS * level.cell));
                links.add(walk(scout, atlas, from, new Leg(Leg.Kind.PRESS, further)));
                double gone = scout.hero.position().minus(from.position).dot(direction);
                walls |= stopped && gone < 0.85 * PRESS_CELLS * level.cell ? 1 << i : 0;
            }
        }
        from.walls = walls;
        from.brinkJumps = List.copyOf(brinkJumps);
        from.tall = level.crouched == level.hero.height() || scout.fits(from.position, true);
        links.addAll(rides(scout, atlas, from));
        return links;
    }

    /** Jumps from each brink, and at each wall that has an opening or an end within the height of a jump. */
    static List<Link> jumps(Scout scout, Atlas atlas, Place from) {
        Level level = scout.level;
        List<Link> links = new ArrayList<>();
        for (Leg leg : from.brinkJumps) {
            links.add(attempt(scout, atlas, from, leg));
        }
        for (int i = 0; i < DIRECTIONS; i++) {
            Vec3 direction = direction(level, i);
            if ((from.walls >> i & 1) != 0 && mayClear(scout, from.position, direction)) {
                links.add(attempt(scout, atlas, from, new Leg(Leg.Kind.JUMP, far(level, from, direction))));
            }
        }
        return links;
    }

    static Link attempt(Scout scout, Atlas atlas, Place from, Leg leg) {
        scout.goTo(from);
        return outcome(scout, atlas, from, leg, scout.pilot.fly(leg));
    }

    /** The place where the character now stands: a known one, a square of open floor, or a new cell. */
    static Place here(Scout scout, Atlas atlas) {
        Level level = scout.level;
        Vec3 position = scout.hero.position();
        Place known = atlas.at(position);
        if (known != null) {
            return known;
        }
        Vec3 normal = scout.hero.groundNormal();
        Level.Solid ground = scout.ground();
        Hit below = scout.ray(level.above(position, 0.01), level.up.times(-1), 0.02);
        boolean flat = below != null
                && normal.dot(level.up) > 1 - 1e-9
                && below.normal().dot(normal) > 1 - 1e-9;
        Place square = flat ? OpenFloor.around(scout, position) : null;
        return square != null
                ? square
                : new Place(level, position, scout.isLoose(), ground, flat ? null : scout.hero.save());
    }

    private static Link walk(Scout scout, Atlas atlas, Place from, Leg leg) {
        scout.goTo(from);
        if (scout.hero.type() == CharacterType.MOVER && scout.pilot.dash(leg.aim())) {
            scout.hero.walk(Vec3.ZERO);
            return outcome(scout, atlas, from, leg, Fate.STANDS);
        }
        return attempt(scout, atlas, from, leg);
    }

    private static Link outcome(Scout scout, Atlas atlas, Place from, Leg leg, Fate fate) {
        return new Link(from, leg, fate, fate == Fate.STANDS ? here(scout, atlas) : null, scout.isLoose());
    }

    private static Vec3 far(Level level, Place from, Vec3 direction) {
        return from.position.plus(direction.times(FAR * level.hero.walkSpeed()));
    }

    /** The last point of the walk before a round base began to roll off the edge. */
    private static Vec3 lastLevel(Scout scout) {
        List<Vec3> trail = scout.pilot.trail;
        int last = Math.max(0, trail.indexOf(scout.pilot.brink));
        while (last > 0 && scout.level.height(trail.get(0).minus(trail.get(last))) > 0.02) {
            last--;
        }
        return trail.get(last);
    }

    private static boolean mayClear(Scout scout, Vec3 feet, Vec3 direction) {
        Level level = scout.level;
        Vec3 forward = direction.times(Moves.PRESS_CELLS * level.cell + level.hero.radius());
        // A round base rolls onto an edge that is a little above it.
        double highest = scout.freeWay(feet, level.up.times(level.apex + 0.3 * level.hero.radius()));
        double atFoot = scout.freeWay(level.above(feet, Math.min(highest, 0.05)), forward);
        for (double rise = highest; rise > level.hero.stepHeight(); rise -= level.crouched / 8) {
            if (scout.freeWay(level.above(feet, rise), forward) > atFoot + level.hero.radius() / 2) {
                return true;
            }
        }
        return false;
    }

    /** From a body with a path, to the same spot on it at each other stop. */
    private static List<Link> rides(Scout scout, Atlas atlas, Place from) {
        Level.Solid platform = from.ground;
        if (!scout.isLoose() || platform == null || platform.body().path() == null) {
            return List.of();
        }
        List<Link> links = new ArrayList<>();
        Vec3 local = platform.rotation().inverse().rotate(from.position.minus(platform.position()));
        for (Level.Solid stop : scout.level.solids) {
            Vec3 there = stop.position().plus(stop.rotation().rotate(local));
            if (stop.body().id().equals(platform.body().id())
                    && !stop.equals(platform)
                    && isClear(scout, from, there)) {
                scout.put(there);
                if (scout.hero.ground() == Ground.WALKABLE) {
                    links.add(outcome(scout, atlas, from, new Leg(Leg.Kind.RIDE, there), Fate.STANDS));
                }
            }
        }
        return links;
    }

    /** A path with two keys is a straight way, on which a roof or a wall would scrape it off. */
    private static boolean isClear(Scout scout, Place from, Vec3 there) {
        MotionPath path = from.ground == null ? null : from.ground.body().path();
        Vec3 way = there.minus(from.position);
        return (path != null && path.keys().size() > 2) || scout.freeWay(from.position, way) > way.length() - 0.05;
    }

    /** From a square of open floor to each cell or square along its sides, all of which lie in its free margin. */
    private static List<Link> crossings(Scout scout, Atlas atlas, Place from) {
        Level level = scout.level;
        List<Link> links = new ArrayList<>();
        for (int side = 0; side < 4; side++) {
            for (int along = 0; along < from.span; ) {
                int column = from.column + (COLUMNS[side] == 0 ? along : COLUMNS[side] > 0 ? from.span : -1);
                int row = from.row + (ROWS[side] == 0 ? along : ROWS[side] > 0 ? from.span : -1);
                Vec3 aim = level.middle(column, row, 1, level.height(from.position));
                Place to = atlas.at(aim);
                to = to == null ? OpenFloor.around(scout, aim) : to;
                to = to == null ? new Place(level, aim, scout.isLoose(), null, null) : to;
                links.add(new Link(from, new Leg(Leg.Kind.APPROACH, aim), Fate.STANDS, to, scout.isLoose()));
                along += to.span;
            }
        }
        return links;
    }
}
