package dev.plumbline.scene.field;

import static dev.plumbline.scene.field.Field.optional;
import static dev.plumbline.scene.field.Range.ANY;
import static dev.plumbline.scene.field.Range.NOT_NEGATIVE;
import static dev.plumbline.scene.field.Range.POSITIVE;
import static dev.plumbline.scene.field.ValueType.DIRECTION;
import static dev.plumbline.scene.field.ValueType.choice;
import static dev.plumbline.scene.field.ValueType.interval;
import static dev.plumbline.scene.field.ValueType.name;
import static dev.plumbline.scene.field.ValueType.number;
import static dev.plumbline.scene.field.ValueType.object;
import static dev.plumbline.scene.field.ValueType.vector;

import dev.plumbline.core.JointType;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.field.ValueType.Target;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The fields of a joint. Units are those of a joint that slides; a hinge and a ball have the ones for turning. */
public final class JointFields {
    /** A new spring has the blank's values. */
    public static final Table<Joint.Spring> SPRING = new Table<>(
            Joint.Spring.class,
            new Joint.Spring(2, 0.5),
            List.of(
                    RecordFields.value("frequency", number(Unit.HERTZ, POSITIVE), Joint.Spring::frequency)
                            .required()
                            .help("Higher is stiffer."),
                    RecordFields.value("damping", number(Unit.NONE, NOT_NEGATIVE), Joint.Spring::damping)
                            .required()
                            .help("0 swings for ever, and 1 just stops it swinging.")));

    public static final Table<Joint.Motor> MOTOR = new Table<>(
            Joint.Motor.class,
            new Joint.Motor(1, 1000),
            List.of(
                    RecordFields.value("speed", number(Unit.SPEED, ANY), Joint.Motor::speed)
                            .required()
                            .help("Below 0 runs it backwards. A joint that turns takes degrees a second."),
                    RecordFields.value(
                                    "maxForce", number(Unit.NEWTONS, NOT_NEGATIVE.unlimited()), Joint.Motor::maxForce)
                            .required()
                            .help("The most that it uses to reach that speed. A joint that turns takes a torque."),
                    RecordFields.optional("target", number(Unit.METRES, ANY), Joint.Motor::target)
                            .absence("it keeps going")
                            .help("An angle, travel or length. It goes there at no more than its speed, and holds.")));

    public static final Table<Joint> JOINT = new Table<>(
            Joint.class,
            Joint.of("", JointType.BALL, ""),
            List.of(
                    CommonFields.id(Joint::withId),
                    Field.of("type", choice(JointType.class), Joint::type, Joint::withType)
                            .required()
                            .help("The motion that it leaves free."),
                    Field.of("a", name(Target.BODY), Joint::a, Joint::withA)
                            .required()
                            .label("Body A")
                            .help("The body that it holds."),
                    optional("b", name(Target.BODY), Joint::b, Joint::withB)
                            .absence("the world")
                            .label("Body B")
                            .help("What it holds A to."),
                    Field.of("collide", ValueType.FLAG, Joint::collide, Joint::withCollide)
                            .help("Whether its two bodies collide with each other."),
                    optional("anchor", vector(Unit.METRES), Joint::anchor, Joint::withAnchor)
                            .absence("the position of a")
                            .help("In the world, as the scene is loaded."),
                    optional("anchorB", vector(Unit.METRES), Joint::anchorB, Joint::withAnchorB)
                            .onlyIf(
                                    "type",
                                    joint -> joint.type() == JointType.DISTANCE,
                                    "only a distance joint has a second anchor")
                            .absence("the position of b")
                            .label("Anchor B")
                            .help("The other end of a distance joint, in the world."),
                    Field.of("axis", DIRECTION, Joint::axis, Joint::withAxis)
                            .placed(Field.Placed.TURNED)
                            .shownIf(joint -> moves(joint) && joint.type() != JointType.DISTANCE)
                            .spelledOutIf(JointFields::usesAxis)
                            .help("A direction in the world, of any length."),
                    optional("limits", interval(Unit.METRES, ANY), Joint::limits, Joint::withLimits)
                            .onlyIf("type", JointFields::moves, "a fixed joint cannot have limits")
                            .help(Heading.DRIVE, "How far A may travel, or turn in degrees, relative to B."),
                    optional("twist", interval(Unit.DEGREES, ANY), Joint::twist, Joint::withTwist)
                            .onlyIf("type", joint -> joint.type() == JointType.BALL, "only a ball joint has a twist")
                            .help(Heading.DRIVE, "How far A may turn about the axis, relative to B."),
                    optional("spring", object(SPRING), Joint::spring, Joint::withSpring)
                            .shownIf(JointFields::moves)
                            .help(Heading.DRIVE, "Pulls it back to the pose that it was loaded in."),
                    optional("motor", object(MOTOR), Joint::motor, Joint::withMotor)
                            .onlyIf("type", JointFields::moves, "a fixed joint cannot have a motor")
                            .help(
                                    Heading.DRIVE,
                                    "Drives it at a steady speed, or to a target. A ball joint is turned about its axis."),
                    optional(
                                    "breakForce",
                                    number(Unit.NEWTONS, NOT_NEGATIVE.unlimited()),
                                    Joint::breakForce,
                                    Joint::withBreakForce)
                            .absence("never")
                            .help(Heading.BREAKING, "It breaks once its force passes this."),
                    optional(
                                    "breakTorque",
                                    number(Unit.NEWTON_METRES, NOT_NEGATIVE.unlimited()),
                                    Joint::breakTorque,
                                    Joint::withBreakTorque)
                            .absence("never")
                            .help(Heading.BREAKING, "It breaks once its torque about the anchor passes this."),
                    CommonFields.properties(Joint::withProperties)));

    /** A joint that an action adds may hold a character too, or a body that an action adds. */
    public static final Table<Joint> ADDED_JOINT = new Table<>(
            Joint.class,
            JOINT.blank(),
            JOINT.fields().stream()
                    .<Field<Joint, ?>>map(field -> switch (field.key()) {
                        case "a" -> Field.of("a", name(Target.BODY_OR_CHARACTER), Joint::a, Joint::withA);
                        case "b" -> optional("b", name(Target.BODY_OR_CHARACTER), Joint::b, Joint::withB);
                        default -> field;
                    })
                    .toList());

    public static final String NOT_A_CONE = "a ball joint's limits are [0, the cone's half angle], up to 180 degrees";
    public static final String NOT_LENGTHS = "a distance joint's limits are lengths, and must not be negative";

    private JointFields() {}

    public static boolean isNoCone(JointType type, Joint.@Nullable Limits limits) {
        return type == JointType.BALL && limits != null && (limits.min() != 0 || limits.max() > 180);
    }

    public static boolean isNoLengths(JointType type, Joint.@Nullable Limits limits) {
        return type == JointType.DISTANCE && limits != null && limits.min() < 0;
    }

    /** What a new motor starts as. */
    public static Joint.Motor firstMotor(JointType type) {
        return turns(type) ? new Joint.Motor(90, MOTOR.blank().maxForce()) : MOTOR.blank();
    }

    /** Whether its limits and its motor are in degrees, and not in metres. */
    public static boolean turns(JointType type) {
        return type == JointType.HINGE || type == JointType.BALL;
    }

    private static boolean moves(Joint joint) {
        return joint.type() != JointType.FIXED;
    }

    private static boolean usesAxis(Joint joint) {
        return switch (joint.type()) {
            case HINGE, SLIDER -> true;
            case BALL -> joint.limits() != null || joint.twist() != null || joint.motor() != null;
            case DISTANCE, FIXED -> false;
        };
    }
}
