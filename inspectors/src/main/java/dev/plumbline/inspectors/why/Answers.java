package dev.plumbline.inspectors.why;

import dev.plumbline.core.Bounds;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.debug.Explanation;
import dev.plumbline.debug.Why;
import dev.plumbline.inspectors.ui.MissedTeleportWarning;
import dev.plumbline.inspectors.ui.Present;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.Shapes;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What became of the things around a query, a body or a character at one tick.
 *
 * @param asked the answer about the one thing that the user has asked about, if any
 */
record Answers(List<Why.Candidate> around, @Nullable Explanation asked) {
    static final Answers NONE = new Answers(List.of(), null);

    private static final int MOST_NEIGHBOURS = 12;

    /** It may take a while in a large scene. */
    static Answers of(Scene scene, Frame frame, String subject, String other) {
        boolean askable = !other.equals(subject) && Present.isThing(scene, frame, other);
        if (frame.queries().containsKey(subject)) {
            return new Answers(
                    Why.candidates(scene, frame, subject), askable ? Why.query(scene, frame, subject, other) : null);
        } else if (!Present.isThing(scene, frame, subject)) {
            return NONE;
        }
        return new Answers(
                neighbours(scene, frame, subject).stream()
                        .map(id -> new Why.Candidate(id, pair(scene, frame, subject, id)))
                        .sorted(Comparator.comparingDouble(each ->
                                Objects.requireNonNullElse(each.verdict().gap(), 0.0)))
                        .toList(),
                askable ? pair(scene, frame, subject, other) : null);
    }

    private static Explanation pair(Scene scene, Frame frame, String a, String b) {
        Explanation plain = Why.pair(scene, frame, a, b);
        return MissedTeleportWarning.in(scene, frame).stream()
                .filter(missed ->
                        plain.reason().equals("touching") && List.of(a, b).contains(missed.body()))
                .findFirst()
                .map(missed -> new Explanation(
                        plain.reason(),
                        plain.text() + ". " + missed.text(),
                        plain.gap(),
                        plain.point(),
                        plain.setting()))
                .orElse(plain);
    }

    private static List<String> neighbours(Scene scene, Frame frame, String subject) {
        Vec3 centre = Present.position(scene, frame, subject);
        if (centre == null) {
            return List.of();
        }
        return Present.things(scene, frame).stream()
                .filter(id -> !id.equals(subject))
                .map(id -> Map.entry(id, distance(scene, frame, id, centre)))
                .filter(entry -> Double.isFinite(entry.getValue()))
                .sorted(Map.Entry.comparingByValue())
                .limit(MOST_NEIGHBOURS)
                .map(Map.Entry::getKey)
                .toList();
    }

    /** From a point to the box around a thing, in the thing's own frame. */
    private static double distance(Scene scene, Frame frame, String id, Vec3 point) {
        Body body = frame.definition(scene, id);
        Frame.BodyState state = body == null ? null : frame.stateOf(body);
        if (body == null || state == null) {
            Vec3 at = Present.position(scene, frame, id);
            return at == null ? Double.POSITIVE_INFINITY : at.distanceTo(point);
        }
        Bounds box = Shapes.build(scene, body.shape()).bounds();
        Vec3 local = new Pose(state.position(), state.rotation()).inverse().apply(point);
        return local.distanceTo(local.zip(box.min(), Math::max).zip(box.max(), Math::min));
    }
}
