package dev.plumbline.core.internal.character;

import dev.plumbline.core.CastPurpose;
import dev.plumbline.core.Ground;
import dev.plumbline.core.internal.Tolerances;
import dev.plumbline.core.internal.body.Bodies;
import dev.plumbline.core.internal.body.Dynamics;
import dev.plumbline.core.internal.body.Motion;
import dev.plumbline.core.internal.body.WorldSettings;
import dev.plumbline.core.internal.contact.NarrowPhase;
import dev.plumbline.core.internal.contact.Pairs;
import dev.plumbline.core.internal.math.Aabb;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.shape.Convex;

/** One tick of a mover: it rides its ground, gets out of what moved into it, and then walks or flies. */
final class Mover {
    /** It walks in strides of at most this, in metres, so that stairs are the same at any speed and tick rate. */
    private static final double STRIDE = 0.1;

    private static final int MAX_STRIDES = 64;
    /** The cosine of the angle within which contacts lie in one plane. */
    private static final double ONE_PLANE = 0.999;

    /** How far others have moved it in this tick, which is all that what it touches feels. */
    final V3 carried = new V3();

    private final WorldSettings settings;
    private final Motion motion;
    private final Pairs pairs;
    private final Bodies bodies;
    private final Walker walker;
    private final Surroundings around;
    private final Slider slider;
    private final Footing footing;
    private final Stepper stepper;
    private final Snapper snapper;
    private final Surfaces surfaces;
    private final PushOut pushOut;
    private final Pusher pusher;
    private final Trace trace;
    private final NarrowPhase narrow;
    private final PlaneSolver solver = new PlaneSolver();
    private final Aabb region = new Aabb();
    private final V3 groundVelocity = new V3();
    private final V3 before = new V3();
    private final V3 start = new V3();
    private final V3 move = new V3();
    private final V3 pushed = new V3();
    private final V3 scratch = new V3();

    Mover(Dynamics dynamics, Pairs pairs, Walker walker, Surroundings around, Surfaces surfaces, Trace trace) {
        bodies = dynamics.bodies();
        settings = dynamics.settings();
        motion = dynamics.motion();
        this.pairs = pairs;
        this.walker = walker;
        this.around = around;
        this.surfaces = surfaces;
        this.trace = trace;
        narrow = new NarrowPhase(bodies, pairs);
        slider = new Slider(walker, around, trace);
        footing = new Footing(walker, around);
        stepper = new Stepper(bodies, walker, around, slider, footing, trace);
        snapper = new Snapper(walker, around, slider, footing, trace);
        pushOut = new PushOut(dynamics, walker, around, slider, surfaces, trace);
        pusher = new Pusher(dynamics, pairs, walker, trace);
    }

    void beginTick() {
        pushOut.beginTick();
    }

    void endTick() {
        pushOut.endTick();
    }

    /** Runs a tick. Only if it {@code acts} does it push and weigh on dynamic bodies. */
    void update(boolean acts) {
        double dt = settings.tickLength();
        double gravity = settings.gravity(scratch).length();
        takeShape();
        // A slope turns its stride a little aside, and up or down by much more.
        double stride = walker.walk.length() * dt;
        around.cover(around.boundsAt(walker.position, region)
                .extend(walker.walk, dt)
                .grow(stride / 4)
                .extend(walker.up, -walker.spec.snapDistance - Tolerances.SKIN - 2 * stride)
                .extend(walker.up, 2 * stride));
        before.set(walker.position);
        groundVelocity.zero();
        if (walker.isGrounded()) {
            surfaces.groundVelocity(walker, groundVelocity);
            ride(dt);
        }
        carried.setDifference(walker.position, before);
        // In flight it may be outrunning what has moved to where it was, such as the lift that it jumped from.
        boolean outruns = !walker.isGrounded() && (walker.rise > 0 || !walker.drift.isZero());
        if (!outruns) {
            giveWay();
        }
        jump();
        if (walker.isGrounded()) {
            walk(dt);
        } else {
            fly(dt, gravity, outruns);
        }
        if (acts && !walker.walk.isZero()) {
            pusher.push(slider.contacts(), scratch.set(walker.walk).add(groundVelocity));
        }
        if (acts && standsOnDynamic()) {
            pusher.weigh(gravity);
        }
    }

    boolean standsOnDynamic() {
        return walker.isGrounded() && bodies.type(walker.groundBody) == Bodies.DYNAMIC;
    }

    /** A capsule that touches only static ground knows the one point of that contact, which spares a search for it. */
    void shareContact() {
        Contacts contacts = slider.contacts();
        if (walker.spec.box || !walker.isGrounded() || bodies.type(walker.groundBody) != Bodies.STATIC) {
            return;
        }
        Contact ground = footing.uppermost(contacts);
        for (int i = 0; i < contacts.size() && ground != null; i++) {
            ground = contacts.get(i).normal.dot(ground.normal) > ONE_PLANE ? ground : null;
        }
        int pair = ground == null ? Pairs.NONE : pairs.find(walker.body, ground.body);
        if (ground != null && pair != Pairs.NONE && pairs.edges.a(pair) == walker.body) {
            narrow.place(pair).keepPoint(ground.point, ground.normal, ground.gap);
        }
    }

    /** Finds its ground where it has been put. */
    void sense() {
        takeShape();
        // Why it stands where it was put is no decision of its own.
        boolean traced = trace.on;
        trace.on = false;
        judgeGround(walker.rise > 0 ? walker.rise : Double.NEGATIVE_INFINITY);
        trace.on = traced;
        if (walker.isGrounded()) {
            walker.rise = 0;
            walker.drift.zero();
        }
    }

    /** The first body in the way of its growing by so much, or {@link Bodies#NONE}. */
    int blockerOfGrowth(double growth) {
        takeShape();
        return around.cast(walker.position, walker.up, growth) < growth ? around.hit.body : Bodies.NONE;
    }

    /** Goes along with its ground, which has already made the move. */
    void follow(V3 shift, V3 turn, boolean throughDynamics) {
        double yaw = turn.dot(walker.up);
        if (yaw != 0) {
            walker.rotation.turn(yaw * walker.up.x, yaw * walker.up.y, yaw * walker.up.z);
        }
        takeShape();
        start.set(walker.position);
        around.except = walker.groundBody;
        // Crates and others on the same platform have yet to make the move, and would hold it back.
        around.exceptTypes = throughDynamics ? 1 << Bodies.DYNAMIC : 0;
        around.exceptCharacters = throughDynamics;
        slider.slide(shift, Slider.Mode.FREE, CastPurpose.MOVE);
        around.meetAll();
        slider.forget();
        walker.support.add(scratch.setDifference(walker.position, start));
        if (trace.on && scratch.length() > Surroundings.TOUCH) {
            int ground = walker.groundBody;
            trace.decide("carried", ground, "%s carries it %s", trace.name(ground), Trace.metres(scratch.length()));
        }
    }

    private void takeShape() {
        around.begin((Convex) bodies.shape(walker.body).leaf(0), walker.rotation, walker.height / 2);
        slider.forget();
    }

    /** A dynamic ground moves later in the tick, and is followed then. */
    private void ride(double dt) {
        int ground = walker.groundBody;
        surfaces.shift(ground, walker.position, move);
        if (walker.surfaceMoves) {
            move.set(walker.surfaceVelocity).scale(dt);
            surfaces.turn.zero();
        }
        if (!move.isZero() || !surfaces.turn.isZero()) {
            follow(move, surfaces.turn, motion.has(ground, Motion.DRIVEN) && !walker.surfaceMoves);
        }
    }

    private void giveWay() {
        pushed.set(walker.position);
        pushOut.run();
        pushed.setDifference(walker.position, pushed);
        walker.support.add(pushed);
        carried.add(pushed);
    }

    private void jump() {
        trace.jump();
        if (walker.jump > 0 && walker.isGrounded()) {
            // It has ridden with a kinematic ground for this tick, and takes over that velocity only after it.
            if (standsOnDynamic() && !walker.surfaceMoves) {
                takeOff(walker.jump);
                groundVelocity.zero();
            } else {
                walker.rise = walker.jump;
                walker.leaveGround();
            }
        }
        walker.jump = 0;
    }

    private void takeOff(double speed) {
        walker.rise = speed + groundVelocity.dot(walker.up);
        walker.drift.add(scratch.set(groundVelocity).flatten(walker.up));
        walker.leaveGround();
    }

    private void walk(double dt) {
        double distance = walker.walk.length() * dt;
        int strides = (int) Math.min(MAX_STRIDES, 1 + distance / STRIDE);
        for (int i = 0; i < strides; i++) {
            start.set(walker.position);
            slider.slide(move.set(walker.walk).scale(dt / strides), Slider.Mode.LEVEL, CastPurpose.MOVE);
            if (walker.isGrounded()
                    && !(slider.blocked && stepper.climb(start, move, slider.wall) && isBorne())
                    && !snapper.settle(start)) {
                takeOff(0);
            }
            if (walker.position.distanceSquared(start) == 0) {
                break;
            }
        }
        walker.velocity
                .setDifference(walker.position, before)
                .flatten(walker.up)
                .scale(1 / dt);
        if (walker.isGrounded()) {
            // The rise of the slope, and not of the tick, so that a step shows no jolt.
            boolean late = standsOnDynamic() && !walker.surfaceMoves;
            scratch.set(walker.velocity)
                    .addScaled(groundVelocity, late ? 0 : -1)
                    .flatten(walker.up);
            double cosine = Math.max(walker.spec.walkable, walker.groundNormal.dot(walker.up));
            walker.velocity.addScaled(walker.up, -scratch.dot(walker.groundNormal) / cosine);
            walker.velocity.add(scratch.set(walker.up).scale(late ? 0 : groundVelocity.dot(walker.up)));
        } else {
            judgeGround(Double.POSITIVE_INFINITY);
            walker.velocity.addScaled(walker.up, walker.rise);
        }
    }

    private boolean isBorne() {
        return footing.uppermost(slider.contacts()) != null;
    }

    private void fly(double dt, double gravity, boolean givesWay) {
        V3 up = walker.up;
        slider.slide(move.set(walker.walk).add(walker.drift).scale(dt), Slider.Mode.LEVEL, CastPurpose.MOVE);
        if (slider.blocked && trace.on) {
            trace.decide("blocked", slider.wall.body, "%s is in the way", trace.name(slider.wall.body));
        }
        start.set(walker.position);
        // Half the tick's gravity makes the arc exact at any tick rate.
        double climb = (walker.rise - gravity * dt / 2) * dt;
        slider.slide(move.set(up).scale(climb), climb > 0 ? Slider.Mode.FREE : Slider.Mode.FALL, CastPurpose.MOVE);
        walker.rise -= gravity * dt;
        if (givesWay) {
            giveWay();
        }
        clipFlight();
        judgeGround(walker.rise);
        double fallen = scratch.setDifference(walker.position, start).dot(up);
        walker.velocity.setDifference(walker.position, before).flatten(up).scale(1 / dt);
        if (walker.isGrounded()) {
            if (trace.on) {
                int ground = walker.groundBody;
                trace.decide("landed", ground, "it lands on %s at %.2f m/s", trace.name(ground), Math.abs(walker.rise));
            }
            walker.rise = 0;
            walker.drift.zero();
            return;
        }
        walker.rise += groundVelocity.dot(up);
        walker.drift.add(scratch.set(groundVelocity).flatten(up));
        walker.velocity.addScaled(up, walker.ground == Ground.STEEP ? fallen / dt : walker.rise);
    }

    /** Ceilings take from its rise, and walls from its drift. */
    private void clipFlight() {
        Contacts contacts = slider.contacts();
        solver.clear();
        for (int i = 0; i < contacts.size(); i++) {
            Contact contact = contacts.get(i);
            solver.add(contact.normal, 0);
            if (trace.on && walker.rise > 0 && contact.normal.dot(walker.up) < -Footing.LEAST_UP) {
                trace.decide("too-low", contact.body, "its head hits %s", trace.name(contact.body));
            }
            scratch.set(contact.normal).flatten(walker.up).normalize();
            if (!walker.isWalkable(contact.normal) && walker.drift.dot(scratch) < 0) {
                walker.drift.flatten(scratch);
            }
        }
        if (walker.rise > 0) {
            solver.solve(walker.up, scratch);
            walker.rise *= Math.max(0, scratch.dot(walker.up));
        }
    }

    /** What it touches becomes its ground, unless at this upward speed it is leaving that behind. */
    private void judgeGround(double rise) {
        Contacts contacts = slider.contacts();
        Contact best = footing.uppermost(contacts);
        boolean bears = best != null && (walker.isWalkable(best.normal) || footing.isWedged(contacts));
        if (best == null
                || (bears
                        && rise
                                > surfaces.velocity(best.body, best.point, scratch)
                                        .dot(walker.up))) {
            walker.leaveGround();
            return;
        }
        walker.standOn(best, bears ? Ground.WALKABLE : Ground.STEEP);
        if (trace.on && !bears) {
            trace.decide(
                    "slid",
                    best.body,
                    best.onFace
                            ? "%s slopes at %s, and maxSlope is %s"
                            : "it meets the edge of %s at %s, and maxSlope is %s",
                    trace.name(best.body),
                    trace.slope(best.normal),
                    Trace.degrees(walker.spec.maxSlope));
        }
    }
}
