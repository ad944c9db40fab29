package dev.plumbline.scene.json;

import com.fasterxml.jackson.core.JsonToken;
import dev.plumbline.scene.check.Place;
import dev.plumbline.scene.text.Words;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Walks the keys of one JSON object, and reports those that are unknown, repeated, missing or out of place. */
final class Keys {
    private final JsonIn in;
    private final List<String> known;
    private final boolean isObject;
    private final int line;

    /** The line of each known key, or 0 if it has not been seen. */
    private final int[] lines;

    /** Keys that a typo was taken for, and which are therefore not reported as missing too. */
    private final List<String> misspelt = new ArrayList<>();

    private String current = "";
    private int index;

    Keys(JsonIn in, List<String> known) throws IOException {
        this.in = in;
        this.known = known;
        this.line = in.line();
        this.lines = new int[known.size()];
        this.isObject = in.expect(JsonToken.START_OBJECT, "an object in { }");
    }

    static List<String> of(String keys) {
        return List.of(keys.split(" ", -1));
    }

    /** Moves to the value of the next known key, and tells whether there is one. */
    boolean next() throws IOException {
        while (isObject && in.parser.nextToken() == JsonToken.FIELD_NAME) {
            current = in.parser.currentName();
            int keyLine = in.line();
            index = known.indexOf(current);
            if (index >= 0 && lines[index] == 0) {
                lines[index] = keyLine;
                in.parser.nextToken();
                return true;
            }
            if (index < 0 && in.unknownKey != null) {
                in.unknownKey.accept(current, () -> unknown(in.report.suggest(current, known)));
            } else if (!in.report.isFull()) {
                in.report.add(
                        in.place(),
                        index >= 0 ? "duplicate key: it is also on line " + lines[index] : unknown(),
                        keyLine);
            }
            in.parser.nextToken();
            in.parser.skipChildren();
        }
        return false;
    }

    private String unknown() {
        String hint = in.report.suggest(current, known);
        known.stream().filter(key -> hint.contains(Words.quote(key))).forEach(misspelt::add);
        return unknown(hint);
    }

    private String unknown(String hint) {
        return "unknown key " + Words.quote(current)
                + (hint.isEmpty() ? "; the keys here are " + String.join(", ", known) : hint);
    }

    String name() {
        return current;
    }

    /** The position of the current key among the known ones. */
    int index() {
        return index;
    }

    boolean has(String key) {
        return lines[known.indexOf(key)] > 0;
    }

    /** Reports the keys that are missing. Like what follows, it is for after the last key. */
    void require(String... keys) {
        for (String key : keys) {
            if (isObject && !has(key)) {
                Place place = in.place().key(key);
                if (!misspelt.contains(key)) {
                    in.report.add(place, "is required, but missing", line);
                }
                in.report.markUnread(place);
            }
        }
    }

    /** Reports each key that is there but not allowed for this kind of thing. */
    void allowOnly(List<String> allowed, String kind) {
        for (int i = 0; i < lines.length; i++) {
            if (lines[i] > 0 && !allowed.contains(known.get(i))) {
                refuse(known.get(i), "does not apply to " + kind + ", whose keys are " + String.join(", ", allowed));
            }
        }
    }

    /** Reports a key, if it is there. */
    void refuse(String key, String cause) {
        if (has(key)) {
            Place place = in.place().key(key);
            in.report.add(place, cause, lines[known.indexOf(key)]);
            in.report.markUnread(place);
        }
    }
}
