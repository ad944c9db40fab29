package dev.plumbline.scene.json;

import com.fasterxml.jackson.core.JsonToken;
import dev.plumbline.core.BodyType;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Rotation;
import dev.plumbline.scene.field.BodyFields;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads an action. Its keys may come in any order, so they are gathered before {@code do} is looked at. */
final class ActionReader {
    private static final List<String> KEYS =
            Keys.of("tick until do body character group position by rotation teleport sweep type velocity "
                    + "angularVelocity layer mask impulse point speed height");
    private static final List<String> KINDS = Keys.of("move set impulse add remove load unload walk jump resize");

    private final JsonIn in;
    private final Map<String, Vec3> vectors = new HashMap<>();
    private int tick = 1;
    private int until;
    private @Nullable String kind;
    private String target = "";
    private @Nullable Body body;
    private @Nullable Rotation rotation;
    private boolean teleport;
    private boolean sweep;
    private @Nullable BodyType type;
    private @Nullable String layer;
    private @Nullable List<String> mask;
    private @Nullable Double speed;
    private double height;

    private ActionReader(JsonIn in) {
        this.in = in;
    }

    static Action read(JsonIn in) throws IOException {
        ActionReader reader = new ActionReader(in);
        Keys keys = new Keys(in, KEYS);
        while (keys.next()) {
            reader.field(keys);
        }
        keys.require("tick", "do");
        return new Action(reader.tick, keys.has("until") ? reader.until : reader.tick, reader.effect(keys));
    }

    private void field(Keys keys) throws IOException {
        switch (keys.name()) {
            case "tick" -> tick = in.whole();
            case "until" -> until = in.whole();
            case "do" -> kind = in.word(KINDS);
            case "body", "character", "group" -> {
                if (keys.name().equals("body") && in.at(JsonToken.START_OBJECT)) {
                    body = ItemReader.item(in, BodyFields.BODY);
                } else {
                    target = in.name();
                }
            }
            case "rotation" -> rotation = in.optional(in::rotation);
            case "teleport" -> teleport = in.flag();
            case "sweep" -> sweep = in.flag();
            case "type" -> type = in.choice(BodyType.STATIC);
            case "layer" -> layer = in.name();
            case "mask" -> mask = in.names();
            case "speed" -> speed = in.number();
            case "height" -> height = in.number();
            default -> vectors.put(keys.name(), in.vector());
        }
    }

    private Action.Effect effect(Keys keys) {
        if (kind == null) {
            return new Action.Remove(target);
        }
        if (kind.equals("add") == (body == null)) {
            keys.refuse(
                    "body",
                    body == null ? "must be a whole body in { } for an add action" : "must be the id of a body");
        }
        switch (kind) {
            case "move" -> {
                fields(keys, "body", "position by rotation teleport sweep");
                return new Action.Move(target, vectors.get("position"), vectors.get("by"), rotation, teleport, sweep);
            }
            case "set" -> {
                fields(keys, "body", "type velocity angularVelocity layer mask");
                return new Action.Change(
                        target, type, vectors.get("velocity"), vectors.get("angularVelocity"), layer, mask);
            }
            case "impulse" -> {
                fields(keys, "body impulse", "point");
                return new Action.Impulse(target, vectors.getOrDefault("impulse", Vec3.ZERO), vectors.get("point"));
            }
            case "add", "remove" -> {
                fields(keys, "body", "");
                return kind.equals("add")
                        ? new Action.Add(body == null ? BodyFields.BODY.blank() : body)
                        : new Action.Remove(target);
            }
            case "load", "unload" -> {
                fields(keys, "group", "");
                return kind.equals("load") ? new Action.Load(target) : new Action.Unload(target);
            }
            case "walk" -> {
                fields(keys, "character velocity", "");
                return new Action.Walk(target, vectors.getOrDefault("velocity", Vec3.ZERO));
            }
            case "jump" -> {
                fields(keys, "character", "speed");
                return new Action.Jump(target, speed);
            }
            default -> {
                fields(keys, "character height", "");
                return new Action.Resize(target, height);
            }
        }
    }

    private void fields(Keys keys, String required, String optional) {
        Keys.of(required).forEach(keys::require);
        keys.allowOnly(Keys.of(("tick until do " + required + " " + optional).strip()), "the action " + kind);
    }
}
