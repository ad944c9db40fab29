package dev.plumbline.inspectors.properties;

import static dev.plumbline.inspectors.form.Fields.choice;
import static dev.plumbline.inspectors.form.Fields.name;
import static dev.plumbline.inspectors.form.Fields.nameOrNone;
import static dev.plumbline.inspectors.form.Fields.number;
import static dev.plumbline.inspectors.form.Fields.optional;
import static dev.plumbline.inspectors.form.Fields.vector;
import static dev.plumbline.inspectors.form.Rows.column;
import static dev.plumbline.inspectors.form.Rows.section;

import dev.plumbline.core.JointType;
import dev.plumbline.core.Vec3;
import dev.plumbline.inspectors.form.Form;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.Joint.Limits;
import dev.plumbline.scene.Joint.Motor;
import dev.plumbline.scene.Joint.Spring;
import dev.plumbline.scene.field.Unit;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The fields of a joint. Their units follow its type. */
final class JointForms {
    private final SceneLists lists;

    private JointForms(SceneLists lists) {
        this.lists = lists;
    }

    static Form<Joint> joint(SceneLists lists) {
        return new JointForms(lists).joint();
    }

    private Form<Joint> joint() {
        Form<Joint> range = column(
                only(limits(cone()), JointType.BALL),
                only(limits(between(Unit.DEGREES)), JointType.HINGE),
                only(limits(between(Unit.METRES)), JointType.SLIDER, JointType.DISTANCE),
                spring(),
                only(motor(Unit.DEGREES_A_SECOND, Unit.NEWTON_METRES, 90), JointType.HINGE),
                only(motor(Unit.SPEED, Unit.NEWTONS, 1), JointType.SLIDER, JointType.DISTANCE));
        return column(
                choice(
                        "Type",
                        JointType.class,
                        "The motion that it leaves free. Another type starts with no limits and no motor.",
                        Joint::type,
                        JointForms::withType),
                name("Body A", "The body that it holds.", lists::bodies).of(Joint::a, Joint::withA),
                nameOrNone("Body B", "the world", "What it holds A to.", lists::bodies, Joint::b, Joint::withB),
                vector("Anchor", Unit.METRES, "In the world, as the scene is loaded.", this::anchor, Joint::withAnchor),
                only(
                        vector(
                                "Anchor B",
                                Unit.METRES,
                                "The other end, in the world.",
                                this::anchorB,
                                Joint::withAnchorB),
                        JointType.DISTANCE),
                only(
                        vector(
                                "Axis",
                                Unit.NONE,
                                "A direction in the world, of any length.",
                                Joint::axis,
                                Joint::withAxis),
                        JointType.BALL,
                        JointType.HINGE,
                        JointType.SLIDER),
                section("Limits and drive", range).when(joint -> joint.type() != JointType.FIXED),
                ItemForms.properties(Joint::withProperties));
    }

    private static Form<Joint> only(Form<Joint> form, JointType... types) {
        return form.when(joint -> List.of(types).contains(joint.type()));
    }

    private Form<Joint> limits(Form<Limits> form) {
        return optional(
                "Limits",
                "How far A may turn or travel, relative to B.",
                Joint::limits,
                Joint::withLimits,
                this::firstLimits,
                form);
    }

    private static Form<Limits> cone() {
        return number(
                "Half angle",
                Unit.DEGREES,
                "Of the cone about the axis.",
                Limits::max,
                (old, max) -> new Limits(0, max));
    }

    private static Form<Limits> between(Unit unit) {
        return column(
                number("Min", unit, "The lower limit.", Limits::min, (old, min) -> new Limits(min, old.max())),
                number("Max", unit, "The upper limit.", Limits::max, (old, max) -> new Limits(old.min(), max)));
    }

    private static Form<Joint> spring() {
        Form<Spring> spring = column(
                number(
                        "Frequency",
                        Unit.HERTZ,
                        "Higher is stiffer.",
                        Spring::frequency,
                        (old, hertz) -> new Spring(hertz, old.damping())),
                number(
                        "Damping",
                        Unit.NONE,
                        "0 swings for ever, and 1 just stops it swinging.",
                        Spring::damping,
                        (old, ratio) -> new Spring(old.frequency(), ratio)));
        return optional(
                "Spring",
                "Pulls it back to the pose that it was loaded in.",
                Joint::spring,
                Joint::withSpring,
                joint -> new Spring(2, 0.5),
                spring);
    }

    private static Form<Joint> motor(Unit speed, Unit force, double firstSpeed) {
        Form<Motor> motor = column(
                number(
                        "Speed",
                        speed,
                        "Below 0 runs it backwards.",
                        Motor::speed,
                        (old, value) -> new Motor(value, old.maxForce())),
                number(
                        "Max force",
                        force,
                        "The most that it uses to reach that speed.",
                        Motor::maxForce,
                        (old, value) -> new Motor(old.speed(), value)));
        return optional(
                "Motor",
                "Drives it at a steady speed.",
                Joint::motor,
                Joint::withMotor,
                joint -> new Motor(firstSpeed, 1000),
                motor);
    }

    private static Joint withType(Joint joint, JointType type) {
        return joint.withType(type)
                .withLimits(null)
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
