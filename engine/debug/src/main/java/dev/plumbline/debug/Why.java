package dev.plumbline.debug;

import dev.plumbline.debug.why.Inquiry;
import dev.plumbline.debug.why.QueryCase;
import dev.plumbline.debug.why.Stage;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneQuery;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Explains a tick. Each answer comes from the engine's own filter and geometry code, run on the bodies as the frame has
 * them, of a scene's run and of a recording alike.
 *
 * <p>A call that takes a frame needs no simulation, so any thread may make it. Its scene is {@link Run#sceneAt} the
 * frame's tick. A call that takes the run also looks at the two seconds before the tick, and so finds what one frame
 * cannot show, such as tunnelling. An id that it does not know is an IllegalArgumentException.
 */
public final class Why {
    /** A body near a query's way, and what became of it. */
    public record Candidate(String body, Explanation verdict) {}

    /** What a body or a character is doing, and the verdicts on the things around it. */
    public record Survey(Explanation itself, List<Candidate> around) {
        public Survey {
            around = List.copyOf(around);
        }
    }

    private Why() {}

    /** Why a query was not asked at the frame's tick, or null if it was. One that was not has neither hit nor missed. */
    public static @Nullable Explanation notAsked(Scene scene, Frame frame, String query) {
        return QueryCase.notAsked(scene, frame, query);
    }

    /** What became of a query as a whole: {@code block}, {@code touch} or {@code miss}, unless it was not asked. */
    public static Explanation query(Scene scene, Frame frame, String query) {
        Explanation notAsked = notAsked(scene, frame, query);
        return notAsked != null ? notAsked : QueryCase.of(scene, frame, query).outcome();
    }

    /** Why one of the frame's queries did or did not meet a body or a character. */
    public static Explanation query(Scene scene, Frame frame, String query, String body) {
        Explanation notAsked = notAsked(scene, frame, query);
        if (notAsked == null) {
            return QueryCase.of(scene, frame, query).explain(body);
        }
        new Stage(scene, frame).requireKnown(body);
        return notAsked;
    }

    /** The same for a query that is not among the frame's, given what {@link Run#ask} answered. */
    public static Explanation query(Scene scene, Frame frame, SceneQuery query, Frame.QueryResult result, String body) {
        return new QueryCase(new Stage(scene, frame), query, result, List.of()).explain(body);
    }

    /** The bodies whose bounds lie in a query's way, whatever its filter says, nearest first. At most 256 are given, and none if it was not asked. */
    public static List<Candidate> candidates(Scene scene, Frame frame, String query) {
        if (notAsked(scene, frame, query) != null) {
            return List.of();
        }
        QueryCase asked = QueryCase.of(scene, frame, query);
        return asked.candidates()
                .limit(256)
                .map(id -> new Candidate(id, asked.explain(id)))
                .toList();
    }

    /** Why two bodies or characters did or did not collide. */
    public static Explanation pair(Scene scene, Frame frame, String a, String b) {
        return new Inquiry(scene, frame).pair(a, b);
    }

    /** The same, with what led to it. */
    public static Explanation pair(Run run, int tick, String a, String b) {
        return new Inquiry(run, tick).pair(a, b);
    }

    /** Why a character stopped, slid, fell or went on. */
    public static Explanation character(Scene scene, Frame frame, String character) {
        return new Inquiry(scene, frame).character(character);
    }

    /** The same, with what led to it. */
    public static Explanation character(Run run, int tick, String character) {
        return new Inquiry(run, tick).character(character);
    }

    /**
     * What a body or a character is doing, and what became of the twelve things nearest to it, of those that it has lately
     * passed through, and of some {@code more}.
     */
    public static Survey survey(Run run, int tick, String id, List<String> more) {
        return new Inquiry(run, tick).survey(id, more);
    }

    /** The same, from one frame. */
    public static Survey survey(Scene scene, Frame frame, String id, List<String> more) {
        return new Inquiry(scene, frame).survey(id, more);
    }
}
