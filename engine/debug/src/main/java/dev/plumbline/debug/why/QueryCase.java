package dev.plumbline.debug.why;

import static dev.plumbline.scene.text.Words.length;

import dev.plumbline.core.BodyId;
import dev.plumbline.core.Gap;
import dev.plumbline.core.Query;
import dev.plumbline.core.Response;
import dev.plumbline.core.Ruling;
import dev.plumbline.core.Vec3;
import dev.plumbline.debug.Explanation;
import dev.plumbline.scene.Action;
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

    /** Metres within which a hit that is worked out again is the one that the frame has. */
    private static final double AGREED = 0.01;

    /** Metres within which two hits may come in either order. */
    private static final double TIE = 1e-5;

    private static final int NAMES_LISTED = 6;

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

    /** Why one of a scene's or a game's queries was not asked at a tick, or null if it was. */
    public static @Nullable Explanation notAsked(Scene scene, Frame frame, String id) {
        SceneQuery query = scene.queries().find(id);
        if (frame.queries().containsKey(id)) {
            boolean attached = query != null
                    && query.attach() != null
                    && !frame.codeQueries().containsKey(id);
            return attached ? uncarried(new Stage(scene, frame), id, query == null ? null : query.attach()) : null;
        } else if (query == null && oneOffs(scene).noneMatch(id::equals)) {
            List<String> known = Stream.of(
                            frame.queries().keySet().stream(),
                            scene.queries().stream().map(SceneQuery::id),
                            oneOffs(scene))
                    .flatMap(ids -> ids)
                    .toList();
            throw new IllegalArgumentException(
                    "no query has the id " + Words.quote(id) + new Suggestions().suggest(id, known));
        }
        return Answer.of(
                "not-asked",
                Words.name(id) + " was not asked at tick " + frame.tick() + ", so it neither hit nor missed",
                null);
    }

    private static Stream<String> oneOffs(Scene scene) {
        return scene.actions().stream()
                .map(Action::effect)
                .filter(Action.Ask.class::isInstance)
                .map(Action.Effect::target);
    }

    private static @Nullable Explanation uncarried(Stage stage, String id, @Nullable String carrier) {
        if (carrier == null || stage.place(carrier) != null) {
            return null;
        }
        Explanation absence = stage.absence(carrier);
        return Answer.worded(
                absence,
                Words.name(id) + " is not asked: it is attached to " + Words.name(carrier) + ", and " + absence.text());
    }

    /** For a query that was asked. */
    public static QueryCase of(Scene scene, Frame frame, String id) {
        Frame.QueryResult result = Objects.requireNonNull(frame.queries().get(id));
        CodeQuery code = frame.codeQueries().get(id);
        return code == null
                ? new QueryCase(new Stage(scene, frame), scene.queries().require(id), result, List.of())
                : new QueryCase(new Stage(scene, frame, code), code.query(), result, code.verdicts());
    }

    public Stream<String> candidates() {
        Map<String, Double> found = stage.withUnloaded().inTheWay(query);
        Stream.concat(result.touches().stream(), Stream.ofNullable(result.block()))
                .forEach(hit -> found.putIfAbsent(hit.body(), hit.distance()));
        return found.entrySet().stream().sorted(Map.Entry.comparingByValue()).map(Map.Entry::getKey);
    }

    public Explanation outcome() {
        Frame.QueryHit block = result.block();
        String touches = (isOverlap() ? "overlaps " : "touches ")
                + Words.some(
                        result.touches().stream()
                                .map(hit -> Words.name(hit.body()))
                                .toList(),
                        NAMES_LISTED)
                + (result.overflow() ? ", and more than it keeps" : "");
        Frame.QueryHit ours = stage.isTraced() ? stage.ask(query).block() : block;
        if (!agree(block, ours)) {
            Frame.QueryHit nearer =
                    block == null || (ours != null && ours.distance() < block.distance()) ? ours : block;
            return explain(Objects.requireNonNull(nearer).body());
        } else if (block != null) {
            String text = name + (result.touches().isEmpty() ? "" : " " + touches + ", and") + " is blocked by "
                    + Words.name(block.body()) + where(block);
            return Answer.measured(Answer.of("block", text, point(block)), "distance", block.distance());
        } else if (!result.touches().isEmpty()) {
            return Answer.of("touch", name + " " + touches, null);
        }
        String text = query.maxTouches() == 0 ? " is blocked by nothing" : " meets nothing";
        return Answer.of("miss", name + text + (isOverlap() ? "" : " within " + length(query.distance())), null);
    }

    public Explanation explain(String id) {
        Body body = stage.standing(id);
        Frame.QueryHit listed = Stream.concat(Stream.ofNullable(result.block()), result.touches().stream())
                .filter(hit -> hit.body().equals(id))
                .findFirst()
                .orElse(null);
        Explanation uncarried = uncarried(stage, query.id(), carrier);
        if (body == null) {
            Explanation absence = stage.absence(id);
            return listed == null ? absence : disputed(listed, absence);
        } else if (uncarried != null) {
            return uncarried;
        } else if (listed == null && stage.lacksInnerBody(id)) {
            return Answer.blaming(
                    "ignored", Words.name(id) + " has no inner body, so no query meets it", id, "innerBody");
        }
        Simulation alone = stage.worldOf(List.of(body));
        BodyId handle = Objects.requireNonNull(alone.body(id));
        Query asked = Objects.requireNonNull(alone.query(query));
        Ruling ruling = alone.world().ruling(asked, handle);
        if (ruling.response() == Response.IGNORE) {
            Explanation filtered = filtered(body, ruling.rule());
            return listed == null ? filtered : disputed(listed, filtered);
        }
        SceneQuery anyHit = query.withMaxTouches(1);
        Frame.QueryHit hit = first(alone.ask(anyHit));
        if (listed != null) {
            Gap gap = hit == null ? alone.world().gap(asked, handle) : null;
            if (gap != null && gap.distance() > AGREED) {
                return disputed(listed, passes(id, gap));
            } else if (hit != null && !isOverlap() && Math.abs(hit.distance() - listed.distance()) > AGREED) {
                return disputed(listed, Answer.of("", "it meets it" + where(hit), null));
            }
            Explanation otherwise = stage.isTraced() && !isOverlap() ? otherResponse(body, listed, ruling) : null;
            if (otherwise != null) {
                return disputed(listed, otherwise);
            }
            Explanation met = listed.equals(result.block())
                    ? Answer.of(
                            "block",
                            name + " is blocked by " + Words.name(id) + where(listed) + overruled(id, ruling),
                            point(listed))
                    : touched(body, listed, ruling);
            return isOverlap() ? met : Answer.measured(met, "distance", listed.distance());
        }
        if (hit != null) {
            Explanation unlisted = unlisted(id, hit, ruling);
            return isOverlap() ? unlisted : Answer.measured(unlisted, "distance", hit.distance());
        }
        Frame.QueryHit later = isOverlap() ? null : first(alone.ask(anyHit.withDistance(FAR)));
        if (later != null) {
            String text = name + " ends at " + length(query.distance()) + ", "
                    + length(later.distance() - query.distance()) + " short of " + Words.name(id);
            Explanation beyond = Answer.blaming("out-of-range", text, query.id(), "distance");
            return Answer.measured(Answer.at(later.point(), beyond), "distance", later.distance());
        }
        return passes(id, alone.world().gap(asked, handle));
    }

    /** Whether two blocks are one, or lie so near that either may come first. */
    private static boolean agree(Frame.@Nullable QueryHit one, Frame.@Nullable QueryHit other) {
        return (one == null || other == null)
                ? Objects.equals(one, other)
                : Math.abs(one.distance() - other.distance()) <= AGREED;
    }

    /** What we make of a body that the game's cast met where ours would, if that is not what the game made of it. */
    private @Nullable Explanation otherResponse(Body body, Frame.QueryHit listed, Ruling ruling) {
        Frame.QueryHit ours = stage.ask(query).block();
        if (ours != null && ours.distance() < listed.distance() - AGREED) {
            return Answer.of("", "it is blocked first, by " + Words.name(ours.body()) + where(ours), null);
        } else if (listed.equals(result.block())) {
            return ruling.response() == Response.BLOCK ? null : touched(body, listed, ruling);
        }
        return ruling.response() == Response.TOUCH ? null : Answer.of("", "it is blocked by it", null);
    }

    /** Null if a trace leaves it unknown. */
    private static @Nullable Vec3 point(Frame.QueryHit hit) {
        return hit.point().isFinite() ? hit.point() : null;
    }

    private Explanation disputed(Frame.QueryHit listed, Explanation reckoned) {
        String met = !stage.isTraced() ? " met " : listed.equals(result.block()) ? " was blocked by " : " touched ";
        String happened = name + met + Words.name(listed.body()) + (isOverlap() ? "" : where(listed));
        return Answer.disagreement(stage, happened, reckoned, isOverlap() ? null : point(listed));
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
        return new Explanation("touch", text + ": " + cause.text(), null, point(touch), cause.setting());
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
    private Explanation unlisted(String id, Frame.QueryHit hit, Ruling ruling) {
        String other = Words.name(id);
        Frame.QueryHit block = result.block();
        Response response = Objects.requireNonNullElse(verdict(id), ruling.response());
        boolean cutOff = (result.overflow() || query.maxTouches() == 0) && (isOverlap() || response != Response.BLOCK);
        // A callback may be shown bodies beyond the block, and what it said of those did not matter.
        boolean behind = block != null
                && (hit.distance() > block.distance()
                        || (hit.distance() > block.distance() - TIE && verdict(id) != Response.IGNORE));
        if (stage.isTraced() && block != null && !agree(block, hit) && behind) {
            // It is hidden from the game's cast only, if ours gets as far.
            Frame.QueryHit ours = stage.ask(query).block();
            behind = ours != null && !ours.body().equals(id) && ours.distance() < hit.distance() + TIE;
        } else if (stage.isTraced() && agree(block, hit)) {
            behind = true;
        }
        if (!behind && verdict(id) == Response.IGNORE) {
            return Answer.of(
                    "callback",
                    name + " meets " + other + where(hit) + ", but its callback answered ignore",
                    hit.point());
        } else if (block != null && behind) {
            return Answer.of(
                    "behind-block",
                    name + " would meet " + other + " at " + length(hit.distance()) + ", but is blocked first, by "
                            + Words.name(block.body()) + where(block),
                    hit.point());
        } else if (block != null && query.maxTouches() == 0 && !verdicts.isEmpty() && verdict(id) == null) {
            String text =
                    name + " would meet " + other + where(hit) + ", but stopped at the first block that it found, "
                            + Words.name(block.body()) + ", before its callback was asked about " + other;
            return Answer.of("behind-block", text, hit.point());
        } else if (!cutOff) {
            return Answer.disagreement(
                    stage,
                    name + " did not meet " + other
                            + (stage.isTraced() && block != null
                                    ? " and was blocked by " + Words.name(block.body()) + where(block)
                                    : ""),
                    "it meets it" + (isOverlap() ? "" : where(hit)),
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
