package dev.plumbline.scene.json;

import dev.plumbline.core.JointType;
import dev.plumbline.scene.ColliderGroup;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.Marker;
import dev.plumbline.scene.SceneBehaviour;
import dev.plumbline.scene.SceneCharacter;
import dev.plumbline.scene.SceneQuery;
import java.io.IOException;
import java.util.List;
import java.util.function.BiFunction;

/** Reads the items other than bodies. */
final class ItemReader {
    private static final List<String> GROUP_KEYS = Keys.of("id loaded streamed properties");
    private static final List<String> BEHAVIOUR_KEYS = Keys.of("id use settings properties");
    private static final List<String> MARKER_KEYS = Keys.of("id position rotation group properties");
    private static final List<String> JOINT_KEYS =
            Keys.of("id type a b anchor anchorB axis limits spring motor properties");
    private static final List<String> CHARACTER_KEYS =
            Keys.of("id type shape position rotation radius height stepHeight maxSlope snapDistance "
                    + "pushForce mass jumpSpeed up walkSpeed crouchHeight innerBody layer mask properties");
    private static final List<String> QUERY_KEYS = Keys.of(
            "id type origin direction distance shape rotation attach layer mask ignore touch sensors maxTouches properties");

    private final JsonIn in;

    ItemReader(JsonIn in) {
        this.in = in;
    }

    ColliderGroup group() throws IOException {
        ColliderGroup group = ColliderGroup.of("");
        Keys keys = new Keys(in, GROUP_KEYS);
        while (keys.next()) {
            group = switch (keys.name()) {
                case "id" -> group.withId(in.text());
                case "loaded" -> group.withLoaded(in.flag());
                case "streamed" -> group.withStreamed(in.flag());
                case "properties" -> group.withProperties(in.free());
                default -> throw keys.unhandled();
            };
        }
        keys.require("id");
        return group;
    }

    Marker marker() throws IOException {
        Marker marker = Marker.of("");
        Keys keys = new Keys(in, MARKER_KEYS);
        while (keys.next()) {
            marker = switch (keys.name()) {
                case "id" -> marker.withId(in.text());
                case "position" -> marker.withPosition(in.vector());
                case "rotation" -> marker.withRotation(in.rotation());
                case "group" -> marker.withGroup(in.optional(in::name));
                case "properties" -> marker.withProperties(in.free());
                default -> throw keys.unhandled();
            };
        }
        keys.require("id");
        return marker;
    }

    SceneBehaviour behaviour() throws IOException {
        SceneBehaviour behaviour = SceneBehaviour.of("", "");
        Keys keys = new Keys(in, BEHAVIOUR_KEYS);
        while (keys.next()) {
            behaviour = switch (keys.name()) {
                case "id" -> behaviour.withId(in.text());
                case "use" -> behaviour.withUse(in.text());
                case "settings" -> behaviour.withSettings(in.free());
                case "properties" -> behaviour.withProperties(in.free());
                default -> throw keys.unhandled();
            };
        }
        keys.require("id", "use");
        return behaviour;
    }

    Joint joint() throws IOException {
        Joint joint = Joint.of("", JointType.BALL, "");
        Keys keys = new Keys(in, JOINT_KEYS);
        while (keys.next()) {
            joint = switch (keys.name()) {
                case "id" -> joint.withId(in.text());
                case "type" -> joint.withType(in.choice(joint.type()));
                case "a" -> joint.withA(in.text());
                case "b" -> joint.withB(in.optional(in::text));
                case "anchor" -> joint.withAnchor(in.optional(in::vector));
                case "anchorB" -> joint.withAnchorB(in.optional(in::vector));
                case "axis" -> joint.withAxis(in.vector());
                case "limits" -> joint.withLimits(in.optional(this::limits));
                case "spring" -> joint.withSpring(in.optional(() -> pair("frequency", "damping", Joint.Spring::new)));
                case "motor" -> joint.withMotor(in.optional(() -> pair("speed", "maxForce", Joint.Motor::new)));
                case "properties" -> joint.withProperties(in.free());
                default -> throw keys.unhandled();
            };
        }
        keys.require("id", "type", "a");
        return joint;
    }

    private Joint.Limits limits() throws IOException {
        double[] limits = in.numbers(2, 2, "a list of 2 numbers, [min, max]");
        return new Joint.Limits(limits[0], limits[1]);
    }

    /** An object of two numbers. */
    private <T> T pair(String first, String second, BiFunction<Double, Double, T> make) throws IOException {
        double[] values = new double[2];
        Keys keys = new Keys(in, List.of(first, second));
        while (keys.next()) {
            values[keys.name().equals(first) ? 0 : 1] = in.number();
        }
        keys.require(first, second);
        return make.apply(values[0], values[1]);
    }

    SceneCharacter character() throws IOException {
        SceneCharacter character = SceneCharacter.of("");
        Keys keys = new Keys(in, CHARACTER_KEYS);
        while (keys.next()) {
            character = switch (keys.name()) {
                case "id" -> character.withId(in.text());
                case "type" -> character.withType(in.choice(character.type()));
                case "shape" -> character.withShape(in.choice(character.shape()));
                case "position" -> character.withPosition(in.vector());
                case "rotation" -> character.withRotation(in.rotation());
                case "radius" -> character.withRadius(in.number());
                case "height" -> character.withHeight(in.number());
                case "stepHeight" -> character.withStepHeight(in.number());
                case "maxSlope" -> character.withMaxSlope(in.number());
                case "snapDistance" -> character.withSnapDistance(in.number());
                case "pushForce" -> character.withPushForce(in.number());
                case "mass" -> character.withMass(in.number());
                case "jumpSpeed" -> character.withJumpSpeed(in.number());
                case "up" -> character.withUp(in.vector());
                case "walkSpeed" -> character.withWalkSpeed(in.number());
                case "crouchHeight" -> character.withCrouchHeight(in.number());
                case "innerBody" -> character.withInnerBody(in.flag());
                case "layer" -> character.withLayer(in.name());
                case "mask" -> character.withMask(in.optional(in::names));
                case "properties" -> character.withProperties(in.free());
                default -> throw keys.unhandled();
            };
        }
        keys.require("id");
        return character;
    }

    SceneQuery query() throws IOException {
        SceneQuery query = SceneQuery.of("", SceneQuery.Type.RAY);
        Keys keys = new Keys(in, QUERY_KEYS);
        boolean typed = false;
        while (keys.next()) {
            query = switch (keys.name()) {
                case "id" -> query.withId(in.text());
                case "type" -> query.withType(in.choice(query.type()));
                case "origin" -> query.withOrigin(in.vector());
                case "direction" -> query.withDirection(in.vector());
                case "distance" -> query.withDistance(in.number());
                case "shape" -> query.withShape(ShapeJson.read(in));
                case "rotation" -> query.withRotation(in.rotation());
                case "attach" -> query.withAttach(in.optional(in::name));
                case "layer" -> query.withLayer(in.optional(in::name));
                case "mask" -> query.withMask(in.optional(in::names));
                case "ignore" -> query.withIgnore(in.names());
                case "touch" -> query.withTouch(in.names());
                case "sensors" -> query.withSensors(in.choice(query.sensors()));
                case "maxTouches" -> query.withMaxTouches(in.whole());
                case "properties" -> query.withProperties(in.free());
                default -> throw keys.unhandled();
            };
            typed |= keys.name().equals("type") && query.type().name().equalsIgnoreCase(in.parser.getText());
        }
        keys.require("id", "type");
        if (typed && query.type() == SceneQuery.Type.OVERLAP) {
            keys.refuse("direction", "an overlap has no direction; a sweep does");
            keys.refuse("distance", "an overlap has no distance; a sweep does");
        } else if (typed) {
            keys.require("direction", "distance");
        }
        if (typed && query.type() == SceneQuery.Type.RAY) {
            keys.refuse("shape", "a ray has no shape; a sweep does");
            keys.refuse("rotation", "a ray has no rotation; a sweep does");
        }
        return query;
    }
}
