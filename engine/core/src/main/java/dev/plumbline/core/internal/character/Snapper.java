package dev.plumbline.core.internal.character;

import dev.plumbline.core.CastPurpose;
import dev.plumbline.core.Ground;
import dev.plumbline.core.internal.Tolerances;
import dev.plumbline.core.internal.body.Bodies;
import dev.plumbline.core.internal.math.V3;
import org.jspecify.annotations.Nullable;

/** Keeps a mover that has just walked on the ground, or lets it go. */
final class Snapper {
    private final Walker walker;
    private final Surroundings around;
    private final Slider slider;
    private final Footing footing;
    private final Trace trace;
    private final Contact below = new Contact();
    private final V3 walked = new V3();
    private final V3 down = new V3();
    private final V3 scratch = new V3();

    Snapper(Walker walker, Surroundings around, Slider slider, Footing footing, Trace trace) {
        this.walker = walker;
        this.around = around;
        this.slider = slider;
        this.footing = footing;
        this.trace = trace;
    }

    /** Finds its ground after a walk from {@code start}, and says whether it has one. */
    boolean settle(V3 start) {
        Contacts contacts = slider.contacts();
        Contact ground = footing.floor(contacts);
        if (ground == null) {
            ground = footing.edge(contacts, walker.spec.stepHeight + Slider.STEP_TOLERANCE);
        }
        if (ground == null && footing.isWedged(contacts)) {
            ground = footing.uppermost(contacts);
        }
        if (ground == null) {
            ground = snap(start);
        }
        if (ground != null) {
            walker.standOn(ground, Ground.WALKABLE);
        }
        return ground != null;
    }

    private @Nullable Contact snap(V3 start) {
        V3 up = walker.up;
        walked.set(walker.position);
        double gained = Math.max(0, scratch.setDifference(walked, start).dot(up));
        double stride = scratch.flatten(up).length();
        double cosine = Math.max(walker.spec.walkable, walker.groundNormal.dot(up));
        // Following the slope that it is on is no drop, however long the tick.
        double reach = walker.spec.snapDistance
                + Tolerances.SKIN
                + stride * Math.sqrt(Math.max(0, 1 - cosine * cosine)) / cosine;
        Contact ground = null;
        if (slider.cast(down.set(up).negate(), reach + gained, CastPurpose.SNAP)) {
            ground = landing(stride, reach + gained);
        }
        // On a slope, a round base is borne a little above its lowest point.
        if (ground != null && -walker.heightOf(ground.point) <= reach + walker.spec.radius * (1 - cosine)) {
            if (trace.on) {
                explainSnap(ground);
            }
            return ground;
        }
        walker.position.set(walked);
        if (trace.on) {
            explainFall();
        }
        return null;
    }

    private @Nullable Contact landing(double stride, double reach) {
        Contacts contacts = slider.contacts();
        Contact ground = footing.floor(contacts);
        if (ground != null) {
            return ground;
        }
        // It follows the edge of a step down, but does not hang from that of a cliff.
        ground = footing.edge(contacts, Slider.STEP_TOLERANCE + walker.spec.stepHeight);
        if (ground != null) {
            double depth = Math.max(walker.spec.snapDistance, walker.spec.stepHeight);
            return footing.floorBeside(ground, depth) < Double.POSITIVE_INFINITY ? ground : null;
        }
        // A steep bank beside the path is met before the path itself.
        double left = reach - scratch.setDifference(walked, walker.position).dot(walker.up);
        slider.slide(scratch.set(down).scale(left), Slider.Mode.FALL, CastPurpose.SNAP);
        double aside = scratch.setDifference(walker.position, walked)
                .flatten(walker.up)
                .length();
        contacts = slider.contacts();
        ground = footing.isWedged(contacts) ? footing.uppermost(contacts) : footing.floor(contacts);
        return aside <= 2 * stride + Tolerances.SKIN ? ground : null;
    }

    private void explainSnap(Contact ground) {
        double drop = scratch.setDifference(walked, walker.position).dot(walker.up);
        trace.decide(
                "snapped",
                ground.body,
                "%s is %s below, within the snapDistance of %s",
                trace.name(ground.body),
                Trace.metres(drop),
                Trace.metres(walker.spec.snapDistance));
    }

    private void explainFall() {
        double far = 100;
        String limit = Trace.metres(walker.spec.snapDistance);
        if (around.drop(walker.position, far, below) == far) {
            trace.decide("fell", Bodies.NONE, "there is no ground within the snapDistance of %s", limit);
        } else if (walker.isWalkable(below.normal)) {
            String drop = Trace.metres(-walker.heightOf(below.point));
            trace.decide(
                    "fell", below.body, "%s is %s below, and snapDistance is %s", trace.name(below.body), drop, limit);
        }
    }
}
