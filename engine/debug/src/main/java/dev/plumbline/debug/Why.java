package dev.plumbline.debug;

import dev.plumbline.debug.why.CharacterCase;
import dev.plumbline.debug.why.PairCase;
import dev.plumbline.debug.why.QueryCase;
import dev.plumbline.debug.why.Stage;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneQuery;
import java.util.List;

/**
 * Explains a tick. Each answer comes from the engine's own filter and geometry code, run on the bodies as the frame has
 * them. It needs no simulation, so any thread may ask, of a scene's run and of a recording alike.
 *
 * <p>The scene is {@link Run#sceneAt} the frame's tick. An id that it does not know is an IllegalArgumentException.
 */
public final class Why {
    /** A body near a query's way, and what became of it. */
    public record Candidate(String body, Explanation verdict) {}

    private Why() {}

    /** Why one of the frame's queries did or did not meet a body or a character. */
    public static Explanation query(Scene scene, Frame frame, String query, String body) {
        return QueryCase.of(scene, frame, query).explain(body);
    }

    /** The same for a query that is not among the frame's, given what {@link Run#ask} answered. */
    public static Explanation query(Scene scene, Frame frame, SceneQuery query, Frame.QueryResult result, String body) {
        return new QueryCase(new Stage(scene, frame), query, result, List.of()).explain(body);
    }

    /** The bodies whose bounds lie in a query's way, whatever its filter says, nearest first. At most 256 are given. */
    public static List<Candidate> candidates(Scene scene, Frame frame, String query) {
        QueryCase asked = QueryCase.of(scene, frame, query);
        return asked.candidates()
                .limit(256)
                .map(id -> new Candidate(id, asked.explain(id)))
                .toList();
    }

    /** Why two bodies or characters did or did not collide. */
    public static Explanation pair(Scene scene, Frame frame, String a, String b) {
        return new PairCase(new Stage(scene, frame), a, b).explain();
    }

    /** Why a character stopped, slid, fell or went on. */
    public static Explanation character(Scene scene, Frame frame, String character) {
        return CharacterCase.explain(scene, frame, character);
    }
}
