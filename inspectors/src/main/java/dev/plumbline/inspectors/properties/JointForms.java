package dev.plumbline.inspectors.properties;

import static dev.plumbline.inspectors.form.Fields.number;
import static dev.plumbline.inspectors.form.Fields.optional;
import static dev.plumbline.inspectors.form.Rows.column;

import dev.plumbline.core.JointType;
import dev.plumbline.core.Vec3;
import dev.plumbline.inspectors.form.Form;
import dev.plumbline.scene.Action.ChangeJoint;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.Joint.Limits;
import dev.plumbline.scene.Joint.Motor;
import dev.plumbline.scene.field.JointFields;
import dev.plumbline.scene.field.RecordFields;
import dev.plumbline.scene.field.Table;
import dev.plumbline.scene.field.Unit;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The form of a joint. Its units follow its type. */
final class JointForms {
    private static final Map<Unit, Unit> TURNING =
            Map.of(Unit.METRES, Unit.DEGREES, Unit.SPEED, Unit.DEGREES_A_SECOND, Unit.NEWTONS, Unit.NEWTON_METRES);

    private static final double FIRST_STRENGTH = 10_000;

    private final SceneLists lists;

    private JointForms(SceneLists lists) {
        this.lists = lists;
    }

    static Form<Joint> joint(SceneLists lists) {
        return new JointForms(lists).joint();
    }

    private Form<Joint> joint() {
        TableForm<Joint> form = new TableForm<>(JointFields.JOINT, lists);
        Form<Limits> cone = number(
                "Half angle",
                Unit.DEGREES,
                "Of the cone about the axis.",
                Limits::max,
                (old, max) -> new Limits(0, max));
        Form<Limits> angles =
                new TableForm<>(JointFields.JOINT, lists).units(TURNING).row("limits");
        return form.via("type", Joint::type, JointForms::withType)
                .via("anchor", this::anchor, Joint::withAnchor)
                .via("anchorB", this::anchorB, Joint::withAnchorB)
                .with(
                        "limits",
                        column(
                                only(limits(cone), JointType.BALL),
                                only(limits(angles), JointType.HINGE),
                                only(limits(form.row("limits")), JointType.SLIDER, JointType.DISTANCE)))
                .with(
                        "motor",
                        column(
                                only(motor(true), JointType.BALL, JointType.HINGE),
                                only(motor(false), JointType.SLIDER, JointType.DISTANCE)))
                .with(
                        "twist",
                        optional(
                                JointFields.JOINT.field("twist"),
                                Joint::twist,
                                Joint::withTwist,
                                joint -> new Limits(-45, 45),
                                form.<Limits>row("twist")))
                .with(
                        "breakForce",
                        optional(
                                JointFields.JOINT.field("breakForce"),
                                Joint::breakForce,
                                Joint::withBreakForce,
                                joint -> FIRST_STRENGTH,
                                strength("Force", Unit.NEWTONS)))
                .with(
                        "breakTorque",
                        optional(
                                JointFields.JOINT.field("breakTorque"),
                                Joint::breakTorque,
                                Joint::withBreakTorque,
                                joint -> FIRST_STRENGTH,
                                strength("Torque", Unit.NEWTON_METRES)))
                .form();
    }

    private static Form<Double> strength(String label, Unit unit) {
        return number(label, unit, "The most that it bears.", value -> value, (old, value) -> value);
    }

    private static Form<Joint> only(Form<Joint> form, JointType... types) {
        return form.when(joint -> List.of(types).contains(joint.type()));
    }

    private Form<Joint> limits(Form<Limits> form) {
        return optional(JointFields.JOINT.field("limits"), Joint::limits, Joint::withLimits, this::firstLimits, form);
    }

    private Form<Joint> motor(boolean turns) {
        return optional(
                JointFields.JOINT.field("motor"),
                Joint::motor,
                Joint::withMotor,
                joint -> JointFields.firstMotor(joint.type()),
                motorRows(turns));
    }

    private Form<Motor> motorRows(boolean turns) {
        TableForm<Motor> form = new TableForm<>(JointFields.MOTOR, lists).units(turns ? TURNING : Map.of());
        return form.with(
                        "target",
                        optional(
                                "To a target",
                                JointFields.MOTOR.field("target").help(),
                                Motor::target,
                                (old, target) -> new Motor(old.speed(), old.maxForce(), target),
                                motor -> 0.0,
                                form.<Double>row("target")))
                .form();
    }

    /** The form of a set action on a joint, in that joint's units. */
    static Form<ChangeJoint> change(Table<ChangeJoint> table, SceneLists lists, Form<ChangeJoint> target) {
        JointForms forms = new JointForms(lists);
        return column(forms.change(table, target, true), forms.change(table, target, false));
    }

    private Form<ChangeJoint> change(Table<ChangeJoint> table, Form<ChangeJoint> target, boolean turns) {
        TableForm<ChangeJoint> form = new TableForm<>(table, lists).units(turns ? TURNING : Map.of());
        return form.with("joint", target)
                .with(
                        "motor",
                        optional(
                                "Set motor",
                                table.field("motor").help(),
                                ChangeJoint::motor,
                                (old, motor) -> RecordFields.with(old, "motor", motor),
                                set -> JointFields.firstMotor(typeOf(set)),
                                motorRows(turns)))
                .form()
                .when(set -> JointFields.turns(typeOf(set)) == turns);
    }

    private JointType typeOf(ChangeJoint set) {
        Joint joint = lists.scene().joints().find(set.target());
        return joint == null ? JointType.FIXED : joint.type();
    }

    /** Limits and a motor would mean something else in the units of another type. */
    private static Joint withType(Joint joint, JointType type) {
        return joint.withType(type)
                .withLimits(null)
                .withTwist(null)
                .withMotor(null)
                .withSpring(type == JointType.FIXED ? null : joint.spring())
                .withAnchorB(type == JointType.DISTANCE && joint.b() == null ? Vec3.Y : null);
    }

    private Limits firstLimits(Joint joint) {
        return switch (joint.type()) {
            case BALL -> new Limits(0, 45);
            case HINGE -> new Limits(-90, 90);
            case DISTANCE -> new Limits(0, Math.max(1, Math.ceil(anchor(joint).distanceTo(anchorB(joint)))));
            default -> new Limits(-1, 1);
        };
    }

    private Vec3 anchor(Joint joint) {
        return orPosition(joint.anchor(), joint.a());
    }

    private Vec3 anchorB(Joint joint) {
        return orPosition(joint.anchorB(), joint.b());
    }

    private Vec3 orPosition(@Nullable Vec3 anchor, @Nullable String id) {
        Body body = id == null ? null : lists.scene().bodies().find(id);
        return anchor != null ? anchor : body != null ? body.startPosition() : Vec3.ZERO;
    }
}
