package dev.plumbline.editor.run;

import dev.plumbline.debug.Run;
import dev.plumbline.debug.Timeline;
import dev.plumbline.debug.live.AttachedGame;
import dev.plumbline.debug.live.GameStatus;
import dev.plumbline.editor.history.Session;
import dev.plumbline.inspectors.DebugState;
import dev.plumbline.inspectors.Playback;
import dev.plumbline.inspectors.RunStatus;
import dev.plumbline.inspectors.Scan;
import dev.plumbline.inspectors.Selection;
import dev.plumbline.inspectors.TimelineMark;
import dev.plumbline.inspectors.ui.Failures;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Condition;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneQuery;
import dev.plumbline.scene.edit.EditGate;
import dev.plumbline.scene.edit.Refusal;
import dev.plumbline.scene.edit.Takeover;
import dev.plumbline.scene.work.WorkerThread;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** The window's side of a run. The simulation has a thread of its own, and only its latest report is ever shown. */
public final class Runner implements Playback, AutoCloseable {
    /** How often the simulation thread, and a run that grows unasked, are looked at. */
    private static final long LOOK_MILLIS = 250;

    /** A behaviour that holds the run up for this long is reported. */
    private static final long STALL_MILLIS = 1000;

    private final Session session;
    private final Executor uiThread;
    private final Consumer<String> warn;
    private final DebugState debug = new DebugState();
    private final EditFollower edits;
    private final ObjectProperty<@Nullable Frame> frame = new SimpleObjectProperty<>();
    private final ObjectProperty<@Nullable Frame> ghostFrame = new SimpleObjectProperty<>();
    private final ObjectProperty<Integer> lastTick = new SimpleObjectProperty<>(0);
    private final BooleanProperty playing = new SimpleBooleanProperty();
    private final DoubleProperty speed = new SimpleDoubleProperty(1);
    private final RunMarks marks = new RunMarks();
    private final ObjectProperty<List<Action>> liveInput = new SimpleObjectProperty<>(List.of());
    private final ObjectProperty<Frame.@Nullable QueryResult> probed = new SimpleObjectProperty<>();
    private final IntegerProperty seeking = new SimpleIntegerProperty();
    private final StringProperty failure = new SimpleStringProperty("");
    private final ObjectProperty<@Nullable GameStatus> gameStatus = new SimpleObjectProperty<>();
    private SimulationThread simulation;
    private Report.@Nullable Shown shown;
    /** The file that holds the run's ticks, or null if the document is simulated. */
    private @Nullable Path file;

    private double stepMillis;
    private boolean closed;

    // Requests are numbered. These are the last that was posted, the last that the frame and the scans answer, the
    // last before which reports are out of date, and the last that may have mended a behaviour that hangs.
    private long requested;
    private long answered;
    private long restarted;
    private long mended;

    /** {@code warn} is told what the run has had to drop. */
    public Runner(Session session, Executor uiThread, Consumer<String> warn) {
        this.session = session;
        this.uiThread = uiThread;
        this.warn = warn;
        edits = new EditFollower(debug.breakpoints(), warn);
        simulation = new SimulationThread(new Inbox(), uiThread);
        session.onChange(change -> {
            post(edits.follow(change));
            if (!change.after().behaviours().equals(change.before().behaviours())) {
                mended = requested;
            }
        });
        playing.addListener((property, before, now) -> {
            if (now) {
                debug.stop().set(null);
            } else {
                debug.backwards().set(false);
            }
        });
        Stream.of(playing, speed, debug.backwards(), debug.loop(), debug.breakpoints())
                .forEach(setting -> setting.addListener(changed -> sendClock()));
        debug.finalOnly().addListener((property, was, on) -> post(loop -> loop.setFinalOnly(on)));
        Scene document = session.document().get();
        post(loop -> loop.edits().preview(document));
        lookLater();
    }

    private void lookLater() {
        CompletableFuture.delayedExecutor(LOOK_MILLIS, TimeUnit.MILLISECONDS, uiThread)
                .execute(() -> {
                    if (!closed) {
                        lookLater();
                        lookForStall();
                        if (debug.status().get().growsUnasked()) {
                            simulation.post(RunLoop::refresh);
                        }
                    }
                });
    }

    /** Reports a behaviour that hangs, or leaves it behind if the open run no longer needs it. */
    private void lookForStall() {
        boolean obsolete = simulation.loop().request() < mended;
        String stall = simulation.stall(obsolete ? LOOK_MILLIS : STALL_MILLIS);
        if (stall == null) {
            return;
        } else if (!obsolete && !simulation.loop().isSimulatingGhost()) {
            playing.set(false);
            failure.set(stall + ". Mend its script, or delete it from the scene.");
            return;
        }
        simulation = simulation.replace(new Inbox());
        debug.comparison().set(null);
        if (!obsolete) {
            warn.accept("Stopped comparing. In the other run, " + stall + ".");
        }
    }

    private void sendClock() {
        Clock clock = new Clock(
                playing.get(),
                speed.get(),
                debug.backwards().get(),
                debug.loop().get(),
                enabledBreakpoints());
        post(loop -> loop.setClock(clock));
        if (gameStatus.get() != null
                && AttachedGame.takes(clock.breakpoints()).size()
                        < clock.breakpoints().size()) {
            warn.accept(AttachedGame.BREAKPOINT_LIMITS + " The others will not stop it.");
        }
    }

    public List<Condition> enabledBreakpoints() {
        return debug.breakpoints().get().stream()
                .filter(DebugState.Breakpoint::enabled)
                .map(DebugState.Breakpoint::condition)
                .toList();
    }

    private void post(Consumer<RunLoop> request) {
        long number = ++requested;
        simulation.post(loop -> {
            loop.take(number);
            request.accept(loop);
        });
    }

    /** Hears one simulation thread. */
    private final class Inbox implements RunLoop.Listener {
        private final AtomicReference<@Nullable Report> unread = new AtomicReference<>();

        @Override
        public void report(Report report, Executor messenger) {
            Throwable thrown = report.failure();
            if (thrown != null) {
                // Apart from the report, which a later one may replace before it is read.
                messenger.execute(() -> failure.set(Failures.explain(thrown)));
            }
            if (unread.getAndSet(report) == null) {
                messenger.execute(() -> show(Objects.requireNonNull(unread.getAndSet(null))));
            }
        }

        @Override
        public void marked(List<TimelineMark> all) {
            marks.setHappenings(all);
        }

        @Override
        public void checked(List<TimelineMark> all) {
            marks.setFailures(all);
        }

        @Override
        public void compared(DebugState.@Nullable Comparison comparison) {
            debug.comparison().set(comparison);
        }

        @Override
        public void stopped(DebugState.@Nullable Stop stop) {
            playing.set(false);
            debug.stop().set(stop);
            if (stop != null && !stop.ids().isEmpty()) {
                session.selection().set(Selection.of(stop.ids()));
            }
        }

        @Override
        public GameFollower.Listener ofGame(RunLoop loop) {
            return new GameFollower.Listener() {
                @Override
                public void changed(GameStatus status) {
                    tell(() -> gameStatus.set(status));
                }

                @Override
                public void started() {
                    tell(Runner.this::playOn);
                }

                @Override
                public void stopped(DebugState.@Nullable Stop stop) {
                    tell(() -> {
                        Inbox.this.stopped(stop);
                        post(RunLoop::gameStopSeen);
                    });
                }

                /** The last news of a game that has restarted must not reach the new one. */
                private void tell(Runnable news) {
                    long request = loop.request();
                    loop.tell(() -> {
                        if (request >= restarted) {
                            news.run();
                        }
                    });
                }
            };
        }

        @Override
        public void refreshed(long request, RunStatus status, Scene scene) {
            if (request < restarted) {
                return;
            }
            if (!status.equals(debug.status().get())) {
                debug.status().set(status);
            }
            if (!scene.equals(session.committed())) {
                Selection kept = session.selection().get();
                session.open(scene, true);
                session.selection().set(kept);
            }
        }
    }

    private void show(Report report) {
        if (report.request() < restarted) {
            return;
        }
        boolean failed = report.failure() != null;
        stepMillis = report.stepMillis();
        if (!failed) {
            failure.set("");
        }
        // Setting an equal Integer would still make every panel draw itself again.
        if (lastTick.get() != report.lastTick()) {
            lastTick.set(report.lastTick());
        }
        liveInput.set(report.input());
        Report.Shown now = report.shown();
        seeking.set(now == null && !failed ? report.target() : 0);
        answered = failed || (now != null && !report.scanning()) ? report.request() : 0;
        if (now != null) {
            shown = now;
            ghostFrame.set(now.ghost());
            probed.set(now.probed());
            frame.set(now.frame());
        } else if (failed) {
            playing.set(false);
        }
    }

    /** Goes back to tick 0 at once: until its frame comes, the document is shown as it stands. */
    public void rewind() {
        playing.set(false);
        seek(0);
        restarted = requested;
        if (tick() > 0) {
            frame.set(null);
        }
    }

    /** Simulates up to the cursor again, since the code of a behaviour has changed. */
    public void runAgain() {
        post(loop -> loop.edits().runAgain());
        mended = requested;
    }

    /** Forgets the run, before another document is opened. */
    public void restart() {
        playing.set(false);
        debug.reset();
        gameStatus.set(null);
        file = null;
        post(loop -> loop.open(new Timeline(Scene.empty())));
        mended = requested;
        restarted = requested + 1;
        frame.set(null);
        ghostFrame.set(null);
    }

    /** Draws another run under the same cursor, and finds where the two first differ. It takes the run over. */
    public void compareWith(Run other, String name) {
        post(loop -> loop.comparison().start(other, name));
    }

    @Override
    public void dropComparison() {
        post(loop -> loop.comparison().drop());
    }

    /** The earlier or compared run at the cursor, or null if there is none. */
    public ObservableValue<@Nullable Frame> ghostFrame() {
        return ghostFrame;
    }

    /** The document that the ghost's frame was made from. */
    public Scene ghostScene() {
        return shown == null ? session.committed() : shown.ghostScene();
    }

    @Override
    public DebugState debug() {
        return debug;
    }

    @Override
    public <R> Runnable scan(Supplier<Scan<R>> start, Consumer<Scan.Progress<R>> show) {
        AtomicBoolean ended = new AtomicBoolean();
        FrameFeed.Subscription<R> scan = new FrameFeed.Subscription<>(start, progress -> {
            if (!ended.get()) {
                show.accept(progress);
            }
        });
        post(loop -> loop.startScan(scan));
        return () -> {
            ended.set(true);
            post(loop -> loop.stopScan(scan));
        };
    }

    @Override
    public <T> Callable<T> onReplica(RunWork<T> work) {
        return onRun(session.committed(), work);
    }

    /** The same, of the run as it is shown: with its live input. */
    public <T> Callable<T> onCopy(RunWork<T> work) {
        return onRun(Takeover.merged(session.committed(), liveInput.get()), work);
    }

    @Override
    public <T> Callable<T> onShown(RunWork<T> work) {
        LentRun<T> lent = new LentRun<>(work);
        simulation.post(loop -> loop.lend(lent));
        return lent;
    }

    private <T> Callable<T> onRun(Scene scene, RunWork<T> work) {
        Path source = file;
        return () -> {
            Run own = source == null ? new Timeline(scene, 0) : RunFiles.open(source);
            try {
                return work.apply(own);
            } finally {
                WorkerThread.discard(own);
            }
        };
    }

    /** Shows the run that a file holds, whose scene has just been opened as the document. It takes the run over. */
    public void play(Run open, Path source) {
        play(open, source, RunStatus.of(open), loop -> {});
    }

    /** The same for the ticks of a game, which Play, Pause, Step and the breakpoints then drive. */
    public void follow(AttachedGame game, Run open) {
        play(open, game.file(), RunStatus.of(open).withWarning(""), loop -> loop.follow(game));
        debug.stop().set(null);
        playOn();
        gameStatus.set(new GameStatus(GameStatus.State.RUNNING, 0, ""));
    }

    private void playOn() {
        debug.loop().set(null);
        debug.backwards().set(false);
        playing.set(true);
    }

    /** How the game is that the open run comes from, or null if it comes from none. */
    public ObservableValue<@Nullable GameStatus> gameStatus() {
        return gameStatus;
    }

    private void play(Run open, Path source, RunStatus status, Consumer<RunLoop> setUp) {
        file = source;
        post(loop -> {
            loop.open(open);
            setUp.accept(loop);
        });
        restarted = requested;
        frame.set(null);
        debug.status().set(status);
    }

    @Override
    public void replay(List<Action> input) {
        Scene scene = session.committed();
        post(loop -> {
            loop.seek(0);
            loop.edits().setInput(Takeover.fromTheStart(scene, input));
        });
    }

    @Override
    public ObservableValue<@Nullable Frame> frame() {
        return frame;
    }

    @Override
    public Scene frameScene() {
        return shown == null ? session.committed() : shown.scene();
    }

    @Override
    public List<Action.Effect> frameActions() {
        return shown == null ? List.of() : shown.actions();
    }

    /** Whether the frame and the scans answer every request so far. */
    public boolean upToDate() {
        return answered == requested;
    }

    @Override
    public ObservableValue<Integer> lastTick() {
        return lastTick;
    }

    @Override
    public BooleanProperty playing() {
        return playing;
    }

    @Override
    public DoubleProperty speed() {
        return speed;
    }

    @Override
    public void seek(int tick) {
        post(loop -> loop.seek(tick));
    }

    /** Pauses, and moves the cursor by some ticks. */
    public void step(int ticks) {
        playing.set(false);
        post(loop -> loop.step(ticks));
    }

    /** The tick that a long seek is on its way to, or 0. */
    public ReadOnlyIntegerProperty seeking() {
        return seeking;
    }

    public void stopSeeking() {
        post(RunLoop::stopSeeking);
    }

    /** Why the simulation stopped, or empty. */
    public ReadOnlyStringProperty failure() {
        return failure;
    }

    public double stepMillis() {
        return stepMillis;
    }

    @Override
    public ObservableValue<List<TimelineMark>> marks() {
        return marks.all;
    }

    /** Asks this query at the cursor from now on, without its being part of the run. */
    public void probe(@Nullable SceneQuery query) {
        post(loop -> loop.setProbe(query));
    }

    public ObservableValue<Frame.@Nullable QueryResult> probed() {
        return probed;
    }

    /** Does this at the next tick that is played. Earlier input from that tick on is dropped. */
    public void input(Action.Effect effect) {
        post(loop -> loop.edits().addInput(effect));
    }

    @Override
    public ObservableValue<List<Action>> liveInput() {
        return liveInput;
    }

    @Override
    public void keepLiveInput() {
        Scene kept = Takeover.merged(session.committed(), liveInput.get());
        try {
            EditGate.check(session.committed(), kept);
        } catch (Refusal refusal) {
            warn.accept("The live input was not kept. " + refusal.reason());
            return;
        }
        edits.keeps(session.nextStep(), liveInput.get());
        session.edit("Keep the live input", kept, session.selection().get());
    }

    @Override
    public void dropLiveInput() {
        post(loop -> loop.edits().setInput(List.of()));
    }

    @Override
    public void close() {
        closed = true;
        simulation.abandon();
    }
}
