package dev.plumbline.editor.document;

import dev.plumbline.scene.io.FileErrors;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import org.jspecify.annotations.Nullable;

/**
 * What the editor remembers between runs. It stores only what this window has changed, into the file as it is by then,
 * so that two windows keep each other's settings. What cannot be read is reported, and its default is used.
 */
public final class Preferences {
    private static final String FILE = "editor.properties";
    private static final String ABOUT = "file.";
    private static final int MOST_RECENT = 10;

    private final @Nullable Path folder;
    private final Map<String, String> changes = new LinkedHashMap<>();
    private final Set<String> problems = new LinkedHashSet<>();
    private SettingsFile stored = new SettingsFile();
    private Consumer<String> complain = problem -> {};

    /** With no folder, it gives the defaults and stores nothing. */
    public Preferences(@Nullable Path folder) {
        this.folder = folder;
        read();
    }

    /** The folder that {@code PLUMBLINE_SETTINGS} names, or else {@code .plumbline} in the home folder. */
    public static Path userFolder() {
        String named = System.getenv("PLUMBLINE_SETTINGS");
        return named == null || named.isBlank()
                ? Path.of(System.getProperty("user.home"), ".plumbline")
                : Path.of(named);
    }

    public @Nullable Path folder() {
        return folder;
    }

    /** Tells of each problem once, as {@code file:line: cause}: of those so far together, and then as they come. */
    public void onProblem(Consumer<String> listener) {
        complain = listener;
        if (!problems.isEmpty()) {
            listener.accept(String.join("\n", problems));
        }
    }

    private boolean read() {
        try {
            stored = folder == null ? stored : SettingsFile.read(folder.resolve(FILE));
            stored.mistakes.forEach(this::report);
            return true;
        } catch (IOException e) {
            report(String.valueOf(e.getMessage()));
            return false;
        }
    }

    private void report(String problem) {
        if (problems.add(problem)) {
            complain.accept(problem);
        }
    }

    private void report(int line, String cause) {
        report((folder == null ? FILE : folder.resolve(FILE)) + ":" + line + ": " + cause);
    }

    private void refuse(String key, String wanted) {
        SettingsFile.Entry entry = stored.entries.get(key);
        if (entry != null) {
            report(entry.line(), key + " must be " + wanted + ", but is \"" + entry.value() + "\"");
        }
    }

    /** Empty if it is not set. */
    private String text(String key) {
        SettingsFile.Entry entry = stored.entries.get(key);
        return changes.getOrDefault(key, entry == null ? "" : entry.value());
    }

    public boolean has(String key) {
        return !text(key).isBlank();
    }

    /** The stored number, unless it is missing or out of this range, as the size of a panel on another screen may be. */
    public double number(String key, double usual, double least, double most) {
        String word = text(key).strip();
        if (word.matches("-?\\d+(\\.\\d+)?")) {
            double value = Double.parseDouble(word);
            return value >= least && value <= most ? value : usual;
        } else if (!word.isEmpty()) {
            refuse(key, "a number such as " + Math.round(usual));
        }
        return usual;
    }

    /** Notes a size in pixels. */
    public void put(String key, double pixels) {
        changes.put(key, Long.toString(Math.round(pixels)));
    }

    /** Gives a setting its stored value, and notes each change of it. */
    public BooleanProperty remember(String key, BooleanProperty setting) {
        switch (text(key).strip().toLowerCase(Locale.ROOT)) {
            case "true" -> setting.set(true);
            case "false" -> setting.set(false);
            case "" -> {}
            default -> refuse(key, "true or false");
        }
        setting.addListener((property, before, now) -> changes.put(key, now.toString()));
        return setting;
    }

    /** The same for a set of words, which is stored with commas between. */
    public void rememberWords(String key, ObjectProperty<Set<String>> setting) {
        setting.set(Arrays.stream(text(key).split(",", -1))
                .map(String::strip)
                .filter(word -> !word.isEmpty())
                .collect(Collectors.toUnmodifiableSet()));
        setting.addListener((property, before, now) -> changes.put(key, String.join(", ", new TreeSet<>(now))));
    }

    /** Latest first. */
    public List<Path> recentFiles() {
        List<Path> files = new ArrayList<>();
        for (int i = 0; i < MOST_RECENT; i++) {
            try {
                String path = text("recent." + i).strip();
                if (!path.isEmpty()) {
                    files.add(Path.of(path));
                }
            } catch (InvalidPathException e) {
                refuse("recent." + i, "a path");
            }
        }
        return files;
    }

    public void noteRecent(Path file) {
        read();
        List<Path> files = Stream.concat(Stream.of(file), recentFiles().stream())
                .distinct()
                .toList();
        for (int i = 0; i < MOST_RECENT; i++) {
            changes.put("recent." + i, i < files.size() ? files.get(i).toString() : "");
        }
        List<String> kept =
                files.stream().limit(MOST_RECENT).map(Preferences::prefixOf).toList();
        stored.entries.keySet().stream()
                .filter(key -> key.startsWith(ABOUT) && kept.stream().noneMatch(key::startsWith))
                .forEach(key -> changes.put(key, ""));
        store();
    }

    /** What is noted about a file, for as long as it is among the recent ones. Empty if nothing is. */
    String about(Path file, String key) {
        return text(prefixOf(file) + key);
    }

    void putAbout(Path file, String key, String value) {
        changes.put(prefixOf(file) + key, value);
    }

    private static String prefixOf(Path file) {
        return ABOUT + UUID.nameUUIDFromBytes(file.toString().getBytes(StandardCharsets.UTF_8)) + ".";
    }

    /** A file that cannot be read is left as it is. */
    public void store() {
        if (folder == null || !read()) {
            return;
        }
        Map<String, String> all =
                new LinkedHashMap<>(stored.entries.get("version") == null ? Map.of("version", "1") : Map.of());
        all.putAll(changes);
        try {
            makeFolder(folder);
            stored.write(folder.resolve(FILE), all);
            changes.clear();
            read();
        } catch (IOException e) {
            report(String.valueOf(e.getMessage()));
        }
    }

    static Path makeFolder(Path folder) throws IOException {
        try {
            return Files.isDirectory(folder) ? folder : Files.createDirectories(folder);
        } catch (IOException e) {
            throw FileErrors.unwritable(folder, e);
        }
    }
}
