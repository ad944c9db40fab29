package dev.plumbline.editor.document;

import dev.plumbline.debug.Recording;
import dev.plumbline.editor.geometry.Solids;
import dev.plumbline.editor.model.Editor;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.concurrent.Task;
import org.jspecify.annotations.Nullable;

/** Opens and saves the editor's document, off the UI thread, and asks before anything would be lost. */
public final class Documents {
    public static final String EXTENSION = ".scene.json";

    static final String UNTITLED = "untitled";

    private final Editor editor;
    private final Prompts prompts;
    private final Preferences preferences;
    private final ReadOnlyStringWrapper name = new ReadOnlyStringWrapper(UNTITLED);
    private @Nullable Stored stored;
    private @Nullable Fingerprint declined;
    private boolean saving;
    /** Counts the documents, so that work which ends late is not taken for that of a later one. */
    private int opened;

    record Stored(Path file, Fingerprint print, boolean hasComments) {}

    /** What a document is called, and the file that it is saved to. */
    record Origin(String name, @Nullable Stored stored) {}

    /** What a file holds after a save, or after one that was held back. */
    private record Written(boolean done, Fingerprint print) {}

    private record Read(Scene scene, @Nullable Stored stored) {}

    public Documents(Editor editor, Prompts prompts, Preferences preferences) {
        this.editor = editor;
        this.prompts = prompts;
        this.preferences = preferences;
    }

    /** The file's name, or what stands for it until there is a file. */
    public ReadOnlyStringProperty name() {
        return name.getReadOnlyProperty();
    }

    public @Nullable Path file() {
        return stored == null ? null : stored.file();
    }

    Origin origin() {
        return new Origin(name.get(), stored);
    }

    /** Opens a copy of unsaved work as the document that it was, still unsaved. */
    void resume(Path copy, Origin origin, Runnable next) {
        // A document that is still being opened would otherwise replace it.
        List.copyOf(editor.jobs().running()).forEach(Task::cancel);
        editor.jobs()
                .start(
                        "Recovering " + origin.name(),
                        progress -> SceneFiles.read(copy).scene(),
                        scene -> whenSafe(() -> {
                            show(scene, origin.name(), false);
                            stored = origin.stored();
                            next.run();
                        }),
                        failure -> fail(origin.name() + " cannot be recovered", failure));
    }

    public void openNew() {
        whenSafe(() -> show(Scene.empty(), UNTITLED, true));
    }

    /** Shows a scene that has no file, without asking. Unless it is {@code expendable}, it counts as unsaved work. */
    public void show(Scene scene, String title, boolean expendable) {
        opened++;
        stored = null;
        name.set(title);
        editor.open(scene, expendable);
    }

    public void openSample(String sample) {
        whenSafe(() -> load(sample, () -> new Read(Samples.read(sample), null)));
    }

    public void chooseAndOpen() {
        prompts.chooseToOpen(folder(), this::open);
    }

    public void open(Path file) {
        whenSafe(() -> reload(file.toAbsolutePath().normalize()));
    }

    private void openRecording(Path file) {
        Scene before = editor.session().committed();
        String title = String.valueOf(file.getFileName());
        editor.jobs()
                .start(
                        "Opening " + title,
                        progress -> {
                            Recording recording = Recording.open(file);
                            Solids.prepare(recording.scene(), share -> {});
                            return recording;
                        },
                        recording -> {
                            Runnable adopt = () -> {
                                show(recording.scene(), title, true);
                                editor.playback().play(recording, file);
                                preferences.noteRecent(file);
                            };
                            if (editor.session().committed().equals(before)) {
                                adopt.run();
                            } else {
                                whenSafe(adopt);
                            }
                        },
                        failure -> fail(title + " cannot be opened", failure));
    }

    private void reload(Path file) {
        if (Recording.isRecording(file)) {
            openRecording(file);
            return;
        }
        load(String.valueOf(file.getFileName()), () -> {
            // Taken first, so that a change during the reading is noticed later.
            Fingerprint print = Fingerprint.of(file);
            SceneFiles.Loaded loaded = SceneFiles.read(file);
            return new Read(loaded.scene(), new Stored(file, print, loaded.hadComments()));
        });
    }

    private void load(String title, Callable<Read> reader) {
        Scene before = editor.session().committed();
        editor.jobs()
                .start(
                        "Opening " + title,
                        progress -> {
                            Read read = reader.call();
                            Solids.prepare(read.scene(), progress::reached);
                            return read;
                        },
                        read -> {
                            if (editor.session().committed().equals(before)) {
                                adopt(read, title);
                            } else {
                                whenSafe(() -> adopt(read, title));
                            }
                        },
                        failure -> fail(title + " cannot be opened", failure));
    }

    private void adopt(Read read, String title) {
        show(read.scene(), title, true);
        stored = read.stored();
        if (stored != null) {
            preferences.noteRecent(stored.file());
        }
    }

    /** Goes on once the changes, if there are any, have been saved or given up. */
    public void whenSafe(Runnable next) {
        if (!editor.session().changed().get()) {
            next.run();
            return;
        }
        prompts.ask(
                "Save the changes to " + name.get() + "?",
                "They are lost if you do not.",
                new Prompts.Choice("Save", () -> save(() -> whenSafe(next))),
                new Prompts.Choice("Don't save", next));
    }

    public void save(Runnable next) {
        Stored known = stored;
        if (known == null) {
            saveAs(next);
        } else if (known.hasComments()) {
            prompts.ask(
                    "Saving drops the comments in " + name.get(),
                    "To keep them, save under another name.",
                    new Prompts.Choice("Save as…", () -> saveAs(next)),
                    new Prompts.Choice("Drop the comments", () -> write(known.file(), known.print(), next)));
        } else {
            write(known.file(), known.print(), next);
        }
    }

    public void saveAs(Runnable next) {
        if (editor.playback().isRecording()) {
            editor.complain("This is a recording. The Debug menu saves a part of it, or takes a tick out as a scene.");
            return;
        }
        prompts.chooseToSave(folder(), stored != null ? name.get() : name.get() + EXTENSION, chosen -> {
            Path file = chosen.toAbsolutePath().normalize();
            if (file.toString().toLowerCase(Locale.ROOT).endsWith(".json")) {
                write(file, null, next);
            } else {
                // The file dialog has not asked about replacing a file of this longer name.
                write(file.resolveSibling(file.getFileName() + EXTENSION), Fingerprint.MISSING, next);
            }
        });
    }

    /** Asks first if the file is there and is not as {@code expected}. Null replaces whatever is there. */
    private void write(Path file, @Nullable Fingerprint expected, Runnable next) {
        if (saving) {
            editor.complain("A save is still under way.");
            return;
        }
        Scene scene = editor.session().committed();
        int document = opened;
        saving = true;
        Jobs.Work<Written> work = progress -> {
            Fingerprint found = Fingerprint.of(file);
            if (expected != null && !found.equals(expected) && !found.equals(Fingerprint.MISSING)) {
                return new Written(false, found);
            }
            SceneFiles.write(scene, file);
            return new Written(true, Fingerprint.of(file));
        };
        editor.jobs()
                .startUnstoppable(
                        "Saving " + file.getFileName(),
                        work,
                        written -> {
                            saving = false;
                            if (document != opened) {
                                editor.say(file
                                        + (written.done()
                                                ? " was saved."
                                                : " had changed on disk, and was not saved."));
                            } else if (written.done()) {
                                saved(scene, file, written.print(), next);
                            } else {
                                declined = written.print();
                                askToReplace(file, next);
                            }
                        },
                        failure -> {
                            saving = false;
                            fail(file.getFileName() + " was not saved", failure);
                        });
    }

    private void saved(Scene scene, Path file, Fingerprint print, Runnable next) {
        stored = new Stored(file, print, false);
        name.set(String.valueOf(file.getFileName()));
        editor.session().markSaved(scene);
        editor.say("Saved " + file);
        preferences.noteRecent(file);
        next.run();
    }

    private void askToReplace(Path file, Runnable next) {
        prompts.ask(
                file.getFileName() + (file.equals(file()) ? " has changed on disk" : " already exists"),
                "Replacing it loses what it holds now.",
                new Prompts.Choice("Save as…", () -> saveAs(next)),
                new Prompts.Choice("Replace it", () -> write(file, null, next)));
    }

    /** Offers to load the file again if something else has changed it, once for each change. */
    public void lookAtDisk() {
        Stored known = stored;
        if (known == null || !editor.jobs().running().isEmpty()) {
            return;
        }
        editor.jobs()
                .start(
                        "Checking " + name.get(),
                        progress -> Fingerprint.of(known.file()),
                        print -> {
                            boolean news = !print.equals(known.print())
                                    && !print.equals(declined)
                                    && !print.equals(Fingerprint.MISSING);
                            if (news && !saving && known.equals(stored)) {
                                declined = print;
                                prompts.ask(
                                        name.get() + " has changed on disk",
                                        editor.session().changed().get()
                                                ? "Loading it again loses your changes."
                                                : "You have no unsaved changes.",
                                        new Prompts.Choice("Load it again", () -> reload(known.file())));
                            }
                        },
                        failure -> editor.complain(String.valueOf(failure.getMessage())));
    }

    /** Where the file dialogs start. */
    public @Nullable Path folder() {
        return Stream.concat(Stream.ofNullable(file()), preferences.recentFiles().stream())
                .map(Path::getParent)
                .filter(folder -> folder != null && Files.isDirectory(folder))
                .findFirst()
                .orElse(null);
    }

    private void fail(String what, Throwable failure) {
        prompts.fail(what, failure instanceof IOException ? String.valueOf(failure.getMessage()) : failure.toString());
    }
}
