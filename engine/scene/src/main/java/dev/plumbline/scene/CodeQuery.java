package dev.plumbline.scene;

import dev.plumbline.core.Response;
import java.util.List;

/**
 * A query that a recorded game made from its code, after the step of a tick. The game may have moved bodies between
 * the step and the query, so this holds how the world that the query saw differs from the frame.
 *
 * @param query in world space. Its id is the game's name for it, with {@code " #2"} for the second of a tick, and so on
 * @param verdicts what its callback answered for each hit
 * @param added the bodies that had been added since the step
 * @param changed the bodies that had been added, moved or given another filter since the step, as they then were
 * @param gone the ids of the bodies that had been removed or unloaded since the step
 */
public record CodeQuery(
        SceneQuery query, List<Verdict> verdicts, List<Body> added, List<Frame.BodyState> changed, List<String> gone) {
    public CodeQuery {
        verdicts = List.copyOf(verdicts);
        added = List.copyOf(added);
        changed = List.copyOf(changed);
        gone = List.copyOf(gone);
    }

    /** What the callback answered for one body. */
    public record Verdict(String body, Response response) {}
}
