package dev.plumbline.debug.explore;

import dev.plumbline.core.Ground;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.MotionPath;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The manoeuvres that are tried from a place, and where they lead. */
final class ManoeuvreTrials {

    /** Far enough, in cells, to slide along a wall past all of a cell and into any gap in it. */
    static final double PRESS_CELLS = 2.2;

    /** The tangent of the widest angle at which it meets something head on. */
    private static final double HEAD_ON = 0.7;

    private final SearchWorker worker;
    private final AuditLevel level;
    private final PlaceGraph graph;
    private final ReachedPlace from;
    private final List<PlaceLink> links;

    /** By its direction, a walk that left the ground. */
    private final @Nullable Move[] falls = new Move[ReachedPlace.DIRECTIONS];

    private final List<BlindJump> jumps = new ArrayList<>();
    private final List<ReachedPlace.Stop> stops = new ArrayList<>();

    /** A bit for each direction in which a step fell short, and in which pressing on did too. */
    private int stopped;

    private int walls;

    private int freeSteps;

    private ManoeuvreTrials(SearchWorker worker, PlaceGraph graph, ReachedPlace from, List<PlaceLink> links) {
        this.worker = worker;
        this.graph = graph;
        this.from = from;
        this.links = links;
        level = worker.level;
    }

    /** Walks to the neighbouring cells, and where something is in the way or the ground ends, further. */
    static List<PlaceLink> walks(SearchWorker worker, PlaceGraph graph, ReachedPlace from) {
        AuditLevel level = worker.level;
        if (level.hero.walkSpeed() == 0) {
            return rides(worker, graph, from);
        } else if (from.plain != null && from.isOpen()) {
            return Crossings.of(worker, graph, from, from.plain);
        }
        Lanes lanes = from.lanes();
        List<PlaceLink> links = lanes == null ? new ArrayList<>() : Crossings.along(worker, graph, from, lanes);

        ManoeuvreTrials trials = new ManoeuvreTrials(worker, graph, from, links);
        for (int i = 0; i < ReachedPlace.DIRECTIONS / 2; i++) {
            trials.step(i);
        }
        for (int i = ReachedPlace.DIRECTIONS / 2; i < ReachedPlace.DIRECTIONS; i++) {
            trials.diagonal(i);
        }
        from.walls = trials.walls;
        from.freeSteps = trials.freeSteps;
        from.stops = List.copyOf(trials.stops);
        from.untried = level.apex > 0 ? List.copyOf(trials.jumps) : List.of();

        from.tall = from.plain != null || level.crouched == level.hero.height() || worker.fits(from.position, true);
        links.addAll(rides(worker, graph, from));
        return links;
    }

    private void step(int index) {
        Vec3 next = from.neighbour(index);
        Vec3 aim = level.toWorld(next);
        Manoeuvre step = new Manoeuvre(Manoeuvre.Kind.STEP, aim);
        Survey.Site site = from.isCentral() ? graph.survey.at(next, graph.sameHeight) : null;
        Plain plain = site == null ? null : site.plain();
        if (site != null
                && plain != null
                && (plain.isWide() ? plain.distance(level, from.onGrid) < 0.01 : from.plain != null)) {
            Vec3 there = plain.near(level, next);
            ReachedPlace to = plain.isWide() ? null : graph.find(site, there, 0);
            links.add(PlaceLink.standing(
                    worker,
                    from,
                    step,
                    to != null ? to : Arrivals.beside(worker, graph, plain, next),
                    level.toWorld(there)));
            return;
        }
        ReachedPlace back = site == null ? null : cameFrom(site, next, index ^ 2);
        if (back != null) {
            links.add(PlaceLink.standing(worker, from, step, back, back.position));
            return;
        }
        Move move = make(step);
        if (move.brink() != null) {
            leave(index, move);
            // One that lets go at the lip of a small hole may roll back, or stay in a crack that it could run across.
            if (move.stands() && level.height(from.position.minus(move.end())) < level.hero.stepHeight()) {
                press(index);
            }
        } else if (level.apart(move.end(), aim) > 0.01) {
            ReachedPlace to = links.get(links.size() - 1).to();
            if (to != null
                    && from.isCentral()
                    && to.tile == null
                    && !to.isCentral()
                    && !to.isIn(from)
                    && Math.abs(to.onGrid.y() - from.onGrid.y()) < level.hero.stepHeight()
                    && level.apart(move.end(), to.position) < level.cell / 2) {
                // It got into a cell that is nearer to what stopped it, and presses on from there.
                walls |= 1 << index;
                return;
            }
            stopped |= 1 << index;
            noteWall(index, move.end().distanceTo(from.position) < 1e-3 ? move : press(index));
        } else if (site != null) {
            freeSteps |= 1 << index;
        }
    }

    /** The place at a point of the grid, if a step from there to here was so gentle that it can be made the other way too. */
    private @Nullable ReachedPlace cameFrom(Survey.Site site, Vec3 point, int opposite) {
        double gentle = 0.6 * Math.min(level.hero.stepHeight(), level.hero.snapDistance());
        ReachedPlace other = graph.find(site, point, gentle);
        if (other == null) {
            return null;
        }
        for (PlaceLink link : other.links) {
            // A link of this pass shows that no other thread is still at work on that place.
            if (link.to() == from && link.loose() == worker.isLoose() && !link.isJump()) {
                return (other.freeSteps & 1 << opposite) != 0 ? other : null;
            }
        }
        return null;
    }

    /** A diagonal shows nothing new between two free steps, since the cells at their ends go on from there. */
    private void diagonal(int index) {
        int one = index - ReachedPlace.DIRECTIONS / 2;
        int other = (one + 1) % (ReachedPlace.DIRECTIONS / 2);
        Move fall = falls[one] != null ? falls[one] : falls[other];
        if ((stopped & (1 << one | 1 << other)) != 0) {
            Move move = press(index);
            if (move.brink() != null) {
                leave(index, move);
            } else {
                noteWall(index, move);
            }
        } else if (falls[one] != null && falls[other] != null) {
            step(index);
        } else if (fall != null) {
            leave(index, fall);
        }
    }

    private Move press(int index) {
        return make(new Manoeuvre(
                Manoeuvre.Kind.PRESS, from.position.plus(from.direction(index).times(PRESS_CELLS * level.cell))));
    }

    private Move make(Manoeuvre manoeuvre) {
        Move move = worker.move(from, manoeuvre);
        links.add(link(worker, graph, from, manoeuvre, move));
        return move;
    }

    private void leave(int index, Move fall) {
        falls[index] = fall;
        jumps.add(new BlindJump(index, fall.brink(), fall.outcome() == ManoeuvreOutcome.FALLS_FOR_EVER));
    }

    private void noteWall(int index, Move press) {
        Vec3 way = level.level(press.end().minus(from.position));
        double gone = way.dot(from.direction(index));
        if (gone < 0.85 * PRESS_CELLS * level.cell) {
            walls |= 1 << index;
            // Along a flat wall, the ratio of these is the tangent of the angle to its normal.
            if (way.minus(from.direction(index).times(gone)).length() < HEAD_ON * (PRESS_CELLS * level.cell - gone)) {
                stops.add(new ReachedPlace.Stop(index, press.end()));
            }
            jumps.add(new BlindJump(index, null, false));
        }
    }

    static PlaceLink attempt(SearchWorker worker, PlaceGraph graph, ReachedPlace from, Manoeuvre manoeuvre) {
        return link(worker, graph, from, manoeuvre, worker.move(from, manoeuvre));
    }

    static PlaceLink link(SearchWorker worker, PlaceGraph graph, ReachedPlace from, Manoeuvre manoeuvre, Move move) {
        return move.stands()
                ? PlaceLink.standing(worker, from, manoeuvre, Arrivals.after(worker, graph, move), move.end())
                : new PlaceLink(from, manoeuvre, move.outcome(), null, from.position, worker.isLoose());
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
                    links.add(PlaceLink.standing(
                            worker,
                            from,
                            new Manoeuvre(Manoeuvre.Kind.RIDE, there),
                            Arrivals.here(worker, graph),
                            there));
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
}
