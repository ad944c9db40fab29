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
import org.jspecify.annotations.Nullable;

/**
 * The controller of a mover. In one tick the mover rides its ground, gets out of what moved into it ({@link PushOut}), and
 * then walks or flies ({@link Slider}). Each stride of a walk may climb a step ({@link Stepper}) or follow the ground down
 * ({@link Snapper}). Last it pushes dynamic bodies ({@link Pusher}). Those steps read a {@link Stance} and write a result,
 * and this class alone applies the results to the character.
 */
final class Mover {
    /** A mover walks in strides of at most this, in metres, so that stairs are the same at any speed and tick rate. */
    private static final double STRIDE = 0.1;

    private static final int MAX_STRIDES = 64;
    /** The cosine of the angle within which contacts lie in one plane. */
    private static final double ONE_PLANE = 0.999;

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
    private final V3 turn = new V3();
    private final V3 end = new V3();
    private final Slider.Slide slide = new Slider.Slide();
    private final Stance stepped = new Stance();
    private final Contact hit = new Contact();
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
        slider = new Slider(around, trace);
        footing = new Footing(around);
        stepper = new Stepper(bodies, around, slider, footing, trace);
        snapper = new Snapper(around, slider, footing, trace);
        pushOut = new PushOut(dynamics, around, slider, surfaces, trace);
        pusher = new Pusher(dynamics, pairs, trace);
    }

    void beginTick() {
        pushOut.beginTick();
    }

    void endTick() {
        pushOut.endTick();
    }

    /**
     * Runs a tick.
     *
     * @param acts whether the mover pushes and weighs on dynamic bodies
     * @param carried receives how far other bodies moved the character. Contacts see only this part of its motion.
     */
    void update(boolean acts, V3 carried) {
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
            giveWay(carried);
        }
        jump();
        if (walker.isGrounded()) {
            walk(dt);
        } else {
            fly(dt, gravity, outruns, carried);
        }
        if (acts && !walker.walk.isZero()) {
            pusher.push(
                    walker, contacts(), walker.walk, scratch.set(walker.walk).add(groundVelocity));
        }
        if (acts && standsOnDynamic()) {
            pusher.weigh(walker, gravity);
        }
    }

    boolean standsOnDynamic() {
        return walker.isGrounded() && bodies.type(walker.groundBody) == Bodies.DYNAMIC;
    }

    /** A capsule that touches only static ground knows the one point of that contact, which spares a search for it. */
    void shareContact() {
        Contacts contacts = contacts();
        if (walker.spec.box || !walker.isGrounded() || bodies.type(walker.groundBody) != Bodies.STATIC) {
            return;
        }
        Contact ground = footing.uppermost(walker, contacts);
        for (int i = 0; i < contacts.size() && ground != null; i++) {
            ground = contacts.get(i).normal.dot(ground.normal) > ONE_PLANE ? ground : null;
        }
        int pair = ground == null ? Pairs.NONE : pairs.find(walker.body, ground.body);
        if (ground != null && pair != Pairs.NONE && pairs.edges.a(pair) == walker.body) {
            narrow.place(pair).keepPoint(ground.point, ground.normal, ground.gap);
        }
    }

    /** Finds the ground where the mover has been put. */
    void sense() {
        takeShape();

        judgeGround(walker.rise > 0 ? walker.rise : Double.NEGATIVE_INFINITY);

        if (walker.isGrounded()) {
            walker.rise = 0;
            walker.drift.zero();
        }
    }

    /** The first body in the way of its growing by so much, or {@link Bodies#NONE}. */
    int blockerOfGrowth(double growth) {
        takeShape();
        return around.cast(walker.position, walker.up, growth, Skip.NOTHING, hit) < growth ? hit.body : Bodies.NONE;
    }

    /** Takes the mover along with its ground, which has already made the move. */
    void follow(V3 shift, V3 groundTurn, boolean throughDynamics) {
        double yaw = groundTurn.dot(walker.up);
        if (yaw != 0) {
            walker.rotation.turn(yaw * walker.up.x, yaw * walker.up.y, yaw * walker.up.z);
        }
        takeShape();
        start.set(walker.position);

        // Crates and others on the same platform have yet to make the move, and would hold it back.
        long riders = throughDynamics ? Skip.DYNAMIC | Skip.CHARACTERS : Skip.NOTHING;
        slideBy(shift, Slider.Mode.FREE, Skip.body(walker.groundBody) | riders);
        walker.support.add(scratch.setDifference(walker.position, start));
        if (trace.on && scratch.length() > Surroundings.TOUCH) {
            int ground = walker.groundBody;
            trace.decide("carried", ground, "%s carries it %s", trace.name(ground), Trace.metres(scratch.length()));
        }
    }

    private void takeShape() {
        around.begin((Convex) bodies.shape(walker.body).leaf(0), walker.rotation, walker.height / 2);
    }

    private Contacts contacts() {
        return around.touching(walker.position);
    }

    private void slideBy(V3 shift, Slider.Mode mode, long skip) {
        slider.slide(walker, walker.position, shift, mode, skip, CastPurpose.MOVE, slide);
        walker.position.set(slide.end);
    }

    /** A dynamic ground moves later in the tick, and is followed then. */
    private void ride(double dt) {
        int ground = walker.groundBody;
        surfaces.shift(ground, walker.position, move);
        surfaces.turn(ground, turn);
        if (walker.surfaceMoves) {
            move.set(walker.surfaceVelocity).scale(dt);
            turn.zero();
        }
        if (!move.isZero() || !turn.isZero()) {
            follow(move, turn, motion.has(ground, Motion.DRIVEN) && !walker.surfaceMoves);
        }
    }

    private void giveWay(V3 carried) {
        pushOut.run(walker, end);
        scratch.setDifference(end, walker.position);
        walker.position.set(end);
        walker.support.add(scratch);
        carried.add(scratch);
    }

    private void jump() {
        trace.jump(walker, walker.jump);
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
            stride(move.set(walker.walk).scale(dt / strides));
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
            explainSlide(judgeGround(Double.POSITIVE_INFINITY));
            walker.velocity.addScaled(walker.up, walker.rise);
        }
    }

    /** One stride of a walk from {@link #start}: over a step if one is in the way, and then down to the ground or off it. */
    private void stride(V3 shift) {
        slider.slide(walker, start, shift, Slider.Mode.LEVEL, Skip.NOTHING, CastPurpose.MOVE, slide);
        if (walker.isGrounded() && slide.blocked && stepper.climb(walker, shift, slide, stepped)) {
            walker.set(stepped);
            if (footing.uppermost(walker, contacts()) != null) {
                return;
            }
        } else {
            walker.position.set(slide.end);
        }
        if (walker.isGrounded()) {
            Contact ground = snapper.findGround(walker, start, end);
            walker.position.set(end);
            if (ground == null) {
                takeOff(0);
            } else {
                walker.standOn(ground, Ground.WALKABLE);
            }
        }
    }

    private void fly(double dt, double gravity, boolean givesWay, V3 carried) {
        V3 up = walker.up;
        slideBy(move.set(walker.walk).add(walker.drift).scale(dt), Slider.Mode.LEVEL, Skip.NOTHING);
        if (slide.blocked && trace.on) {
            trace.decide("blocked", slide.wall.body, "%s is in the way", trace.name(slide.wall.body));
        }
        start.set(walker.position);
        // Half the tick's gravity makes the arc exact at any tick rate.
        double climb = (walker.rise - gravity * dt / 2) * dt;
        slideBy(move.set(up).scale(climb), climb > 0 ? Slider.Mode.FREE : Slider.Mode.FALL, Skip.NOTHING);
        walker.rise -= gravity * dt;
        if (givesWay) {
            giveWay(carried);
        }
        clipFlight();
        explainSlide(judgeGround(walker.rise));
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

    /** Ceilings take from the vertical speed, and walls from the inherited velocity. */
    private void clipFlight() {
        Contacts contacts = contacts();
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

    /** What the mover touches becomes its ground, which is returned, unless it is leaving that at this upward speed. */
    private @Nullable Contact judgeGround(double rise) {
        Contacts contacts = contacts();
        Contact best = footing.uppermost(walker, contacts);
        boolean bears = best != null && (walker.isWalkable(best.normal) || footing.isWedged(walker, contacts));
        if (best == null
                || (bears
                        && rise
                                > surfaces.velocity(best.body, best.point, scratch)
                                        .dot(walker.up))) {
            walker.leaveGround();
            return null;
        }
        walker.standOn(best, bears ? Ground.WALKABLE : Ground.STEEP);
        return best;
    }

    private void explainSlide(@Nullable Contact best) {
        if (trace.on && best != null && !walker.isGrounded()) {
            trace.decide(
                    "slid",
                    best.body,
                    best.onFace
                            ? "%s slopes at %s, and maxSlope is %s"
                            : "it meets the edge of %s at %s, and maxSlope is %s",
                    trace.name(best.body),
                    Trace.slope(best.normal, walker.up),
                    Trace.degrees(walker.spec.maxSlope));
        }
    }
}
