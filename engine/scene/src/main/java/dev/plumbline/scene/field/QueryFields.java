package dev.plumbline.scene.field;

import static dev.plumbline.scene.field.Field.optional;
import static dev.plumbline.scene.field.Range.NOT_NEGATIVE;
import static dev.plumbline.scene.field.ValueType.COUNT;
import static dev.plumbline.scene.field.ValueType.DIRECTION;
import static dev.plumbline.scene.field.ValueType.choice;
import static dev.plumbline.scene.field.ValueType.name;
import static dev.plumbline.scene.field.ValueType.names;
import static dev.plumbline.scene.field.ValueType.number;
import static dev.plumbline.scene.field.ValueType.vector;

import dev.plumbline.core.Response;
import dev.plumbline.scene.SceneQuery;
import dev.plumbline.scene.field.ValueType.Target;
import java.util.List;

/** The fields of a query. */
public final class QueryFields {
    public static final Table<SceneQuery> QUERY = new Table<>(
            SceneQuery.class,
            SceneQuery.of("", SceneQuery.Type.RAY),
            List.of(
                    CommonFields.id(SceneQuery::withId),
                    Field.of("type", choice(SceneQuery.Type.class), SceneQuery::type, SceneQuery::withType)
                            .required()
                            .help("A ray is a line, a sweep moves a shape, and an overlap asks what is inside one."),
                    Field.of("origin", vector(Unit.METRES), SceneQuery::origin, SceneQuery::withOrigin)
                            .spelledOutIf(query -> true)
                            .help("Where it starts."),
                    Field.of("direction", DIRECTION, SceneQuery::direction, SceneQuery::withDirection)
                            .usedIf(QueryFields::travels)
                            .spelledOutIf(QueryFields::travels)
                            .help("Of any length but zero."),
                    Field.of(
                                    "distance",
                                    number(Unit.METRES, NOT_NEGATIVE),
                                    SceneQuery::distance,
                                    SceneQuery::withDistance)
                            .placed(Field.Placed.SCALED)
                            .usedIf(QueryFields::travels)
                            .spelledOutIf(QueryFields::travels)
                            .help("How far it goes. 0 tests the start alone."),
                    optional("shape", ValueType.SHAPE, SceneQuery::shape, SceneQuery::withShape)
                            .notNull()
                            .usedIf(QueryFields::hasShape)
                            .help(Heading.SHAPE, "The convex shape of a sweep or an overlap, or the name of one."),
                    CommonFields.rotation(SceneQuery::rotation, SceneQuery::withRotation)
                            .usedIf(QueryFields::hasShape)
                            .help(Heading.SHAPE, CommonFields.ROTATION_HELP),
                    optional("attach", name(Target.BODY_OR_CHARACTER), SceneQuery::attach, SceneQuery::withAttach)
                            .absence("the world")
                            .label("Attached to")
                            .help(
                                    "It moves with this and ignores it. Origin, direction and rotation are then in its frame."),
                    optional("layer", name(Target.LAYER), SceneQuery::layer, SceneQuery::withLayer)
                            .help(Heading.FILTER, "Its row of the matrix. With none, every layer blocks it."),
                    CommonFields.mask(Heading.FILTER, SceneQuery::mask, SceneQuery::withMask),
                    Field.of("ignore", names(Target.ANY_BODY_OR_CHARACTER), SceneQuery::ignore, SceneQuery::withIgnore)
                            .label("Ignores")
                            .help(Heading.FILTER, "Bodies and characters that it never meets."),
                    Field.of("touch", names(Target.LAYER), SceneQuery::touch, SceneQuery::withTouch)
                            .label("Only touches")
                            .help(
                                    Heading.FILTER,
                                    "Layers that it passes through as touches, where they would block it."),
                    Field.of("sensors", choice(Response.class), SceneQuery::sensors, SceneQuery::withSensors)
                            .help(Heading.FILTER, "The most that a sensor does to it."),
                    Field.of("maxTouches", COUNT, SceneQuery::maxTouches, SceneQuery::withMaxTouches)
                            .help(Heading.FILTER, "Past this many, only the nearest are kept."),
                    CommonFields.properties(SceneQuery::withProperties)));

    private QueryFields() {}

    private static boolean travels(SceneQuery query) {
        return query.type() != SceneQuery.Type.OVERLAP;
    }

    private static boolean hasShape(SceneQuery query) {
        return query.type() != SceneQuery.Type.RAY;
    }
}
