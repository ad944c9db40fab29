package dev.plumbline.editor.command;

import dev.plumbline.debug.GameTicks;
import dev.plumbline.debug.Recording;
import dev.plumbline.debug.Run;
import dev.plumbline.editor.document.Documents;
import dev.plumbline.editor.document.FileFilters;
import dev.plumbline.editor.document.Output;
import dev.plumbline.editor.document.Prompts;
import dev.plumbline.editor.model.Editor;
import dev.plumbline.editor.run.RunFiles;
import dev.plumbline.editor.run.Runner;
import dev.plumbline.inspectors.DebugState;
import dev.plumbline.inspectors.Selection;
import dev.plumbline.scene.Check;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.Validator;
import dev.plumbline.scene.io.FileKind;
import dev.plumbline.scene.text.Words;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** The Debug menu: playing backwards, loops, bookmarks, recordings and comparisons. */
public final class DebugCommands {
    private static final String MENU = "Debug";

    private final Editor editor;
    private final Documents documents;
    private final Prompts prompts;
    private final Runner run;
    private final DebugState debug;

    public DebugCommands(Editor editor, Documents documents, Prompts prompts) {
        this.editor = editor;
        this.documents = documents;
        this.prompts = prompts;
        run = editor.playback();
        debug = run.debug();
    }

    public void addTo(Commands commands) {

        commands.add(
                Command.of(MENU, "Play backwards", run::toggleBackwards).on("J").checkedIf(debug.backwards()::get),
                Command.of(MENU, "Start the loop here", () -> loop(run.tick(), range().to()))
                        .on("I"),
                Command.of(MENU, "End the loop here", () -> loop(range().from(), run.tick()))
                        .on("O"),
                Command.of(MENU, "Clear the loop", () -> debug.loop().set(null))
                        .when(() -> debug.loop().get() != null));
        commands.add(
                Command.of(MENU, "Bookmark this tick", () -> debug.toggleBookmark(run.tick()))
                        .on("N")
                        .checkedIf(() -> debug.bookmarks().getValue().contains(run.tick())),
                toBookmark("Previous bookmark", -1).on("Shift+Alt+N"),
                toBookmark("Next bookmark", 1).on("Shift+N"));
        commands.add(
                Command.of(
                        MENU,
                        "Open a recording…",
                        () -> prompts.chooseOther(
                                "Open a recording",
                                documents.folder(),
                                null,
                                FileFilters.RECORDINGS_AND_TRACES,
                                documents::open)),
                Command.of(MENU, "Save as a recording…", this::saveRecording)
                        .detailed(() -> "(ticks " + Words.ticks(range().from(), range().to()) + ")"),
                Command.of(MENU, "Take this tick out as a scene", this::takeOut),
                Command.of(MENU, "Run the recording again as a scene", this::runAgain)
                        .when(() -> !run.can(Run.Ability.EDIT) && debug.firstTick() == 0 && !isTrace()));
        commands.add(
                Command.of(
                        MENU,
                        "Compare with…",
                        () -> prompts.chooseOther(
                                "Compare with", documents.folder(), null, FileFilters.RUNS, this::compare)),
                Command.of(MENU, "Stop comparing", run::dropComparison)
                        .when(() -> debug.comparison().get() != null));
    }

    private Command toBookmark(String title, int direction) {
        return Command.of(MENU, title, () -> run.bookmark(direction).ifPresent(run::pauseAt))
                .when(() -> run.bookmark(direction).isPresent());
    }

    private void loop(int from, int to) {
        debug.loop().set(DebugState.Range.between(from, to));
    }

    /** The loop, or else all that has been run. */
    private DebugState.Range range() {
        DebugState.Range loop = debug.loop().get();
        return loop != null
                ? loop
                : DebugState.Range.between(debug.firstTick(), run.lastTick().getValue());
    }

    private void saveRecording() {
        DebugState.Range range = range();
        saveRecording(
                documents.stem() + "-" + range.from() + "-" + range.to(),
                file -> run.onCopy(copy -> {
                    int first = copy.tickFrom(Math.max(range.from(), copy.firstTick()));
                    int last = copy.tickUpTo(Math.min(range.to(), copy.endTick()));
                    if (last < first) {
                        throw new IOException("the run has none of ticks " + range.from() + " to " + range.to());
                    }
                    Recording.write(copy, first, last, file);
                    return file;
                }));
    }

    /** Asks for a file, and runs the work that {@code writer} gives for it on another thread. */
    public void saveRecording(String stem, Function<Path, Callable<Path>> writer) {
        prompts.chooseOther(
                "Save as a recording", documents.folder(), stem + Recording.EXTENSION, FileFilters.RECORDINGS, file -> {
                    Callable<Path> write = writer.apply(file);
                    editor.jobs()
                            .start(
                                    "Recording " + file.getFileName(),
                                    progress -> {
                                        Output.of(FileKind.RECORDING).approve(file, List.of());
                                        return write.call();
                                    },
                                    done -> editor.notices().say("Saved " + file),
                                    failed(file, "was not saved"));
                });
    }

    private void takeOut() {
        takeOut(run.tick(), () -> {});
    }

    /** Takes out tick 0, and goes back to what the user was looking at, so that an edit shows its effect at once. */
    private void runAgain() {
        GameTicks ticks = debug.status().get().gameTicks();
        int cursor = ticks == null ? run.tick() : ticks.gameTick(run.tick()) - ticks.gameTick(0);
        Selection selection = editor.selection().get();
        takeOut(0, () -> {
            run.pauseAt(Math.max(0, cursor));
            editor.selection().set(selection);
        });
    }

    /** A trace has none of the game's calls, so it cannot be run again. */
    private boolean isTrace() {
        Frame frame = run.frame().getValue();
        return frame != null && frame.traceEngine() != null;
    }

    private void takeOut(int tick, Runnable then) {
        String name = documents.stem() + "-" + tick;
        List<String> omissions = new ArrayList<>();
        List<Check> kept = tick == 0 ? debug.checks().all().getValue() : List.of();
        Callable<Scene> excerpt =
                run.onCopy(copy -> withChecks(copy.extractScene(tick, omissions::add), kept, omissions));
        editor.jobs()
                .start(
                        "Taking out tick " + tick,
                        progress -> excerpt.call(),
                        scene -> documents.whenSafe(() -> {
                            editor.viewport().keepViewThrough(() -> documents.show(scene, name, false));
                            then.run();
                            if (omissions.isEmpty()) {
                                editor.notices().say("Took out tick " + tick + ".");
                            } else {
                                editor.notices().complain("Took out tick " + tick + ". " + String.join(" ", omissions));
                            }
                        }),
                        why -> prompts.fail("Tick " + tick + " cannot be taken out", why));
    }

    /** A recording's checks go with it, so that a fix can be seen to pass them. */
    private static Scene withChecks(Scene scene, List<Check> checks, List<String> omissions) {
        Scene result = scene;
        for (Check check : checks) {
            Scene more = result.withChecks(
                    Stream.concat(result.checks().stream(), Stream.of(check)).toList());
            if (Validator.check(more).isEmpty()) {
                result = more;
            } else {
                omissions.add("Left out, the check " + Words.quote(check.name()) + ".");
            }
        }
        return result;
    }

    private void compare(Path file) {
        String name = String.valueOf(file.getFileName());
        editor.jobs()
                .start(
                        "Opening " + name,
                        progress -> RunFiles.open(file),
                        other -> run.compareWith(other, name),
                        failed(file, "cannot be opened"));
    }

    private Consumer<String> failed(Path file, String fate) {
        return why -> prompts.fail(file.getFileName() + " " + fate, why);
    }
}
