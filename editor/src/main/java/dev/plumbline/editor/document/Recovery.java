package dev.plumbline.editor.document;

import dev.plumbline.editor.history.Session;
import dev.plumbline.editor.model.Editor;
import dev.plumbline.scene.Scene;
import java.io.IOException;
import java.nio.file.Path;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.application.Platform;
import org.jspecify.annotations.Nullable;

/** Keeps a copy of unsaved work beside the settings, and offers it at the start after a forced quit. */
public final class Recovery {
    /** Edits that follow one another within this time share one write. */
    private static final long DELAY_MILLIS = 1000;

    private static final DateTimeFormatter WHEN =
            DateTimeFormatter.ofPattern("d MMMM 'at' HH:mm", Locale.ENGLISH).withZone(ZoneId.systemDefault());

    /** @param scene null if nothing is unsaved */
    private record Work(@Nullable Scene scene, Documents.Origin origin) {}

    private interface Chore {
        void run() throws IOException;
    }

    private final Editor editor;
    private final Documents documents;
    private final Prompts prompts;
    private final @Nullable Path folder;
    private final AtomicReference<@Nullable Work> waiting = new AtomicReference<>();
    private final ScheduledThreadPoolExecutor disk = new ScheduledThreadPoolExecutor(1, work -> {
        Thread thread = new Thread(work, "plumbline: recovery");
        thread.setDaemon(true);
        return thread;
    });

    // These three belong to the disk's thread.
    private final List<Draft> offered = new ArrayList<>();
    private @Nullable Draft own;
    private @Nullable Work written;

    /** With no settings folder, it keeps nothing. */
    public Recovery(Editor editor, Documents documents, Prompts prompts, Preferences preferences) {
        this.editor = editor;
        this.documents = documents;
        this.prompts = prompts;
        Path settings = preferences.folder();
        folder = settings == null ? null : settings.toAbsolutePath().resolve("recovery");
        disk.setExecuteExistingDelayedTasksAfterShutdownPolicy(false);
        editor.document().addListener(changed -> noteChange());
        editor.session().changed().addListener(changed -> Platform.runLater(this::noteChange));
    }

    private void noteChange() {
        Session session = editor.session();
        // Reading both arms their listeners again.
        editor.document().getValue();
        Work work = new Work(session.changed().get() ? session.committed() : null, documents.origin());
        if (waiting.getAndSet(work) == null) {
            later(DELAY_MILLIS, this::flush);
        }
    }

    private void flush() throws IOException {
        Work work = waiting.getAndSet(null);
        if (work == null || folder == null || work.equals(written)) {
            return;
        }
        Scene scene = work.scene();
        if (scene != null) {
            if (own != null && own.hasVanished()) {
                own.release();
                own = null;
            }
            own = own == null ? Draft.create(folder) : own;
            own.write(scene, work.origin());
        } else if (own != null) {
            own.delete();
            own = null;
        }
        written = work;
    }

    /** Writes the copy without the usual delay, and then says in a sentence what has become of the work. */
    void keepNow(Consumer<String> tell) {
        noteChange();
        if (folder == null) {
            tell.accept("Save your work.");
        }
        later(0, () -> {
            String fate = fateOfWork();
            Platform.runLater(() -> tell.accept(fate));
        });
    }

    private String fateOfWork() {
        try {
            flush();
            return own == null
                    ? "You have no unsaved work."
                    : "Your work is still open, and can be saved. A copy is kept until then, in " + own.scene();
        } catch (IOException | RuntimeException e) {
            return "Save your work now, since no copy of it could be kept: " + e.getMessage();
        }
    }

    /** Asks about the latest work that a window left behind, if any. Cancel leaves it for the next start. */
    public void offer() {
        later(0, () -> {
            Draft draft = folder == null ? null : Draft.abandonedIn(folder);
            if (draft != null) {
                offered.add(draft);
                Documents.Origin origin = draft.origin();
                String detail = "Plumbline did not close properly. It last kept your changes on "
                        + WHEN.format(draft.saved()) + ". Cancel keeps them for the next start.";
                Platform.runLater(() -> prompts.ask(
                        "Recover the unsaved work on " + origin.name() + "?",
                        detail,
                        new Prompts.Choice(
                                "Recover", () -> documents.resume(draft.scene(), origin, () -> takeOver(draft))),
                        new Prompts.Choice("Discard", () -> {
                            later(0, () -> drop(draft));
                            offer();
                        })));
            }
        });
    }

    /** The old copy goes only once this window has written its own. */
    private void takeOver(Draft draft) {
        noteChange();
        later(0, () -> {
            flush();
            drop(draft);
        });
    }

    private void drop(Draft draft) throws IOException {
        offered.remove(draft);
        draft.delete();
    }

    /** The user has saved the work or given it up, and the window is about to close. */
    public void forget() {
        waiting.set(new Work(null, documents.origin()));
    }

    /** Waits for the last write. Unless it was forgotten, unsaved work is left for the next start. */
    public void close() {
        later(0, () -> {
            flush();
            for (Draft draft :
                    Stream.concat(offered.stream(), Stream.ofNullable(own)).toList()) {
                draft.release();
            }
        });
        disk.shutdown();
        try {
            disk.awaitTermination(1, TimeUnit.MINUTES);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The chore reports its own failure.
    private void later(long millis, Chore chore) {
        if (folder == null || disk.isShutdown()) {
            return;
        }
        Runnable guarded = () -> {
            try {
                chore.run();
            } catch (IOException | RuntimeException e) {
                Platform.runLater(() -> editor.notices()
                        .complain("Unsaved work cannot be kept for recovery in " + folder + ": " + e.getMessage()));
            }
        };
        disk.schedule(guarded, millis, TimeUnit.MILLISECONDS);
    }
}
