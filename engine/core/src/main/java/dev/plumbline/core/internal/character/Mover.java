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
 * The controller of a mover. In one tick the mover rides its ground, gets out of what moved into it ({@link
 * PushOut}), and then walks ({@link Slider}) or flies ({@link Flight}). Each stride of a walk may climb a step ({@link StepUp}) or
 * follow the ground down ({@link GroundSnap}). Last it pushes dynamic bodies ({@link BodyPusher}). Those steps read
 * a {@link Stance} and write a result, which this class applies to the character.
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
    private final ActiveCharacter character;
    private final Surroundings around;
    private final Slider slider;
    private final GroundFinder groundFinder;
    private final StepUp stepUp;
    private final GroundSnap groundSnap;
    private final SurfaceMotion surfaces;
    private final PushOut pushOut;
    private final BodyPusher pusher;
    private final MovingFrame frame;
    private final Flight flight;
    private final KnockBack knockBack;
    private final Trace trace;
    private final NarrowPhase narrow;
    private final Aabb region = new Aabb();
    private final V3 groundVelocity = new V3();
    /** The level velocity of this tick's walk, with any slide. */
    private final V3 pace = new V3();
    /** The velocity at which the mover meets things in this tick, before they stop it. */
    private final V3 approach = new V3();

    private final V3 before = new V3();
    private final V3 start = new V3();
    private final V3 move = new V3();
    private final V3 turn = new V3();
    private final V3 end = new V3();
    private final Slider.Slide slide = new Slider.Slide();
    private final Stance stepped = new Stance();
    private final MoverContact hit = new MoverContact();
    private final V3 scratch = new V3();
    /** Whether the mover has made its whole move of this tick, and does not wait for that of a dynamic ground. */
    private boolean travelled;

    Mover(
            Dynamics dynamics,
            Pairs pairs,
            ActiveCharacter character,
            Surroundings around,
            SurfaceMotion surfaces,
            KnockBack knockBack,
            Trace trace) {
        bodies = dynamics.bodies();
        settings = dynamics.settings();
        motion = dynamics.motion();
        this.pairs = pairs;
        this.character = character;
        this.around = around;
        this.surfaces = surfaces;
        this.trace = trace;
        narrow = new NarrowPhase(bodies, pairs);
        slider = new Slider(around, trace);
        groundFinder = new GroundFinder(around);
        stepUp = new StepUp(bodies, around, slider, groundFinder, trace);
        groundSnap = new GroundSnap(around, slider, groundFinder, trace);
        frame = new MovingFrame(bodies, settings, surfaces);
        pushOut = new PushOut(dynamics, around, slider, surfaces, frame, trace);
        flight = new Flight(bodies, settings, around, slider, surfaces, frame, trace);
        pusher = new BodyPusher(dynamics, pairs, frame, trace);
        this.knockBack = knockBack;
    }

    void beginTick() {
        pushOut.beginTick();
    }

    void endTick() {
        pushOut.endTick();
    }

    /** To be called once the solver has run. */
    void settle() {
        pusher.settle();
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
        // A slope turns its stride a little aside, and up or down by much more. Room for all of a long walk would slow
        // each cast.
        double stride = Math.min(character.walk.length() * dt, 4 * STRIDE);
        around.cover(around.boundsAt(character.position, region)
                .extend(character.walk, dt)
                .grow(stride / 4)
                .extend(character.up, -character.spec.snapDistance - Tolerances.SKIN - 2 * stride)
                .extend(character.up, 2 * stride));
        before.set(character.position);
        groundVelocity.zero();
        boolean rode = character.isGrounded();
        travelled = !standsOnDynamic() || character.surfaceMoves;
        if (rode) {
            surfaces.groundVelocity(character, groundVelocity);
            ride(dt, acts);
        }
        carried.setDifference(character.position, before);
        boolean amidMoves = !rode && acts && flight.findFrame(character);
        // In flight the mover may be outrunning what has moved to where it was, such as the lift that it jumped from.
        boolean outruns = !rode && (amidMoves || character.verticalSpeed > 0 || !character.inheritedVelocity.isZero());
        if (!outruns) {
            giveWay(carried);
        }
        jump();
        if (character.isGrounded()) {
            walk(dt);
        } else {
            travelled = true;
            fly(gravity, !rode, outruns, carried);
        }
        if (!acts) {
            return;
        }
        pairs.approaches.note(character.body, approach);
        if (!character.walk.isZero()) {
            scratch.set(character.walk).add(rode ? groundVelocity : character.inheritedVelocity);
            pusher.push(character, contacts(), character.walk, scratch);
        }
        if (standsOnDynamic()) {
            pusher.weigh(character, gravity);
        }
    }

    /** Whether it was carried the whole way of a frame, whose bodies must then see it keep up with them. */
    boolean keptUp(V3 carried) {
        return !frame.shift.isZero() && carried.distanceSquared(frame.shift) < Tolerances.SKIN * Tolerances.SKIN;
    }

    /** Writes how much of its dynamic ground's coming move the mover has made already. */
    V3 lead(V3 out) {
        if (travelled && frame.lead(character.groundBody, out).isZero()) {
            return surfaces.travel(character.groundBody, character.support, out).flatten(character.up);
        }
        return travelled ? out : out.zero();
    }

    boolean standsOnDynamic() {
        return character.isGrounded() && bodies.type(character.groundBody) == Bodies.DYNAMIC;
    }

    /** A capsule that touches only static ground knows the one point of that contact, which spares a search for it. */
    void shareContact() {
        MoverContacts contacts = contacts();
        if (character.spec.box || !character.isGrounded() || bodies.type(character.groundBody) != Bodies.STATIC) {
            return;
        }
        MoverContact ground = groundFinder.uppermost(character, contacts);
        for (int i = 0; i < contacts.size() && ground != null; i++) {
            ground = contacts.get(i).normal.dot(ground.normal) > ONE_PLANE ? ground : null;
        }
        int pair = ground == null ? Pairs.NONE : pairs.find(character.body, ground.body);
        if (ground != null && pair != Pairs.NONE && pairs.edges.a(pair) == character.body) {
            narrow.place(pair).keepPoint(ground.point, ground.normal, ground.gap, ground.child, ground.triangle);
        }
    }

    /** Finds the ground where the mover has been put. */
    void sense() {
        takeShape();

        judgeGround(character.verticalSpeed > 0 ? character.verticalSpeed : Double.NEGATIVE_INFINITY);

        if (character.isGrounded()) {
            character.knocked = false;
            knockBack.land(character, 0);
        }
    }

    /** The first body in the way of its growing by so much, or {@link Bodies#NONE}. */
    int blockerOfGrowth(double growth) {
        takeShape();
        return around.cast(character.position, character.up, growth, Skip.NOTHING, hit) < growth
                ? hit.body
                : Bodies.NONE;
    }

    /** Takes the mover along with its ground, which has already made the move. */
    void follow(V3 shift, V3 groundTurn) {
        follow(shift, groundTurn, Skip.NOTHING);
    }

    private void follow(V3 shift, V3 groundTurn, long skip) {
        double yaw = groundTurn.dot(character.up);
        if (yaw != 0) {
            character.rotation.turn(yaw * character.up.x, yaw * character.up.y, yaw * character.up.z);
        }
        takeShape();
        start.set(character.position);
        if ((skip & Skip.FRAME) != 0) {
            frame.set(character, shift);
            around.enter(frame);
        }
        slideBy(shift, Slider.Mode.FREE, Skip.body(character.groundBody) | skip);
        character.support.add(scratch.setDifference(character.position, start));
        if (trace.on && scratch.length() > Surroundings.TOUCH) {
            int ground = character.groundBody;
            String text = character.surfaceMoves
                    ? "the velocity that its listener gives %s carries it %s"
                    : "%s carries it %s";
            trace.decide("carried", ground, text, trace.name(ground), Trace.metres(scratch.length()));
        }
    }

    private void takeShape() {
        frame.clear();
        around.begin((Convex) bodies.shape(character.body).leaf(0), character.rotation, character.height / 2);
    }

    private MoverContacts contacts() {
        return around.touching(character.position);
    }

    private void slideBy(V3 shift, Slider.Mode mode, long skip) {
        slider.slide(character, character.position, shift, mode, skip, CastPurpose.MOVE, slide);
        character.position.set(slide.end);
    }

    /** A dynamic ground moves later in the tick. The mover goes ahead of one that is brisk, and makes up the rest then. */
    private void ride(double dt, boolean acts) {
        int ground = character.groundBody;
        surfaces.shift(ground, character.position, move);
        surfaces.turn(ground, turn);
        // Crates and others on the same platform have yet to make the move, and would hold it back.
        long skip = motion.has(ground, Motion.DRIVEN) ? Skip.FRAME | Skip.CHARACTERS | Skip.DYNAMIC : Skip.NOTHING;
        if (character.surfaceMoves) {
            move.set(character.surfaceVelocity).scale(dt);
            turn.zero();
            skip = Skip.NOTHING;
        } else if (!travelled && acts && frame.isBrisk(surfaces.travel(ground, character.position, scratch))) {
            move.set(scratch);
            skip = Skip.FRAME | Skip.CHARACTERS;
            travelled = true;
        }
        if (!move.isZero() || !turn.isZero()) {
            follow(move, turn, skip);
        }
    }

    private void giveWay(V3 carried) {
        pushOut.run(character, end);
        scratch.setDifference(end, character.position);
        character.position.set(end);
        character.support.add(scratch);
        carried.add(scratch);
    }

    private void jump() {
        trace.jump(character, character.jumpSpeed);
        if (character.jumpSpeed > 0 && character.isGrounded()) {
            // The mover has ridden with a kinematic ground for this tick, and takes over that velocity only after it.
            if (!travelled) {
                takeOff(character.jumpSpeed);
                groundVelocity.zero();
            } else {
                character.verticalSpeed = character.jumpSpeed;
                character.leaveGround();
            }
        }
        character.jumpSpeed = 0;
    }

    private void takeOff(double speed) {
        character.verticalSpeed = speed + groundVelocity.dot(character.up);
        character.inheritedVelocity.add(scratch.set(groundVelocity).flatten(character.up));
        character.leaveGround();
    }

    private void walk(double dt) {
        knockBack.slide(character, pace).add(character.walk);
        approach.set(pace).add(groundVelocity);
        double distance = pace.length() * dt;
        int strides = (int) Math.min(MAX_STRIDES, 1 + distance / STRIDE);
        stepUp.beginWalk();
        for (int i = 0; i < strides; i++) {
            start.set(character.position);
            stride(move.set(pace).scale(dt / strides));
            if (character.position.distanceSquared(start) == 0) {
                break;
            }
        }
        character
                .velocity
                .setDifference(character.position, before)
                .flatten(character.up)
                .scale(1 / dt);
        if (character.isGrounded()) {
            // The rise of the slope, and not of the tick, so that a step shows no jolt.
            boolean late = standsOnDynamic() && !travelled;
            scratch.set(character.velocity)
                    .addScaled(groundVelocity, late ? 0 : -1)
                    .flatten(character.up);
            double cosine = Math.max(character.spec.walkable, character.groundNormal.dot(character.up));
            character.velocity.addScaled(character.up, -scratch.dot(character.groundNormal) / cosine);
            character.velocity.add(scratch.set(character.up).scale(late ? 0 : groundVelocity.dot(character.up)));
        } else {
            explainSlide(judgeGround(Double.POSITIVE_INFINITY));
            character.velocity.addScaled(character.up, character.verticalSpeed);
        }
    }

    /** One stride of a walk from {@link #start}: over a step if one is in the way, and then down to the ground or off it. */
    private void stride(V3 shift) {
        slider.slide(character, start, shift, Slider.Mode.LEVEL, Skip.NOTHING, CastPurpose.MOVE, slide);
        if (character.isGrounded() && slide.blocked && stepUp.climb(character, shift, slide, stepped)) {
            character.set(stepped);
            if (groundFinder.uppermost(character, contacts()) != null) {
                return;
            }
        } else {
            character.position.set(slide.end);
            if (slide.blocked && character.knocked && character.isGrounded()) {
                scratch.set(slide.wall.normal).flatten(character.up).normalize();
                character.inheritedVelocity.addScaled(scratch, Math.max(0, -character.inheritedVelocity.dot(scratch)));
            }
        }
        if (character.isGrounded()) {
            MoverContact ground = groundSnap.findGround(character, start, end);
            character.position.set(end);
            if (ground == null) {
                takeOff(0);
            } else {
                character.standOn(ground, Ground.WALKABLE);
            }
        }
    }

    private void fly(double gravity, boolean framed, boolean givesWay, V3 carried) {
        V3 up = character.up;
        double startSpeed = character.verticalSpeed;
        double risen = flight.fly(character, gravity, framed, carried);
        character.verticalSpeed += groundVelocity.dot(up);
        character.inheritedVelocity.add(scratch.set(groundVelocity).flatten(up));
        approach.set(character.walk).add(character.inheritedVelocity).addScaled(up, character.verticalSpeed);
        if (givesWay) {
            giveWay(carried);
        }
        flight.clip(character);
        explainSlide(judgeGround(character.verticalSpeed));
        character.velocity.setDifference(character.position, before).flatten(up).scale(settings.tickRate());
        if (character.isGrounded()) {
            land(startSpeed + groundVelocity.dot(up), gravity, risen);
        } else {
            double rise = character.ground == Ground.STEEP ? risen * settings.tickRate() : character.verticalSpeed;
            character.velocity.addScaled(up, rise);
        }
    }

    /** The mover has come down within the tick, and before that was as fast as its fall so far made it. */
    private void land(double startSpeed, double gravity, double risen) {
        int ground = character.groundBody;
        double groundSpeed =
                surfaces.velocity(ground, character.support, scratch).dot(character.up);
        double closing = groundSpeed - startSpeed;
        double fallen = Math.max(0, groundSpeed * settings.tickLength() - risen);
        double speed = Math.sqrt(closing * closing + 2 * gravity * fallen);
        approach.flatten(character.up).addScaled(character.up, groundSpeed - speed);
        if (trace.on) {
            trace.decide("landed", ground, "it lands on %s at %.2f m/s", trace.name(ground), speed);
        }
        knockBack.land(character, speed);
    }

    /** What the mover touches becomes its ground, which is returned, unless it is leaving that at this upward speed. */
    private @Nullable MoverContact judgeGround(double rise) {
        MoverContacts contacts = contacts();
        MoverContact best = groundFinder.uppermost(character, contacts);
        boolean bears =
                best != null && (character.isWalkable(best.normal) || groundFinder.isWedged(character, contacts));
        if (best == null
                || (bears
                        && rise
                                > surfaces.velocity(best.body, best.point, scratch)
                                        .dot(character.up))) {
            character.leaveGround();
            return null;
        }
        character.standOn(best, bears ? Ground.WALKABLE : Ground.STEEP);
        return best;
    }

    private void explainSlide(@Nullable MoverContact best) {
        if (trace.on && best != null && !character.isGrounded()) {
            trace.decide(
                    "slid",
                    best.body,
                    best.onFace
                            ? "%s slopes at %s, and maxSlope is %s"
                            : "it meets the edge of %s at %s, and maxSlope is %s",
                    trace.name(best.body),
                    Trace.slope(best.normal, character.up),
                    Trace.degrees(character.spec.maxSlope));
        }
    }
}
