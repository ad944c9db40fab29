package dev.plumbline.inspectors.properties;

import static dev.plumbline.inspectors.form.Fields.choice;
import static dev.plumbline.inspectors.form.Fields.count;
import static dev.plumbline.inspectors.form.Fields.flag;
import static dev.plumbline.inspectors.form.Fields.name;
import static dev.plumbline.inspectors.form.Fields.optional;
import static dev.plumbline.inspectors.form.Fields.present;
import static dev.plumbline.inspectors.form.Fields.rotation;
import static dev.plumbline.inspectors.form.Fields.variant;
import static dev.plumbline.inspectors.form.Rows.column;
import static dev.plumbline.inspectors.form.Rows.row;

import dev.plumbline.core.Vec3;
import dev.plumbline.inspectors.form.Controls;
import dev.plumbline.inspectors.form.Fields;
import dev.plumbline.inspectors.form.Form;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Action.Add;
import dev.plumbline.scene.Action.Change;
import dev.plumbline.scene.Action.ChangeJoint;
import dev.plumbline.scene.Action.Effect;
import dev.plumbline.scene.Action.Jump;
import dev.plumbline.scene.Action.Move;
import dev.plumbline.scene.Rotation;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.action.ActionKind;
import dev.plumbline.scene.action.ActionKinds;
import dev.plumbline.scene.edit.ActionEdits;
import dev.plumbline.scene.field.Table;
import dev.plumbline.scene.field.Unit;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** The form of every kind of action. Its rows come from the kind's table, except for those described here. */
public final class ActionForms {
    /** How a move says where to. */
    private enum Goal {
        TO_A_POSITION,
        BY_A_DISTANCE,
        TURN_ONLY
    }

    private ActionForms() {}

    /** The form of an action in the given scene. */
    public static Form<Action> action(Supplier<Scene> scene) {
        SceneLists lists = new SceneLists(scene);
        List<Form<Effect>> kinds = new ArrayList<>();
        ActionKinds.ALL.forEach(kind -> kinds.add(form(kind, lists)));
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
                Fields.<Action>flag(
                                "At load",
                                "It is done as the scene loads, so tick 0 already shows it.",
                                Action::atLoad,
                                (action, on) -> new Action(1, 1, action.effect(), on))
                        .when(action -> action.until() == 1),
                column(kinds).of(Action::effect, Action::withEffect));
    }

    private static <E extends Effect> Form<Effect> form(ActionKind<E> kind, SceneLists lists) {
        Class<E> type = kind.table().type();
        if (type == Add.class) {
            return variant(Add.class, add(lists));
        }
        if (type == Action.Ask.class) {
            return variant(Action.Ask.class, ask(lists));
        } else if (!kind.hasTarget()) {
            return variant(type, new TableForm<>(kind.table(), lists).form());
        }
        Form<E> target = name(
                        kind.target().label(),
                        kind.target().help(),
                        () -> SceneLists.ids(ActionEdits.targets(lists.scene(), kind)))
                .of(Effect::target, (old, id) -> type.cast(old.withTarget(id)));
        if (type == Move.class) {
            return column(variant(type, target), variant(Move.class, move()));
        } else if (type == ChangeJoint.class) {
            return changeJoint(kind, target, lists);
        } else if (type == Jump.class) {
            return column(variant(type, target), variant(Jump.class, jump(lists)));
        } else if (type == Change.class) {
            return column(variant(type, target), variant(Change.class, set(lists)));
        }
        return variant(
                type,
                new TableForm<>(kind.table(), lists)
                        .with(kind.target().key(), target)
                        .form());
    }

    @SuppressWarnings("unchecked") // The caller has checked the kind's class.
    private static Form<Effect> changeJoint(ActionKind<?> kind, Form<?> target, SceneLists lists) {
        return variant(
                ChangeJoint.class,
                JointForms.change((Table<ChangeJoint>) kind.table(), lists, (Form<ChangeJoint>) target));
    }

    private static Form<Change> set(SceneLists lists) {
        return SetForm.of(ActionKinds.SET.table(), lists)
                .with(ActionKinds.SET.target().key(), column(List.<Form<Change>>of()))
                .form();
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
                        (m, to) -> new Move(m.target(), to, null, m.rotation(), m.teleport(), m.sweep(), m.alone()),
                        Controls.vector("Position", "In the world.", Unit.METRES)),
                present(
                        Move::by,
                        (m, by) -> new Move(m.target(), null, by, m.rotation(), m.teleport(), m.sweep(), m.alone()),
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
                flag("Sweep", "It stops before the first body that blocks it.", Move::sweep, Move::withSweep),
                flag(
                        "Alone",
                        "It is teleported, and the bodies joined to it stay where they are.",
                        Move::alone,
                        Move::withAlone));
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
                move.sweep(),
                move.alone());
    }

    private static Form<Add> add(SceneLists lists) {
        return column(
                row("Name", "The id of the new body.", Controls.text("")).of(Add::target, Add::withTarget),
                BodyForms.body(lists).of(Add::body, (old, body) -> new Add(body)));
    }

    private static Form<Action.Ask> ask(SceneLists lists) {
        return new TableForm<>(ActionKinds.ASK.table(), lists)
                .with(
                        "query",
                        column(
                                row("Name", "What its answer is listed as.", Controls.text(""))
                                        .of(Action.Ask::target, Action.Ask::withTarget),
                                ItemForms.query(lists)
                                        .of(
                                                Action.Ask::query,
                                                (old, query) ->
                                                        new Action.Ask(query, old.nearest(), old.measureDepth()))))
                .form();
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
