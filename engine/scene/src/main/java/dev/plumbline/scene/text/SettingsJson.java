package dev.plumbline.scene.text;

import dev.plumbline.core.Vec3;
import dev.plumbline.scene.FreeJson;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Takes a behaviour's settings apart. A value of the wrong kind is an IllegalArgumentException that says what would do. */
public final class SettingsJson {
    private SettingsJson() {}

    public static boolean isObject(@Nullable FreeJson settings) {
        return settings == null || settings.text().startsWith("{");
    }

    /** A new map of each key's value as JSON. Settings that are not an object have none. */
    public static Map<String, String> members(@Nullable FreeJson settings) {
        return settings != null && isObject(settings) ? JsonText.members(settings.text()) : new LinkedHashMap<>();
    }

    public static @Nullable FreeJson object(Map<String, String> members) {
        return members.isEmpty()
                ? null
                : FreeJson.parse(members.entrySet().stream()
                        .map(member -> JsonText.quote(member.getKey()) + ": " + member.getValue())
                        .collect(Collectors.joining(", ", "{", "}")));
    }

    public static double number(String json) {
        require(isNumber(json), "a number", json);
        return Double.parseDouble(json);
    }

    public static boolean flag(String json) {
        require(json.equals("true") || json.equals("false"), "true or false", json);
        return json.equals("true");
    }

    public static String text(String json) {
        require(json.startsWith("\""), "text in quotes", json);
        return JsonText.unquote(json);
    }

    public static Vec3 vector(String json) {
        List<String> parts = items(json);
        require(parts.size() == 3 && parts.stream().allMatch(SettingsJson::isNumber), "three numbers", json);
        return new Vec3(number(parts.get(0)), number(parts.get(1)), number(parts.get(2)));
    }

    public static List<String> texts(String json) {
        List<String> parts = items(json);
        require(json.startsWith("[") && parts.stream().allMatch(part -> part.startsWith("\"")), "a list of ids", json);
        return parts.stream().map(JsonText::unquote).toList();
    }

    private static List<String> items(String json) {
        return json.startsWith("[") ? List.copyOf(JsonText.members(json).values()) : List.of();
    }

    private static boolean isNumber(String json) {
        return (json.startsWith("-") || Character.isDigit(json.charAt(0))) && Double.isFinite(Double.parseDouble(json));
    }

    private static void require(boolean holds, String wanted, String json) {
        if (!holds) {
            throw new IllegalArgumentException(
                    "must be " + wanted + ", but is " + (json.length() > 60 ? json.substring(0, 60) + "..." : json));
        }
    }
}
