package dev.plumbline.scene.action;

import static dev.plumbline.scene.field.Field.UNCHANGED;
import static dev.plumbline.scene.field.RecordFields.optional;
import static dev.plumbline.scene.field.ValueType.interval;
import static dev.plumbline.scene.field.ValueType.object;

import dev.plumbline.core.JointType;
import dev.plumbline.scene.Action.ChangeJoint;
import dev.plumbline.scene.Action.Effect;
import dev.plumbline.scene.Action.RemoveJoint;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.field.Field;
import dev.plumbline.scene.field.JointFields;
import dev.plumbline.scene.field.Range;
import dev.plumbline.scene.field.Unit;
import dev.plumbline.scene.field.ValueType.Target;
import java.util.List;
import java.util.Objects;
import java.util.function.BiPredicate;

/** The kinds of action that are done to a joint. */
final class JointActions {
    private JointActions() {}

    static ActionKind<ChangeJoint> set() {
        ChangeJoint blank = new ChangeJoint("", null, null, null, null);
        List<Field<ChangeJoint, ?>> fields = List.of(
                joint(),
                optional("motor", object(JointFields.MOTOR), ChangeJoint::motor)
                        .absence(UNCHANGED)
                        .help("Replaces its motor. One with no force is off."),
                optional("limits", interval(Unit.METRES, Range.ANY), ChangeJoint::limits)
                        .absence(UNCHANGED)
                        .help("Replaces its limits, which still count from the pose at load."),
                optional("twist", interval(Unit.DEGREES, Range.ANY), ChangeJoint::twist)
                        .absence(UNCHANGED)
                        .help("Replaces how far a ball joint may turn about its axis."),
                optional("spring", object(JointFields.SPRING), ChangeJoint::spring)
                        .absence(UNCHANGED)
                        .help("Replaces its spring, which still pulls to the pose at load."));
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
