package dev.plumbline.inspectors.properties;

import static dev.plumbline.inspectors.form.Fields.choice;
import static dev.plumbline.inspectors.form.Fields.count;
import static dev.plumbline.inspectors.form.Fields.flag;
import static dev.plumbline.inspectors.form.Fields.nameOrNone;
import static dev.plumbline.inspectors.form.Fields.number;
import static dev.plumbline.inspectors.form.Fields.present;
import static dev.plumbline.inspectors.form.Fields.rotation;
import static dev.plumbline.inspectors.form.Fields.vector;
import static dev.plumbline.inspectors.form.Rows.column;
import static dev.plumbline.inspectors.form.Rows.section;
import static dev.plumbline.scene.field.Unit.METRES;

import dev.plumbline.core.Response;
import dev.plumbline.inspectors.form.Controls;
import dev.plumbline.inspectors.form.Fields;
import dev.plumbline.inspectors.form.Form;
import dev.plumbline.inspectors.form.Rows;
import dev.plumbline.scene.ColliderGroup;
import dev.plumbline.scene.FreeJson;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Marker;
import dev.plumbline.scene.Rotation;
import dev.plumbline.scene.SceneCharacter;
import dev.plumbline.scene.SceneQuery;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.edit.Refusal;
import dev.plumbline.scene.field.Unit;
import dev.plumbline.scene.text.Words;
import java.util.Objects;

/** The fields of characters, queries, markers and groups, and those that everything with an id has. */
final class ItemForms {
    private static final ShapeDef FIRST_QUERY_SHAPE = new ShapeDef.Sphere(0.5);
    /** In metres. */
    private static final double FIRST_QUERY_DISTANCE = 10;

    private ItemForms() {}

    static <T extends Item> Form<T> properties(Fields.Setter<T, FreeJson> set) {
        Form<T> json = Rows.explained("Game data", Controls.json("Any JSON for the game, such as {\"loot\": 3}"))
                .of(item -> Objects.toString(item.properties(), ""), (item, text) -> {
                    try {
                        return set.set(item, text.isBlank() ? null : FreeJson.parse(text));
                    } catch (IllegalArgumentException wrong) {
                        throw new Refusal(Words.capital(String.valueOf(wrong.getMessage())));
                    }
                });
        return Rows.folded("Game data", json);
    }

    static Form<SceneCharacter> character(SceneLists lists) {
        Form<SceneCharacter> size = column(
                choice(
                                "Shape",
                                SceneCharacter.Form.class,
                                "A capsule slides more easily round corners.",
                                SceneCharacter::shape,
                                SceneCharacter::withShape)
                        .when(character -> character.type() != SceneCharacter.Type.AXIS),
                number("Radius", METRES, "Half of its width.", SceneCharacter::radius, SceneCharacter::withRadius),
                number("Height", METRES, "Standing.", SceneCharacter::height, SceneCharacter::withHeight),
                number(
                        "Crouch height",
                        METRES,
                        "While the crouch key is held.",
                        SceneCharacter::crouchHeight,
                        SceneCharacter::withCrouchHeight));
        Form<SceneCharacter> walking = column(
                number(
                        "Walk speed",
                        Unit.SPEED,
                        "When driven with the keys. Actions are not limited by it.",
                        SceneCharacter::walkSpeed,
                        SceneCharacter::withWalkSpeed),
                number(
                        "Jump speed",
                        Unit.SPEED,
                        "Upwards, relative to its ground.",
                        SceneCharacter::jumpSpeed,
                        SceneCharacter::withJumpSpeed),
                number(
                        "Step height",
                        METRES,
                        "The highest step that it climbs.",
                        SceneCharacter::stepHeight,
                        SceneCharacter::withStepHeight),
                number(
                        "Max slope",
                        Unit.DEGREES,
                        "It slides down anything steeper.",
                        SceneCharacter::maxSlope,
                        SceneCharacter::withMaxSlope),
                number(
                        "Snap distance",
                        METRES,
                        "It keeps to ground that drops by no more than this.",
                        SceneCharacter::snapDistance,
                        SceneCharacter::withSnapDistance),
                vector(
                        "Up",
                        Unit.NONE,
                        "Its up direction, of any length.",
                        SceneCharacter::up,
                        SceneCharacter::withUp));
        Form<SceneCharacter> collision = column(
                lists.layer(SceneCharacter::layer, SceneCharacter::withLayer),
                lists.mask(SceneCharacter::mask, SceneCharacter::withMask),
                flag(
                        "Inner body",
                        "Queries, sensors and dynamic bodies meet it.",
                        SceneCharacter::innerBody,
                        SceneCharacter::withInnerBody),
                number("Mass", Unit.KILOGRAMS, "What it weighs.", SceneCharacter::mass, SceneCharacter::withMass),
                number(
                        "Push force",
                        Unit.NEWTONS,
                        "The most with which it pushes a dynamic body.",
                        SceneCharacter::pushForce,
                        SceneCharacter::withPushForce));
        return column(
                choice(
                        "Type",
                        SceneCharacter.Type.class,
                        "A mover collides and slides. Rigid is an upright dynamic body. "
                                + "Axis is a box moved one axis at a time against static convex bodies.",
                        SceneCharacter::type,
                        SceneCharacter::withType),
                vector("Position", METRES, "Its lowest point.", SceneCharacter::position, SceneCharacter::withPosition),
                rotation(SceneCharacter::rotation, SceneCharacter::withRotation),
                section("Size", size),
                section("Walking", walking),
                section("Collision", collision),
                properties(SceneCharacter::withProperties));
    }

    static Form<SceneQuery> query(SceneLists lists) {
        Form<SceneQuery> cast = column(
                vector(
                        "Direction",
                        Unit.NONE,
                        "Of any length but zero.",
                        SceneQuery::direction,
                        SceneQuery::withDirection),
                number(
                        "Distance",
                        METRES,
                        "How far it goes. 0 tests the start alone.",
                        SceneQuery::distance,
                        SceneQuery::withDistance));
        Form<SceneQuery> shape = column(
                present(SceneQuery::shape, SceneQuery::withShape, new ShapeForms(lists).convex()),
                rotation(SceneQuery::rotation, SceneQuery::withRotation));
        Form<SceneQuery> filter = column(
                nameOrNone(
                        "Layer",
                        "none",
                        "Its row of the matrix. With none, every layer blocks it.",
                        lists::layers,
                        SceneQuery::layer,
                        SceneQuery::withLayer),
                lists.mask(SceneQuery::mask, SceneQuery::withMask),
                Rows.row(
                                "Only touches",
                                "Layers that it passes through as touches, where they would block it.",
                                Controls.names(lists::layers, SceneLists::summarize))
                        .of(SceneQuery::touch, SceneQuery::withTouch),
                Rows.row(
                                "Ignores",
                                "Bodies and characters that it never meets.",
                                Controls.names(lists::charactersAndBodies, SceneLists::summarize))
                        .of(SceneQuery::ignore, SceneQuery::withIgnore),
                choice(
                        "Sensors",
                        Response.class,
                        "The most that a sensor does to it.",
                        SceneQuery::sensors,
                        SceneQuery::withSensors),
                count(
                        "Max touches",
                        "Past this many, only the nearest are kept.",
                        SceneQuery::maxTouches,
                        SceneQuery::withMaxTouches));
        return column(
                choice(
                        "Type",
                        SceneQuery.Type.class,
                        "A ray is a line, a sweep moves a shape, and an overlap asks what is inside one.",
                        SceneQuery::type,
                        ItemForms::withType),
                nameOrNone(
                        "Attached to",
                        "the world",
                        "It moves with this and ignores it. Origin, direction and rotation are then in its frame.",
                        lists::charactersAndBodies,
                        SceneQuery::attach,
                        SceneQuery::withAttach),
                vector("Origin", METRES, "Where it starts.", SceneQuery::origin, SceneQuery::withOrigin),
                cast.when(query -> query.type() != SceneQuery.Type.OVERLAP),
                section("Shape", shape).when(query -> query.type() != SceneQuery.Type.RAY),
                section("Filter", filter),
                properties(SceneQuery::withProperties));
    }

    static Form<Marker> marker(SceneLists lists) {
        return column(
                vector("Position", METRES, "In the world.", Marker::position, Marker::withPosition),
                rotation(Marker::rotation, Marker::withRotation),
                lists.group(Marker::group, Marker::withGroup),
                properties(Marker::withProperties));
    }

    static Form<ColliderGroup> group() {
        return column(
                flag(
                        "Loaded",
                        "Whether its members are in the world at the start.",
                        ColliderGroup::loaded,
                        ColliderGroup::withLoaded),
                flag(
                        "Streamed",
                        "It is loaded while near what the scene's streaming follows, and not by actions.",
                        ColliderGroup::streamed,
                        ColliderGroup::withStreamed),
                properties(ColliderGroup::withProperties));
    }

    /** Gives the query what its new type needs, and takes what a file could not hold. */
    private static SceneQuery withType(SceneQuery query, SceneQuery.Type type) {
        SceneQuery typed = type == SceneQuery.Type.RAY
                ? query.withShape(null).withRotation(Rotation.NONE)
                : query.withShape(Objects.requireNonNullElse(query.shape(), FIRST_QUERY_SHAPE));
        if (type == SceneQuery.Type.OVERLAP) {
            typed = typed.withDistance(0)
                    .withDirection(SceneQuery.of(query.id(), type).direction());
        } else if (query.type() == SceneQuery.Type.OVERLAP) {
            typed = typed.withDistance(FIRST_QUERY_DISTANCE);
        }
        return typed.withType(type);
    }
}
