package dev.plumbline.inspectors.run;

import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.json.JsonObject;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The event log as a file. */
final class LogExport {
    private static final List<String> COLUMNS = List.of(
            "tick",
            "until",
            "kind",
            "a",
            "b",
            "layerA",
            "layerB",
            "meeting",
            "impulse",
            "depth",
            "note",
            "x",
            "y",
            "z",
            "speed",
            "childA",
            "childB",
            "triangle");

    /** Text that a spreadsheet would take for a formula, a number, a date or a truth value. */
    private static final Pattern NOT_TEXT = Pattern.compile("(?is)[\\s=+\\-@'\\d.(＝＋－＠].*|true|false");

    private LogExport() {}

    private static List<@Nullable Object> values(LogEntry entry) {
        boolean one = !entry.ids().isEmpty();
        boolean pair = entry.ids().size() > 1;
        Vec3 place = entry.place();
        Frame.Arrival arrival = entry.arrival();
        return Arrays.asList(
                entry.tick(),
                entry.until(),
                entry.kind(),
                one ? entry.ids().get(0) : null,
                pair ? entry.ids().get(1) : null,
                entry.layers().isEmpty() ? null : entry.layers().get(0),
                pair ? entry.layers().get(1) : null,
                pair ? entry.how() : null,
                entry.hasFigures() ? known(entry.impulse()) : null,
                entry.hasFigures() ? known(entry.depth()) : null,
                entry.note().isEmpty() ? null : entry.note(),
                place == null ? null : place.x(),
                place == null ? null : place.y(),
                place == null ? null : place.z(),
                arrival == null ? null : known(arrival.speed()),
                arrival == null || arrival.childA() < 0 ? null : arrival.childA(),
                arrival == null || arrival.childB() < 0 ? null : arrival.childB(),
                arrival == null || arrival.triangle() < 0 ? null : arrival.triangle());
    }

    private static @Nullable Double known(double figure) {
        return Double.isNaN(figure) ? null : figure;
    }

    /** RFC 4180, after the byte-order mark by which Excel knows UTF-8. An apostrophe keeps a name as text. */
    static String csv(List<LogEntry> entries) {
        StringBuilder text = new StringBuilder("\uFEFF" + String.join(",", COLUMNS) + "\r\n");
        for (LogEntry entry : entries) {
            text.append(values(entry).stream().map(LogExport::cell).collect(Collectors.joining(",", "", "\r\n")));
        }
        return text.toString();
    }

    private static String cell(@Nullable Object value) {
        if (value instanceof String text) {
            return "\"" + (NOT_TEXT.matcher(text).matches() ? "'" : "") + text.replace("\"", "\"\"") + "\"";
        }
        return value == null ? "" : value.toString();
    }

    /** An array with an object for each line, which leaves out what the line lacks. */
    static String json(List<LogEntry> entries) {
        return entries.stream().map(LogExport::object).collect(Collectors.joining(",\n", "[\n", "\n]\n"));
    }

    private static String object(LogEntry entry) {
        JsonObject object = new JsonObject();
        List<@Nullable Object> values = values(entry);
        for (int i = 0; i < COLUMNS.size(); i++) {
            if (values.get(i) != null) {
                object.put(COLUMNS.get(i), values.get(i));
            }
        }
        return "  " + JsonObject.text(object);
    }
}
