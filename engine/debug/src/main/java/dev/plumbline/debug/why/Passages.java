package dev.plumbline.debug.why;

import static dev.plumbline.scene.text.Words.name;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.Bounds;
import dev.plumbline.core.Vec3;
import dev.plumbline.debug.Explanation;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Frame;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What one thing has passed through over some ticks, and why. It is shown the ticks in order. */
final class Passages {
    /** Passing for any other reason is what the two are meant to do, as with a sensor or a joined body. */
    private static final Set<String> TELLING = Set.of(
            "listener",
            "callback",
            "ignored",
            "mask",
            "matrix",
            "tunnelled",
            "back-face",
            "unloaded",
            "unexplained",
            Answer.ENGINE_DIFFERS);

    /** A character's contacts begin this far from it. */
    private static final Vec3 SKIN = new Vec3(0.02, 0.02, 0.02);

    private final String subject;
    private final @Nullable String only;

    /** For each thing, how its latest passage began. */
    private final Map<String, Explanation.Cause> latest = new LinkedHashMap<>();

    /** What the subject was passing through at the last tick. */
    private Set<String> passing = Set.of();

    /** The bounds of the document's static bodies, which need not be worked out at every tick. */
    private @Nullable Map<String, Bounds> scenery;

    /** @param only the one other thing to look at, or null for all */
    Passages(String subject, @Nullable String only) {
        this.subject = subject;
        this.only = only;
    }

    Map<String, Explanation.Cause> latest() {
        return latest;
    }

    void take(Step given) {
        Stage before = given.before();
        Step step = new Step(
                before == null ? null : before.withUnloaded(),
                given.actions(),
                given.now().withUnloaded());
        Step.Way own = step.way(subject);
        Set<String> now = new HashSet<>();
        if (own != null) {
            near(step, own).distinct().forEach(other -> {
                if (passes(given, step, own, other)) {
                    now.add(other);
                }
            });
        }
        passing = now;
    }

    private boolean passes(Step real, Step step, Step.Way own, String other) {
        Stage stage = real.now();
        Frame.Event meeting = stage.meeting(subject, other);
        boolean rejected = ListenerVerdict.of(stage, subject, other) != null;
        if (meeting != null && meeting.meeting() == Frame.Meeting.CONTACT && !rejected) {
            if (stage.isTraced() || meeting.impulse() > 0 || ListenerVerdict.stops(stage, subject, other)) {
                latest.remove(other);
            }
            return false;
        }
        Step.Way way = step.way(other);
        if (way == null || !own.bounds().expanded(SKIN).overlaps(way.bounds())) {
            return false;
        }
        boolean inside =
                (rejected && meeting != null) || own.end().gapTo(way.end()).distance() == 0;
        if (!inside && Crossing.of(own, way) == null) {
            return false;
        } else if (inside
                && stage.isTraced()
                && !passing.contains(other)
                && own.end().onlyGrazes(way.end(), SKIN.y())) {
            // Many recorders give no event for what merely rests on something.
            return false;
        } else if (!passing.contains(other)) {
            Explanation why = new PairCase(real, subject, other).explain();
            Explanation verdict = ListenerVerdict.of(stage, subject, other);
            if (verdict != null && why.reason().equals(verdict.reason())) {
                why = Answer.worded(why, verdict.text());
            } else if (why.reason().equals("unloaded")) {
                why = Answer.worded(
                        why, name(subject) + " and " + name(other) + " pass through each other, since " + why.text());
            }
            Explanation.Cause missed = why.cause();
            if (why.reason().equals("sensor") && missed != null) {
                // Passing is what a sensor is for, but not passing unseen.
                why = missed.explanation();
            }
            if (TELLING.contains(why.reason())) {
                latest.remove(other);
                latest.put(other, new Explanation.Cause(stage.frame.tick(), why));
            }
        }
        return true;
    }

    private Stream<String> near(Step step, Step.Way own) {
        if (only != null) {
            return Stream.of(only);
        }
        Stage stage = step.now();
        if (scenery == null) {
            Map<String, Bounds> all = new LinkedHashMap<>();
            for (Body body : stage.scene.bodies()) {
                Placed placed = body.type() == BodyType.STATIC ? stage.place(body.id()) : null;
                if (placed != null) {
                    all.put(body.id(), placed.bounds());
                }
            }
            scenery = all;
        }
        Bounds reach = own.bounds().expanded(SKIN);
        Stream<String> standing = own.shift().length() == 0
                ? passing.stream()
                : scenery.entrySet().stream()
                        .filter(entry -> reach.overlaps(entry.getValue()))
                        .map(Map.Entry::getKey);
        Stream<String> others = Stream.of(
                        stage.frame.bodies().keySet(),
                        stage.frame.characters().keySet(),
                        stage.frame.addedBodies().keySet())
                .flatMap(Set::stream)
                .filter(id -> {
                    Step.Way way = id.equals(subject) ? null : step.way(id);
                    return way != null && reach.overlaps(way.bounds());
                });
        return Stream.concat(standing, others).filter(id -> !id.equals(subject));
    }
}
