package dev.plumbline.editor.live;

import dev.plumbline.debug.Run;
import dev.plumbline.debug.live.AttachedGame;
import dev.plumbline.debug.live.GameFolder;
import dev.plumbline.debug.live.GameStatus;
import dev.plumbline.debug.live.ListedGame;
import dev.plumbline.editor.document.Documents;
import dev.plumbline.editor.document.Prompts;
import dev.plumbline.editor.model.Editor;
import dev.plumbline.editor.run.RunFiles;
import dev.plumbline.editor.run.Runner;
import dev.plumbline.inspectors.Selection;
import dev.plumbline.inspectors.ui.Worker;
import dev.plumbline.scene.Condition;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.work.WorkerThread;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Executor;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** Which game a window is attached to. It attaches again when that game restarts, until the user turns to other work. */
public final class Attachment implements AutoCloseable {
    /** What there is to show of the game. */
    public enum State {
        NONE,
        /** No game of the name has started yet, or the game has yet to take a step. */
        AWAITED,
        RUNNING,
        PAUSING,
        PAUSED,
        /** Its ticks are still shown, and the window waits for it to start again. */
        GONE,
        DETACHED
    }

    private final Editor editor;
    private final Runner run;
    private final Documents documents;
    private final Prompts prompts;
    private final GameFolder folder;

    /** Apart from the editor's jobs, since waiting for a game may last for ever. */
    private final Worker waiting;

    private final ObjectProperty<State> state = new SimpleObjectProperty<>(State.NONE);
    private @Nullable GameSearch search;
    private @Nullable AttachedGame shown;

    /** It is kept until another takes its place, so that a restart does not destroy the run that showed the bug. */
    private @Nullable AttachedGame earlier;

    private String name = "";

    /** A game and the run of its ticks, on their way to the UI thread. */
    private record Opened(AttachedGame game, Run run) implements Closeable {
        static Opened of(ListedGame listed, List<Condition> breakpoints) throws IOException {
            AttachedGame game = AttachedGame.attach(listed, breakpoints);
            try {
                return new Opened(game, RunFiles.open(game.file()));
            } catch (IOException | RuntimeException e) {
                game.close();
                throw e;
            }
        }

        @Override
        public void close() {
            WorkerThread.discard(run);
            game.close();
        }
    }

    public Attachment(Editor editor, Documents documents, Prompts prompts, GameFolder folder, Executor uiThread) {
        this.editor = editor;
        this.documents = documents;
        this.prompts = prompts;
        this.folder = folder;
        run = editor.playback();
        waiting = new Worker(uiThread);
        run.gameStatus().addListener((property, before, now) -> follow(now));
    }

    public ObservableValue<State> state() {
        return state;
    }

    /** Of the game that {@link #state} is about. */
    public String name() {
        return name;
    }

    public List<ListedGame> games() throws IOException {
        return folder.games();
    }

    /** Whether the window is attached to this game now. */
    public boolean isAttachedTo(ListedGame game) {
        return shown != null && shown.game().equals(game) && shown.status().state() != GameStatus.State.GONE;
    }

    /** The recording of the last game that the window showed before what it shows now, or null. */
    public @Nullable Path earlierRun() {
        return earlier == null ? null : earlier.file();
    }

    /** Shows a game in place of the document. */
    public void attach(ListedGame game) {
        documents.whenSafe(() -> {
            GameSearch begun = begin(game.name());
            open(begun, game, editor.session().committed());
        });
    }

    /** Attaches to a game of this name as soon as there is one. */
    public void await(String gameName) {
        search(begin(gameName), null);
    }

    private GameSearch begin(String gameName) {
        detach();
        GameSearch begun = new GameSearch(folder, gameName);
        search = begun;
        name = gameName;
        state.set(State.AWAITED);
        return begun;
    }

    private void search(GameSearch begun, @Nullable ListedGame before) {
        waiting.start(
                "Waiting for " + begun.name(),
                progress -> begun.next(before),
                game -> documents.whenSafe(
                        () -> open(begun, game, editor.session().committed())),
                why -> fail(begun, why));
    }

    /** @param given the document that the user has agreed to give up */
    private void open(GameSearch begun, ListedGame game, Scene given) {
        boolean again = shown != null && shown.game().name().equals(game.name());
        List<Condition> breakpoints = again ? run.enabledBreakpoints() : List.of();
        waiting.start(
                "Attaching to " + game.title(),
                progress -> Opened.of(game, breakpoints),
                opened -> {
                    if (editor.session().changed().get()
                            && !editor.session().committed().equals(given)) {
                        // Nobody is told if the question is cancelled, so the game must not be held meanwhile.
                        opened.close();
                        detach();
                        attach(game);
                    } else {
                        show(opened, again && shown != null);
                        search = begun;
                        search(begun, game);
                    }
                },
                why -> {
                    if (state.get() != State.AWAITED) {
                        editor.notices().complain(why);
                        search(begun, null);
                    } else {
                        fail(begun, why);
                    }
                });
    }

    /** For a game that has restarted, the camera, the selection and the breakpoints stay. */
    private void show(Opened opened, boolean again) {
        String title = opened.game.game().name();
        if (again) {
            putAside();
            Selection selected = editor.selection().get();
            editor.session().open(opened.run.scene(), true);
            editor.selection().set(selected);
            editor.notices().say("Attached to " + title + " again. The Debug menu can save its earlier run.");
        } else {
            documents.show(opened.run.scene(), title, true);
        }
        shown = opened.game;
        name = title;
        state.set(State.RUNNING);
        run.follow(opened.game, opened.run);
    }

    private void fail(GameSearch begun, String why) {
        detach();
        prompts.fail("The window is not attached to " + begun.name(), why);
    }

    private void follow(@Nullable GameStatus status) {
        if (status == null) {
            detach();
            putAside();
            state.set(State.NONE);
        } else if (state.get() != State.DETACHED && state.get() != State.AWAITED) {
            state.set(
                    switch (status.state()) {
                        case RUNNING -> State.RUNNING;
                        case PAUSING -> State.PAUSING;
                        case PAUSED -> State.PAUSED;
                        case GONE -> State.GONE;
                    });
        }
    }

    private void putAside() {
        if (shown != null) {
            WorkerThread.discard(earlier);
            earlier = shown;
            shown.detach();
            shown = null;
        }
    }

    /** Whether it is attached to a game, or waits for one. */
    public boolean isActive() {
        return search != null;
    }

    /** Lets the game go and stops waiting for it. Its ticks stay in the window. */
    public void detach() {
        waiting.cancel();
        search = null;
        if (shown != null) {
            shown.detach();
            name = shown.game().name();
        }
        state.set(shown == null ? State.NONE : State.DETACHED);
    }

    @Override
    public void close() {
        detach();
        WorkerThread.discard(shown);
        WorkerThread.discard(earlier);
    }
}
