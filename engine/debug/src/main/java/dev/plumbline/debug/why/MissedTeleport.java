package dev.plumbline.debug.why;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.text.Words;
import java.util.ArrayList;
import java.util.List;

/**
 * A kinematic body that covers a long way in one tick. A teleport would have left its velocity alone, so it was moved
 * plainly, and what it ends up touching is hit at that speed. That is our engine's rule, so a trace has none.
 */
public record MissedTeleport(String body, Vec3 position, double metres, double speed) {
    /** In metres a tick. Lifts and doors go nowhere near this fast. */
    private static final double LEAST = 0.5;

    public static List<MissedTeleport> in(Scene scene, Frame frame) {
        List<MissedTeleport> missedTeleports = new ArrayList<>();
        for (Frame.BodyState state : frame.bodies().values()) {
            double speed = state.type() == BodyType.KINEMATIC && frame.traceEngine() == null
                    ? state.velocity().length()
                    : 0;
            double metres = speed / scene.settings().tickRate();
            Body body = metres > LEAST ? frame.definition(scene, state.id()) : null;
            if (body != null && body.path() == null && !body.velocity().equals(state.velocity())) {
                missedTeleports.add(new MissedTeleport(state.id(), state.position(), metres, speed));
            }
        }
        return missedTeleports;
    }

    public String text() {
        return body + " was moved " + Words.length(metres) + " without teleport, so it hits things at "
                + Words.number(speed, 0) + " m/s";
    }
}
