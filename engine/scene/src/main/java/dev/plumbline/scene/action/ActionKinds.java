package dev.plumbline.scene.action;

import static dev.plumbline.scene.field.Field.UNCHANGED;
import static dev.plumbline.scene.field.RecordFields.optional;
import static dev.plumbline.scene.field.RecordFields.value;
import static dev.plumbline.scene.field.ValueType.FLAG;
import static dev.plumbline.scene.field.ValueType.vector;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Action.Add;
import dev.plumbline.scene.Action.Change;
import dev.plumbline.scene.Action.ChangeJoint;
import dev.plumbline.scene.Action.Effect;
import dev.plumbline.scene.Action.Force;
import dev.plumbline.scene.Action.Impulse;
import dev.plumbline.scene.Action.Jump;
import dev.plumbline.scene.Action.Load;
import dev.plumbline.scene.Action.Move;
import dev.plumbline.scene.Action.Remove;
import dev.plumbline.scene.Action.RemoveJoint;
import dev.plumbline.scene.Action.Resize;
import dev.plumbline.scene.Action.Unload;
import dev.plumbline.scene.Action.Walk;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.ColliderGroup;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneCharacter;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.field.BodyFields;
import dev.plumbline.scene.field.Field;
import dev.plumbline.scene.field.RecordFields;
import dev.plumbline.scene.field.Table;
import dev.plumbline.scene.field.Unit;
import dev.plumbline.scene.field.ValueType;
import dev.plumbline.scene.field.ValueType.Target;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Every kind of action. A new one needs a method of the visitor, so the compiler names whatever does not handle it. */
public final class ActionKinds {
    /** Does something for each kind of action. */
    public interface Visitor {
        void move(Move move);

        void set(Change set);

        void impulse(Impulse impulse);

        void force(Force force);

        void add(Add add);

        void remove(Remove remove);

        void setJoint(ChangeJoint set);

        void removeJoint(RemoveJoint remove);

        void load(Load load);

        void unload(Unload unload);

        void walk(Walk walk);

        void jump(Jump jump);

        void resize(Resize resize);

        void addJoint(Action.AddJoint add);

        void addCharacter(Action.AddCharacter add);

        void removeCharacter(Action.RemoveCharacter remove);

        void advance(Action.Advance advance);

        void restore(Action.Restore restore);

        void restoreJoint(Action.RestoreJoint restore);

        void ignore(Action.Ignore ignore);

        void wake(Action.Wake wake);

        void seek(Action.Seek seek);

        void follow(Action.Follow follow);

        void setSettings(Action.ChangeSettings set);

        void setMatrix(Action.ChangeMatrix set);

        void ask(Action.Ask ask);
    }

    public static final ActionKind<Change> SET = set();

    public static final ActionKind<Action.Ask> ASK = WorldActions.ask();

    /** In the order of the editor's menu. */
    public static final List<ActionKind<?>> ALL = List.of(
            move(),
            SET,
            impulse(),
            force(),
            add(),
            kind(
                    "remove",
                    new Remove(""),
                    Visitor::remove,
                    (scene, id) -> new Remove(id),
                    List.of(target("body", Target.BODY_OR_ADDED))),
            JointActions.set(),
            JointActions.add(),
            JointActions.remove(),
            group("load", Load::new, Visitor::load),
            group("unload", Unload::new, Visitor::unload),
            CharacterActions.walk(),
            CharacterActions.jump(),
            CharacterActions.resize(),
            CharacterActions.add(),
            CharacterActions.remove(),
            CharacterActions.advance(),
            WorldActions.ignore(),
            WorldActions.wake(),
            WorldActions.seek(),
            WorldActions.follow(),
            WorldActions.settings(),
            WorldActions.matrix(),
            ASK,
            WorldActions.restore(),
            JointActions.restore());

    private static final Map<Class<?>, ActionKind<?>> BY_TYPE =
            ALL.stream().collect(Collectors.toMap(kind -> kind.table().type(), kind -> kind));

    private ActionKinds() {}

    public static ActionKind<?> of(Effect effect) {
        ActionKind<?> kind = BY_TYPE.get(effect.getClass());
        if (kind == null) {
            throw new IllegalStateException(
                    "ActionKinds.ALL lacks " + effect.getClass().getSimpleName());
        }
        return kind;
    }

    /** Calls the visitor's method for the action's kind. It allocates nothing. */
    public static void visit(Effect effect, Visitor visitor) {
        of(effect).accept(effect, visitor);
    }

    private static ActionKind<Move> move() {
        List<Field<Move, ?>> fields = List.of(
                target("body", Target.BODY_OR_CHARACTER),
                optional("position", vector(Unit.METRES), Move::position).help("Where to move to, in the world."),
                optional("by", vector(Unit.METRES), (Move move) -> move.by())
                        .help("How far to move each tick, in the world's axes."),
                Field.optional("rotation", ValueType.ROTATION, Move::rotation, Move::withRotation)
                        .help("Its new rotation."),
                value("teleport", FLAG, Move::teleport).help("It gains no velocity, so it knocks nothing away."),
                value("sweep", FLAG, Move::sweep).help("It stops before the first body that blocks it."),
                value("alone", FLAG, Move::alone)
                        .help("It is teleported, and the bodies joined to it stay where they are."));
        return kind(
                        "move",
                        new Move("", null, null, null, false, false),
                        Visitor::move,
                        (scene, id) -> Move.by(id, Vec3.X),
                        fields)
                .saying(Map.of("position", "to"))
                .refusing(
                        "by",
                        (move, on) -> move.position() != null && move.by() != null,
                        "a move has either \"position\" or \"by\", not both")
                .refusing(
                        "",
                        (move, on) -> move.position() == null && move.by() == null && move.rotation() == null,
                        "a move needs \"position\", \"by\" or \"rotation\"")
                .refusing(
                        "body",
                        (move, on) -> on.item() instanceof Body body && body.path() != null,
                        "%s has a path, so an action cannot move it")
                .refusing(
                        "alone",
                        (move, on) -> move.alone() && move.sweep(),
                        "a move has either \"alone\" or \"sweep\", not both")
                .refusing(
                        "alone",
                        (move, on) -> move.alone() && on.item() instanceof SceneCharacter,
                        "%s is a character, not a body")
                .refusing(
                        "sweep",
                        (move, on) -> move.sweep() && on.hasMesh().getAsBoolean(),
                        "%s has a mesh, and a mesh cannot be swept");
    }

    private static ActionKind<Change> set() {
        Change blank = Change.of("");
        Stream<Field<Change, ?>> own = Stream.of(
                target("body", Target.BODY_OR_CHARACTER),
                optional("type", ValueType.choice(BodyType.class), Change::type)
                        .absence(UNCHANGED)
                        .help("Makes it static, kinematic or dynamic."),
                optional("velocity", vector(Unit.SPEED), Change::velocity)
                        .absence(UNCHANGED)
                        .help("Its new velocity, in the world's axes."),
                optional("angularVelocity", vector(Unit.RADIANS_A_SECOND), Change::angularVelocity)
                        .absence(UNCHANGED)
                        .label("Angular")
                        .help("Its new angular velocity, about the world's axes."),
                optional("layer", ValueType.name(Target.LAYER), Change::layer)
                        .absence(UNCHANGED)
                        .help("Its new layer."),
                optional("mask", ValueType.names(Target.LAYER), Change::mask)
                        .absence(UNCHANGED)
                        .help("Replaces the layers that it deals with."),
                optional("enabled", FLAG, Change::enabled)
                        .absence(UNCHANGED)
                        .help("Switches it on or off. While off, it is out of the world with its children."));
        List<Field<Change, ?>> fields = Stream.concat(own, SetFields.ofBody()).toList();
        return kind(
                        "set",
                        blank,
                        Visitor::set,
                        (scene, id) -> new Change(id, null, Vec3.ZERO, null, null, null),
                        fields)
                .saying(Map.of("angularVelocity", "angular velocity", "path", "path", "centreOfMass", "centre of mass"))
                .refusing(
                        "body",
                        (set, on) -> on.item() instanceof SceneCharacter
                                && (set.type() != null
                                        || set.angularVelocity() != null
                                        || !set.others().keys().isEmpty()),
                        "%s is a character, not a body")
                .refusing(
                        "type",
                        (set, on) ->
                                set.type() == BodyType.DYNAMIC && on.hasMesh().getAsBoolean(),
                        "%s has a mesh, so it cannot be made dynamic")
                .refusing(
                        "shape",
                        (set, on) -> set.sets("shape")
                                && set.type() == null
                                && on.item() instanceof Body body
                                && body.type() == BodyType.DYNAMIC
                                && on.hasMesh().getAsBoolean(),
                        "%s is dynamic, so it cannot be given a mesh")
                .refusing("mass", (set, on) -> set.sets("mass") && set.sets("density"), BodyFields.MASS_OR_DENSITY)
                .refusing(
                        "parent",
                        (set, on) -> set.target().equals(set.values().parent()),
                        "%s cannot be its own parent")
                .refusing(
                        "",
                        (set, on) -> set.withTarget("").equals(blank),
                        "a set action needs one of a body's keys, such as \"type\", \"velocity\" or \"friction\"");
    }

    private static ActionKind<Impulse> impulse() {
        List<Field<Impulse, ?>> fields = List.of(
                target("body", Target.BODY_OR_CHARACTER),
                value("impulse", vector(Unit.IMPULSE), Impulse::impulse)
                        .required()
                        .help("Mass times the change in velocity."),
                optional("point", vector(Unit.METRES), Impulse::point)
                        .box("At a point")
                        .absence("the centre of mass")
                        .help("Where it acts, in the world."),
                optional("angularImpulse", vector(Unit.ANGULAR_IMPULSE), Impulse::angularImpulse)
                        .box("Turn")
                        .label("Angular")
                        .help("Inertia times the change in angular velocity, about the world's axes."));
        return kind(
                        "impulse",
                        new Impulse("", Vec3.ZERO, null),
                        Visitor::impulse,
                        (scene, id) -> new Impulse(id, Vec3.Y.times(100), null),
                        fields)
                .saying(Map.of("impulse", "of", "point", "at", "angularImpulse", "and angular"))
                .refusing(
                        "angularImpulse",
                        (impulse, on) -> impulse.angularImpulse() != null && on.item() instanceof SceneCharacter,
                        "%s is a character, which nothing turns");
    }

    private static ActionKind<Force> force() {
        List<Field<Force, ?>> fields = List.of(
                target("body", Target.BODY_OR_CHARACTER),
                optional("force", vector(Unit.NEWTONS), Force::force)
                        .box("Push")
                        .help("It acts all through the tick, as gravity does."),
                optional("point", vector(Unit.METRES), Force::point)
                        .box("At a point")
                        .absence("the centre of mass")
                        .help("Where the force acts, in the world."),
                optional("torque", vector(Unit.NEWTON_METRES), Force::torque)
                        .box("Turn")
                        .help("It acts all through the tick, about the world's axes."));
        return kind(
                        "force",
                        new Force("", null, null, null),
                        Visitor::force,
                        (scene, id) -> new Force(id, Vec3.Y.times(100), null, null),
                        fields)
                .saying(Map.of("force", "of", "point", "at"))
                .refusing(
                        "",
                        (force, on) -> force.force() == null && force.torque() == null,
                        "a force action needs \"force\" or \"torque\"")
                .refusing(
                        "point",
                        (force, on) -> force.point() != null && force.force() == null && force.torque() != null,
                        "a torque has no point; give \"force\" too, or leave it out")
                .refusing(
                        "torque",
                        (force, on) -> force.torque() != null && on.item() instanceof SceneCharacter,
                        "%s is a character, which nothing turns");
    }

    private static ActionKind<Add> add() {
        Body box = Body.of("", new ShapeDef.Box(0.5, 0.5, 0.5))
                .withType(BodyType.DYNAMIC)
                .withPosition(Vec3.Y.times(3));
        List<Field<Add, ?>> fields = List.of(value("body", ValueType.object(BodyFields.BODY), Add::body)
                .required()
                .help("The new body."));
        return kind(
                "add", new Add(BodyFields.BODY.blank()), Visitor::add, (scene, id) -> new Add(box.withId(id)), fields);
    }

    private static <E extends Effect> ActionKind<E> group(
            String word, Function<String, E> make, BiConsumer<Visitor, E> visit) {
        return kind(word, make.apply(""), visit, (scene, id) -> make.apply(id), List.of(target("group", Target.GROUP)))
                .refusing(
                        "group",
                        (effect, on) -> on.guarded() && on.item() instanceof ColliderGroup group && group.streamed(),
                        "%s is streamed, so actions cannot load or unload it");
    }

    /** The id that an action is done to. */
    static <E extends Effect> Field<E, String> target(String key, Target target) {
        return Field.<E, String>of(
                        key, ValueType.name(target), Effect::target, (old, id) -> RecordFields.with(old, "target", id))
                .required()
                .label("Target")
                .help("What it is done to.");
    }

    /** Takes in {@code blank} the default of each key, and a stand-in for each required one. */
    @SuppressWarnings("unchecked") // An action's class is a record, so it has no subclass.
    static <E extends Effect> ActionKind<E> kind(
            String word,
            E blank,
            BiConsumer<Visitor, E> visit,
            BiFunction<Scene, String, E> example,
            List<Field<E, ?>> fields) {
        Table<E> table = new Table<>((Class<E>) blank.getClass(), blank, fields);
        return new ActionKind<>(word, table, visit, example, List.of(), Map.of());
    }
}
