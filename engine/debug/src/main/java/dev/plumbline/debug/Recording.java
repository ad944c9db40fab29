package dev.plumbline.debug;

import dev.plumbline.debug.history.RecentFrames;
import dev.plumbline.debug.recording.GameState;
import dev.plumbline.debug.recording.RecordedFaults;
import dev.plumbline.debug.recording.RecordingReader;
import dev.plumbline.debug.recording.RecordingWriter;
import dev.plumbline.debug.trace.TraceReader;
import dev.plumbline.debug.why.Stage;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.SceneQuery;
import dev.plumbline.scene.Validator;
import dev.plumbline.scene.edit.ModelPaths;
import dev.plumbline.scene.io.AtomicFile;
import dev.plumbline.scene.run.Schedule;
import dev.plumbline.scene.script.BehaviourFault;
import dev.plumbline.scene.work.WorkerThread;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A {@code .plrec} file: the exact states of a run, which need neither the game nor the solver that made them. Ticks
 * are read from the file as they are asked for; one that cannot be is an {@link UncheckedIOException}.
 *
 * <p>A trace ({@code .pltrace}) of a game on another engine opens as a recording too. Its frames name their
 * {@linkplain Frame#traceEngine engine}.
 */
public final class Recording extends Run implements Closeable {
    public static final String EXTENSION = ".plrec";

    private final RecordingReader reader;
    private final @Nullable TraceReader trace;
    private final RecentFrames frames = new RecentFrames();
    private final Schedule schedule;
    private @Nullable GameState game;
    private int gameTick = -1;

    private Recording(RecordingReader reader, @Nullable TraceReader trace) {
        this.trace = trace;
        this.reader = reader;
        schedule = new Schedule(reader.scene().actions());
    }

    /** Whether a file is to be opened as a recording or a trace, by its first bytes or else by its name. */
    public static boolean isRecording(Path file) {
        return RecordingReader.recognises(file)
                || file.toString().toLowerCase(Locale.ROOT).endsWith(EXTENSION)
                || TraceReader.recognises(file);
    }

    /** Opens a file up to its last whole tick. {@link #warning} says if there should have been more. */
    public static Recording open(Path file) throws SceneException {
        if (RecordingReader.recognises(file) || !TraceReader.recognises(file)) {
            return new Recording(RecordingReader.open(file), null);
        }
        TraceReader trace = TraceReader.open(file);
        return new Recording(trace.recording(), trace);
    }

    /** Saves some ticks of a run, both ends included. The file is at all times the old one or the whole new one. */
    public static void write(Run run, int firstTick, int lastTick, Path file) throws IOException {
        run.requireTick(firstTick);
        run.requireTick(lastTick);
        if (lastTick < firstTick) {
            throw new IllegalArgumentException("lastTick must be at least " + firstTick + ", but is " + lastTick);
        }
        // A range must not pass for a healthy run because a behaviour failed before it begins.
        List<BehaviourFault> earlier = RecordedFaults.upTo(run, firstTick - 1);
        AtomicFile.write(file, out -> {
            try (RecordingWriter writer = new RecordingWriter(
                    out, ModelPaths.spelledFor(run.sceneWithInput(), file), firstTick, run.game(firstTick) != null)) {
                earlier.forEach(fault -> writer.tick.warning(fault.warning()));
                for (int tick = firstTick; tick <= lastTick; tick = run.tickFrom(tick + 1)) {
                    WorkerThread.stopIfInterrupted();
                    Frame frame = run.frameAt(tick);
                    GameState game = run.game(tick);
                    writer.tick.frame(frame);
                    if (game != null) {
                        writer.tick.game(game);
                    }
                    writer.endTick(frame.hash());
                    run.gapIn(tick + 1, Math.min(tick + 1, lastTick)).ifPresent(gap -> writer.skip(gap.ticks()));
                }
                writer.finish();
            }
        });
    }

    /** It can only grow, and only until it is complete or found to be damaged. A trace grows while it was lately written to. */
    @Override
    public boolean can(Ability ability) {
        if (trace != null) {
            return !isDamaged()
                    && (ability == Ability.GROW_AGAIN || (ability == Ability.GROW && trace.isBeingWritten()));
        }
        return ability == Ability.GROW && !isComplete() && !isDamaged();
    }

    @Override
    boolean hasEveryCall() {
        return reader.version() > 1;
    }

    @Override
    public boolean isOfGame() {
        return reader.ofGame();
    }

    /** Whether its writer closed it, or a trace ends with a whole line. Otherwise it is still being written, was cut short, or is damaged. */
    public boolean isComplete() {
        return trace != null
                ? !trace.isCutShort() && !trace.hasFailed()
                : reader.ending() == RecordingReader.Ending.COMPLETE;
    }

    /** Whether the bytes after its last tick fail their checksum, or a trace has gained a wrong line. */
    public boolean isDamaged() {
        return trace != null ? trace.hasFailed() : reader.ending() == RecordingReader.Ending.DAMAGED;
    }

    /** Why it is not complete, with the file's name. Empty if it is. */
    @Override
    public String warning() {
        return trace != null ? trace.warning() : reader.warning();
    }

    @Override
    public List<String> remarks() {
        return trace != null ? trace.warnings() : List.of();
    }

    @Override
    Scene firstScene() {
        return reader.firstScene();
    }

    /** Follows a file that is still being written, and says whether it has gained ticks. The scene may grow too. */
    @Override
    public boolean refresh() throws SceneException {
        int before = lastTick();
        if (trace != null) {
            trace.refresh();
        } else {
            reader.refresh();
        }
        return lastTick() > before;
    }

    /**
     * For a game, this is its world at the first tick, with every layer, group, character, joint and named query that came
     * later, and an {@code add} action for each later body.
     */
    @Override
    public Scene scene() {
        return reader.scene();
    }

    @Override
    public int firstTick() {
        return reader.firstTick();
    }

    @Override
    public int lastTick() {
        return reader.lastTick();
    }

    @Override
    public int endTick() {
        return lastTick();
    }

    @Override
    public List<TickGap> gaps() {
        return reader.gaps();
    }

    @Override
    public Frame frameAt(int tick) {
        requireTick(tick);
        Frame frame = frames.find(tick);
        if (frame == null) {
            frame = reader.frame(tick);
            frames.add(frame);
        }
        return frame;
    }

    @Override
    public List<Action.Effect> actionsAt(int tick) {
        GameState game = game(tick);
        return game == null ? schedule.at(tick) : game.actions();
    }

    @Override
    public Frame.QueryResult ask(int tick, SceneQuery query) {
        Stage stage = new Stage(sceneAt(tick), frameAt(tick));
        try {
            return stage.ask(query);
        } catch (IllegalArgumentException e) {
            // A query that came from the file is no fault of the caller's.
            if (!scene().queries().contains(query)
                    && !Validator.check(scene(), query).isEmpty()) {
                throw e;
            }
            throw reader.unreadable(tick, e);
        }
    }

    /** Right checksums do not show that a tick agrees with the file's scene. */
    @Override
    Scene extract(int tick, Consumer<String> omissions, boolean proving) {
        requireTick(tick);
        try {
            return super.extract(tick, omissions, proving);
        } catch (IllegalArgumentException e) {
            throw reader.unreadable(tick, e);
        }
    }

    @Override
    @Nullable
    GameState game(int tick) {
        requireTick(tick);
        // The scene and the actions of a tick are mostly asked for together.
        if (tick != gameTick) {
            game = reader.game(tick);
            gameTick = tick;
        }
        return game;
    }

    @Override
    public GameTicks gameTicks() {
        return reader.gameTicks().build(GameTicks::new);
    }

    @Override
    public void close() throws IOException {
        (trace != null ? trace : reader).close();
    }
}
