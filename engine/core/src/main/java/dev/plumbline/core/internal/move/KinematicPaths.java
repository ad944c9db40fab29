package dev.plumbline.core.internal.move;

import dev.plumbline.core.BodyPath;
import dev.plumbline.core.internal.body.Bodies;
import dev.plumbline.core.internal.body.WorldSettings;
import dev.plumbline.core.internal.math.Hashing;
import dev.plumbline.core.internal.math.Q4;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.state.Doubles;
import dev.plumbline.core.internal.state.KeyedList;
import dev.plumbline.core.internal.state.Longs;
import dev.plumbline.core.internal.state.Refs;
import dev.plumbline.core.internal.state.RowSet;
import org.jspecify.annotations.Nullable;

/** Moves the kinematic bodies that have a path or a spin. One that is unloaded, or of another type for now, waits. */
public final class KinematicPaths {
    private final WorldSettings settings;
    private final Moves moves;
    private final Bodies bodies;
    private final RowSet driven;
    private final Refs<Route> routes;
    private final Longs fingerprints;
    /** How many ticks each has gone along its path. */
    private final Longs clocks;

    private final Doubles spins;

    private final KeyedList inOrder = new KeyedList();
    private final V3 position = new V3();
    private final Q4 rotation = new Q4();
    private final V3 scratch = new V3();
    private final Q4 spare = new Q4();

    public KinematicPaths(Bodies bodies, WorldSettings settings, Moves moves) {
        this.bodies = bodies;
        this.settings = settings;
        this.moves = moves;
        driven = new RowSet(bodies.state, bodies.table);
        routes = bodies.table.refs();
        fingerprints = bodies.table.longs(1);
        clocks = bodies.table.longs(1);
        spins = bodies.table.doubles(3);
    }

    /** Starts a body that is not yet in the world at the first key of its path, if it has one. */
    public void add(int body, @Nullable Route route, V3 spin) {
        spin.store(spins.values, 3 * body);
        if (route != null) {
            routes.set(body, route);
            fingerprints.values[body] = route.fingerprint;
            route.poseAt(0, position, rotation, spare, scratch);
            bodies.place(body, position, rotation);
        }
        list(body);
    }

    public void remove(int body) {
        driven.remove(body);
    }

    public boolean hasPath(int body) {
        return routes.find(body) != null;
    }

    public @Nullable Route route(int body) {
        return routes.find(body);
    }

    /** Starts a living body on another path, or with null leaves it where it is. */
    public void setRoute(int body, @Nullable Route route) {
        resume(body, route, 0);
        setClock(body, 0);
    }

    /** Gives a body a path and a clock, and leaves it where it is. */
    public void resume(int body, @Nullable Route route, long ticks) {
        routes.set(body, route);
        fingerprints.values[body] = route == null ? 0 : route.fingerprint;
        clocks.values[body] = ticks;
        list(body);
    }

    public V3 spin(int body, V3 out) {
        return out.load(spins.values, 3 * body);
    }

    public void setSpin(int body, V3 spin) {
        spin.store(spins.values, 3 * body);
        list(body);
    }

    /** In ticks. */
    public long clock(int body) {
        return clocks.values[body];
    }

    /** Teleports a body to where its path has it after so many ticks. */
    public void setClock(int body, long ticks) {
        clocks.values[body] = ticks;
        Route route = routes.find(body);
        if (route != null) {
            goTo(body, route, timeAt(route, (double) ticks), true, false);
        }
    }

    /** Sums up how a body is driven. */
    public long digest(int body) {
        return Hashing.mixRow(fingerprints.values[body], spins.values, body, 3);
    }

    private void list(int body) {
        if (hasPath(body) || !spin(body, scratch).isZero()) {
            driven.add(body);
        } else {
            driven.remove(body);
        }
    }

    public void advance() {
        inOrder.clear();
        for (int i = 0; i < driven.size(); i++) {
            int body = driven.get(i);
            if (bodies.is(body, Bodies.PRESENT) && bodies.type(body) == Bodies.KINEMATIC) {
                inOrder.add(bodies.order(body), body);
            }
        }
        // Of two that are swept to one spot, the one added first gets there.
        inOrder.sort();
        for (int i = 0; i < inOrder.size(); i++) {
            int body = inOrder.value(i);
            Route route = routes.find(body);
            if (route != null && follow(body, route)) {
                clocks.values[body]++;
            }
            if (!position.load(spins.values, 3 * body).isZero()) {
                moves.turn(body, position.scale(settings.tickLength()));
            }
        }
    }

    /** Says whether it got to where the next tick of its clock puts it. */
    private boolean follow(int body, Route route) {
        double lap = lap(route);
        double clock = clocks.values[body] + 1.0;
        if (lap > 0 && route.mode == BodyPath.Mode.LOOP && Math.floor(clock / lap) > Math.floor((clock - 1) / lap)) {
            if (!goTo(body, route, route.duration(), route.teleport, route.sweep)) {
                return false;
            }
            goTo(body, route, 0, true, false);
            goTo(body, route, timeAt(route, clock), route.teleport, route.sweep);
            return true;
        }
        return goTo(body, route, timeAt(route, clock), route.teleport, route.sweep);
    }

    /** Counting in ticks keeps a lap that is a whole number of them exact. */
    private double lap(Route route) {
        double lap = route.duration() * settings.tickRate();
        return Math.abs(lap - Math.rint(lap)) < 1e-9 ? Math.rint(lap) : lap;
    }

    /** The time among a route's keys that a clock in ticks stands for. */
    private double timeAt(Route route, double clock) {
        double lap = lap(route);
        if (lap == 0 || route.mode == BodyPath.Mode.ONCE) {
            return clock >= lap ? route.duration() : clock / settings.tickRate();
        }
        double laps = Math.floor(clock / lap);
        double into = clock - laps * lap;
        return (route.mode == BodyPath.Mode.PINGPONG && laps % 2 != 0 ? lap - into : into) / settings.tickRate();
    }

    private boolean goTo(int body, Route route, double time, boolean teleport, boolean sweep) {
        route.poseAt(time, position, rotation, spare, scratch);
        boolean turns = route.turns && !bodies.rotation(body, spare).sameAs(rotation);
        if (!turns && bodies.position(body, scratch).distanceSquared(position) == 0) {
            return true;
        }
        return moves.move(body, position, turns ? rotation : null, teleport, sweep) == 1;
    }
}
