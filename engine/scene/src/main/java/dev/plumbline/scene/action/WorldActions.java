package dev.plumbline.scene.action;

import static dev.plumbline.scene.action.ActionKinds.kind;
import static dev.plumbline.scene.action.ActionKinds.target;
import static dev.plumbline.scene.field.Field.UNCHANGED;
import static dev.plumbline.scene.field.RecordFields.optional;
import static dev.plumbline.scene.field.RecordFields.value;
import static dev.plumbline.scene.field.ValueType.FLAG;
import static dev.plumbline.scene.field.ValueType.number;
import static dev.plumbline.scene.field.ValueType.vector;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.Response;
import dev.plumbline.scene.Action.Ask;
import dev.plumbline.scene.Action.ChangeMatrix;
import dev.plumbline.scene.Action.ChangeSettings;
import dev.plumbline.scene.Action.Follow;
import dev.plumbline.scene.Action.Ignore;
import dev.plumbline.scene.Action.Restore;
import dev.plumbline.scene.Action.Seek;
import dev.plumbline.scene.Action.Wake;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Layer;
import dev.plumbline.scene.SceneQuery;
import dev.plumbline.scene.action.ActionKinds.Visitor;
import dev.plumbline.scene.field.Field;
import dev.plumbline.scene.field.QueryFields;
import dev.plumbline.scene.field.Range;
import dev.plumbline.scene.field.Unit;
import dev.plumbline.scene.field.ValueType;
import dev.plumbline.scene.field.ValueType.Target;
import java.util.List;
import java.util.Map;

/** The kinds of action on the world's rules, and the rarer calls of a game. */
final class WorldActions {
    static final String STATE_HELP =
            "The engine's own numbers, as a recording has kept them. They are not for editing.";

    private WorldActions() {}

    static ActionKind<Ignore> ignore() {
        List<Field<Ignore, ?>> fields = List.of(
                target("body", Target.BODY_OR_CHARACTER),
                value("other", ValueType.name(Target.BODY_OR_CHARACTER), Ignore::other)
                        .required()
                        .help("What it passes through, with no events."),
                value("ignored", FLAG, Ignore::ignored).help("Off takes it back."));
        return kind(
                        "ignore",
                        new Ignore("", "", true),
                        Visitor::ignore,
                        (scene, id) -> new Ignore(
                                id,
                                Target.BODY_OR_CHARACTER
                                        .candidates(scene)
                                        .map(Item::id)
                                        .filter(other -> !other.equals(id))
                                        .findFirst()
                                        .orElse(id),
                                true),
                        fields)
                .refusing(
                        "other",
                        (ignore, on) ->
                                !ignore.other().isEmpty() && ignore.other().equals(ignore.target()),
                        "%s cannot ignore itself");
    }

    static ActionKind<Wake> wake() {
        return kind(
                "wake",
                new Wake(""),
                Visitor::wake,
                (scene, id) -> new Wake(id),
                List.of(target("body", Target.BODY_OR_CHARACTER)));
    }

    static ActionKind<Seek> seek() {
        List<Field<Seek, ?>> fields = List.of(
                target("body", Target.BODY_OR_ADDED),
                value("time", number(Unit.SECONDS, Range.NOT_NEGATIVE), Seek::time)
                        .required()
                        .help("It is teleported to where its path has it then, and goes on from there."));
        return kind("seek", new Seek("", 0), Visitor::seek, (scene, id) -> new Seek(id, 0), fields)
                .saying(Map.of("time", "its path to"))
                .refusing(
                        "body",
                        (seek, on) ->
                                on.guarded() && on.item() instanceof Body body && body.type() != BodyType.KINEMATIC,
                        "%s is not kinematic, so it has no path");
    }

    static ActionKind<Follow> follow() {
        List<Field<Follow, ?>> fields = List.of(
                target("body", Target.BODY_OR_CHARACTER),
                value("radius", number(Unit.METRES, Range.NOT_NEGATIVE), Follow::radius)
                        .required()
                        .help("From now on, streamed groups are loaded within this of it."));
        return kind("stream", new Follow("", 0), Visitor::follow, (scene, id) -> new Follow(id, 50), fields)
                .saying(Map.of("radius", "within"));
    }

    static ActionKind<ChangeSettings> settings() {
        ChangeSettings blank = new ChangeSettings(null, null, null, null);
        List<Field<ChangeSettings, ?>> fields = List.of(
                optional("gravity", vector(Unit.ACCELERATION), ChangeSettings::gravity)
                        .absence(UNCHANGED)
                        .help("The new gravity. It wakes every body."),
                optional("sleep", FLAG, ChangeSettings::sleep)
                        .absence(UNCHANGED)
                        .help("Whether bodies at rest fall asleep."),
                optional("sleepSpeed", number(Unit.SPEED, Range.NOT_NEGATIVE), ChangeSettings::sleepSpeed)
                        .absence(UNCHANGED)
                        .help("Slower bodies may fall asleep."),
                optional("bounceSpeed", number(Unit.SPEED, Range.NOT_NEGATIVE), ChangeSettings::bounceSpeed)
                        .absence(UNCHANGED)
                        .help("Slower impacts do not bounce."));
        return kind(
                        "settings",
                        blank,
                        Visitor::setSettings,
                        (scene, id) -> new ChangeSettings(scene.settings().gravity(), null, null, null),
                        fields)
                .refusing(
                        "",
                        (set, on) -> set.equals(blank),
                        "a settings action needs one of \"gravity\", \"sleep\", \"sleepSpeed\" and \"bounceSpeed\"");
    }

    static ActionKind<ChangeMatrix> matrix() {
        List<Field<ChangeMatrix, ?>> fields = List.of(
                value("layer", ValueType.name(Target.LAYER), ChangeMatrix::layer)
                        .required()
                        .help("The cell's row."),
                value("otherLayer", ValueType.name(Target.LAYER), ChangeMatrix::otherLayer)
                        .required()
                        .help("The cell's column."),
                value("response", ValueType.choice(Response.class), ChangeMatrix::response)
                        .required()
                        .help("What the two layers do from now on."));
        return kind(
                        "matrix",
                        new ChangeMatrix("", "", Response.BLOCK),
                        Visitor::setMatrix,
                        (scene, id) -> new ChangeMatrix(
                                Layer.DEFAULT_NAME,
                                scene.layerNames().get(scene.layers().size() - 1),
                                Response.IGNORE),
                        fields)
                .saying(Map.of("layer", "", "otherLayer", "×", "response", "to"));
    }

    static ActionKind<Ask> ask() {
        SceneQuery ray = QueryFields.QUERY.blank().withDistance(10);
        List<Field<Ask, ?>> fields = List.of(
                value("query", ValueType.object(QueryFields.QUERY), Ask::query)
                        .required()
                        .help("It is asked once. Its answer is shown with the tick before."),
                value("nearest", FLAG, Ask::nearest).help("It seeks only the nearest block, and no touches."),
                value("measureDepth", FLAG, Ask::measureDepth)
                        .help("An overlap gives each hit a point, a normal and a depth."));
        return kind(
                "ask",
                new Ask(QueryFields.QUERY.blank(), false, false),
                Visitor::ask,
                (scene, id) -> new Ask(ray.withId(id), false, false),
                fields);
    }

    static ActionKind<Restore> restore() {
        List<Field<Restore, ?>> fields = List.of(
                target("body", Target.BODY_OR_CHARACTER),
                value("state", ValueType.WORD, Restore::state).required().help(STATE_HELP),
                optional("ground", ValueType.name(Target.BODY_OR_CHARACTER), Restore::ground)
                        .absence("the air")
                        .help("What a character stands on."));
        return kind(
                "restore",
                new Restore("", "", null),
                Visitor::restore,
                (scene, id) -> new Restore(id, "0", null),
                fields);
    }
}
