package dev.plumbline.core.internal.ccd;

import dev.plumbline.core.internal.Tolerances;
import dev.plumbline.core.internal.body.Bodies;
import dev.plumbline.core.internal.body.BodySweep;
import dev.plumbline.core.internal.body.Motion;
import dev.plumbline.core.internal.contact.BroadPhase;
import dev.plumbline.core.internal.contact.NarrowPhase;
import dev.plumbline.core.internal.contact.Pairs;
import dev.plumbline.core.internal.joint.Joints;
import dev.plumbline.core.internal.math.Aabb;
import dev.plumbline.core.internal.math.Q4;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.shape.Geometry;
import dev.plumbline.core.internal.state.Edges;
import dev.plumbline.core.internal.state.Marks;

/**
 * Before the solver runs, finds the contacts of the bodies that were added, moved or changed since the last tick. The
 * solver starts a driven kinematic body where it was and carries it to where it is, so each of its contacts is taken
 * from the moment of the move at which it matters.
 */
public final class StartContacts {
    /** Up to this far in a tick, a thin lift or wall keeps pushing what it pushed before. */
    private static final double LONGEST_PUSH = 0.25;

    private final Bodies bodies;
    private final Motion motion;
    private final Pairs pairs;
    private final Joints joints;
    private final BroadPhase broad;
    private final NarrowPhase narrow;
    private final TimeOfImpact firstTouch = new TimeOfImpact();
    private final BodySweep driven = new BodySweep();
    private final BodySweep still = new BodySweep();
    private final Marks visited = new Marks();
    private final Aabb reach = new Aabb();
    private final Aabb own = new Aabb();
    private final V3 position = new V3();
    private final Q4 rotation = new Q4();
    private final double[] midway = new double[Bodies.POSE];

    public StartContacts(Bodies bodies, Motion motion, Pairs pairs, Joints joints, BroadPhase broad) {
        this.bodies = bodies;
        this.motion = motion;
        this.pairs = pairs;
        this.joints = joints;
        this.broad = broad;
        narrow = new NarrowPhase(bodies, pairs);
    }

    public void update(double tickRate) {
        for (int i = 0; i < motion.dirty.size(); i++) {
            int body = motion.dirty.get(i);
            motion.updateContactVelocity(body, tickRate);
            if (motion.has(body, Motion.DRIVEN) && bodies.is(body, Bodies.CCD)) {
                driven.ofDriven(bodies, motion, body).bounds(bodies.shape(body), reach);
                broad.refresh(body, reach.include(own.load(bodies.boxes.values, 6 * body)));
            } else if (motion.has(body, Motion.SEARCH)) {
                broad.refresh(body);
            }
        }
        visited.clear();
        for (int i = 0; i < motion.dirty.size(); i++) {
            int body = motion.dirty.get(i);
            if (motion.has(body, Motion.DISTURBED)) {
                joints.wakeJoined(body, motion);
                for (int edge = pairs.edges.first(body); edge != Pairs.NONE; edge = pairs.edges.next(edge)) {
                    update(Edges.row(edge));
                }
            }
        }
    }

    private void update(int pair) {
        int a = pairs.edges.a(pair);
        int b = pairs.edges.b(pair);
        boolean solved = bodies.type(a) == Bodies.DYNAMIC || bodies.type(b) == Bodies.DYNAMIC;
        if (pairs.kind(pair) != Pairs.BLOCKING || !solved || !visited.add(pair)) {
            return;
        }
        boolean hadContacts = pairs.hasContacts(pair);
        if (motion.has(a, Motion.DRIVEN) || motion.has(b, Motion.DRIVEN)) {
            measureDriven(pair, motion.has(a, Motion.DRIVEN) ? a : b, motion.has(a, Motion.DRIVEN) ? b : a);
        } else {
            narrow.place(pair).measure(Tolerances.CONTACT_MARGIN);
        }
        narrow.keep();
        if (hadContacts || pairs.hasContacts(pair)) {
            motion.wake(a);
            motion.wake(b);
        }
    }

    private void measureDriven(int pair, int kinematic, int dynamic) {
        Geometry shape = bodies.shape(kinematic);
        double length = driven.ofDriven(bodies, motion, kinematic).shift.length();
        if (length > 0 && !motion.has(kinematic, Motion.UNSWEPT)) {
            // A swept move ran into nothing. The wider margin keeps what rides on it while it sinks.
            narrow.place(pair).measure(Tolerances.CONTACT_MARGIN + Math.min(length, LONGEST_PUSH));
            return;
        }
        boolean ccd = bodies.is(kinematic, Bodies.CCD);
        boolean skips = !ccd
                && driven.isJump(shape)
                && !(length < LONGEST_PUSH && pairs.loadedPoints(pair) > 0)
                && !narrow.place(pair).overlaps();
        if (skips) {
            narrow.place(pair).measure(Tolerances.CONTACT_MARGIN);
            return;
        }
        if (measureAt(pair, kinematic, 0) != Double.POSITIVE_INFINITY) {
            return;
        }
        double share = 1;
        if (ccd || bodies.is(dynamic, Bodies.CCD) || narrow.place(pair).overlaps()) {
            still.stay(bodies.poses.values, Bodies.POSE * dynamic);
            share = Math.min(1, firstTouch.find(bodies.shape(dynamic), still, shape, driven, TimeOfImpact.Rule.TOUCH));
        }
        if (measureAt(pair, kinematic, share) == Double.POSITIVE_INFINITY && share < 1) {
            narrow.place(pair).measure(Tolerances.CONTACT_MARGIN);
        }
    }

    private double measureAt(int pair, int kinematic, double share) {
        driven.at(share, position, rotation);
        position.store(midway, 0);
        rotation.store(midway, 3);
        double[] poses = bodies.poses.values;
        if (kinematic == pairs.edges.a(pair)) {
            narrow.place(pair, midway, 0, poses, Bodies.POSE * pairs.edges.b(pair));
        } else {
            narrow.place(pair, poses, Bodies.POSE * pairs.edges.a(pair), midway, 0);
        }
        return narrow.measure(Tolerances.CONTACT_MARGIN);
    }
}
