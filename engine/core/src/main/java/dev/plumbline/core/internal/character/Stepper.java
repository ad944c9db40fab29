package dev.plumbline.core.internal.character;

import dev.plumbline.core.BodyId;
import dev.plumbline.core.CastPurpose;
import dev.plumbline.core.Ground;
import dev.plumbline.core.internal.Tolerances;
import dev.plumbline.core.internal.body.Bodies;
import dev.plumbline.core.internal.math.V3;
import org.jspecify.annotations.Nullable;

/**
 * Takes a blocked mover up, forward and down again. A step's height is measured where it is touched, and never by how
 * far the mover rose, so a round base climbs no more than a flat one, and a short move no less than a long one.
 */
final class Stepper {
    private static final int MAX_STRIDES = 3;
    private static final int MAX_HEIGHTS = 6;
    /** The least distance between its looks for the top of a slanted or rounded step. */
    private static final double LOOK_AHEAD = 0.02;

    private static final int MAX_LOOKS = 48;

    private final Bodies bodies;
    private final Walker walker;
    private final Surroundings around;
    private final Slider slider;
    private final Footing footing;
    private final Trace trace;
    private final Contact riser = new Contact();
    private final Contact landing = new Contact();
    private final V3 plain = new V3();
    private final V3 raised = new V3();
    private final V3 landed = new V3();
    private final V3 down = new V3();
    private final V3 inward = new V3();
    private final V3 stride = new V3();
    private final V3 scratch = new V3();
    /** Whether the last try came down on something too high, other than the edge that blocked it. */
    private boolean overshot;

    Stepper(Bodies bodies, Walker walker, Surroundings around, Slider slider, Footing footing, Trace trace) {
        this.bodies = bodies;
        this.walker = walker;
        this.around = around;
        this.slider = slider;
        this.footing = footing;
        this.trace = trace;
    }

    /** Tries again, by way of a step, the move from {@code start} that {@code wall} cut short. Says whether it stands. */
    boolean climb(V3 start, V3 move, Contact wall) {
        riser.set(wall);
        plain.set(walker.position);
        down.set(walker.up).negate();
        // A ramp that leads to the step raises its foot.
        double slopeRise = Math.max(0, groundHeightAt(riser.point));
        double limit = walker.spec.stepHeight + Slider.STEP_TOLERANCE;
        if (slopeRise > Slider.STEP_TOLERANCE) {
            double foot = walker.heightOf(riser.point) - footing.floorBeside(riser, limit);
            limit += Math.max(0, Math.min(slopeRise, foot));
        }
        double rise = limit + Tolerances.SKIN - walker.heightOf(start);
        stride.set(move);
        overshot = slider.mayStep && walker.spec.stepHeight > 0 && rise > 0;
        // A whole stride may reach past a narrow tread, to something too high behind it.
        for (int i = 0; i < MAX_STRIDES && overshot; i++) {
            overshot = false;
            if (tryHeights(start, stride, rise, limit)) {
                return true;
            }
            stride.scale(0.5);
        }
        walker.position.set(plain);
        if (trace.on) {
            explainStop(limit);
        }
        return false;
    }

    /** Under a low lintel the full height does not fit, so it bisects between what the step and the lintel allow. */
    private boolean tryHeights(V3 start, V3 move, double fullRise, double limit) {
        walker.position.set(start);
        slider.cast(walker.up, fullRise, CastPurpose.STEP_UP);
        double low = 0;
        double high = scratch.setDifference(walker.position, start).dot(walker.up);
        double rise = high;
        // While it is raised, the edges that it may pass over are those within the limit.
        double lift = limit - walker.spec.stepHeight - Slider.STEP_TOLERANCE;
        for (int i = 0; i < MAX_HEIGHTS; i++) {
            walker.position.set(start).addScaled(walker.up, rise);
            walker.support.addScaled(walker.up, lift);
            slider.slide(move, Slider.Mode.LEVEL, CastPurpose.STEP_FORWARD);
            walker.support.addScaled(walker.up, -lift);
            if (scratch.setDifference(walker.position, plain).dot(move) > 1e-3 * move.lengthSquared()) {
                return land(rise, limit);
            }
            boolean tooLow = !slider.blocked || slider.wall.isSamePart(riser) || isBelowWaist(slider.wall);
            if (tooLow && i == 0) {
                return false;
            }
            low = tooLow ? rise : low;
            high = tooLow ? high : rise;
            rise = (low + high) / 2;
        }
        return false;
    }

    private boolean land(double rise, double limit) {
        raised.set(walker.position);
        if (!slider.cast(down, rise + Surroundings.TOUCH, CastPurpose.STEP_DOWN)) {
            // It has cleared something thin. Its support stays, and the snap looks for the floor beyond.
            return true;
        }
        landing.set(around.hit);
        Contact tread = tread(limit);
        if (tread != null) {
            if (trace.on && walker.heightOf(tread.point) > Slider.STEP_TOLERANCE) {
                decideClimb(tread);
            }
            walker.standOn(tread, Ground.WALKABLE);
            return true;
        }
        if (walker.heightOf(landing.point) > limit) {
            overshot = walker.heightOf(riser.point) <= limit;
            return false;
        }
        // Something round and loose is to be pushed, not climbed.
        return bodies.type(landing.body) != Bodies.DYNAMIC && findsTopAhead(rise, limit);
    }

    private @Nullable Contact tread(double limit) {
        Contacts contacts = slider.contacts();
        Contact floor = footing.floor(contacts);
        if (floor != null) {
            return walker.heightOf(floor.point) <= limit ? floor : null;
        }
        return footing.edge(contacts, limit);
    }

    /** It has come down on something steep, which is a step after all if it has a top within the limit. */
    private boolean findsTopAhead(double rise, double limit) {
        landed.set(walker.position);
        inward.set(landing.normal).flatten(walker.up).negate().normalize();
        boolean stopped = false;
        for (int i = 0; i < MAX_LOOKS && !stopped; i++) {
            walker.position.set(raised);
            stopped = slider.cast(inward, lookAhead(i == 0 ? landing : around.hit, limit), CastPurpose.STEP_FORWARD);
            raised.set(walker.position);
            boolean met = slider.cast(down, rise, CastPurpose.STEP_DOWN);
            if (met && walker.heightOf(around.hit.point) > limit) {
                return false;
            }
            Contact top = met ? tread(limit) : null;
            if (top != null) {
                if (trace.on) {
                    decideClimb(top);
                }
                // Its support stays at the foot, so that the whole step counts against the limit.
                walker.position.set(landed);
                return true;
            }
        }
        return false;
    }

    /** Half the way to where a slope, if it went on as it is here, would pass the limit. */
    private double lookAhead(Contact slope, double limit) {
        double cosine = Math.min(walker.spec.walkable, slope.normal.dot(walker.up));
        double run = (limit - walker.heightOf(slope.point)) * cosine / Math.sqrt(1 - cosine * cosine);
        return Math.max(LOOK_AHEAD, Math.min(run, walker.spec.radius) / 2);
    }

    private double groundHeightAt(V3 point) {
        scratch.setDifference(point, walker.support).flatten(walker.up);
        return walker.isWalkable(walker.groundNormal)
                ? -scratch.dot(walker.groundNormal) / walker.groundNormal.dot(walker.up)
                : 0;
    }

    private boolean isBelowWaist(Contact contact) {
        return scratch.setDifference(contact.point, walker.position).dot(walker.up) < walker.height / 2;
    }

    private void decideClimb(Contact top) {
        trace.decide(
                "stepped-up",
                top.body,
                "%s is %s high, within the stepHeight of %s",
                trace.name(top.body),
                Trace.metres(walker.heightOf(top.point)),
                Trace.metres(walker.spec.stepHeight));
    }

    private void explainStop(double limit) {
        BodyId name = trace.name(riser.body);
        double upward = riser.normal.dot(walker.up);
        boolean atTread = !riser.onFace && walker.isWalkable(riser.surface);
        double top = atTread ? walker.heightOf(riser.point) : footing.topOf(riser);
        if (upward < -Footing.LEAST_UP) {
            double room = scratch.setDifference(riser.point, walker.position).dot(walker.up);
            String text = "%s is %s above its feet, and it is %s high";
            trace.decide("too-low", riser.body, text, name, Trace.metres(room), Trace.metres(walker.height));
        } else if (riser.onFace && upward > 0.05) {
            String text = "%s slopes at %s, and maxSlope is %s";
            trace.decide(
                    "too-steep",
                    riser.body,
                    text,
                    name,
                    trace.slope(riser.normal),
                    Trace.degrees(walker.spec.maxSlope));
        } else if (top <= limit) {
            String text = "%s is only %s high, but there is no room to stand on it";
            trace.decide("no-room", riser.body, text, name, Trace.metres(top));
        } else if (top < walker.height && !bodies.is(riser.body, Bodies.CHARACTER)) {
            String text = "%s is %s high, and stepHeight is %s";
            trace.decide(
                    "step-too-high", riser.body, text, name, Trace.metres(top), Trace.metres(walker.spec.stepHeight));
        } else {
            trace.decide("blocked", riser.body, "%s is in the way", name);
        }
    }
}
