package dev.plumbline.debug.why;

import static dev.plumbline.scene.text.Words.length;

import dev.plumbline.core.BodyId;
import dev.plumbline.core.Gap;
import dev.plumbline.core.Query;
import dev.plumbline.core.Response;
import dev.plumbline.core.Ruling;
import dev.plumbline.debug.Explanation;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.CodeQuery;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneQuery;
import dev.plumbline.scene.Simulation;
import dev.plumbline.scene.text.Suggestions;
import dev.plumbline.scene.text.Words;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What one query made of each body, and why. */
public final class QueryCase {
    /** Metres. No body is further from a query than this. */
    private static final double FAR = 4e9;

    /** A direction this near to the vertical is "above" or "below". */
    private static final double UPRIGHT = 0.7;

    private final Stage stage;
    private final @Nullable String carrier;
    private final SceneQuery query;
    private final Frame.QueryResult result;
    private final List<CodeQuery.Verdict> verdicts;
    private final String name;

    public QueryCase(Stage stage, SceneQuery query, Frame.QueryResult result, List<CodeQuery.Verdict> verdicts) {
        this.stage = stage;
        this.carrier = query.attach();
        this.query = Stage.aimed(query, result.origin(), result.direction(), result.rotation());
        this.result = result;
        this.verdicts = verdicts;
        name = Words.name(query.id());
    }

    public static QueryCase of(Scene scene, Frame frame, String id) {
        Frame.QueryResult result = frame.queries().get(id);
        CodeQuery code = frame.codeQueries().get(id);
        if (result == null) {
            throw new IllegalArgumentException(
                    scene.queries().has(id)
                            ? "the query " + Words.quote(id) + " was not asked at tick " + frame.tick()
                            : "no query has the id " + Words.quote(id)
                                    + new Suggestions()
                                            .suggest(id, frame.queries().keySet()));
        }
        return code == null
                ? new QueryCase(new Stage(scene, frame), scene.queries().require(id), result, List.of())
                : new QueryCase(new Stage(scene, frame, code), code.query(), result, code.verdicts());
    }

    public Stream<String> candidates() {
        return stage.inTheWay(query).entrySet().stream()
                .sorted(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey);
    }

    public Explanation explain(String id) {
        Body body = stage.standing(id);
        if (body == null) {
            return stage.absence(id);
        } else if (carrier != null && stage.standing(carrier) == null) {
            return Answer.of(
                    "unloaded",
                    name + " is not asked: it is attached to " + Words.name(carrier) + ", and "
                            + stage.absence(carrier).text(),
                    null);
        } else if (stage.lacksInnerBody(id)) {
            return Answer.blaming(
                    "ignored", Words.name(id) + " has no inner body, so no query meets it", id, "innerBody");
        }
        Simulation alone = stage.worldOf(List.of(body));
        BodyId handle = Objects.requireNonNull(alone.body(id));
        Query asked = Objects.requireNonNull(alone.query(query));
        Ruling ruling = alone.world().ruling(asked, handle);
        if (result.block() != null && result.block().body().equals(id)) {
            return Answer.of(
                    "block",
                    name + " is blocked by " + Words.name(id) + where(result.block()) + overruled(id, ruling),
                    result.block().point());
        }
        for (Frame.QueryHit touch : result.touches()) {
            if (touch.body().equals(id)) {
                return touched(body, touch, ruling);
            }
        }
        if (ruling.response() == Response.IGNORE) {
            return filtered(body, ruling.rule());
        }
        SceneQuery anyHit = query.withMaxTouches(1);
        Frame.QueryHit hit = first(alone.ask(anyHit));
        if (hit != null) {
            return unlisted(id, hit);
        }
        Frame.QueryHit later = isOverlap() ? null : first(alone.ask(anyHit.withDistance(FAR)));
        if (later != null) {
            String text = name + " ends at " + length(query.distance()) + ", "
                    + length(later.distance() - query.distance()) + " short of " + Words.name(id);
            return Answer.at(later.point(), Answer.blaming("out-of-range", text, query.id(), "distance"));
        }
        return passes(id, alone.world().gap(asked, handle));
    }

    private boolean isOverlap() {
        return query.type() == SceneQuery.Type.OVERLAP;
    }

    private static Frame.@Nullable QueryHit first(Frame.QueryResult result) {
        return result.touches().isEmpty() ? result.block() : result.touches().get(0);
    }

    private static String where(Frame.QueryHit hit) {
        return hit.startedInside() ? ", inside which it starts" : " at " + length(hit.distance());
    }

    private @Nullable Response verdict(String id) {
        return verdicts.stream()
                .filter(verdict -> verdict.body().equals(id))
                .map(CodeQuery.Verdict::response)
                .findFirst()
                .orElse(null);
    }

    private String overruled(String id, Ruling ruling) {
        Response verdict = verdict(id);
        return verdict == null || verdict == ruling.response() ? "" : ": its callback answered " + Words.of(verdict);
    }

    private Explanation touched(Body body, Frame.QueryHit touch, Ruling ruling) {
        String other = Words.name(body.id());
        if (isOverlap()) {
            return Answer.of("touch", name + " overlaps " + other, null);
        }
        String text = name + " touches " + other + where(touch) + (touch.startedInside() ? "," : "") + " and goes on";
        Explanation cause;
        if (ruling.response() != Response.TOUCH) {
            cause = Answer.of("touch", "its callback answered touch", null);
        } else if (ruling.rule() == Ruling.Rule.TOUCH_LAYER) {
            cause = Answer.blaming(
                    "touch",
                    "it only touches the layer " + Words.name(body.layer()),
                    query.id(),
                    "touch",
                    body.layer());
        } else if (ruling.rule() == Ruling.Rule.SENSOR) {
            cause = Answer.blaming("touch", other + " is a sensor", query.id(), "sensors");
        } else {
            cause = matrix("", body, "touch");
        }
        return new Explanation("touch", text + ": " + cause.text(), null, touch.point(), cause.setting());
    }

    private Explanation matrix(String opening, Body body, String response) {
        String layer = Objects.requireNonNull(query.layer());
        String text = opening + "the matrix says " + response + " for the layers " + Words.name(layer) + " and "
                + Words.name(body.layer());
        return Answer.blaming("matrix", text, null, "matrix", layer, body.layer());
    }

    private Explanation filtered(Body body, Ruling.Rule rule) {
        String other = Words.name(body.id());
        return switch (rule) {
            case IGNORED ->
                body.id().equals(carrier)
                        ? Answer.blaming(
                                "ignored",
                                name + " is attached to " + other + ", and so ignores it",
                                query.id(),
                                "attach")
                        : Answer.blaming("ignored", name + " lists " + other + " as ignored", query.id(), "ignore");
            case QUERY_MASK -> Answer.masked("query-mask", query.id(), body.id(), body.layer());
            case BODY_MASK -> Answer.masked("body-mask", body.id(), query.id(), Objects.requireNonNull(query.layer()));
            case MATRIX -> matrix(name + " ignores " + other + ": ", body, "ignore");
            case SENSOR, TOUCH_LAYER ->
                Answer.blaming(
                        "sensor", other + " is a sensor, and " + name + " ignores sensors", query.id(), "sensors");
        };
    }

    /** The body is in the query's way, and passes its filter, yet is not among its hits. */
    private Explanation unlisted(String id, Frame.QueryHit hit) {
        String other = Words.name(id);
        Frame.QueryHit block = result.block();
        boolean cutOff = result.overflow() || query.maxTouches() == 0;
        // A callback may be shown bodies beyond the block, and what it said of those did not matter.
        boolean behind = block != null
                && (hit.distance() > block.distance()
                        || (hit.distance() == block.distance() && verdict(id) != Response.IGNORE));
        if (!behind && verdict(id) == Response.IGNORE) {
            return Answer.of(
                    "callback",
                    name + " meets " + other + where(hit) + ", but its callback answered ignore",
                    hit.point());
        } else if (block != null && (behind || !cutOff)) {
            return Answer.of(
                    "behind-block",
                    name + " would meet " + other + " at " + length(hit.distance()) + ", but is blocked first, by "
                            + Words.name(block.body()) + where(block),
                    hit.point());
        }
        String text = name + " meets " + other + (isOverlap() ? "" : where(hit)) + ", but keeps "
                + (query.maxTouches() == 0 ? "no touches" : "only " + Words.count(query.maxTouches(), "touch"));
        return Answer.at(hit.point(), Answer.blaming("overflow", text, query.id(), "maxTouches"));
    }

    private Explanation passes(String id, Gap gap) {
        String other = Words.name(id);
        String apart = length(gap.distance());
        double up = gap.normal().y();
        String side = up > UPRIGHT ? " above " : up < -UPRIGHT ? " below " : " from ";
        String text;
        if (isOverlap()) {
            text = name + " is " + apart + side + other;
        } else if (gap.distance() == 0) {
            text = name + " only rests on " + other + ", and moves along it or away";
        } else if (gap.travelled() == 0 && gap.normal().dot(result.direction()) > 0.1) {
            text = name + " starts " + apart + side + other + ", and goes away from it";
        } else {
            text = name + " passes " + apart + side + other;
        }
        return Answer.gap("passes-by", text, gap);
    }
}
