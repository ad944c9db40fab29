package dev.plumbline.inspectors.properties;

import static dev.plumbline.inspectors.form.Fields.flag;
import static dev.plumbline.inspectors.form.Fields.optional;
import static dev.plumbline.inspectors.form.Fields.present;
import static dev.plumbline.inspectors.form.Fields.rotation;
import static dev.plumbline.inspectors.form.Rows.column;

import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import dev.plumbline.inspectors.form.Controls;
import dev.plumbline.inspectors.form.Form;
import dev.plumbline.inspectors.form.ItemList;
import dev.plumbline.inspectors.form.Rows;
import dev.plumbline.scene.Art;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.MotionPath;
import dev.plumbline.scene.Rotation;
import dev.plumbline.scene.Rounding;
import dev.plumbline.scene.Shapes;
import dev.plumbline.scene.edit.ShapeKind;
import dev.plumbline.scene.edit.Sizes;
import dev.plumbline.scene.field.BodyFields;
import dev.plumbline.scene.text.Words;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;

/** The form of a body and its path. */
final class BodyForms {
    private static final double SECONDS_BETWEEN_KEYS = 2;
    private static final Vec3 FIRST_TRAVEL = new Vec3(2, 0, 0);

    private BodyForms() {}

    static Form<Body> body(SceneLists lists) {
        return table(lists).form();
    }

    /** The mass that a body has, or that its density gives it, to a gram. */
    static double mass(SceneLists lists, Body body) {
        Double given = body.mass();
        double mass = body.density() * Shapes.build(lists.scene(), body.shape()).volume();
        return given != null ? given : Math.max(Math.rint(mass * 1000), 1) / 1000;
    }

    static TableForm<Body> table(SceneLists lists) {
        TableForm<Body> form = new TableForm<>(BodyFields.BODY, lists);
        return form.leading("layer", "mask", "mass", "density", "centreOfMass", "gravityScale")
                .via("shape", Body::shape, (body, shape) -> ShapeKind.reshaped(lists.scene(), body, shape))
                .via("position", Body::startPosition, BodyForms::moved)
                .via("rotation", Body::startRotation, BodyForms::turned)
                .with("art", art(lists))
                .with(
                        "mass",
                        optional(
                                "Own mass",
                                "Give its mass, rather than have it follow from its density and volume.",
                                Body::mass,
                                Body::withMass,
                                body -> mass(lists, body),
                                form.row("mass")))
                .with(
                        "path",
                        optional(
                                BodyFields.BODY.field("path"),
                                Body::path,
                                (body, next) ->
                                        body.withPosition(body.startPosition()).withPath(next),
                                body -> MotionPath.of(List.of(
                                        new MotionPath.Key(0, body.position(), null),
                                        new MotionPath.Key(
                                                SECONDS_BETWEEN_KEYS,
                                                body.position().plus(FIRST_TRAVEL),
                                                null))),
                                path(lists)))
                .with(
                        "centreOfMass",
                        optional(
                                "Own centre",
                                "Give its centre of mass, rather than have it follow from its shape.",
                                Body::centreOfMass,
                                Body::withCentreOfMass,
                                body -> Rounding.tidy(Shapes.build(lists.scene(), body.shape())
                                        .centreOfMass()),
                                form.row("centreOfMass")));
    }

    /** A body gets a model by an import, and not here. Its box follows the scale. */
    private static Form<Body> art(SceneLists lists) {
        TableForm<Art> form = new TableForm<>(BodyFields.ART, lists);
        form.with(
                "node",
                Rows.row("Node", BodyFields.ART.field("node").help(), Controls.text("the whole model"))
                        .of(
                                art -> Objects.requireNonNullElse(art.node(), ""),
                                (art, name) -> art.withNode(name.isEmpty() ? null : name)));
        return present(Body::art, (body, art) -> Sizes.withArt(lists.scene(), body, art), form.form());
    }

    private static Form<MotionPath> path(SceneLists lists) {
        Form<MotionPath.Key> keyForm = new TableForm<>(BodyFields.PATH_KEY, lists)
                .with(
                        "rotation",
                        present(
                                MotionPath.Key::rotation,
                                (key, turn) -> new MotionPath.Key(key.time(), key.position(), turn),
                                rotation()))
                .form();
        Form<MotionPath> keys = ItemList.of(
                        "key",
                        key -> Words.number(key.time(), 2) + " s   " + Words.coordinates(key.position()),
                        BodyForms::keyAfter,
                        keyForm)
                .of(MotionPath::keys, BodyForms::withKeys);
        Form<MotionPath> turning = flag(
                "Keys turn it",
                "Each key has a rotation. Otherwise turning is left to the spin.",
                keyed -> keyed.keys().get(0).rotation() != null,
                (keyed, on) -> mapKeys(
                        keyed, key -> new MotionPath.Key(key.time(), key.position(), on ? Rotation.NONE : null)));
        return new TableForm<>(BodyFields.PATH, lists)
                .with("keys", column(keys, turning))
                .form();
    }

    /** Halfway to the next key, or else as far again beyond the last. */
    private static MotionPath.Key keyAfter(List<MotionPath.Key> keys, int index) {
        MotionPath.Key key = keys.get(index);
        if (index + 1 < keys.size()) {
            MotionPath.Key next = keys.get(index + 1);
            return new MotionPath.Key(
                    (key.time() + next.time()) / 2,
                    key.position().plus(next.position()).times(0.5),
                    key.rotation());
        }
        Vec3 travel = index == 0
                ? FIRST_TRAVEL
                : key.position().minus(keys.get(index - 1).position());
        return new MotionPath.Key(
                key.time() + SECONDS_BETWEEN_KEYS, key.position().plus(travel), key.rotation());
    }

    /** When the first key is removed, the path starts at the next. */
    private static MotionPath withKeys(MotionPath path, List<MotionPath.Key> keys) {
        double start = keys.size() < path.keys().size() && !keys.isEmpty()
                ? keys.get(0).time()
                : 0;
        return mapKeys(
                path.withKeys(keys), key -> new MotionPath.Key(key.time() - start, key.position(), key.rotation()));
    }

    private static Body moved(Body body, Vec3 to) {
        MotionPath path = body.path();
        Vec3 from = body.startPosition();
        return body.withPosition(to)
                .withPath(
                        path == null
                                ? null
                                : mapKeys(
                                        path,
                                        key -> new MotionPath.Key(
                                                key.time(),
                                                key.position().minus(from).plus(to),
                                                key.rotation())));
    }

    private static Body turned(Body body, Rotation to) {
        MotionPath path = body.path();
        Rotation from = body.startRotation();
        Quat turn = to.quat().times(from.quat().inverse());
        UnaryOperator<MotionPath.Key> turnKey = key -> {
            Rotation own = key.rotation();
            return own == null
                    ? key
                    : new MotionPath.Key(
                            key.time(), key.position(), own.equals(from) ? to : Rotation.of(turn.times(own.quat())));
        };
        return body.withRotation(to).withPath(path == null ? null : mapKeys(path, turnKey));
    }

    private static MotionPath mapKeys(MotionPath path, UnaryOperator<MotionPath.Key> change) {
        return path.withKeys(path.keys().stream().map(change).toList());
    }
}
