package dev.plumbline.inspectors.why;

import dev.plumbline.debug.Explanation;
import dev.plumbline.debug.Run;
import dev.plumbline.debug.Why;
import dev.plumbline.inspectors.ui.Present;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Scene;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What became of the things around a query, a body or a character at one tick.
 *
 * @param itself the answer about the subject as a whole
 * @param asked the answer about the one other thing that the user has asked about, if any
 */
record Answers(
        List<Why.Candidate> around,
        @Nullable Explanation itself,
        @Nullable Explanation asked) {
    static final Answers NONE = new Answers(List.of(), null, null);

    /** It may take a while in a large scene. */
    static Answers of(Scene scene, Frame frame, String subject, String other) {
        List<String> more = askable(scene, frame, subject, other);
        if (Present.isQuery(scene, frame, subject)) {
            return new Answers(
                    Why.candidates(scene, frame, subject),
                    Why.query(scene, frame, subject),
                    more.isEmpty() ? null : Why.query(scene, frame, subject, other));
        }
        return isKnown(scene, frame, subject) ? of(Why.survey(scene, frame, subject, more), other) : NONE;
    }

    /** For a body or a character, with what led to each answer. */
    static Answers of(Run run, int tick, String subject, String other) {
        Scene scene = run.sceneAt(tick);
        Frame frame = run.frameAt(tick);
        return isKnown(scene, frame, subject)
                ? of(Why.survey(run, tick, subject, askable(scene, frame, subject, other)), other)
                : NONE;
    }

    private static Answers of(Why.Survey survey, String other) {
        return new Answers(
                survey.around(),
                survey.itself(),
                survey.around().stream()
                        .filter(candidate -> candidate.body().equals(other))
                        .map(Why.Candidate::verdict)
                        .findFirst()
                        .orElse(null));
    }

    private static List<String> askable(Scene scene, Frame frame, String subject, String other) {
        return !other.equals(subject) && isKnown(scene, frame, other) ? List.of(other) : List.of();
    }

    /** A body that the run adds is known at every tick, as the bullet that has hit and gone is. */
    private static boolean isKnown(Scene scene, Frame frame, String id) {
        return Present.isThing(scene, frame, id)
                || (!id.isEmpty()
                        && scene.addedBodies().stream()
                                .anyMatch(body -> body.id().equals(id)));
    }
}
