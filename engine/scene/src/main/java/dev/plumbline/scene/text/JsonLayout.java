package dev.plumbline.scene.text;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.MinimalPrettyPrinter;
import java.io.IOException;

/**
 * Where the lines of a JSON object or list break.
 *
 * @param perLine how many entries a line has, or 0 if none begins a line
 * @param newLine the line ending and indent before an entry that begins a line
 * @param beforeEnd what stands before the closing bracket
 */
public record JsonLayout(int perLine, String newLine, String beforeEnd) {
    public static final JsonLayout INLINE = new JsonLayout(0, "", "");

    /** One entry on each line, indented by two spaces for each level. */
    public static JsonLayout indented(int level) {
        return new JsonLayout(1, "\n" + "  ".repeat(level), "\n" + "  ".repeat(level - 1));
    }

    /** Follows the layout that each object and list was started with, which the generator keeps as its current value. */
    static final class Printer extends MinimalPrettyPrinter {
        private static final long serialVersionUID = 1;

        @Override
        public void beforeArrayValues(JsonGenerator out) throws IOException {
            out.writeRaw(of(out).newLine);
        }

        @Override
        public void beforeObjectEntries(JsonGenerator out) throws IOException {
            beforeArrayValues(out);
        }

        @Override
        public void writeArrayValueSeparator(JsonGenerator out) throws IOException {
            separate(out, out.getOutputContext().getCurrentIndex());
        }

        @Override
        public void writeObjectEntrySeparator(JsonGenerator out) throws IOException {
            separate(out, out.getOutputContext().getEntryCount());
        }

        @Override
        public void writeObjectFieldValueSeparator(JsonGenerator out) throws IOException {
            out.writeRaw(": ");
        }

        @Override
        public void writeEndArray(JsonGenerator out, int count) throws IOException {
            out.writeRaw(of(out).beforeEnd);
            out.writeRaw(']');
        }

        @Override
        public void writeEndObject(JsonGenerator out, int count) throws IOException {
            out.writeRaw(of(out).beforeEnd);
            out.writeRaw('}');
        }

        private static void separate(JsonGenerator out, int written) throws IOException {
            JsonLayout layout = of(out);
            out.writeRaw(layout.perLine > 0 && written % layout.perLine == 0 ? "," + layout.newLine : ", ");
        }

        private static JsonLayout of(JsonGenerator out) {
            return (JsonLayout) out.currentValue();
        }
    }
}
