package dev.plumbline.inspectors.ui;

import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.edit.ActionKind;
import dev.plumbline.scene.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Actions in words. */
public final class Deeds {
    private Deeds() {}

    /** The verb and the manner, without figures: what a run of like actions has in common. */
    public static String manner(Action.Effect effect) {
        String verb = Words.of(ActionKind.of(effect));
        if (effect instanceof Action.Move move) {
            return (move.teleport() ? "teleport" : "plain " + verb) + (move.sweep() ? ", swept" : "");
        }
        return verb;
    }

    /** The manner, and the figures. */
    public static String figures(Action.Effect effect) {
        List<String> parts = new ArrayList<>(List.of(manner(effect)));
        if (effect instanceof Action.Move move) {
            vector(parts, "to", move.position(), "m");
            vector(parts, "by", move.by(), "m");
        } else if (effect instanceof Action.Impulse push) {
            vector(parts, "of", push.impulse(), "N·s");
        } else if (effect instanceof Action.Walk walk) {
            vector(parts, "at", walk.velocity(), "m/s");
        } else if (effect instanceof Action.Resize resize) {
            parts.add("to " + Words.length(resize.height()));
        } else if (effect instanceof Action.Add add) {
            vector(parts, "at", add.body().startPosition(), "m");
        } else if (effect instanceof Action.Change change) {
            Stream.ofNullable(change.type()).forEach(type -> parts.add("type " + Words.of(type)));
            Stream.ofNullable(change.layer()).forEach(layer -> parts.add("layer " + layer));
            Stream.ofNullable(change.mask()).forEach(mask -> parts.add("mask " + mask));
            vector(parts, "velocity", change.velocity(), "m/s");
            vector(parts, "angular velocity", change.angularVelocity(), "rad/s");
        }
        return String.join(" ", parts);
    }

    private static void vector(List<String> parts, String word, @Nullable Vec3 value, String unit) {
        if (value != null) {
            parts.add(word + " " + Words.coordinates(value) + " " + unit);
        }
    }
}
