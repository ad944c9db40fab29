package dev.plumbline.plugins.godot;

import dev.plumbline.core.Vec3;
import dev.plumbline.plugins.support.Numbers;
import dev.plumbline.plugins.support.Texts;
import java.util.LinkedHashMap;
import java.util.Map;

/** The properties of a node or a resource, as a Godot text scene spells them. */
final class Section {
    final Map<String, String> values = new LinkedHashMap<>();

    Section set(String key, String spelt) {
        values.put(key, spelt);
        return this;
    }

    /** Godot takes a number without a point for an integer. */
    Section set(String key, double value) {
        String number = Numbers.text(value);
        return set(key, number.contains(".") ? number : number + ".0");
    }

    Section set(String key, Vec3 value) {
        return set(key, "Vector3(" + Numbers.list(value) + ")");
    }

    Section set(String key, boolean value) {
        return set(key, String.valueOf(value));
    }

    Section text(String key, String text) {
        return set(key, quote(text));
    }

    static String quote(String text) {
        return Texts.quote(text, "\\u%04x");
    }

    static String vectors(double[] xyz) {
        return "PackedVector3Array(" + Numbers.list(xyz) + ")";
    }

    /** One line for each property. */
    String lines() {
        StringBuilder lines = new StringBuilder();
        values.forEach(
                (key, value) -> lines.append(key).append(" = ").append(value).append('\n'));
        return lines.toString();
    }
}
