package dev.plumbline.scene.json;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.MotionPath;
import dev.plumbline.scene.Rotation;
import java.io.IOException;
import java.util.List;

/** Reads a body and its path. */
final class BodyReader {
    private static final List<String> KEYS = Keys.of(
            "id shape type position rotation velocity angularVelocity sensor killZone reference layer mask group "
                    + "density mass friction restitution linearDamping angularDamping gravityScale lockRotation ccd spin path properties");
    private static final List<String> PATH_KEYS = Keys.of("keys mode ease teleport sweep");
    private static final List<String> KEY_KEYS = Keys.of("time position rotation");

    static final Body BLANK = Body.of("", ShapeJson.STAND_IN);

    private BodyReader() {}

    static Body read(JsonIn in) throws IOException {
        // What bodies have in common is gathered apart from what they do not, so that they can share it.
        Body common = BLANK;
        Body own = BLANK;
        Keys keys = new Keys(in, KEYS);
        while (keys.next()) {
            switch (keys.name()) {
                case "id" -> own = own.withId(in.text());
                case "shape" -> own = own.withShape(ShapeJson.read(in));
                case "position" -> own = own.withPosition(in.vector());
                case "rotation" -> own = own.withRotation(in.rotation());
                default -> common = field(in, keys, common);
            }
        }
        keys.require("id", "shape");
        if (keys.has("density")) {
            keys.refuse("mass", "a body has either \"density\" or \"mass\", not both");
        }
        return in.share(common)
                .withId(own.id())
                .withShape(own.shape())
                .withPosition(own.position())
                .withRotation(own.rotation());
    }

    private static Body field(JsonIn in, Keys keys, Body body) throws IOException {
        return switch (keys.name()) {
            case "type" -> body.withType(in.choice(BodyType.STATIC));
            case "velocity" -> body.withVelocity(in.vector());
            case "angularVelocity" -> body.withAngularVelocity(in.vector());
            case "sensor" -> body.withSensor(in.flag());
            case "killZone" -> body.withKillZone(in.flag());
            case "reference" -> body.withReference(in.flag());
            case "layer" -> body.withLayer(in.name());
            case "mask" -> body.withMask(in.optional(in::names));
            case "group" -> body.withGroup(in.optional(in::name));
            case "density" -> body.withDensity(in.number());
            case "mass" -> body.withMass(in.number());
            case "friction" -> body.withFriction(in.number());
            case "restitution" -> body.withRestitution(in.number());
            case "linearDamping" -> body.withLinearDamping(in.number());
            case "angularDamping" -> body.withAngularDamping(in.number());
            case "gravityScale" -> body.withGravityScale(in.number());
            case "lockRotation" -> body.withLockRotation(in.flag());
            case "ccd" -> body.withCcd(in.flag());
            case "spin" -> body.withSpin(in.vector());
            case "path" -> body.withPath(in.optional(() -> path(in)));
            case "properties" -> body.withProperties(in.free());
            default -> throw keys.unhandled();
        };
    }

    private static MotionPath path(JsonIn in) throws IOException {
        MotionPath path = MotionPath.of(List.of());
        Keys keys = new Keys(in, PATH_KEYS);
        while (keys.next()) {
            path = switch (keys.name()) {
                case "keys" -> path.withKeys(in.list(() -> key(in)));
                case "mode" -> path.withMode(in.choice(path.mode()));
                case "ease" -> path.withEase(in.choice(path.ease()));
                case "teleport" -> path.withTeleport(in.flag());
                case "sweep" -> path.withSweep(in.flag());
                default -> throw keys.unhandled();
            };
        }
        keys.require("keys");
        return path;
    }

    private static MotionPath.Key key(JsonIn in) throws IOException {
        double time = Double.NaN;
        Vec3 position = Vec3.ZERO;
        Rotation rotation = null;
        Keys keys = new Keys(in, KEY_KEYS);
        while (keys.next()) {
            switch (keys.name()) {
                case "time" -> time = in.number();
                case "position" -> position = in.vector();
                case "rotation" -> rotation = in.optional(in::rotation);
                default -> throw keys.unhandled();
            }
        }
        keys.require("time", "position");
        return new MotionPath.Key(time, position, rotation);
    }
}
