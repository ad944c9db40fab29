package dev.plumbline.editor.cli;

import dev.plumbline.scene.Drawing;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.GameValue;
import dev.plumbline.scene.Note;
import dev.plumbline.scene.json.JsonObject;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The keys of a tick's JSON that come from the journal. A tick that has none of a kind leaves its key out. */
final class JournalJson {
    private JournalJson() {}

    static JsonObject add(JsonObject tick, Frame frame) {
        JsonObject values = new JsonObject();
        frame.values().forEach((name, value) -> values.put(name, value(value)));
        return tick.putUnlessNull("values", frame.values().isEmpty() ? null : values)
                .putUnlessNull("notes", listed(frame.notes(), JournalJson::note))
                .putUnlessNull("drawings", listed(frame.drawings(), JournalJson::drawing));
    }

    private static <T> @Nullable List<JsonObject> listed(List<T> all, Function<T, JsonObject> json) {
        return all.isEmpty() ? null : all.stream().map(json).toList();
    }

    /** JSON has no NaN and no infinity, and null would hide which it was. */
    private static Object value(GameValue value) {
        return value instanceof GameValue.Numeric number && !Double.isFinite(number.value())
                ? Double.toString(number.value())
                : value.boxed();
    }

    private static JsonObject note(Note note) {
        return new JsonObject()
                .put("text", note.text())
                .putUnlessNull("position", note.position())
                .put("bookmark", note.bookmark());
    }

    private static JsonObject drawing(Drawing drawing) {
        JsonObject json = new JsonObject()
                .put("label", drawing.label())
                .put("color", String.format(Locale.ROOT, "#%06x", drawing.rgb()));
        if (drawing instanceof Drawing.Line line) {
            return json.put("type", line.arrow() ? "arrow" : "line")
                    .put("from", line.from())
                    .put("to", line.to());
        }
        Drawing.Outline outline = (Drawing.Outline) drawing;
        return json.put("type", "shape")
                .put("shape", outline.shape())
                .put("position", outline.position())
                .put("rotation", outline.rotation());
    }
}
