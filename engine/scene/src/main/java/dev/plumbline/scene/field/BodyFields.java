package dev.plumbline.scene.field;

import static dev.plumbline.scene.field.Field.optional;
import static dev.plumbline.scene.field.Range.ANY;
import static dev.plumbline.scene.field.Range.NOT_NEGATIVE;
import static dev.plumbline.scene.field.Range.POSITIVE;
import static dev.plumbline.scene.field.Range.between;
import static dev.plumbline.scene.field.ValueType.FLAG;
import static dev.plumbline.scene.field.ValueType.ROTATION;
import static dev.plumbline.scene.field.ValueType.choice;
import static dev.plumbline.scene.field.ValueType.number;
import static dev.plumbline.scene.field.ValueType.object;
import static dev.plumbline.scene.field.ValueType.objects;
import static dev.plumbline.scene.field.ValueType.vector;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.Combine;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Art;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.MotionPath;
import dev.plumbline.scene.Rotation;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.text.ModelFormats;
import java.util.List;
import java.util.Set;

/** The fields of a body and of its path. */
public final class BodyFields {
    public static final String MASS_OR_DENSITY = "a body has either \"density\" or \"mass\", not both";

    private static final String FIRST_RULE = "If both give a rule, the first of average, min, max and multiply wins.";

    public static final Table<MotionPath.Key> PATH_KEY = new Table<>(
            MotionPath.Key.class,
            new MotionPath.Key(Double.NaN, Vec3.ZERO, null),
            List.of(
                    RecordFields.value("time", number(Unit.SECONDS, ANY), MotionPath.Key::time)
                            .required()
                            .help("When it gets to this key. Times rise from 0."),
                    CommonFields.position(
                                    MotionPath.Key::position,
                                    (MotionPath.Key key, Vec3 at) -> new MotionPath.Key(key.time(), at, key.rotation()))
                            .required()
                            .label("Place"),
                    Field.<MotionPath.Key, Rotation>optional(
                                    "rotation",
                                    ROTATION,
                                    MotionPath.Key::rotation,
                                    (key, turn) -> new MotionPath.Key(key.time(), key.position(), turn))
                            .help(CommonFields.ROTATION_HELP)));

    public static final Table<MotionPath> PATH = new Table<>(
            MotionPath.class,
            MotionPath.of(List.of()),
            List.of(
                    Field.of("keys", objects(PATH_KEY), MotionPath::keys, MotionPath::withKeys)
                            .required()
                            .help("Its poses. The first overrides the body's own."),
                    Field.of("mode", choice(MotionPath.Mode.class), MotionPath::mode, MotionPath::withMode)
                            .label("At the end")
                            .help("Pingpong travels back, once stays, and loop teleports to the first key."),
                    Field.of("ease", choice(MotionPath.Ease.class), MotionPath::ease, MotionPath::withEase)
                            .help("Smooth starts and stops gently at each key."),
                    Field.of("teleport", FLAG, MotionPath::teleport, MotionPath::withTeleport)
                            .help("It has no velocity, so it knocks nothing away."),
                    Field.of("sweep", FLAG, MotionPath::sweep, MotionPath::withSweep)
                            .help("It stops at what blocks it, and its clock waits.")));

    public static final Table<Art> ART = new Table<>(
            Art.class,
            Art.of(""),
            List.of(
                    Field.of("model", ValueType.FILE, Art::model, Art::withModel)
                            .required()
                            .help("A " + ModelFormats.FILE + ". A scene file gives its path from the scene's folder."),
                    optional("node", ValueType.WORD, Art::node, Art::withNode)
                            .absence("the whole model")
                            .help("The name of the one mesh node or object to show. Its origin is then the body's."),
                    Field.of("scale", vector(Unit.NONE), Art::scale, Art::withScale)
                            .help("Along the body's axes. A negative factor mirrors.")));

    public static final Table<Body> BODY = new Table<>(
            Body.class,
            Body.of("", new ShapeDef.Sphere(1)),
            List.of(
                    CommonFields.id(Body::withId),
                    Field.of("shape", ValueType.SHAPE, Body::shape, Body::withShape)
                            .required()
                            .shownIf(body -> body.art() == null)
                            .help(Heading.SHAPE, "A shape in the body's frame, or the name of one."),
                    Field.of("type", choice(BodyType.class), Body::type, Body::withType)
                            .help(
                                    "Static stays put. Kinematic is moved by a path, a spin or actions. Dynamic falls and is pushed."),
                    optional(
                                    "parent",
                                    ValueType.name(ValueType.Target.ANY_BODY_OR_CHARACTER),
                                    Body::parent,
                                    Body::withParent)
                            .help(
                                    "The body or character that it rides on. A file then gives its pose in that one's frame."),
                    CommonFields.position(Body::position, Body::withPosition)
                            .help("The origin of its shape, which need not be its centre of mass."),
                    CommonFields.rotation(Body::rotation, Body::withRotation),
                    Field.of("velocity", vector(Unit.SPEED), Body::velocity, Body::withVelocity)
                            .placed(Field.Placed.TURNED)
                            .help(
                                    Heading.MOTION,
                                    "At the start. A kinematic body stays put, and carries what touches it, like a conveyor."),
                    Field.of(
                                    "angularVelocity",
                                    vector(Unit.RADIANS_A_SECOND),
                                    Body::angularVelocity,
                                    Body::withAngularVelocity)
                            .placed(Field.Placed.TURNED)
                            .label("Angular")
                            .help(Heading.MOTION, "Angular velocity at the start, about the world's axes."),
                    Field.of("sensor", FLAG, Body::sensor, Body::withSensor)
                            .help(Heading.COLLISION, "Reports what is inside it, and pushes nothing."),
                    Field.of("killZone", FLAG, Body::killZone, Body::withKillZone)
                            .onlyIf("sensor", Body::sensor, "only a sensor can be a kill zone")
                            .help(Heading.COLLISION, "The audit takes a fall into it as meant."),
                    Field.of("reference", FLAG, Body::reference, Body::withReference)
                            .help(
                                    Heading.COLLISION,
                                    "Art to build over: drawn and snapped to, but never simulated, queried or exported as collision."),
                    Field.of("decoration", FLAG, Body::decoration, Body::withDecoration)
                            .onlyIf("reference", Body::reference, "only a reference body can be decoration")
                            .help(
                                    Heading.COLLISION,
                                    "Art that is meant to have no collision. The audit lets it be walked through."),
                    optional("art", object(ART), Body::art, Body::withArt)
                            .onlyIf("reference", Body::reference, "only a reference body can show a model")
                            .shownIf(body -> body.art() != null)
                            .label("Model")
                            .help(
                                    Heading.ART,
                                    "The model that it is drawn as. Its shape stands in while that is missing."),
                    CommonFields.layer(Body::layer, Body::withLayer),
                    CommonFields.mask(Heading.COLLISION, Body::mask, Body::withMask),
                    CommonFields.group(Body::group, Body::withGroup),
                    Field.of("density", number(Unit.DENSITY, POSITIVE), Body::density, Body::withDensity)
                            .usedIf(body -> body.mass() == null)
                            .help(Heading.MASS, "Water has 1000, wood about 600."),
                    optional("mass", number(Unit.KILOGRAMS, POSITIVE.unlimited()), Body::mass, Body::withMass)
                            .notNull()
                            .help(Heading.MASS, "What it weighs, whatever its size. It stands in place of a density."),
                    optional("centreOfMass", vector(Unit.METRES), Body::centreOfMass, Body::withCentreOfMass)
                            .placed(Field.Placed.SCALED)
                            .label("Centre")
                            .absence("that of its shape")
                            .help(Heading.MASS, "Its centre of mass, in its own frame. A low one keeps a car upright."),
                    Field.of("friction", number(Unit.NONE, NOT_NEGATIVE), Body::friction, Body::withFriction)
                            .help(
                                    Heading.COLLISION,
                                    "A pair has the geometric mean of its two, unless one gives a rule."),
                    optional("frictionCombine", choice(Combine.class), Body::frictionCombine, Body::withFrictionCombine)
                            .label("Friction rule")
                            .absence("the usual one")
                            .help(Heading.COLLISION, "How a pair's two frictions make one. " + FIRST_RULE),
                    Field.of("restitution", number(Unit.NONE, between(0, 1)), Body::restitution, Body::withRestitution)
                            .help(
                                    Heading.COLLISION,
                                    "Bounce, from 0 to 1. A pair has the larger of its two, unless one gives a rule."),
                    optional(
                                    "restitutionCombine",
                                    choice(Combine.class),
                                    Body::restitutionCombine,
                                    Body::withRestitutionCombine)
                            .label("Bounce rule")
                            .absence("the usual one")
                            .help(Heading.COLLISION, "How a pair's two restitutions make one. " + FIRST_RULE),
                    Field.of(
                                    "rollingResistance",
                                    number(Unit.NONE, NOT_NEGATIVE),
                                    Body::rollingResistance,
                                    Body::withRollingResistance)
                            .label("Rolling drag")
                            .help(
                                    Heading.COLLISION,
                                    "Rolling resistance: a torque of this × normal force × radius. A pair has the larger of its two."),
                    Field.of(
                                    "linearDamping",
                                    number(Unit.PER_SECOND, NOT_NEGATIVE),
                                    Body::linearDamping,
                                    Body::withLinearDamping)
                            .label("Damping")
                            .help(Heading.MASS, "How fast its velocity dies away."),
                    Field.of(
                                    "angularDamping",
                                    number(Unit.PER_SECOND, NOT_NEGATIVE),
                                    Body::angularDamping,
                                    Body::withAngularDamping)
                            .label("Turn damping")
                            .help(Heading.MASS, "How fast its angular velocity dies away."),
                    Field.of("gravityScale", number(Unit.NONE, ANY), Body::gravityScale, Body::withGravityScale)
                            .help(Heading.MASS, "0 floats, and 1 falls as usual."),
                    Field.of("lockRotation", FLAG, Body::lockRotation, Body::withLockRotation)
                            .help(Heading.MASS, "It moves, and never turns."),
                    Field.of("ccd", FLAG, Body::ccd, Body::withCcd)
                            .label("Continuous")
                            .help(Heading.MOTION, "ccd: however fast, it does not pass through moving bodies either."),
                    Field.of("spin", vector(Unit.RADIANS_A_SECOND), Body::spin, Body::withSpin)
                            .placed(Field.Placed.TURNED)
                            .shownIf(BodyFields::isKinematic)
                            .help(Heading.PATH, "A kinematic body's steady turning about the world's axes."),
                    optional("path", object(PATH), Body::path, Body::withPath)
                            .shownIf(BodyFields::isKinematic)
                            .label("Follows a path")
                            .help(Heading.PATH, "A kinematic body moves through a list of poses."),
                    CommonFields.properties(Body::withProperties)));

    /** The keys that a set action holds as an override. It has places of its own for type, velocities, layer and mask. */
    public static final List<String> SET_BY_OVERRIDE = BODY.keys().stream()
            .filter(key -> !Set.of("id", "position", "rotation", "reference", "decoration", "art")
                    .contains(key))
            .filter(key -> !Set.of("type", "velocity", "angularVelocity", "layer", "mask")
                    .contains(key))
            .toList();

    private BodyFields() {}

    private static boolean isKinematic(Body body) {
        return body.type() == BodyType.KINEMATIC;
    }
}
