package dev.plumbline.editor.document;

import dev.plumbline.debug.Run;
import dev.plumbline.editor.geometry.Solids;
import dev.plumbline.editor.model.Editor;
import dev.plumbline.editor.run.RunFiles;
import dev.plumbline.inspectors.ui.Worker;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneFiles;
import dev.plumbline.scene.edit.ModelPaths;
import dev.plumbline.scene.io.FileKind;
import dev.plumbline.scene.io.FilePaths;
import dev.plumbline.scene.work.WorkerThread;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** Opens and saves the editor's document, off the UI thread, and asks before anything would be lost. */
public final class Documents {
    public static final String EXTENSION = ".scene.json";

    static final String UNTITLED = "untitled";

    private final Editor editor;
    private final Prompts prompts;
    private final Preferences preferences;
    private final ReadOnlyStringWrapper name = new ReadOnlyStringWrapper(UNTITLED);
    private final ObjectProperty<@Nullable Path> source = new SimpleObjectProperty<>();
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

    /** The name without its extension, from which the names of other files are made. */
    public String stem() {
        return name.get().replaceFirst("(?i)(\\.scene)?\\.(json|plrec|pltrace(\\.gz)?)$", "");
    }

    public @Nullable Path file() {
        return stored == null ? null : stored.file();
    }

    /** The scene file or the recording that is open, if it is either. */
    public ObservableValue<@Nullable Path> source() {
        return source;
    }

    private void cameFrom(Path file) {
        preferences.noteRecent(file);
        source.set(file);
    }

    Origin origin() {
        return new Origin(name.get(), stored);
    }

    /** Opens a copy of unsaved work as the document that it was, still unsaved. */
    void resume(Path copy, Origin origin, Runnable next) {
        // A document that is still being opened would otherwise replace it.
        editor.jobs().cancel();
        editor.jobs()
                .start(
                        "Recovering " + origin.name(),
                        progress -> SceneFiles.read(copy).scene(),
                        scene -> whenSafe(() -> {
                            show(scene, origin.name(), false);
                            stored = origin.stored();
                            Stream.ofNullable(file()).forEach(this::cameFrom);
                            next.run();
                        }),
                        why -> prompts.fail(origin.name() + " cannot be recovered", why));
    }

    public void openNew() {
        whenSafe(() -> show(Scene.empty(), UNTITLED, true));
    }

    /** Shows a scene that has no file, without asking. Unless it is {@code expendable}, it counts as unsaved work. */
    public void show(Scene scene, String title, boolean expendable) {
        opened++;
        source.set(null);
        declined = null;
        stored = null;
        name.set(title);
        editor.open(scene, expendable);
    }

    public void openSample(String sample) {
        whenSafe(() -> load(sample, () -> new Read(Samples.read(sample), null)));
    }

    public void open(Path file) {
        whenSafe(() -> reload(file.toAbsolutePath().normalize()));
    }

    private void openRun(Path file) {
        Scene before = editor.session().committed();
        String title = String.valueOf(file.getFileName());
        editor.jobs()
                .start(
                        "Opening " + title,
                        progress -> prepared(RunFiles.open(file), progress),
                        run -> {
                            if (editor.session().committed().equals(before)) {
                                show(run.scene(), title, true);
                                editor.playback().play(run, file);
                                cameFrom(file);
                            } else {
                                // Nobody is told if the question is cancelled, so the file must not be held meanwhile.
                                WorkerThread.discard(run);
                                whenSafe(() -> openRun(file));
                            }
                        },
                        why -> prompts.fail(title + " cannot be opened", why));
    }

    private static Run prepared(Run run, Worker.Progress progress) {
        try {
            Solids.prepare(run.scene(), progress::reached);
            return run;
        } catch (RuntimeException | Error e) {
            WorkerThread.discard(run);
            throw e;
        }
    }

    private void reload(Path file) {
        if (RunFiles.holdsTicks(file)) {
            openRun(file);
            return;
        }
        load(String.valueOf(file.getFileName()), () -> {
            // Taken first, so that a change during the reading is noticed later.
            Fingerprint print = Fingerprint.of(file);
            SceneFiles.Loaded loaded = SceneFiles.read(file);
            return new Read(
                    ModelPaths.ofImports(loaded.scene(), path -> FilePaths.resolved(path, FilePaths.folderOf(file))),
                    new Stored(file, print, loaded.hadComments()));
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
                        why -> prompts.fail(title + " cannot be opened", why));
    }

    private void adopt(Read read, String title) {
        show(read.scene(), title, true);
        stored = read.stored();
        if (stored != null) {
            cameFrom(stored.file());
        }
    }

    /** Goes on once the changes, if there are any, have been saved or given up. */
    public void whenSafe(Runnable next) {
        boolean gone = stored != null && !Files.exists(stored.file());
        if (gone) {
            declined = Fingerprint.MISSING;
            editor.session().markSaved(null);
        }
        if (!editor.session().changed().get()) {
            next.run();
            return;
        }
        prompts.ask(
                "Save the changes to " + name.get() + "?",
                gone ? "Its file has gone, so the whole scene is lost if you do not." : "They are lost if you do not.",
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
        if (!editor.playback().can(Run.Ability.EDIT)) {
            editor.notices()
                    .complain(
                            "This is a recording. The Debug menu saves a part of it, or takes a tick out as a scene.");
            return;
        }
        prompts.chooseToSave(folder(), stored != null ? name.get() : name.get() + EXTENSION, chosen -> {
            Path file = chosen.toAbsolutePath().normalize();
            String typed = String.valueOf(file.getFileName());
            // GTK's dialog keeps the suggested ".json" after what is typed, which may be a whole name.
            String meant = typed.toLowerCase(Locale.ROOT).endsWith(".json")
                    ? typed.replaceFirst("(?i)(\\.json)\\.json$", "$1")
                    : typed + EXTENSION;
            // The file dialog has not asked about replacing a file of another name.
            write(file.resolveSibling(meant), meant.equals(typed) ? null : Fingerprint.MISSING, next);
        });
    }

    /** Asks first if the file is there and is not as {@code expected}. Null replaces whatever is there. */
    private void write(Path file, @Nullable Fingerprint expected, Runnable next) {
        if (saving) {
            editor.notices().complain("A save is still under way.");
            return;
        }
        Scene scene = editor.session().committed();
        int document = opened;
        // The document's own file may be saved over even when a merge or another program has ruined it.
        boolean own = file.equals(file());
        saving = true;
        Worker.Work<Written> work = progress -> {
            if (!own && Files.isRegularFile(file)) {
                Output.of(FileKind.SCENE).approve(file, List.of());
            }
            Fingerprint found = Fingerprint.of(file);
            if (expected != null && !found.equals(expected) && !found.equals(Fingerprint.MISSING)) {
                return new Written(false, found);
            }
            SceneFiles.write(
                    ModelPaths.ofImports(scene, path -> FilePaths.spelled(path, FilePaths.folderOf(file))), file);
            return new Written(true, Fingerprint.of(file));
        };
        editor.jobs()
                .startUnstoppable(
                        "Saving " + file.getFileName(),
                        work,
                        written -> {
                            saving = false;
                            if (document != opened) {
                                editor.notices()
                                        .say(file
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
                        why -> {
                            saving = false;
                            offerOtherWays(file, expected, why, document == opened ? next : null);
                        });
    }

    /** @param next null if another document has been opened meanwhile */
    private void offerOtherWays(Path file, @Nullable Fingerprint expected, String why, @Nullable Runnable next) {
        String what = file.getFileName() + " was not saved";
        if (next == null) {
            prompts.fail(what, why);
        } else {
            prompts.fail(
                    what,
                    why + "\n\nYour work is still open, and nothing on disk has changed.",
                    new Prompts.Choice("Save as…", () -> saveAs(next)),
                    new Prompts.Choice("Try again", () -> write(file, expected, next)));
        }
    }

    private void saved(Scene scene, Path file, Fingerprint print, Runnable next) {
        stored = new Stored(file, print, false);
        declined = null;
        name.set(String.valueOf(file.getFileName()));
        editor.session().markSaved(scene);
        editor.notices().say("Saved " + file);
        cameFrom(file);
        next.run();
    }

    private void askToReplace(Path file, Runnable next) {
        prompts.ask(
                file.getFileName() + (file.equals(file()) ? " has changed on disk" : " already exists"),
                "Replacing it loses what it holds now.",
                new Prompts.Choice("Save as…", () -> saveAs(next)),
                new Prompts.Choice("Replace it", () -> write(file, null, next)));
    }

    /** Tells the user if something else has changed or removed the file, once for each change. */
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
                            if (!print.equals(known.print())
                                    && !print.equals(declined)
                                    && !saving
                                    && known.equals(stored)) {
                                declined = print;
                                tellOfChange(known.file(), print.equals(Fingerprint.MISSING));
                            }
                        },
                        editor.notices()::complain);
    }

    private void tellOfChange(Path file, boolean gone) {
        boolean edited = editor.session().changed().get();
        // The window now holds the only copy of this version.
        editor.session().markSaved(null);
        if (gone) {
            prompts.ask(
                    name.get() + " is no longer on disk",
                    file + " was deleted, moved or renamed. The scene is still open here, as unsaved work.",
                    new Prompts.Choice("Save as…", () -> saveAs(() -> {})),
                    new Prompts.Choice("Save it again", () -> write(file, Fingerprint.MISSING, () -> {})));
        } else {
            Prompts.Choice load = new Prompts.Choice("Load it again", () -> reload(file));
            Prompts.Choice keep = new Prompts.Choice("Save mine as…", () -> saveAs(() -> {}));
            prompts.ask(
                    name.get() + " has changed on disk",
                    "Another window or program has saved it. "
                            + (edited ? "Loading it again loses your changes." : "You have no unsaved changes."),
                    edited ? keep : load,
                    edited ? load : keep);
        }
    }

    /** Where the file dialogs start. */
    public @Nullable Path folder() {
        return Stream.concat(Stream.ofNullable(file()), preferences.recentFiles().stream())
                .map(Path::getParent)
                .filter(folder -> folder != null && Files.isDirectory(folder))
                .findFirst()
                .orElse(null);
    }
}
