package dev.plumbline.core.internal.contact;

import dev.plumbline.core.ExitCause;
import dev.plumbline.core.Response;
import dev.plumbline.core.internal.body.Bodies;
import dev.plumbline.core.internal.body.BodyWalk;
import dev.plumbline.core.internal.body.Motion;
import dev.plumbline.core.internal.joint.Joints;
import dev.plumbline.core.internal.math.Aabb;
import dev.plumbline.core.internal.state.Edges;
import dev.plumbline.core.internal.state.KeyedList;
import dev.plumbline.core.internal.state.Marks;

/** Decides which bodies deal with each other, and finds the pairs of those that have moved or changed. */
public final class BroadPhase {
    private final Bodies bodies;
    private final Motion motion;
    private final Pairs pairs;
    private final Joints joints;
    private final EventLog events;
    private final BodyWalk walk = new BodyWalk();
    private final Marks paired = new Marks();
    private final KeyedList found = new KeyedList();
    private final Aabb box = new Aabb();
    private final Aabb otherBox = new Aabb();

    public BroadPhase(Bodies bodies, Motion motion, Pairs pairs, Joints joints, EventLog events) {
        this.bodies = bodies;
        this.motion = motion;
        this.pairs = pairs;
        this.joints = joints;
        this.events = events;
    }

    /** The kind of pair that two different bodies make. */
    public int kind(int a, int b) {
        Response response = bodies.response(a, b);
        if (response == Response.IGNORE || hides(a, b) || hides(b, a)) {
            return Pairs.IGNORED;
        }
        boolean sensorA = bodies.is(a, Bodies.SENSOR);
        boolean sensorB = bodies.is(b, Bodies.SENSOR);
        if (sensorA || sensorB) {
            return sensorA != sensorB && bodies.type(sensorA ? b : a) != Bodies.STATIC ? Pairs.SENSOR : Pairs.IGNORED;
        }
        if (response == Response.TOUCH) {
            return bodies.type(a) == Bodies.STATIC && bodies.type(b) == Bodies.STATIC ? Pairs.IGNORED : Pairs.TOUCH;
        }
        return (collides(a) || collides(b)) && !joints.join(a, b) ? Pairs.BLOCKING : Pairs.IGNORED;
    }

    /** Ends a body's pairs that the filter no longer gives, and adds those that its box now has. */
    public void refresh(int body) {
        refresh(body, box.load(bodies.boxes.values, 6 * body));
    }

    /** The same, for whatever is within {@code reach}. */
    public void refresh(int body, Aabb reach) {
        motion.unflag(body, Motion.SEARCH);
        paired.clear();
        paired.add(body);
        for (int edge = pairs.edges.first(body); edge != Pairs.NONE; ) {
            int next = pairs.edges.next(edge);
            int other = pairs.edges.other(edge);
            if (kind(body, other) == pairs.kind(Edges.row(edge))) {
                paired.add(other);
            } else {
                end(Edges.row(edge), ExitCause.FILTERED);
            }
            edge = next;
        }
        found.clear();
        walk.begin(bodies, reach, bodies.layersSeenBy(body));
        if (bodies.type(body) == Bodies.STATIC) {
            walk.skipStatic();
        }
        for (int other = walk.next(0); other != BodyWalk.DONE; other = walk.next(0)) {
            if (!paired.has(other)
                    && reach.overlaps(otherBox.load(bodies.boxes.values, 6 * other))
                    && kind(body, other) != Pairs.IGNORED) {
                found.add(bodies.order(other), other);
            }
        }
        // The order of the walk depends on the tree's history, which a snapshot does not keep.
        found.sort();
        for (int i = 0; i < found.size(); i++) {
            pairs.add(body, found.value(i), kind(body, found.value(i)));
        }
    }

    public boolean boxesOverlap(int pair) {
        return box.load(bodies.boxes.values, 6 * pairs.edges.a(pair))
                .overlaps(otherBox.load(bodies.boxes.values, 6 * pairs.edges.b(pair)));
    }

    /** Ends all of a body's pairs, as it leaves the world. */
    public void endAll(int body, ExitCause cause) {
        while (pairs.edges.first(body) != Pairs.NONE) {
            end(Edges.row(pairs.edges.first(body)), cause);
        }
    }

    private void end(int pair, ExitCause cause) {
        if (pairs.is(pair, Pairs.MET)) {
            events.addExit(pair, cause);
        }
        if (pairs.hasContacts(pair)) {
            motion.wake(pairs.edges.a(pair));
            motion.wake(pairs.edges.b(pair));
        }
        pairs.remove(pair);
    }

    private boolean hides(int character, int from) {
        return bodies.is(character, Bodies.HIDDEN)
                && (bodies.is(from, Bodies.SENSOR)
                        || (bodies.type(from) == Bodies.DYNAMIC && !bodies.is(from, Bodies.CHARACTER)));
    }

    private boolean collides(int body) {
        return bodies.type(body) == Bodies.DYNAMIC || bodies.is(body, Bodies.CHARACTER);
    }
}
