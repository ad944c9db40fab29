package dev.plumbline.debug.why;

import static dev.plumbline.scene.text.Words.name;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.Vec3;
import dev.plumbline.debug.Explanation;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.text.Words;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What one body is doing at a tick. */
final class BodyCase {
    /** In m/s and rad/s. A lower speed would read as 0. */
    private static final double STILL = 0.005;

    private BodyCase() {}

    static Explanation explain(Stage stage, String id) {
        Body body = stage.standing(id);
        if (body == null) {
            return stage.absence(id);
        }
        Frame.BodyState state = stage.frame.bodies().get(id);
        double speed = body.velocity().length();
        if (state != null && state.asleep()) {
            return Answer.of("asleep", name(id) + " is asleep", body.position());
        } else if (state != null && !state.velocity().isFinite()) {
            return Answer.of(
                    "unknown",
                    name(id) + " is at " + Words.vector(body.position()) + ", and the trace does not give its velocity",
                    body.position());
        } else if (state != null && speed < STILL && !state.angularVelocity().isFinite()) {
            return Answer.of(
                    "unknown",
                    name(id) + " stays where it is, and the trace does not say how fast it turns",
                    body.position());
        } else if (speed < STILL && body.angularVelocity().length() < STILL) {
            return Answer.of(
                    "still", name(id) + " is " + Words.of(body.type()) + ", and stands still", body.position());
        }
        String text =
                name(id) + (speed < STILL ? " turns on the spot" : " moves at " + Words.number(speed, 2) + " m/s");
        Explanation moving = Answer.measured(Answer.of("moving", text, body.position()), "speed", speed);
        Vec3 up = stage.scene.settings().gravity().negated();
        boolean falls = body.type() == BodyType.DYNAMIC
                && body.velocity().dot(up) < 0
                && stage.frame.events().stream()
                        .noneMatch(event -> !(event.impulse() <= 0)
                                && (event.a().equals(id) || event.b().equals(id)));
        return Answer.because(
                stage,
                moving,
                falls ? UnloadedFloor.of(stage, id, up.normalized()) : missedTeleport(stage, List.of(id)));
    }

    /** Null unless one of these was moved a long way without teleport. */
    static @Nullable Explanation missedTeleport(Stage stage, List<String> ids) {
        return MissedTeleport.in(stage.scene, stage.frame).stream()
                .filter(missed -> ids.contains(missed.body()))
                .map(missed -> Answer.measured(
                        Answer.measured(
                                Answer.of("no-teleport", missed.text(), missed.position()), "travel", missed.metres()),
                        "speed",
                        missed.speed()))
                .findFirst()
                .orElse(null);
    }
}
