package dev.plumbline.scene.field;

import static dev.plumbline.scene.field.Field.optional;
import static dev.plumbline.scene.field.Range.NOT_NEGATIVE;
import static dev.plumbline.scene.field.Range.POSITIVE;
import static dev.plumbline.scene.field.Range.between;
import static dev.plumbline.scene.field.ValueType.FLAG;
import static dev.plumbline.scene.field.ValueType.JSON;
import static dev.plumbline.scene.field.ValueType.TEXT;
import static dev.plumbline.scene.field.ValueType.WORD;
import static dev.plumbline.scene.field.ValueType.name;
import static dev.plumbline.scene.field.ValueType.number;
import static dev.plumbline.scene.field.ValueType.vector;

import dev.plumbline.core.Vec3;
import dev.plumbline.scene.AcceptedFinding;
import dev.plumbline.scene.ColliderGroup;
import dev.plumbline.scene.Instance;
import dev.plumbline.scene.Marker;
import dev.plumbline.scene.SceneBehaviour;
import dev.plumbline.scene.Settings;
import dev.plumbline.scene.Streaming;
import dev.plumbline.scene.field.ValueType.Target;
import java.util.List;
import java.util.Locale;

/** The fields of the settings, and of the other small parts of a scene. */
public final class SceneFields {
    public static final Table<Settings> SETTINGS = new Table<>(
            Settings.class,
            Settings.defaults(),
            List.of(
                    Field.of("gravity", vector(Unit.ACCELERATION), Settings::gravity, Settings::withGravity)
                            .help("Y is up."),
                    Field.of(
                                    "tickRate",
                                    number(Unit.HERTZ, between(0.001, 1_000_000)),
                                    Settings::tickRate,
                                    Settings::withTickRate)
                            .help("Ticks a second."),
                    Field.of("sleep", FLAG, Settings::sleep, Settings::withSleep)
                            .help("Bodies at rest cost nothing until they are woken."),
                    Field.of(
                                    "sleepSpeed",
                                    number(Unit.SPEED, NOT_NEGATIVE),
                                    Settings::sleepSpeed,
                                    Settings::withSleepSpeed)
                            .help("Bodies that stay slower than this for half a second fall asleep."),
                    Field.of(
                                    "bounceSpeed",
                                    number(Unit.SPEED, NOT_NEGATIVE),
                                    Settings::bounceSpeed,
                                    Settings::withBounceSpeed)
                            .help("Slower impacts do not bounce, so that a bouncing body comes to rest."),
                    Field.of("guardActions", FLAG, Settings::guardActions, Settings::withGuardActions)
                            .help(
                                    "An action on a body that is out of the world is skipped with a warning. Off, it is done, as a game's call is.")));

    public static final Table<Streaming> STREAMING = new Table<>(
            Streaming.class,
            new Streaming("", 0),
            List.of(
                    RecordFields.value("follow", name(Target.BODY_OR_CHARACTER), Streaming::follow)
                            .required()
                            .label("Follows")
                            .help("The character or body at the centre."),
                    RecordFields.value("radius", number(Unit.METRES, POSITIVE), Streaming::radius)
                            .required()
                            .help("A streamed group is loaded within this, and unloaded beyond 1.25 times this.")));

    public static final Table<ColliderGroup> GROUP = new Table<>(
            ColliderGroup.class,
            ColliderGroup.of(""),
            List.of(
                    CommonFields.id(ColliderGroup::withId),
                    Field.of("loaded", FLAG, ColliderGroup::loaded, ColliderGroup::withLoaded)
                            .help("Whether its members are in the world at the start."),
                    Field.of("streamed", FLAG, ColliderGroup::streamed, ColliderGroup::withStreamed)
                            .help("It is loaded while near what the scene's streaming follows, and not by actions."),
                    CommonFields.properties(ColliderGroup::withProperties)));

    public static final Table<Marker> MARKER = new Table<>(
            Marker.class,
            Marker.of(""),
            List.of(
                    CommonFields.id(Marker::withId),
                    CommonFields.position(Marker::position, Marker::withPosition),
                    CommonFields.rotation(Marker::rotation, Marker::withRotation),
                    CommonFields.group(Marker::group, Marker::withGroup),
                    CommonFields.properties(Marker::withProperties)));

    /** An instance's overrides are no field, since their keys are those of other tables. */
    public static final Table<Instance> INSTANCE = new Table<>(
            Instance.class,
            Instance.of("", ""),
            List.of(
                    CommonFields.id(Instance::withId),
                    Field.of("prefab", WORD, Instance::prefab, Instance::withPrefab)
                            .required()
                            .help("The name of the prefab that it places."),
                    CommonFields.position(Instance::position, Instance::withPosition)
                            .help("Where the prefab's origin goes."),
                    CommonFields.rotation(Instance::rotation, Instance::withRotation),
                    Field.of("scale", number(Unit.NONE, POSITIVE), Instance::scale, Instance::withScale)
                            .help("The factor of all lengths. Speeds, forces and given masses stay."),
                    CommonFields.group(Instance::group, Instance::withGroup),
                    CommonFields.properties(Instance::withProperties)));

    public static final Table<SceneBehaviour> BEHAVIOUR = new Table<>(
            SceneBehaviour.class,
            SceneBehaviour.of("", ""),
            List.of(
                    CommonFields.id(SceneBehaviour::withId),
                    Field.of("use", WORD, SceneBehaviour::use, SceneBehaviour::withUse)
                            .required()
                            .help("The name of an installed script, such as laser, door or patrol."),
                    optional("settings", JSON, SceneBehaviour::settings, SceneBehaviour::withSettings)
                            .notNull()
                            .help("What the script is given."),
                    CommonFields.properties(SceneBehaviour::withProperties)));

    public static final Table<AcceptedFinding> ACCEPTED = new Table<>(
            AcceptedFinding.class,
            new AcceptedFinding("", Vec3.ZERO, ""),
            List.of(
                    Field.of(
                                    "kind",
                                    TEXT,
                                    AcceptedFinding::kind,
                                    (AcceptedFinding old, String kind) -> new AcceptedFinding(
                                            kind.toLowerCase(Locale.ROOT), old.position(), old.note()))
                            .required()
                            .help("The kind of finding."),
                    CommonFields.position(
                                    AcceptedFinding::position,
                                    (AcceptedFinding old, Vec3 at) -> new AcceptedFinding(old.kind(), at, old.note()))
                            .required(),
                    RecordFields.value("note", TEXT, AcceptedFinding::note).help("For people.")));

    private SceneFields() {}
}
