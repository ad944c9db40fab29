package dev.plumbline.scene.condition;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Frame;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A number that a body or a character has, such as {@code position.y}.
 *
 * @param axis 0, 1 or 2 for a part of a vector, or -1 for a speed
 */
record Property(String name, int axis) {
    static final List<String> NAMES = List.of("position", "velocity", "angularVelocity", "speed", "angularSpeed");
    static final List<String> AXES = List.of("x", "y", "z");

    static final List<String> OF_JOINTS = List.of("position", "force", "torque");

    /** All that may follow an id's dot. */
    static final List<String> OFFERED = Stream.of(NAMES, OF_JOINTS, List.of("broken"))
            .flatMap(List::stream)
            .distinct()
            .toList();

    /** None for a joint that is not in the world, or has no such number. */
    static List<Sample> ofJoint(String name, Subject subject, TickView tick) {
        return subject.among(tick, tick.frame.joints())
                .map(Map.Entry::getValue)
                .flatMap(state -> Stream.ofNullable(
                                switch (name) {
                                    case "force" -> Double.valueOf(state.force());
                                    case "torque" -> Double.valueOf(state.torque());
                                    default -> state.position();
                                })
                        .map(value -> Sample.of(value, subject, state.id())))
                .toList();
    }

    static boolean isVector(String name) {
        return NAMES.indexOf(name) < 3;
    }

    /** None for a thing that is not in the world. A pattern leaves out static bodies, which are scenery. */
    List<Sample> of(Subject subject, TickView tick) {
        Stream<Frame.BodyState> bodies = subject.isPattern()
                ? subject.among(tick, tick.frame.bodies())
                        .map(Map.Entry::getValue)
                        .filter(state -> state.type() != BodyType.STATIC)
                : Stream.ofNullable(tick.stateOf(subject.id()));
        return Stream.concat(
                        bodies.map(state -> Sample.of(
                                pick(state.position(), state.velocity(), state.angularVelocity()),
                                subject,
                                state.id())),
                        subject.among(tick, tick.frame.characters())
                                .map(Map.Entry::getValue)
                                .map(state -> Sample.of(
                                        pick(state.position(), state.velocity(), Vec3.ZERO), subject, state.id())))
                .toList();
    }

    private double pick(Vec3 position, Vec3 velocity, Vec3 angularVelocity) {
        Vec3 vector = name.equals("position") ? position : name.startsWith("angular") ? angularVelocity : velocity;
        return switch (axis) {
            case 0 -> vector.x();
            case 1 -> vector.y();
            case 2 -> vector.z();
            default -> vector.length();
        };
    }
}
