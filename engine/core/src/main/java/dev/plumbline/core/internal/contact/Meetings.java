package dev.plumbline.core.internal.contact;

import dev.plumbline.core.EventKind;
import dev.plumbline.core.ExitCause;
import dev.plumbline.core.internal.Tolerances;
import dev.plumbline.core.internal.body.Bodies;
import dev.plumbline.core.internal.body.Motion;
import dev.plumbline.core.internal.state.Edges;
import dev.plumbline.core.internal.state.Marks;

/** Once everything has moved, brings the pairs of what moved up to date and raises their events. */
public final class Meetings {
    private final Bodies bodies;
    private final Motion motion;
    private final Pairs pairs;
    private final BroadPhase broad;
    private final NarrowPhase narrow;
    private final EventLog events;
    private final Marks visited = new Marks();

    public Meetings(Bodies bodies, Motion motion, Pairs pairs, BroadPhase broad, EventLog events) {
        this.bodies = bodies;
        this.motion = motion;
        this.pairs = pairs;
        this.broad = broad;
        this.events = events;
        narrow = new NarrowPhase(bodies, pairs);
    }

    public void update() {
        for (int i = 0; i < motion.stirred.size(); i++) {
            if (motion.has(motion.stirred.get(i), Motion.SEARCH)) {
                broad.refresh(motion.stirred.get(i));
            }
        }
        visited.clear();
        for (int i = 0; i < motion.awake.size(); i++) {
            visit(motion.awake.get(i));
        }
        for (int i = 0; i < motion.stirred.size(); i++) {
            if (!motion.awake.contains(motion.stirred.get(i))) {
                visit(motion.stirred.get(i));
            }
        }
    }

    private void visit(int body) {
        for (int edge = pairs.edges.first(body); edge != Pairs.NONE; ) {
            int pair = Edges.row(edge);
            edge = pairs.edges.next(edge);
            if (visited.add(pair)) {
                update(pair);
            }
        }
    }

    private void update(int pair) {
        boolean met = pairs.is(pair, Pairs.MET);
        boolean pushed = pairs.impulses.values[pair] > 0;
        boolean crossed = pairs.is(pair, Pairs.CROSSED);
        if (!met && !pushed && !crossed && !broad.boxesOverlap(pair)) {
            pairs.remove(pair);
            return;
        }
        narrow.place(pair);
        if (pairs.kind(pair) != Pairs.BLOCKING) {
            report(pair, crossed || narrow.overlaps());
            pairs.set(pair, Pairs.CROSSED, false);
            return;
        }
        double gap = narrow.measure(Tolerances.CONTACT_MARGIN);
        if (pushed && gap == Double.POSITIVE_INFINITY) {
            // They have already bounced apart, so the event shows the contacts that did it.
            report(pair, true);
            narrow.keep();
        } else {
            narrow.keep();
            report(pair, pushed || gap <= (met ? Tolerances.CONTACT_MARGIN : Tolerances.SLOP));
        }
        pairs.impulses.values[pair] = 0;
    }

    private void report(int pair, boolean meets) {
        int a = pairs.edges.a(pair);
        int b = pairs.edges.b(pair);
        if (meets) {
            events.addMeeting(pair, pairs.is(pair, Pairs.MET) ? EventKind.STAY : EventKind.ENTER, narrow.aInB);
            // No sleep would excuse this pair from its stays, so the next tick must come back to it.
            if (bodies.type(a) != Bodies.DYNAMIC && bodies.type(b) != Bodies.DYNAMIC) {
                motion.stir(bodies.type(a) == Bodies.KINEMATIC ? a : b, Motion.LINGERS);
            }
        } else if (pairs.is(pair, Pairs.MET)) {
            boolean teleported = motion.has(a, Motion.TELEPORTED) || motion.has(b, Motion.TELEPORTED);
            events.addExit(pair, teleported ? ExitCause.TELEPORTED : ExitCause.PARTED);
        }
        pairs.set(pair, Pairs.MET, meets);
    }
}
