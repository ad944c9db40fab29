package dev.plumbline.core.internal.character;

import dev.plumbline.core.CastPurpose;
import dev.plumbline.core.internal.Tolerances;
import dev.plumbline.core.internal.body.Bodies;
import dev.plumbline.core.internal.math.V3;
import org.jspecify.annotations.Nullable;

/** Finds the ground under a mover that has just walked, following a drop of up to its snap distance. */
final class GroundSnap {
    private final Surroundings around;
    private final Slider slider;
    private final GroundFinder groundFinder;
    private final Trace trace;
    private final MoverContact below = new MoverContact();
    private final Slider.Slide fall = new Slider.Slide();
    private final V3 down = new V3();
    private final V3 scratch = new V3();

    GroundSnap(Surroundings around, Slider slider, GroundFinder groundFinder, Trace trace) {
        this.around = around;
        this.slider = slider;
        this.groundFinder = groundFinder;
        this.trace = trace;
    }

    /** The ground after a stride from {@code start}, or null for a fall. Writes where that leaves the mover to {@code end}. */
    @Nullable
    MoverContact findGround(Stance stance, V3 start, V3 end) {
        end.set(stance.position);
        MoverContacts contacts = around.touching(end);
        MoverContact ground = groundFinder.floor(stance, contacts);
        if (ground == null) {
            ground = groundFinder.edge(stance, contacts, stance.spec.stepHeight + Slider.STEP_TOLERANCE);
        }
        if (ground == null && groundFinder.isWedged(stance, contacts)) {
            ground = groundFinder.uppermost(stance, contacts);
        }
        return ground != null ? ground : snap(stance, start, end);
    }

    private @Nullable MoverContact snap(Stance stance, V3 start, V3 end) {
        V3 up = stance.up;
        V3 walked = stance.position;
        double gained = Math.max(0, scratch.setDifference(walked, start).dot(up));
        double stride = scratch.flatten(up).length();
        double cosine = Math.max(stance.spec.walkable, stance.groundNormal.dot(up));
        // Following the slope that it is on is no drop, however long the tick.
        double reach = stance.spec.snapDistance
                + Tolerances.SKIN
                + stride * Math.sqrt(Math.max(0, 1 - cosine * cosine)) / cosine;
        MoverContact ground = null;
        if (slider.advance(end, down.set(up).negate(), reach + gained, Skip.NOTHING, CastPurpose.SNAP, below)) {
            ground = landing(stance, stride, reach + gained, end);
        }
        // On a slope, a round base is borne a little above its lowest point.
        if (ground != null && -stance.heightOf(ground.point) <= reach + stance.spec.radius * (1 - cosine)) {
            if (trace.on) {
                explainSnap(stance, ground, end);
            }
            return ground;
        }
        end.set(walked);
        if (trace.on) {
            explainFall(stance);
        }
        return null;
    }

    private @Nullable MoverContact landing(Stance stance, double stride, double reach, V3 end) {
        MoverContacts contacts = around.touching(end);
        MoverContact ground = groundFinder.floor(stance, contacts);
        if (ground != null) {
            return ground;
        }
        // The mover follows the edge of a step down, but does not hang from that of a cliff.
        ground = groundFinder.edge(stance, contacts, Slider.STEP_TOLERANCE + stance.spec.stepHeight);
        if (ground != null) {
            double depth = Math.max(stance.spec.snapDistance, stance.spec.stepHeight);
            return groundFinder.floorBeside(stance, ground, depth) < Double.POSITIVE_INFINITY ? ground : null;
        }
        // A steep bank beside the path is met before the path itself.
        double left = reach - scratch.setDifference(stance.position, end).dot(stance.up);
        slider.slide(
                stance, end, scratch.set(down).scale(left), Slider.Mode.FALL, Skip.NOTHING, CastPurpose.SNAP, fall);
        end.set(fall.end);
        double aside =
                scratch.setDifference(end, stance.position).flatten(stance.up).length();
        contacts = around.touching(end);
        ground = groundFinder.isWedged(stance, contacts)
                ? groundFinder.uppermost(stance, contacts)
                : groundFinder.floor(stance, contacts);
        return aside <= 2 * stride + Tolerances.SKIN ? ground : null;
    }

    private void explainSnap(Stance stance, MoverContact ground, V3 end) {
        double drop = scratch.setDifference(stance.position, end).dot(stance.up);
        trace.decide(
                "snapped",
                ground.body,
                "%s is %s below, within the snapDistance of %s",
                trace.name(ground.body),
                Trace.metres(drop),
                Trace.metres(stance.spec.snapDistance));
    }

    private void explainFall(Stance stance) {
        double far = 100;
        String limit = Trace.metres(stance.spec.snapDistance);
        if (around.drop(stance.position, far, Skip.NOTHING, below) == far) {
            trace.decide("fell", Bodies.NONE, "there is no ground within the snapDistance of %s", limit);
        } else if (stance.isWalkable(below.normal)) {
            String drop = Trace.metres(-stance.heightOf(below.point));
            trace.decide(
                    "fell", below.body, "%s is %s below, and snapDistance is %s", trace.name(below.body), drop, limit);
        }
    }
}
