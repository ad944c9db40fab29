package dev.plumbline.inspectors.chart;

import dev.plumbline.core.EventKind;
import dev.plumbline.core.JointType;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import dev.plumbline.inspectors.ui.Present;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.Rotation;
import dev.plumbline.scene.Scene;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A figure that can be plotted. */
enum Measure {
    X(Choice.X, "position.x", "m"),
    Y(Choice.Y, "position.y", "m"),
    Z(Choice.Z, "position.z", "m"),
    VX(Choice.VX, "velocity.x", "m/s"),
    VY(Choice.VY, "velocity.y", "m/s"),
    VZ(Choice.VZ, "velocity.z", "m/s"),
    SPEED(Choice.SPEED, "speed", "m/s"),
    ROTATION_X(Choice.ROTATION, "rotation.x", "°"),
    ROTATION_Y(Choice.ROTATION, "rotation.y", "°"),
    ROTATION_Z(Choice.ROTATION, "rotation.z", "°"),
    SPIN(Choice.SPIN, "angular speed", "rad/s"),
    CONTACT_IMPULSE(Choice.IMPULSE, "contact impulse", "N·s"),
    GIVEN_IMPULSE(Choice.IMPULSE, "given impulse", "N·s"),
    DISTANCE(Choice.DISTANCE, "distance", "m"),
    TRAVEL(Choice.POSITION, "position", "m"),
    FORCE(Choice.LOAD, "force", "N"),
    TORQUE(Choice.LOAD, "torque", "N·m"),
    MOTOR_SPEED(Choice.MOTOR, "motor.speed", "m/s"),
    MOTOR_TARGET(Choice.MOTOR, "motor.target", "m");

    /** What has a measure. */
    enum Subject {
        THING,
        QUERY,
        JOINT
    }

    /** The measures that one button turns on. */
    enum Choice {
        X(Subject.THING, "x", "Position along X", false),
        Y(Subject.THING, "y", "Position along Y", true),
        Z(Subject.THING, "z", "Position along Z", false),
        VX(Subject.THING, "vx", "Velocity along X", false),
        VY(Subject.THING, "vy", "Velocity along Y", false),
        VZ(Subject.THING, "vz", "Velocity along Z", false),
        SPEED(Subject.THING, "Speed", "How fast it moves", true),
        ROTATION(Subject.THING, "Rotation", "Its three angles, as Properties has them", false),
        SPIN(Subject.THING, "Spin", "How fast it turns", false),
        IMPULSE(Subject.THING, "Impulse", "The sum of its contacts' impulses, and of those that it was given", false),
        DISTANCE(Subject.QUERY, "Hit distance", "How far a selected query gets before it is blocked", true),
        POSITION(
                Subject.JOINT,
                "Joint position",
                "A hinge's angle, or the travel of a slider or a distance joint",
                true),
        LOAD(Subject.JOINT, "Load", "The force and the torque that the joint carries", false),
        MOTOR(Subject.JOINT, "Motor", "The speed and the target that its motor is set to", true);

        final Subject subject;
        final String button;
        final String help;
        final boolean usual;

        Choice(Subject subject, String button, String help, boolean usual) {
            this.subject = subject;
            this.button = button;
            this.help = help;
            this.usual = usual;
        }
    }

    final Choice choice;
    final String key;
    private final String unit;

    Measure(Choice choice, String key, String unit) {
        this.choice = choice;
        this.key = key;
        this.unit = unit;
    }

    /** A hinge has degrees where other joints have metres. */
    String unit(Scene scene, String id) {
        Joint joint = choice == Choice.POSITION || choice == Choice.MOTOR
                ? scene.joints().find(id)
                : null;
        return joint != null && joint.type() == JointType.HINGE ? unit.replace("m", "°") : unit;
    }

    /** NaN while the thing is out of the world, the query meets nothing, or the joint is broken or has no such part. */
    double of(Scene scene, Frame frame, List<Action.Effect> actions, String id) {
        return switch (choice.subject) {
            case THING -> ofThing(scene, frame, actions, id);
            case JOINT -> ofJoint(scene.joints().find(id), frame, id);
            case QUERY -> {
                Frame.QueryResult result = frame.queries().get(id);
                Frame.QueryHit block = result == null ? null : result.block();
                yield block == null ? Double.NaN : block.distance();
            }
        };
    }

    private double ofThing(Scene scene, Frame frame, List<Action.Effect> actions, String id) {
        Vec3 position = Present.position(scene, frame, id);
        if (position == null) {
            return Double.NaN;
        }
        Frame.CharacterState character = frame.characters().get(id);
        Frame.BodyState body = frame.bodies().get(id);
        Vec3 velocity = character != null ? character.velocity() : body != null ? body.velocity() : Vec3.ZERO;
        return switch (this) {
            case X -> position.x();
            case Y -> position.y();
            case Z -> position.z();
            case VX -> velocity.x();
            case VY -> velocity.y();
            case VZ -> velocity.z();
            case ROTATION_X -> angles(scene, frame, id).x();
            case ROTATION_Y -> angles(scene, frame, id).y();
            case ROTATION_Z -> angles(scene, frame, id).z();
            case SPIN ->
                character != null
                        ? Double.NaN
                        : body == null ? 0 : body.angularVelocity().length();
            case CONTACT_IMPULSE ->
                frame.events().stream()
                        .filter(event -> event.kind() != EventKind.EXIT
                                && (event.a().equals(id) || event.b().equals(id)))
                        .mapToDouble(Frame.Event::impulse)
                        .sum();
            case GIVEN_IMPULSE ->
                actions.stream()
                        .filter(action -> action.target().equals(id))
                        .mapToDouble(action -> action instanceof Action.Impulse given
                                ? given.impulse().length()
                                : 0)
                        .sum();
            default -> velocity.length();
        };
    }

    private static Vec3 angles(Scene scene, Frame frame, String id) {
        Frame.CharacterState character = frame.characters().get(id);
        Frame.BodyState state = frame.stateOf(scene, id);
        Quat rotation = character != null ? character.rotation() : state != null ? state.rotation() : Quat.IDENTITY;
        return Rotation.of(rotation).angles();
    }

    private double ofJoint(@Nullable Joint joint, Frame frame, String id) {
        Frame.JointState state = frame.joints().get(id);
        if (state == null || (state.broken() && !frame.breaks().contains(id))) {
            return Double.NaN;
        }
        Joint.Motor motor = joint == null ? null : joint.motor();
        Double figure =
                switch (this) {
                    case TRAVEL -> state.position();
                    case FORCE -> Double.valueOf(state.force());
                    case TORQUE -> Double.valueOf(state.torque());
                    case MOTOR_SPEED -> motor == null ? null : Double.valueOf(motor.speed());
                    default -> motor == null ? null : motor.target();
                };
        return figure == null ? Double.NaN : figure;
    }
}
