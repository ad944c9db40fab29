package dev.plumbline.scene.condition;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Scene;
import java.util.List;
import java.util.stream.DoubleStream;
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
    static DoubleStream ofJoint(String name, Subject subject, Frame frame) {
        return subject.among(frame.joints())
                .flatMap(state -> Stream.ofNullable(
                        switch (name) {
                            case "force" -> Double.valueOf(state.force());
                            case "torque" -> Double.valueOf(state.torque());
                            default -> state.position();
                        }))
                .mapToDouble(Double::doubleValue);
    }

    static boolean isVector(String name) {
        return NAMES.indexOf(name) < 3;
    }

    /** None for a thing that is not in the world. A * leaves out static bodies, which are scenery. */
    DoubleStream of(Subject subject, Scene scene, Frame frame) {
        Stream<Frame.BodyState> bodies;
        if (subject.isAny()) {
            bodies = frame.bodies().values().stream().filter(state -> state.type() != BodyType.STATIC);
        } else {
            Body body = frame.definition(scene, subject.id());
            bodies = body == null ? subject.among(frame.bodies()) : Stream.ofNullable(frame.stateOf(body));
        }
        return DoubleStream.concat(
                bodies.mapToDouble(state -> pick(state.position(), state.velocity(), state.angularVelocity())),
                subject.among(frame.characters())
                        .mapToDouble(state -> pick(state.position(), state.velocity(), Vec3.ZERO)));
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
