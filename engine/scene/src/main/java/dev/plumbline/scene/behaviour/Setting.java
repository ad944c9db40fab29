package dev.plumbline.scene.behaviour;

import dev.plumbline.core.Vec3;
import dev.plumbline.scene.SceneBehaviour;
import dev.plumbline.scene.text.JsonText;
import dev.plumbline.scene.text.SettingsJson;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * One key of a behaviour's settings. One that names something in the scene is a list to pick from in the editor,
 * follows a rename, and is empty while it names nothing. Immutable.
 */
public final class Setting<T> {
    /** What a setting holds. Later releases may add kinds. */
    public enum Kind {
        NUMBER,
        FLAG,
        VECTOR,
        TEXT,
        /** A body or a character. */
        BODY,
        CHARACTER,
        GROUP,
        LAYER,
        /** Any number of markers, in order. */
        MARKERS
    }

    private final String name;
    private final String description;
    private final Kind kind;
    private final T defaultValue;
    private final Function<String, T> fromJson;
    private final Function<T, String> toJson;

    private Setting(
            String name,
            String description,
            Kind kind,
            T defaultValue,
            Function<String, T> fromJson,
            Function<T, String> toJson) {
        if (name.isEmpty()) {
            throw new IllegalArgumentException("name must not be empty");
        }
        this.name = name;
        this.description = description;
        this.kind = kind;
        this.defaultValue = defaultValue;
        this.fromJson = fromJson;
        this.toJson = toJson;
    }

    public static Setting<Double> number(String name, String description, double defaultValue) {
        return new Setting<>(name, description, Kind.NUMBER, defaultValue, SettingsJson::number, JsonText::number);
    }

    public static Setting<Boolean> flag(String name, String description, boolean defaultValue) {
        return new Setting<>(name, description, Kind.FLAG, defaultValue, SettingsJson::flag, String::valueOf);
    }

    public static Setting<Vec3> vector(String name, String description, Vec3 defaultValue) {
        return new Setting<>(
                name,
                description,
                Kind.VECTOR,
                defaultValue,
                SettingsJson::vector,
                v -> JsonText.numbers(v.x(), v.y(), v.z()));
    }

    public static Setting<String> text(String name, String description, String defaultValue) {
        return new Setting<>(name, description, Kind.TEXT, defaultValue, SettingsJson::text, JsonText::quote);
    }

    /** The id of a body or a character. */
    public static Setting<String> body(String name, String description) {
        return naming(name, description, Kind.BODY);
    }

    public static Setting<String> character(String name, String description) {
        return naming(name, description, Kind.CHARACTER);
    }

    public static Setting<String> group(String name, String description) {
        return naming(name, description, Kind.GROUP);
    }

    public static Setting<String> layer(String name, String description) {
        return naming(name, description, Kind.LAYER);
    }

    public static Setting<List<String>> markers(String name, String description) {
        return new Setting<>(
                name,
                description,
                Kind.MARKERS,
                List.of(),
                SettingsJson::texts,
                ids -> ids.stream().map(JsonText::quote).collect(Collectors.joining(", ", "[", "]")));
    }

    private static Setting<String> naming(String name, String description, Kind kind) {
        return new Setting<>(name, description, kind, "", SettingsJson::text, JsonText::quote);
    }

    /** Its key in the settings. */
    public String name() {
        return name;
    }

    /** A few words for people, with the unit. */
    public String description() {
        return description;
    }

    public Kind kind() {
        return kind;
    }

    public T defaultValue() {
        return defaultValue;
    }

    /**
     * Its value in a use's settings, or else its default.
     *
     * @throws IllegalArgumentException if the settings hold something of another kind
     */
    public T read(SceneBehaviour use) {
        String json = SettingsJson.members(use.settings()).get(name);
        try {
            return json == null ? defaultValue : fromJson.apply(json);
        } catch (IllegalArgumentException wrong) {
            throw new IllegalArgumentException("the setting " + name + " " + wrong.getMessage(), wrong);
        }
    }

    /** A copy of a use with this value, and its other settings as they were. A default is left out. */
    public SceneBehaviour write(SceneBehaviour use, T value) {
        Map<String, String> members = SettingsJson.members(use.settings());
        if (value.equals(defaultValue)) {
            members.remove(name);
        } else {
            members.put(name, toJson.apply(value));
        }
        return use.withSettings(SettingsJson.object(members));
    }
}
