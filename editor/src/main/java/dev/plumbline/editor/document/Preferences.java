package dev.plumbline.editor.document;

import dev.plumbline.scene.io.AtomicFile;
import dev.plumbline.scene.io.TextFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import org.jspecify.annotations.Nullable;

/** What the editor remembers between runs. A file that cannot be read or written only means the defaults next time. */
public final class Preferences {
    private static final String FILE = "editor.properties";
    private static final int MOST_RECENT = 10;
    private static final System.Logger LOG = System.getLogger(Preferences.class.getName());

    private final @Nullable Path folder;
    private final Properties values = new Properties();

    /** With no folder, it gives the defaults and stores nothing. */
    public Preferences(@Nullable Path folder) {
        this.folder = folder;
        Path file = folder == null ? null : folder.resolve(FILE);
        if (file != null && Files.exists(file)) {
            try (InputStream in = Files.newInputStream(file)) {
                values.load(TextFiles.decode(in));
            } catch (IOException | IllegalArgumentException e) {
                LOG.log(System.Logger.Level.WARNING, "Cannot read " + file + ": " + e.getMessage());
            }
        }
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

    /** The stored number, unless it is missing or out of this range. */
    public double number(String key, double usual, double least, double most) {
        try {
            double value = Double.parseDouble(values.getProperty(key, ""));
            return value >= least && value <= most ? value : usual;
        } catch (NumberFormatException missing) {
            return usual;
        }
    }

    public void put(String key, double value) {
        values.setProperty(key, Double.toString(value));
    }

    /** Gives a setting its stored value, and notes each change of it. */
    public BooleanProperty remember(String key, BooleanProperty setting) {
        setting.set(Boolean.parseBoolean(values.getProperty(key, Boolean.toString(setting.get()))));
        setting.addListener((property, before, now) -> values.setProperty(key, now.toString()));
        return setting;
    }

    /** Latest first. */
    public List<Path> recentFiles() {
        List<Path> files = new ArrayList<>();
        for (int i = 0; i < MOST_RECENT && values.containsKey("recent." + i); i++) {
            try {
                files.add(Path.of(values.getProperty("recent." + i)));
            } catch (InvalidPathException e) {
                LOG.log(System.Logger.Level.WARNING, "Cannot use a recent file: " + e.getMessage());
            }
        }
        return files;
    }

    public void noteRecent(Path file) {
        List<Path> files = Stream.concat(Stream.of(file), recentFiles().stream())
                .distinct()
                .limit(MOST_RECENT)
                .toList();
        for (int i = 0; i < files.size(); i++) {
            values.setProperty("recent." + i, files.get(i).toString());
        }
        store();
    }

    public void store() {
        values.setProperty("version", "1");
        if (folder == null) {
            return;
        }
        try {
            Files.createDirectories(folder);
            AtomicFile.write(folder.resolve(FILE), out -> values.store(out, "Plumbline editor"));
        } catch (IOException e) {
            LOG.log(System.Logger.Level.WARNING, "Cannot write " + folder.resolve(FILE) + ": " + e.getMessage());
        }
    }
}
