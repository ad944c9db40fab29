package dev.plumbline.debug.why;

import static dev.plumbline.scene.text.Words.length;
import static dev.plumbline.scene.text.Words.name;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.Gap;
import dev.plumbline.debug.Explanation;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.text.Words;
import org.jspecify.annotations.Nullable;

/**
 * Two things that overlapped during a step, and at neither end of it.
 *
 * @param first where they first touched
 * @param headOn whether they came out on the far side of each other, and did not just clip a corner
 */
record Crossing(Step.Way one, Step.Way other, Gap first, boolean headOn) {
    /** Metres. Things that close by less in a tick are caught by their contact's margin. */
    private static final double LEAST_WAY = 0.02;

    /** Metres by which the search goes on where the gap is smaller, so that it gets inside what it only nears. */
    private static final double LEAST_ADVANCE = 0.002;

    private static final int MOST_ADVANCES = 100;

    /** Conservative advancement: nothing can touch before the gap has been closed at the greatest speed. */
    static @Nullable Crossing of(Step.Way one, Step.Way other) {
        double closing = one.shift().distanceTo(other.shift()) + swing(one) + swing(other);
        if (closing < LEAST_WAY || !one.bounds().overlaps(other.bounds())) {
            return null;
        }
        Gap start = one.at(0).gapTo(other.at(0));
        Gap end = one.end().gapTo(other.end());
        if (start.distance() == 0 || end.distance() == 0 || start.distance() + end.distance() > closing) {
            return null;
        }
        Gap last = start;
        double share = 0;
        for (int i = 0; i < MOST_ADVANCES; i++) {
            share += (last.distance() + LEAST_ADVANCE) / closing;
            if (share >= 1) {
                break;
            }
            Gap gap = one.at(share).gapTo(other.at(share));
            if (gap.distance() == 0) {
                return new Crossing(one, other, last, last.normal().dot(end.normal()) < -0.5);
            }
            last = gap;
        }
        return null;
    }

    /** The most that turning moves any of its points, in metres. */
    static double swing(Step.Way way) {
        double sine = way.end()
                .pose()
                .rotation()
                .times(way.from().rotation().inverse())
                .xyz()
                .length();
        return 2 * Math.asin(Math.min(1, sine)) * way.end().reach();
    }

    /**
     * Why two things that should have met did not, or null if they may have: a curved way round a corner looks like a
     * straight one through it.
     */
    @Nullable
    Explanation explain(Stage stage, Body a, Body b) {
        boolean firstLeads = one.shift().length() >= other.shift().length();
        Body fast = firstLeads ? a : b;
        Body slow = firstLeads ? b : a;
        double travel = one.shift().distanceTo(other.shift());
        double speed = travel * stage.scene.settings().tickRate();
        String passed = name(fast.id()) + " passed through " + name(slow.id()) + " within one tick";
        Body blamed = lackingCcd(stage, fast, slow);
        Explanation why;
        if (blamed != null) {
            String text =
                    passed + ": " + (slow.type() == BodyType.STATIC ? "it went " : "they closed by ") + length(travel)
                            + ", at " + Words.number(speed, 1) + " m/s, and " + name(blamed.id()) + " has no ccd";
            why = Answer.at(first.point(), Answer.blaming("tunnelled", text, blamed.id(), "ccd"));
        } else if (!headOn || stage.scene.characters().has(fast.id())) {
            return null;
        } else if (!stage.isTraced()
                && (one.end().shape().hasMesh() || other.end().shape().hasMesh())) {
            why = Answer.of(
                    "back-face", passed + ", and only the front of a mesh's triangles makes contact", first.point());
        } else {
            why = Answer.disagreement(stage, passed, "they should have met", first.point());
        }
        return Answer.measured(Answer.measured(why, "travel", travel), "speed", speed);
    }

    /** The body whose ccd would have made them meet. A kinematic one without it is never between its two poses. */
    private static @Nullable Body lackingCcd(Stage stage, Body fast, Body slow) {
        if (stage.scene.characters().has(fast.id()) || fast.sensor()) {
            return null;
        } else if (fast.type() == BodyType.KINEMATIC || slow.sensor()) {
            return fast.ccd() ? null : fast;
        } else if (slow.type() == BodyType.STATIC) {
            return null;
        } else if (!fast.ccd()) {
            return slow.ccd() && slow.type() == BodyType.DYNAMIC ? null : fast;
        }
        return slow.type() == BodyType.KINEMATIC
                        && !slow.ccd()
                        && !stage.scene.characters().has(slow.id())
                ? slow
                : null;
    }
}
