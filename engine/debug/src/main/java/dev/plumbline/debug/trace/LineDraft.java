package dev.plumbline.debug.trace;

import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.json.JsonObject;
import dev.plumbline.scene.text.JsonText;
import java.util.Collection;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** The parts of the line that is being written. Each is JSON already, and stands under a name until the line is taken. */
final class LineDraft {
    /** A line's keys, in the order that they are written. */
    enum Part {
        LAYERS("layers", false),
        SHAPES("shapes", true),
        MATRIX("matrix", false),
        REMOVE("remove", false),
        ADD("add", false),
        ADD_CHARACTERS("addCharacters", false),
        ADD_JOINTS("addJoints", false),
        BODIES("bodies", true),
        CHARACTERS("characters", true),
        JOINTS("joints", true),
        EVENTS("events", false),
        QUERIES("queries", true),
        VALUES("values", true),
        NOTES("notes", false),
        WARNINGS("warnings", false);

        private final String key;
        private final boolean keyed;

        Part(String key, boolean keyed) {
            this.key = key;
            this.keyed = keyed;
        }
    }

    private final Map<Part, Map<String, Object>> parts = new EnumMap<>(Part.class);

    /** The members of one object, by key. */
    private record Fields(Map<String, Object> members) {
        @Override
        public String toString() {
            return object(members);
        }
    }

    /** In a list, the name only serves to replace or drop the entry. */
    void put(Part part, String name, String json) {
        entries(part).put(name, json);
    }

    void append(Part part, String json) {
        put(part, String.valueOf(entries(part).size()), json);
    }

    void putField(Part part, String id, String key, String json) {
        ((Fields) entries(part).computeIfAbsent(id, fresh -> new Fields(new LinkedHashMap<>()))).members.put(key, json);
    }

    boolean has(Part part, String name) {
        return entries(part).containsKey(name);
    }

    void drop(Part part, String name) {
        entries(part).remove(name);
    }

    void keepOnly(Part part) {
        parts.keySet().retainAll(Set.of(part));
    }

    boolean isEmpty() {
        return parts.values().stream().allMatch(Map::isEmpty);
    }

    /** The whole line, which begins with these members. The draft is then empty. */
    String take(String firstMembers) {
        StringBuilder line = new StringBuilder("{").append(firstMembers);
        parts.forEach((part, entries) -> {
            if (!entries.isEmpty()) {
                line.append(",\"").append(part.key).append("\":");
                line.append(part.keyed ? object(entries) : list(entries.values()));
                entries.clear();
            }
        });
        return line.append('}').toString();
    }

    private Map<String, Object> entries(Part part) {
        return parts.computeIfAbsent(part, fresh -> new LinkedHashMap<>());
    }

    private static String object(Map<String, Object> members) {
        StringJoiner text = new StringJoiner(",", "{", "}");
        members.forEach((key, value) -> text.add(JsonText.quote(key) + ":" + value));
        return text.toString();
    }

    private static String list(Collection<?> values) {
        StringJoiner text = new StringJoiner(",", "[", "]");
        values.forEach(value -> text.add(value.toString()));
        return text.toString();
    }

    /** What nearly all of a trace is made of is spelled here, which is several times quicker than through a generator. */
    static String json(@Nullable Object value) {
        if (value instanceof Vec3 v) {
            return numbers(v.x(), v.y(), v.z());
        } else if (value instanceof Quat q) {
            return numbers(q.x(), q.y(), q.z(), q.w());
        }
        return JsonObject.text(value);
    }

    private static String numbers(double... values) {
        StringJoiner text = new StringJoiner(",", "[", "]");
        for (double value : values) {
            if (!Double.isFinite(value)) {
                return "null";
            }
            text.add(JsonText.number(value));
        }
        return text.toString();
    }
}
