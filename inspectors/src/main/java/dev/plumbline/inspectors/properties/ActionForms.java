package dev.plumbline.inspectors.properties;

import static dev.plumbline.inspectors.form.Fields.choice;
import static dev.plumbline.inspectors.form.Fields.count;
import static dev.plumbline.inspectors.form.Fields.flag;
import static dev.plumbline.inspectors.form.Fields.name;
import static dev.plumbline.inspectors.form.Fields.nameOrNone;
import static dev.plumbline.inspectors.form.Fields.number;
import static dev.plumbline.inspectors.form.Fields.optional;
import static dev.plumbline.inspectors.form.Fields.present;
import static dev.plumbline.inspectors.form.Fields.rotation;
import static dev.plumbline.inspectors.form.Fields.variant;
import static dev.plumbline.inspectors.form.Fields.vector;
import static dev.plumbline.inspectors.form.Rows.column;
import static dev.plumbline.inspectors.form.Rows.row;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.Vec3;
import dev.plumbline.inspectors.form.Controls;
import dev.plumbline.inspectors.form.Form;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Action.Add;
import dev.plumbline.scene.Action.Change;
import dev.plumbline.scene.Action.Effect;
import dev.plumbline.scene.Action.Impulse;
import dev.plumbline.scene.Action.Jump;
import dev.plumbline.scene.Action.Move;
import dev.plumbline.scene.Action.Resize;
import dev.plumbline.scene.Action.Walk;
import dev.plumbline.scene.Rotation;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.edit.ActionKind;
import dev.plumbline.scene.field.Unit;
import java.util.List;
import java.util.function.Supplier;

/** The fields of every kind of action. */
public final class ActionForms {
    /** How a move says where to. */
    private enum Goal {
        TO_A_POSITION,
        BY_A_DISTANCE,
        TURN_ONLY
    }

    private ActionForms() {}

    /** The form of an action, given the scene and the action that is being shown. */
    public static Form<Action> action(Supplier<Scene> scene, Supplier<Action> shown) {
        SceneLists lists = new SceneLists(scene);
        Supplier<List<String>> targets =
                () -> ActionKind.of(shown.get().effect()).targets(scene.get());
        Form<Effect> effect = column(
                name("Target", "What it is done to.", targets)
                        .of(Effect::target, Effect::withTarget)
                        .when(any -> !(any instanceof Add)),
                variant(Move.class, move()),
                variant(Change.class, change(lists)),
                variant(Impulse.class, impulse()),
                variant(Add.class, add(lists)),
                variant(
                        Walk.class,
                        vector(
                                "Velocity",
                                Unit.SPEED,
                                "Held until its next walk.",
                                Walk::velocity,
                                (walk, v) -> new Walk(walk.target(), v))),
                variant(Jump.class, jump(lists)),
                variant(
                        Resize.class,
                        number(
                                "Height",
                                Unit.METRES,
                                "It does nothing where there is no room.",
                                Resize::height,
                                (old, h) -> new Resize(old.target(), h))));
        return column(
                count(
                        "Tick",
                        "When it is done, from 1 up.",
                        Action::tick,
                        (action, tick) -> action.withTicks(tick, tick + action.until() - action.tick())),
                count(
                        "Until",
                        "It is done again each tick through this one.",
                        Action::until,
                        (action, until) -> action.withTicks(action.tick(), until)),
                effect.of(Action::effect, Action::withEffect));
    }

    private static Form<Move> move() {
        return column(
                choice(
                        "Move",
                        Goal.class,
                        "To a place in the world, or by a displacement.",
                        ActionForms::goal,
                        ActionForms::withGoal),
                present(
                        Move::position,
                        (m, to) -> new Move(m.target(), to, null, m.rotation(), m.teleport(), m.sweep()),
                        Controls.vector("Position", "In the world.", Unit.METRES)),
                present(
                        Move::by,
                        (m, by) -> new Move(m.target(), null, by, m.rotation(), m.teleport(), m.sweep()),
                        Controls.vector("By", "Each tick, in the world's axes.", Unit.METRES)),
                optional(
                        "Turn",
                        "Sets its rotation too.",
                        Move::rotation,
                        Move::withRotation,
                        move -> Rotation.NONE,
                        rotation()),
                flag(
                        "Teleport",
                        "It gains no velocity, so it knocks nothing away.",
                        Move::teleport,
                        Move::withTeleport),
                flag("Sweep", "It stops before the first body that blocks it.", Move::sweep, Move::withSweep));
    }

    private static Goal goal(Move move) {
        return move.position() != null ? Goal.TO_A_POSITION : move.by() != null ? Goal.BY_A_DISTANCE : Goal.TURN_ONLY;
    }

    private static Move withGoal(Move move, Goal goal) {
        return new Move(
                move.target(),
                goal == Goal.TO_A_POSITION ? Vec3.ZERO : null,
                goal == Goal.BY_A_DISTANCE ? Vec3.X : null,
                goal == Goal.TURN_ONLY && move.rotation() == null ? Rotation.NONE : move.rotation(),
                move.teleport(),
                move.sweep());
    }

    private static Form<Change> change(SceneLists lists) {
        return column(
                optional(
                        "Set type",
                        "Makes it static, kinematic or dynamic.",
                        Change::type,
                        (c, type) ->
                                new Change(c.target(), type, c.velocity(), c.angularVelocity(), c.layer(), c.mask()),
                        c -> BodyType.KINEMATIC,
                        row("Type", "Its new type.", Controls.choice(BodyType.class))),
                optional(
                        "Set velocity",
                        "Replaces its velocity.",
                        Change::velocity,
                        (c, v) -> new Change(c.target(), c.type(), v, c.angularVelocity(), c.layer(), c.mask()),
                        c -> Vec3.ZERO,
                        Controls.vector("Velocity", "In the world's axes.", Unit.SPEED)),
                optional(
                        "Set angular",
                        "Replaces its angular velocity.",
                        Change::angularVelocity,
                        (c, w) -> new Change(c.target(), c.type(), c.velocity(), w, c.layer(), c.mask()),
                        c -> Vec3.ZERO,
                        Controls.vector("Angular", "About the world's axes.", Unit.RADIANS_A_SECOND)),
                nameOrNone(
                        "Layer",
                        "unchanged",
                        "Its new layer.",
                        lists::layers,
                        Change::layer,
                        (c, layer) ->
                                new Change(c.target(), c.type(), c.velocity(), c.angularVelocity(), layer, c.mask())),
                optional(
                        "Set mask",
                        "Replaces the layers that it deals with.",
                        Change::mask,
                        (c, mask) ->
                                new Change(c.target(), c.type(), c.velocity(), c.angularVelocity(), c.layer(), mask),
                        c -> lists.layers(),
                        lists.mask()));
    }

    private static Form<Impulse> impulse() {
        return column(
                vector(
                        "Impulse",
                        Unit.IMPULSE,
                        "Mass times the change in velocity.",
                        Impulse::impulse,
                        (old, push) -> new Impulse(old.target(), push, old.point())),
                optional(
                        "At a point",
                        "Otherwise it acts at the centre of mass, and turns nothing.",
                        Impulse::point,
                        (old, point) -> new Impulse(old.target(), old.impulse(), point),
                        old -> Vec3.ZERO,
                        Controls.vector("Point", "In the world.", Unit.METRES)));
    }

    private static Form<Add> add(SceneLists lists) {
        return column(
                row("Name", "The id of the new body.", Controls.text("")).of(Add::target, Add::withTarget),
                BodyForms.body(lists).of(Add::body, (old, body) -> new Add(body)));
    }

    private static Form<Jump> jump(SceneLists lists) {
        return optional(
                "Own speed",
                "Otherwise it jumps at the character's jump speed.",
                Jump::speed,
                (jump, speed) -> new Jump(jump.target(), speed),
                jump -> lists.scene().characters().require(jump.target()).jumpSpeed(),
                row("Speed", "Upwards, relative to its ground.", Controls.number(Unit.SPEED)));
    }
}
