package dev.plumbline.inspectors.properties;

import static dev.plumbline.inspectors.form.Fields.choice;
import static dev.plumbline.inspectors.form.Fields.flag;
import static dev.plumbline.inspectors.form.Fields.number;
import static dev.plumbline.inspectors.form.Fields.optional;
import static dev.plumbline.inspectors.form.Fields.present;
import static dev.plumbline.inspectors.form.Fields.rotation;
import static dev.plumbline.inspectors.form.Fields.vector;
import static dev.plumbline.inspectors.form.Rows.column;
import static dev.plumbline.inspectors.form.Rows.folded;
import static dev.plumbline.inspectors.form.Rows.section;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import dev.plumbline.inspectors.form.Controls;
import dev.plumbline.inspectors.form.Form;
import dev.plumbline.inspectors.form.ItemList;
import dev.plumbline.inspectors.form.Rows;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.MotionPath;
import dev.plumbline.scene.Rotation;
import dev.plumbline.scene.Rounding;
import dev.plumbline.scene.Shapes;
import dev.plumbline.scene.field.Unit;
import dev.plumbline.scene.text.Words;
import java.util.List;
import java.util.function.UnaryOperator;

/** The fields of a body and its path. */
final class BodyForms {
    private static final double SECONDS_BETWEEN_KEYS = 2;
    private static final Vec3 FIRST_TRAVEL = new Vec3(2, 0, 0);

    private BodyForms() {}

    static Form<Body> body(SceneLists lists) {
        Form<Body> identity = column(
                choice(
                        "Type",
                        BodyType.class,
                        "Static stays put. Kinematic is moved by a path, a spin or actions. Dynamic falls and is pushed.",
                        Body::type,
                        Body::withType),
                vector(
                        "Position",
                        Unit.METRES,
                        "Its origin. A path moves with it.",
                        Body::startPosition,
                        BodyForms::moved),
                rotation(Body::startRotation, BodyForms::turned),
                lists.group(Body::group, Body::withGroup));
        Form<Body> collision = column(
                lists.layer(Body::layer, Body::withLayer),
                lists.mask(Body::mask, Body::withMask),
                flag(
                        "Sensor",
                        "Reports what is inside it, and pushes nothing.",
                        Body::sensor,
                        (Body body, Boolean on) -> body.withSensor(on).withKillZone(on && body.killZone())),
                flag("Kill zone", "The audit takes a fall into it as meant.", Body::killZone, Body::withKillZone)
                        .when(Body::sensor),
                flag(
                        "Reference",
                        "Art to build over: drawn and snapped to, but never simulated, queried or exported as collision.",
                        Body::reference,
                        Body::withReference),
                number(
                        "Friction",
                        Unit.NONE,
                        "A pair has the geometric mean of its two.",
                        Body::friction,
                        Body::withFriction),
                number(
                        "Restitution",
                        Unit.NONE,
                        "Bounce, from 0 to 1. A pair has the larger of its two.",
                        Body::restitution,
                        Body::withRestitution));
        return column(
                identity,
                section("Shape", new ShapeForms(lists).any().of(Body::shape, Body::withShape)),
                section("Path", path()).when(body -> body.type() == BodyType.KINEMATIC),
                section("Collision", collision),
                folded("Motion", motion()),
                folded("Mass and damping", mass(lists)),
                ItemForms.properties(Body::withProperties));
    }

    private static Form<Body> motion() {
        return column(
                vector(
                        "Velocity",
                        Unit.SPEED,
                        "At the start. A kinematic body stays put, and carries what touches it, like a conveyor.",
                        Body::velocity,
                        Body::withVelocity),
                vector(
                        "Angular",
                        Unit.RADIANS_A_SECOND,
                        "Angular velocity at the start, about the world's axes.",
                        Body::angularVelocity,
                        Body::withAngularVelocity),
                flag(
                        "Continuous",
                        "ccd: however fast, it does not pass through moving bodies either.",
                        Body::ccd,
                        Body::withCcd));
    }

    private static Form<Body> mass(SceneLists lists) {
        return column(
                optional(
                        "Own mass",
                        "Give its mass, rather than have it follow from its density and volume.",
                        Body::mass,
                        (body, mass) -> body.withMass(mass)
                                .withDensity(Body.of(body.id(), body.shape()).density()),
                        body -> {
                            double mass = body.density()
                                    * Shapes.build(lists.scene(), body.shape()).volume();
                            return Math.max(Rounding.toDecimals(mass, 3), 0.001);
                        },
                        Rows.row("Mass", "What it weighs, whatever its size.", Controls.number(Unit.KILOGRAMS))),
                number("Density", Unit.DENSITY, "Water has 1000, wood about 600.", Body::density, Body::withDensity)
                        .when(body -> body.mass() == null),
                number(
                        "Gravity scale",
                        Unit.NONE,
                        "0 floats, and 1 falls as usual.",
                        Body::gravityScale,
                        Body::withGravityScale),
                number(
                        "Damping",
                        Unit.PER_SECOND,
                        "How fast its velocity dies away.",
                        Body::linearDamping,
                        Body::withLinearDamping),
                number(
                        "Turn damping",
                        Unit.PER_SECOND,
                        "How fast its angular velocity dies away.",
                        Body::angularDamping,
                        Body::withAngularDamping),
                flag("Lock rotation", "It moves, and never turns.", Body::lockRotation, Body::withLockRotation));
    }

    private static Form<Body> path() {
        Form<MotionPath> path = column(
                ItemList.of(
                                "key",
                                key -> Words.number(key.time(), 2) + " s   " + Words.coordinates(key.position()),
                                BodyForms::keyAfter,
                                key())
                        .of(MotionPath::keys, BodyForms::withKeys),
                choice(
                        "At the end",
                        MotionPath.Mode.class,
                        "Pingpong travels back, once stays, and loop teleports to the first key.",
                        MotionPath::mode,
                        MotionPath::withMode),
                choice(
                        "Ease",
                        MotionPath.Ease.class,
                        "Smooth starts and stops gently at each key.",
                        MotionPath::ease,
                        MotionPath::withEase),
                flag(
                        "Keys turn it",
                        "Each key has a rotation. Otherwise turning is left to the spin.",
                        keyed -> keyed.keys().get(0).rotation() != null,
                        (keyed, on) -> mapKeys(
                                keyed,
                                key -> new MotionPath.Key(key.time(), key.position(), on ? Rotation.NONE : null))),
                flag(
                        "Teleport",
                        "It has no velocity, so it knocks nothing away.",
                        MotionPath::teleport,
                        MotionPath::withTeleport),
                flag(
                        "Sweep",
                        "It stops at what blocks it, and its clock waits.",
                        MotionPath::sweep,
                        MotionPath::withSweep));
        return column(
                vector(
                        "Spin",
                        Unit.RADIANS_A_SECOND,
                        "Steady turning about the world's axes.",
                        Body::spin,
                        Body::withSpin),
                optional(
                        "Follows a path",
                        "It moves through a list of poses.",
                        Body::path,
                        (body, next) -> body.withPosition(body.startPosition()).withPath(next),
                        body -> MotionPath.of(List.of(
                                new MotionPath.Key(0, body.position(), null),
                                new MotionPath.Key(
                                        SECONDS_BETWEEN_KEYS, body.position().plus(FIRST_TRAVEL), null))),
                        path));
    }

    private static Form<MotionPath.Key> key() {
        return column(
                number(
                        "Time",
                        Unit.SECONDS,
                        "When it gets to this key. Times rise from 0.",
                        MotionPath.Key::time,
                        (key, time) -> new MotionPath.Key(time, key.position(), key.rotation())),
                vector(
                        "Place",
                        Unit.METRES,
                        "In the world.",
                        MotionPath.Key::position,
                        (key, at) -> new MotionPath.Key(key.time(), at, key.rotation())),
                present(
                        MotionPath.Key::rotation,
                        (key, turn) -> new MotionPath.Key(key.time(), key.position(), turn),
                        rotation()));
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
