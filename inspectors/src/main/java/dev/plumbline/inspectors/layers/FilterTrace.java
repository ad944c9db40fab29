package dev.plumbline.inspectors.layers;

import dev.plumbline.core.PairRuling;
import dev.plumbline.core.Response;
import dev.plumbline.core.Ruling;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneCharacter;
import dev.plumbline.scene.SceneQuery;
import dev.plumbline.scene.run.PairRulings;
import dev.plumbline.scene.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How two things deal with each other, step by step. The steps put the engine's ruling into words.
 *
 * @param verdict the outcome, in a sentence
 */
record FilterTrace(List<Step> steps, Response outcome, String verdict) {
    /**
     * One rule, and the most that it lets the two do.
     *
     * @param fix what would lift the limit, if one edit can
     */
    record Step(String text, Response allows, @Nullable Fix fix) {}

    record Fix(String name, Item fixed) {}

    /** What a body and a character have in common. */
    private record Side(Item item, String layer, @Nullable List<String> mask, boolean sensor) {
        static @Nullable Side of(@Nullable Item item) {
            if (item instanceof Body body && !body.reference()) {
                return new Side(body, body.layer(), body.mask(), body.sensor());
            }
            return item instanceof SceneCharacter one ? new Side(one, one.layer(), one.mask(), false) : null;
        }

        String id() {
            return item.id();
        }

        Step meets(String other, String otherLayer) {
            return maskStep(
                    id(),
                    mask,
                    other,
                    otherLayer,
                    wider ->
                            item instanceof Body body ? body.withMask(wider) : ((SceneCharacter) item).withMask(wider));
        }
    }

    /** Null unless one is a body or a character, and the other is too, or is a query. */
    static @Nullable FilterTrace of(Scene scene, String first, String second) {
        return of(scene, null, first, second);
    }

    /** The same at a frame's tick, where a joint may be broken and a pair ignored. */
    static @Nullable FilterTrace of(Scene scene, @Nullable Frame frame, String first, String second) {
        Side a = Side.of(scene.find(first));
        Side b = Side.of(scene.find(second));
        if (a != null && b != null) {
            return ofPair(scene, frame, a, b);
        }
        SceneQuery query = scene.queries().find(a == null ? first : second);
        Side body = a == null ? b : a;
        return query == null || body == null ? null : ofQuery(scene, query, body);
    }

    private static FilterTrace ofPair(Scene scene, @Nullable Frame frame, Side a, Side b) {
        PairRulings rulings = new PairRulings(scene, joint -> frame == null || frame.holds(joint));
        PairRuling ruling = rulings.of(a.item(), b.item());
        // The masks and the matrix are always shown, since they are what the panel edits.
        List<Step> steps = new ArrayList<>(List.of(
                a.meets(b.id(), b.layer()), b.meets(a.id(), a.layer()), matrixStep(scene, a.layer(), b.layer())));
        for (PairRuling.Rule rule : ruling.rules()) {
            Step step =
                    switch (rule) {
                        // The frame tells of the last two of these.
                        case UNLOADED, FIRST_MASK, SECOND_MASK, MATRIX, DISABLED, IGNORED_PAIR, CONTACT_FILTER -> null;
                        case SENSOR -> new Step((a.sensor() ? a : b).id() + " is a sensor", Response.TOUCH, null);
                        case NOT_SENSED ->
                            ignoring("A sensor does not see "
                                    + (a.sensor() && b.sensor() ? "another sensor" : "static bodies"));
                        case PARENT -> ignoring("One rides on the other, and a child never meets its parent");
                        case JOINED ->
                            ignoring("They are joined by "
                                    + rulings.joints(a.item(), b.item()).get(0).id());
                        case NO_INNER_BODY ->
                            noInnerBody((SceneCharacter) (a.item() instanceof SceneCharacter ? a : b).item());
                        case NO_DYNAMIC -> ignoring("Neither is dynamic, so only a swept move can be stopped");
                        case AXIS_CHARACTER ->
                            new Step("Only static convex bodies stop an axis character", Response.TOUCH, null);
                    };
            if (step != null) {
                steps.add(step);
            }
        }
        for (Frame.Exemption pair : frame == null ? List.<Frame.Exemption>of() : frame.exemptions()) {
            if (List.of(pair.a(), pair.b()).containsAll(List.of(a.id(), b.id()))) {
                steps.add(ignoring(pair.byFilter() ? "A contact filter lets them pass" : "The pair is ignored"));
                return new FilterTrace(steps, Response.IGNORE, a.id() + " and " + b.id() + " ignore each other.");
            }
        }
        return new FilterTrace(steps, ruling.response(), verdict(ruling, a.id(), b.id()));
    }

    private static String verdict(PairRuling ruling, String a, String b) {
        if (ruling.response() == Response.BLOCK && !ruling.raisesEvents()) {
            return (ruling.stopsFirst() ? a + " is stopped by " + b : b + " is stopped by " + a) + ", with no events.";
        }
        return a + " and " + b
                + switch (ruling.response()) {
                    case BLOCK -> " collide.";
                    case TOUCH -> " pass through each other, and raise events.";
                    case IGNORE -> " ignore each other.";
                };
    }

    private static FilterTrace ofQuery(Scene scene, SceneQuery query, Side body) {
        Ruling ruling = new PairRulings(scene).of(query, body.item());
        String id = query.id();
        String layer = query.layer();
        List<Step> steps =
                new ArrayList<>(List.of(maskStep(id, query.mask(), body.id(), body.layer(), query::withMask)));
        if (layer == null) {
            steps.add(new Step(
                    id + " has no layer, so neither the matrix nor " + body.id() + "’s mask applies",
                    Response.BLOCK,
                    null));
        } else {
            steps.add(body.meets(id, layer));
            steps.add(matrixStep(scene, layer, body.layer()));
        }
        Step deciding =
                switch (ruling.rule()) {
                    case QUERY_MASK, BODY_MASK, MATRIX -> null;
                    case IGNORED -> ignored(query, body);
                    case TOUCH_LAYER -> new Step(id + " only touches " + body.layer(), ruling.response(), null);
                    case SENSOR ->
                        new Step(
                                body.id() + " is a sensor, and " + id + " has sensors on " + Words.of(query.sensors()),
                                ruling.response(),
                                null);
                };
        if (deciding != null) {
            steps.add(ruling.rule() == Ruling.Rule.IGNORED ? 0 : steps.size(), deciding);
        }
        Response outcome = ruling.response();
        if (query.type() == SceneQuery.Type.OVERLAP && outcome == Response.BLOCK) {
            outcome = Response.TOUCH;
            steps.add(new Step("An overlap lists all that it meets as touches", outcome, null));
        }
        String verb =
                switch (outcome) {
                    case BLOCK -> " is blocked by ";
                    case TOUCH -> " touches ";
                    case IGNORE -> " ignores ";
                };
        return new FilterTrace(steps, outcome, id + verb + body.id() + ".");
    }

    /** Which of the three ways to be ignored it is. */
    private static Step ignored(SceneQuery query, Side body) {
        if (body.id().equals(query.attach())) {
            return ignoring(query.id() + " is attached to " + body.id());
        } else if (!query.ignore().contains(body.id())) {
            return noInnerBody((SceneCharacter) body.item());
        }
        List<String> rest = query.ignore().stream()
                .filter(other -> !other.equals(body.id()))
                .toList();
        return new Step(
                query.id() + " lists " + body.id() + " as ignored",
                Response.IGNORE,
                new Fix("Stop " + query.id() + " ignoring " + body.id(), query.withIgnore(rest)));
    }

    private static Step ignoring(String text) {
        return new Step(text, Response.IGNORE, null);
    }

    private static Step noInnerBody(SceneCharacter character) {
        Fix fix = new Fix("Give " + character.id() + " an inner body", character.withInnerBody(true));
        return new Step(character.id() + " has no inner body", Response.IGNORE, fix);
    }

    private static Step maskStep(
            String owner,
            @Nullable List<String> mask,
            String other,
            String layer,
            Function<List<String>, Item> withMask) {
        String what = layer + ", the layer of " + other;
        if (mask == null || mask.contains(layer)) {
            return new Step(owner + "’s mask has " + what, Response.BLOCK, null);
        }
        Item fixed =
                withMask.apply(Stream.concat(mask.stream(), Stream.of(layer)).toList());
        return new Step(
                owner + "’s mask lacks " + what,
                Response.IGNORE,
                new Fix("Add " + layer + " to the mask of " + owner, fixed));
    }

    private static Step matrixStep(Scene scene, String a, String b) {
        Response response = scene.matrix().get(a, b);
        return new Step("The matrix has " + a + " × " + b + " on " + Words.of(response), response, null);
    }
}
