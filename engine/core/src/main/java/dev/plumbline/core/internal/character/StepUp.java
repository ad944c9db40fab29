package dev.plumbline.core.internal.character;

import dev.plumbline.core.BodyId;
import dev.plumbline.core.CastPurpose;
import dev.plumbline.core.Ground;
import dev.plumbline.core.internal.Tolerances;
import dev.plumbline.core.internal.body.Bodies;
import dev.plumbline.core.internal.collision.Parts;
import dev.plumbline.core.internal.math.V3;
import org.jspecify.annotations.Nullable;

/**
 * Takes a blocked mover up, forward and down again. A step's height is measured where it is touched, and never by how
 * far the mover rose, so a round base climbs no more than a flat one, and a short move no less than a long one.
 */
final class StepUp {
    private enum Outcome {
        CLIMBED,
        BLOCKED,
        /** Too little of the move was left for a step to gain anything. */
        NO_GAIN,
        /** The mover came down on something too high, other than the edge that blocked it. */
        OVERSHOT
    }

    private static final int MAX_STRIDES = 3;
    private static final int MAX_HEIGHTS = 6;
    /** The least distance between probes for the top of a slanted or rounded step. */
    private static final double LOOK_AHEAD = 0.02;

    private static final int MAX_LOOKS = 48;

    /** A face whose normal points up by more than this is a slope, and not a wall. */
    private static final double SLOPING = 0.05;

    private final Bodies bodies;
    private final Surroundings around;
    private final Slider slider;
    private final GroundFinder groundFinder;
    private final Trace trace;
    private final Slider.Slide forward = new Slider.Slide();
    private final MoverContact hit = new MoverContact();
    private final MoverContact riser = new MoverContact();
    private final MoverContact landing = new MoverContact();
    private final V3 plain = new V3();
    private final V3 raised = new V3();
    private final V3 landed = new V3();
    private final V3 down = new V3();
    private final V3 inward = new V3();
    private final V3 stride = new V3();
    private final V3 scratch = new V3();

    /** Whether {@link #riser} is a triangle of a wall or a bank that this walk has failed to climb. */
    private boolean failedAtRiser;

    StepUp(Bodies bodies, Surroundings around, Slider slider, GroundFinder groundFinder, Trace trace) {
        this.bodies = bodies;
        this.around = around;
        this.slider = slider;
        this.groundFinder = groundFinder;
        this.trace = trace;
    }

    void beginWalk() {
        failedAtRiser = false;
    }

    /**
     * Tries again, by way of a step, the move that {@code blocked} cut short. If it says true, {@code out} is the stance
     * after the step.
     */
    boolean climb(Stance stance, V3 move, Slider.Slide blocked, Stance out) {
        V3 start = stance.position;
        // A fast walk along a wall meets one triangle in many strides. The next tick tries that again.
        failedAtRiser = failedAtRiser && blocked.wall.isSamePart(riser);
        riser.set(blocked.wall);
        plain.set(blocked.end);
        down.set(stance.up).negate();
        // A ramp that leads to the step raises its foot.
        double slopeRise = Math.max(0, groundHeightAt(stance, riser.point));
        double limit = stance.spec.stepHeight + Slider.STEP_TOLERANCE;
        if (slopeRise > Slider.STEP_TOLERANCE) {
            double foot = stance.heightOf(riser.point) - groundFinder.floorBeside(stance, riser, limit);
            limit += Math.max(0, Math.min(slopeRise, foot));
        }
        double rise = limit + Tolerances.SKIN - stance.heightOf(start);
        stride.set(move);
        out.set(stance);
        boolean tries = !failedAtRiser && blocked.mayStep && stance.spec.stepHeight > 0 && rise > 0;
        // A whole stride may reach past a narrow tread, to something too high behind it.
        for (int i = 0; i < MAX_STRIDES && tries; i++) {
            Outcome outcome = tryHeights(out, start, stride, rise, limit);
            failedAtRiser = (outcome == Outcome.BLOCKED || outcome == Outcome.OVERSHOT)
                    && riser.triangle != Parts.NONE
                    && (riser.onFace || riser.normal.dot(stance.up) <= SLOPING);
            if (outcome == Outcome.CLIMBED) {
                return true;
            }
            tries = outcome == Outcome.OVERSHOT;
            stride.scale(0.5);
        }
        if (trace.on) {
            explainStop(stance, limit);
        }
        return false;
    }

    /** Under a low lintel the full height does not fit, so this bisects between what the step and the lintel allow. */
    private Outcome tryHeights(Stance trial, V3 start, V3 move, double fullRise, double limit) {
        trial.position.set(start);
        advance(trial, trial.up, fullRise, CastPurpose.STEP_UP);
        double low = 0;
        double high = scratch.setDifference(trial.position, start).dot(trial.up);
        double rise = high;
        // While it is raised, the edges that it may pass over are those within the limit.
        double lift = limit - trial.spec.stepHeight - Slider.STEP_TOLERANCE;
        for (int i = 0; i < MAX_HEIGHTS; i++) {
            trial.position.set(start).addScaled(trial.up, rise);
            trial.support.addScaled(trial.up, lift);
            slider.slide(
                    trial, trial.position, move, Slider.Mode.LEVEL, Skip.NOTHING, CastPurpose.STEP_FORWARD, forward);
            trial.position.set(forward.end);
            trial.support.addScaled(trial.up, -lift);
            if (scratch.setDifference(trial.position, plain).dot(move) > 1e-3 * move.lengthSquared()) {
                return land(trial, rise, limit);
            }
            boolean tooLow = !forward.blocked || forward.wall.isSamePart(riser) || isBelowWaist(trial, forward.wall);
            if (tooLow && i == 0) {
                return forward.blocked ? Outcome.BLOCKED : Outcome.NO_GAIN;
            }
            low = tooLow ? rise : low;
            high = tooLow ? high : rise;
            rise = (low + high) / 2;
        }
        return Outcome.BLOCKED;
    }

    private Outcome land(Stance trial, double rise, double limit) {
        raised.set(trial.position);
        if (!advance(trial, down, rise + Surroundings.TOUCH, CastPurpose.STEP_DOWN)) {
            // The mover has cleared something thin. Its support stays, and the snap looks for the floor beyond.
            return Outcome.CLIMBED;
        }
        landing.set(hit);
        MoverContact tread = tread(trial, limit);
        if (tread != null) {
            if (trace.on && trial.heightOf(tread.point) > Slider.STEP_TOLERANCE) {
                decideClimb(trial, tread);
            }
            trial.standOn(tread, Ground.WALKABLE);
            return Outcome.CLIMBED;
        }
        if (trial.heightOf(landing.point) > limit) {
            return trial.heightOf(riser.point) <= limit ? Outcome.OVERSHOT : Outcome.BLOCKED;
        }
        // Something round and loose is to be pushed, not climbed.
        boolean climbs = bodies.type(landing.body) != Bodies.DYNAMIC && findsTopAhead(trial, rise, limit);
        return climbs ? Outcome.CLIMBED : Outcome.BLOCKED;
    }

    private @Nullable MoverContact tread(Stance stance, double limit) {
        MoverContacts contacts = around.touching(stance.position);
        MoverContact floor = groundFinder.floor(stance, contacts);
        if (floor != null) {
            return stance.heightOf(floor.point) <= limit ? floor : null;
        }
        return groundFinder.edge(stance, contacts, limit);
    }

    /** The mover has come down on something steep, which is a step after all if it has a top within the limit. */
    private boolean findsTopAhead(Stance trial, double rise, double limit) {
        landed.set(trial.position);
        inward.set(landing.normal).flatten(trial.up).negate().normalize();
        boolean stopped = false;
        for (int i = 0; i < MAX_LOOKS && !stopped; i++) {
            trial.position.set(raised);
            stopped = advance(trial, inward, lookAhead(trial, i == 0 ? landing : hit, limit), CastPurpose.STEP_FORWARD);
            raised.set(trial.position);
            boolean met = advance(trial, down, rise, CastPurpose.STEP_DOWN);
            if (met && trial.heightOf(hit.point) > limit) {
                return false;
            }
            MoverContact top = met ? tread(trial, limit) : null;
            if (top != null) {
                if (trace.on) {
                    decideClimb(trial, top);
                }
                // The support stays at the foot, so that the whole step counts against the limit.
                trial.position.set(landed);
                return true;
            }
        }
        return false;
    }

    private boolean advance(Stance trial, V3 direction, double length, CastPurpose purpose) {
        return slider.advance(trial.position, direction, length, Skip.NOTHING, purpose, hit);
    }

    /** Half the way to where a slope, if it went on as it is here, would pass the limit. */
    private static double lookAhead(Stance stance, MoverContact slope, double limit) {
        double cosine = Math.min(stance.spec.walkable, slope.normal.dot(stance.up));
        double run = (limit - stance.heightOf(slope.point)) * cosine / Math.sqrt(1 - cosine * cosine);
        return Math.max(LOOK_AHEAD, Math.min(run, stance.spec.radius) / 2);
    }

    private double groundHeightAt(Stance stance, V3 point) {
        scratch.setDifference(point, stance.support).flatten(stance.up);
        return stance.isWalkable(stance.groundNormal)
                ? -scratch.dot(stance.groundNormal) / stance.groundNormal.dot(stance.up)
                : 0;
    }

    private boolean isBelowWaist(Stance stance, MoverContact contact) {
        return scratch.setDifference(contact.point, stance.position).dot(stance.up) < stance.height / 2;
    }

    private void decideClimb(Stance stance, MoverContact top) {
        trace.decide(
                "stepped-up",
                top.body,
                "%s is %s high, within the stepHeight of %s",
                trace.name(top.body),
                Trace.metres(stance.heightOf(top.point)),
                Trace.metres(stance.spec.stepHeight));
    }

    private void explainStop(Stance stance, double limit) {
        BodyId name = trace.name(riser.body);
        double upward = riser.normal.dot(stance.up);
        boolean atTread = !riser.onFace && stance.isWalkable(riser.surface);
        double top = atTread ? stance.heightOf(riser.point) : groundFinder.topOf(stance, riser);
        if (upward < -GroundFinder.LEAST_UP) {
            double room = scratch.setDifference(riser.point, plain).dot(stance.up);
            String text = "%s is %s above its feet, and it is %s high";
            trace.decide("too-low", riser.body, text, name, Trace.metres(room), Trace.metres(stance.height));
        } else if (riser.onFace && upward > SLOPING) {
            String text = "%s slopes at %s, and maxSlope is %s";
            trace.decide(
                    "too-steep",
                    riser.body,
                    text,
                    name,
                    Trace.slope(riser.normal, stance.up),
                    Trace.degrees(stance.spec.maxSlope));
        } else if (top <= limit) {
            String text = "%s is only %s high, but there is no room to stand on it";
            trace.decide("no-room", riser.body, text, name, Trace.metres(top));
        } else if (top < stance.height && !bodies.is(riser.body, Bodies.CHARACTER)) {
            String text = "%s is %s high, and stepHeight is %s";
            trace.decide(
                    "step-too-high", riser.body, text, name, Trace.metres(top), Trace.metres(stance.spec.stepHeight));
        } else {
            trace.decide("blocked", riser.body, "%s is in the way", name);
        }
    }
}
