package dev.plumbline.editor.document;

import dev.plumbline.scene.io.AtomicFile;
import dev.plumbline.scene.io.FileErrors;
import dev.plumbline.scene.io.TextFiles;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A properties file with one setting a line, whose keys have no letter case. It is taken line by line, so that a bad
 * line costs only itself, and a write keeps the comments and the keys of other releases.
 */
final class SettingsFile {
    private static final int MOST_BYTES = 1 << 20;
    private static final Pattern COMMENT = Pattern.compile("\\s*([#!;\\[]|//|$).*", Pattern.DOTALL);

    /** @param line from 1 */
    record Entry(String value, int line) {}

    private final List<String> lines;
    private final Map<String, Entry> entries = new LinkedHashMap<>();
    private final Map<Integer, String> mistakes = new LinkedHashMap<>();

    SettingsFile(List<String> lines) {
        this.lines = List.copyOf(lines);
        for (int i = 0; i < lines.size(); i++) {
            if (!COMMENT.matcher(lines.get(i)).matches()) {
                take(lines.get(i), i + 1);
            }
        }
    }

    /** A file that is not there has no settings. */
    static SettingsFile read(Path file) throws IOException {
        if (!Files.exists(file)) {
            return new SettingsFile(List.of());
        }
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(MOST_BYTES + 1);
            if (bytes.length > MOST_BYTES) {
                throw new IOException("it is over the limit of 1 MB");
            }
            return new SettingsFile(new BufferedReader(TextFiles.decode(new ByteArrayInputStream(bytes)))
                    .lines()
                    .toList());
        } catch (IOException e) {
            throw FileErrors.unreadable(file, e);
        }
    }

    private void take(String line, int number) {
        Properties one = new Properties();
        try {
            one.load(new StringReader(line));
        } catch (IOException | IllegalArgumentException escape) {
            mistakes.put(number, "a backslash must be written twice");
        }
        if (line.indexOf(TextFiles.UNDECODABLE) >= 0) {
            mistakes.put(number, "the text is neither UTF-8 nor UTF-16");
        } else {
            one.stringPropertyNames()
                    .forEach(key -> entries.put(key.toLowerCase(Locale.ROOT), new Entry(one.getProperty(key), number)));
        }
    }

    /** The last line with this key. */
    @Nullable
    Entry get(String key) {
        return entries.get(key);
    }

    Set<String> keys() {
        return entries.keySet();
    }

    /** Why a line cannot be read, by its number. */
    Map<Integer, String> mistakes() {
        return mistakes;
    }

    /** Writes it with these values in the places of the old ones, or else at the end. An empty value drops its key. */
    void write(Path file, Map<String, String> changes) throws IOException {
        List<@Nullable String> next = new ArrayList<>(lines);
        for (Map.Entry<String, String> change : changes.entrySet()) {
            String line = change.getValue().isEmpty() ? null : line(change.getKey(), change.getValue());
            Entry old = entries.get(change.getKey());
            if (old == null) {
                next.add(line);
            } else {
                next.set(old.line() - 1, line);
            }
        }
        next.removeIf(Objects::isNull);
        String end = System.lineSeparator();
        AtomicFile.write(file, out -> out.write((String.join(end, next) + end).getBytes(StandardCharsets.UTF_8)));
    }

    private static String line(String key, String value) throws IOException {
        Properties one = new Properties();
        one.setProperty(key, value);
        StringWriter text = new StringWriter();
        one.store(text, null);
        // The first line is the date.
        return text.toString().lines().reduce("", (earlier, later) -> later);
    }
}
