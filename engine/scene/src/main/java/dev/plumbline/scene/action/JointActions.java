package dev.plumbline.scene.action;

import static dev.plumbline.scene.field.Field.UNCHANGED;
import static dev.plumbline.scene.field.RecordFields.optional;
import static dev.plumbline.scene.field.ValueType.interval;
import static dev.plumbline.scene.field.ValueType.object;

import dev.plumbline.core.JointType;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Action.ChangeJoint;
import dev.plumbline.scene.Action.Effect;
import dev.plumbline.scene.Action.RemoveJoint;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.field.Field;
import dev.plumbline.scene.field.JointFields;
import dev.plumbline.scene.field.Range;
import dev.plumbline.scene.field.RecordFields;
import dev.plumbline.scene.field.Unit;
import dev.plumbline.scene.field.ValueType;
import dev.plumbline.scene.field.ValueType.Target;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/** The kinds of action that are done to a joint. */
final class JointActions {
    private JointActions() {}

    static ActionKind<ChangeJoint> set() {
        ChangeJoint blank = new ChangeJoint("", null, null, null, null);
        List<Field<ChangeJoint, ?>> fields = List.of(
                joint(),
                removable("motor", object(JointFields.MOTOR), ChangeJoint::motor)
                        .help("Replaces its motor. One with no force is off."),
                removable("limits", interval(Unit.METRES, Range.ANY), ChangeJoint::limits)
                        .help("Replaces its limits, which still count from the pose at load."),
                removable("twist", interval(Unit.DEGREES, Range.ANY), ChangeJoint::twist)
                        .help("Replaces how far a ball joint may turn about its axis."),
                removable("spring", object(JointFields.SPRING), ChangeJoint::spring)
                        .help("Replaces its spring, which still pulls to the pose at load."),
                removable(
                                "breakForce",
                                ValueType.number(Unit.NEWTONS, Range.NOT_NEGATIVE.unlimited()),
                                ChangeJoint::breakForce)
                        .help("It breaks once its force passes this."),
                removable(
                                "breakTorque",
                                ValueType.number(Unit.NEWTON_METRES, Range.NOT_NEGATIVE.unlimited()),
                                ChangeJoint::breakTorque)
                        .help("It breaks once its torque passes this."),
                optional("collide", ValueType.FLAG, ChangeJoint::collide)
                        .absence(UNCHANGED)
                        .help("Whether its two bodies collide with each other."));
        return ActionKinds.kind(
                        "set",
                        blank,
                        ActionKinds.Visitor::setJoint,
                        (scene, id) -> example(scene.joints().require(id)),
                        fields)
                .refusing(
                        "motor",
                        onType((set, type) -> type == JointType.FIXED && set.motor() != null),
                        "%s is a fixed joint, which cannot have a motor")
                .refusing(
                        "limits",
                        onType((set, type) -> type == JointType.FIXED && set.limits() != null),
                        "%s is a fixed joint, which cannot have limits")
                .refusing(
                        "limits",
                        onType((set, type) -> JointFields.isNoCone(type, set.limits())),
                        JointFields.NOT_A_CONE)
                .refusing(
                        "limits",
                        onType((set, type) -> JointFields.isNoLengths(type, set.limits())),
                        JointFields.NOT_LENGTHS)
                .refusing(
                        "twist",
                        onType((set, type) -> type != JointType.BALL && set.twist() != null),
                        "%s is not a ball joint, so it has no twist")
                .refusing(
                        "",
                        (set, on) -> set.withTarget("").equals(blank),
                        "a set action on a joint needs one of \"motor\", \"limits\", \"twist\" and \"spring\"");
    }

    /** A key that a file gives as null to take its value away. */
    private static <V> Field<ChangeJoint, V> removable(
            String key, ValueType<V> type, Field.Getter<ChangeJoint, V> get) {
        return Field.<ChangeJoint, V>optional(key, type, get, (set, value) -> with(set, key, value, false))
                .notNull()
                .absence(UNCHANGED)
                .clearedBy(new Field.Clearing<>(set -> set.cleared().contains(key), set -> with(set, key, null, true)));
    }

    private static ChangeJoint with(ChangeJoint set, String key, @Nullable Object value, boolean clears) {
        Set<String> cleared = new HashSet<>(set.cleared());
        cleared.remove(key);
        if (clears) {
            cleared.add(key);
        }
        return RecordFields.with(RecordFields.with(set, key, value), "cleared", cleared);
    }

    static ActionKind<Action.AddJoint> add() {
        return ActionKinds.kind(
                "add",
                new Action.AddJoint(""),
                ActionKinds.Visitor::addJoint,
                (scene, id) -> new Action.AddJoint(id),
                List.of(joint()));
    }

    static ActionKind<Action.RestoreJoint> restore() {
        List<Field<Action.RestoreJoint, ?>> fields = List.of(
                joint(),
                RecordFields.value("state", ValueType.WORD, Action.RestoreJoint::state)
                        .required()
                        .help(WorldActions.STATE_HELP));
        return ActionKinds.kind(
                "restore",
                new Action.RestoreJoint("", ""),
                ActionKinds.Visitor::restoreJoint,
                (scene, id) -> new Action.RestoreJoint(id, "0"),
                fields);
    }

    static ActionKind<RemoveJoint> remove() {
        return ActionKinds.kind(
                "remove",
                new RemoveJoint(""),
                ActionKinds.Visitor::removeJoint,
                (scene, id) -> new RemoveJoint(id),
                List.of(joint()));
    }

    /** The usual label, "Target", would stand beside a motor's own. */
    private static <E extends Effect> Field<E, String> joint() {
        return ActionKinds.<E>target("joint", Target.JOINT).label("Joint");
    }

    private static ChangeJoint example(Joint joint) {
        if (joint.type() == JointType.FIXED) {
            return new ChangeJoint(joint.id(), null, null, null, JointFields.SPRING.blank());
        }
        Joint.Motor motor = Objects.requireNonNullElse(joint.motor(), JointFields.firstMotor(joint.type()));
        return new ChangeJoint(joint.id(), motor, null, null, null);
    }

    private static BiPredicate<ChangeJoint, ActionKind.Subject> onType(BiPredicate<ChangeJoint, JointType> isBroken) {
        return (set, on) -> on.item() instanceof Joint joint && isBroken.test(set, joint.type());
    }
}
