package dev.plumbline.scene.action;

import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.MotionPath;
import dev.plumbline.scene.Rotation;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.field.Field;
import dev.plumbline.scene.field.Unit;
import dev.plumbline.scene.field.ValueType;
import dev.plumbline.scene.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Actions in words, for the event log and the timeline. */
public final class ActionWords {
    private ActionWords() {}

    /** The verb and the manner, without figures: what a run of like actions has in common. */
    public static String manner(Action.Effect effect) {
        if (effect instanceof Action.Move move) {
            return move.alone()
                    ? "teleport, alone"
                    : (move.teleport() ? "teleport" : "plain move") + (move.sweep() ? ", swept" : "");
        }
        return effect instanceof Action.Ignore ignore && !ignore.ignored()
                ? "stop ignoring"
                : ActionKinds.of(effect).word();
    }

    /** The manner, and each value that the action gives, such as "impulse of 0, 5, 0 N·s". */
    public static String figures(Action.Effect effect) {
        if (effect instanceof Action.Add add) {
            return "add at " + Words.coordinates(add.body().startPosition()) + " m";
        }
        if (effect instanceof Action.Ask ask) {
            return "ask " + Words.of(ask.query().type()) + " from "
                    + Words.coordinates(ask.query().origin()) + " m";
        } else if (effect instanceof Action.Ignore ignore) {
            return manner(effect) + " " + Words.name(ignore.other());
        }
        return ActionKinds.of(effect).isOnlyRecorded() ? manner(effect) : figures(ActionKinds.of(effect), effect);
    }

    private static <E extends Action.Effect> String figures(ActionKind<E> kind, Action.Effect effect) {
        List<String> parts = new ArrayList<>(List.of(manner(effect)));
        for (Field<E, ?> field : kind.details()) {
            Object value = field.get(kind.cast(effect));
            boolean inManner = effect instanceof Action.Move && value instanceof Boolean;
            if (field.isCleared(kind.cast(effect))) {
                parts.add(kind.preposition(field) + " none");
            } else if (value != null && !inManner) {
                parts.add((kind.preposition(field) + " " + value(field.type(), value)).strip());
            }
        }
        return String.join(" ", parts);
    }

    /** A value of any field, with its unit. */
    public static String value(ValueType<?> type, Object value) {
        String unit = type.unit().symbol();
        if (value instanceof Vec3 vector) {
            return (Words.coordinates(vector) + " " + unit).strip();
        } else if (value instanceof Double number) {
            return type.unit() == Unit.METRES ? Words.length(number) : (Words.number(number) + " " + unit).strip();
        } else if (value instanceof Joint.Limits limits) {
            return Words.number(limits.min()) + " to " + Words.number(limits.max());
        } else if (value instanceof Joint.Motor motor) {
            // Whether these are degrees or metres depends on the joint.
            return (motor.target() == null ? "" : "to " + Words.number(motor.target()) + " ") + "at speed "
                    + Words.number(motor.speed()) + ", max force " + Words.number(motor.maxForce());
        } else if (value instanceof Joint.Spring spring) {
            return "of " + Words.number(spring.frequency()) + " Hz, damping " + Words.number(spring.damping());
        } else if (value instanceof Rotation rotation) {
            return Words.coordinates(rotation.angles()) + unit;
        } else if (value instanceof ShapeDef shape) {
            return shape instanceof ShapeDef.Named named
                    ? Words.name(named.name())
                    : Words.ofKey(shape.getClass().getSimpleName()).strip().toLowerCase(Locale.ROOT);
        } else if (value instanceof MotionPath path) {
            return "of " + Words.count(path.keys().size(), "key");
        } else if (value instanceof List<?> names) {
            return names.isEmpty()
                    ? "none"
                    : names.stream().map(String::valueOf).collect(Collectors.joining(", "));
        } else if (value instanceof Boolean flag) {
            return flag ? "on" : "off";
        }
        return value instanceof Enum<?> choice ? Words.of(choice) : value.toString();
    }
}
