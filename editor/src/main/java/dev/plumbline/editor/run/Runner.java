package dev.plumbline.editor.run;

import dev.plumbline.debug.Recording;
import dev.plumbline.debug.Run;
import dev.plumbline.debug.Timeline;
import dev.plumbline.editor.document.Session;
import dev.plumbline.inspectors.DebugState;
import dev.plumbline.inspectors.Playback;
import dev.plumbline.inspectors.Scan;
import dev.plumbline.inspectors.TimelineMark;
import dev.plumbline.inspectors.ui.Failures;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneBehaviour;
import dev.plumbline.scene.SceneQuery;
import dev.plumbline.scene.edit.Takeover;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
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
    /** A behaviour that holds the run up for this long is reported. */
    private static final long LOOK_MILLIS = 1000;

    /** Once its code or its use has changed, it is waited for only this long. */
    private static final long PATIENCE_MILLIS = 250;

    private final Session session;
    private final Executor uiThread;
    private final DebugState debug = new DebugState();
    private final ObjectProperty<@Nullable Frame> ghostFrame = new SimpleObjectProperty<>();
    private final PanelScans scans;
    private final ObjectProperty<@Nullable Frame> frame = new SimpleObjectProperty<>();
    private final ObjectProperty<Integer> lastTick = new SimpleObjectProperty<>(0);
    private final BooleanProperty playing = new SimpleBooleanProperty();
    private final DoubleProperty speed = new SimpleDoubleProperty(1);
    private final RunMarks marks = new RunMarks();
    private final ObjectProperty<List<Action>> liveInput = new SimpleObjectProperty<>(List.of());
    private final ObjectProperty<Frame.@Nullable QueryResult> probed = new SimpleObjectProperty<>();
    private final IntegerProperty seeking = new SimpleIntegerProperty();
    private final StringProperty failure = new SimpleStringProperty("");
    private Hearing hearing = new Hearing();
    private SimulationThread simulation;
    private Scene frameScene;
    private Scene ghostScene;
    private List<Action.Effect> frameActions = List.of();

    private @Nullable Path recording;
    private @Nullable GrowingRecording growing;
    private @Nullable SceneQuery probe;
    private List<SceneBehaviour> behaviours = List.of();
    private int target;
    private boolean closed;
    private boolean scanning;
    private double stepMillis;
    private long requested;
    private long answered;
    private long restarted;

    public Runner(Session session, Executor uiThread) {
        this.session = session;
        this.uiThread = uiThread;
        scans = new PanelScans(this::post, () -> hearing::pass);
        simulation = new SimulationThread(hearing);
        frameScene = session.document().get();
        ghostScene = frameScene;
        session.document().addListener(changed -> sendDocument());
        playing.addListener((property, before, now) -> {
            if (now) {
                debug.stop().set(null);
            } else {
                debug.backwards().set(false);
            }
        });
        Stream.of(playing, speed, debug.backwards(), debug.loop(), debug.breakpoints())
                .forEach(setting -> setting.addListener(changed -> sendClock()));
        sendDocument();
        watch();
    }

    private void watch() {
        CompletableFuture.delayedExecutor(LOOK_MILLIS, TimeUnit.MILLISECONDS, uiThread)
                .execute(() -> {
                    if (!closed) {
                        String stall = simulation.stall(LOOK_MILLIS);
                        if (stall != null) {
                            playing.set(false);
                            failure.set(stall);
                        }
                        watch();
                    }
                });
    }

    /** Leaves a thread that a behaviour holds up, and brings a new one to where that was going. */
    private void leaveStall() {
        if (simulation.stall(PATIENCE_MILLIS) == null) {
            return;
        }
        simulation.abandon();
        hearing = new Hearing();
        simulation = new SimulationThread(hearing);
        debug.comparison().set(null);
        sendDocument();
        sendClock();
        probe(probe);
        List<Action> input = liveInput.get();
        post(run -> run.setInput(input));
        scans.beginAgain();
        seek(target);
    }

    private void sendDocument() {
        Scene scene = session.document().get();
        post(run -> run.setDocument(scene));
        if (!scene.behaviours().equals(behaviours)) {
            behaviours = scene.behaviours();
            leaveStall();
        }
    }

    private void sendClock() {
        Clock clock = new Clock(
                playing.get(),
                speed.get(),
                debug.backwards().get(),
                debug.loop().get(),
                debug.breakpoints().get().stream()
                        .filter(DebugState.Breakpoint::enabled)
                        .map(DebugState.Breakpoint::condition)
                        .toList());
        post(run -> run.setClock(clock));
    }

    private void post(Consumer<RunLoop> change) {
        simulation.loop().post(++requested, change);
    }

    /** Carries what the simulation's thread says over to the window's. */
    private final class Hearing implements RunLoop.Listener {
        private final AtomicReference<@Nullable Report> unread = new AtomicReference<>();

        /** A thread that was given up is no longer heard. */
        void pass(Runnable news) {
            uiThread.execute(() -> {
                if (equals(hearing)) {
                    news.run();
                }
            });
        }

        @Override
        public void report(Report report) {
            Throwable thrown = report.failure();
            if (thrown != null) {
                // Apart from the report, which a later one may replace before it is read.
                pass(() -> failure.set(Failures.explain(thrown)));
            }
            if (unread.getAndSet(report) == null) {
                pass(() -> show(Objects.requireNonNull(unread.getAndSet(null))));
            }
        }

        @Override
        public void marked(List<TimelineMark> all) {
            pass(() -> marks.setHappenings(all));
        }

        @Override
        public void checked(List<TimelineMark> all) {
            pass(() -> marks.setFailures(all));
        }

        @Override
        public void compared(DebugState.@Nullable Comparison comparison) {
            pass(() -> debug.comparison().set(comparison));
        }

        @Override
        public void stopped(DebugState.@Nullable Stop stop) {
            pass(() -> {
                playing.set(false);
                debug.stop().set(stop);
            });
        }
    }

    private void show(Report report) {
        if (report.request() < restarted) {
            return;
        }
        boolean failed = report.failure() != null;
        target = report.request() == requested ? report.target() : target;
        stepMillis = report.stepMillis();
        if (!failed) {
            failure.set("");
        }
        // Setting an equal Integer would still make every panel draw itself again.
        if (lastTick.get() != report.lastTick()) {
            lastTick.set(report.lastTick());
        }
        liveInput.set(report.input());
        scanning = report.scanning();
        Report.Shown shown = report.shown();
        seeking.set(shown == null && !failed ? report.target() : 0);
        if (shown != null) {
            answered = report.request();
            frameScene = shown.scene();
            frameActions = shown.actions();
            ghostScene = shown.ghostScene();
            ghostFrame.set(shown.ghost());
            probed.set(shown.probed());
            frame.set(shown.frame());
        } else if (failed) {
            answered = report.request();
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
        leaveStall();
        post(RunLoop::runAgain);
    }

    /** Forgets the run, before another document is opened. */
    public void restart() {
        playing.set(false);
        debug.reset();
        recording = null;
        stopFollowing();
        target = 0;
        leaveStall();
        post(run -> run.open(new Timeline(Scene.empty()), false));
        restarted = requested + 1;
        frame.set(null);
        ghostFrame.set(null);
    }

    /** Draws another run under the same cursor, and finds where the two first differ. It takes the run over. */
    public void compareWith(Run other, String name) {
        post(run -> run.compareWith(other, name, false));
    }

    @Override
    public void dropComparison() {
        post(RunLoop::dropGhost);
    }

    /** The earlier or compared run at the cursor, or null if there is none. */
    public ObservableValue<@Nullable Frame> ghostFrame() {
        return ghostFrame;
    }

    /** The document that the ghost's frame was made from. */
    public Scene ghostScene() {
        return ghostScene;
    }

    @Override
    public DebugState debug() {
        return debug;
    }

    @Override
    public <R> Runnable scan(Supplier<Scan<R>> start, Consumer<Scan.Progress<R>> show) {
        return scans.add(start, show);
    }

    @Override
    public <T> Callable<T> onReplica(RunWork<T> work) {
        return onRun(session.committed(), work);
    }

    /** The same, of the run as it is shown: with its live input. */
    public <T> Callable<T> onCopy(RunWork<T> work) {
        return onRun(Takeover.merged(session.committed(), liveInput.get()), work);
    }

    private <T> Callable<T> onRun(Scene scene, RunWork<T> work) {
        Path file = recording;
        return () -> {
            if (file == null) {
                return work.apply(new Timeline(scene, 0));
            }
            try (Recording own = Recording.open(file)) {
                return work.apply(own);
            }
        };
    }

    /** Shows a recording, whose scene has just been opened as the document. It takes the recording over. */
    public void play(Recording open, Path file) {
        recording = file;
        DebugState.Recorded state = GrowingRecording.stateOf(open);
        post(run -> run.open(open, !state.complete()));
        restarted = requested;
        frame.set(null);
        debug.recorded().set(state);
        if (!state.complete()) {
            growing = new GrowingRecording(open, simulation.loop(), session, debug, uiThread);
            growing.follow();
        }
    }

    private void stopFollowing() {
        if (growing != null) {
            growing.stop();
            growing = null;
        }
    }

    public boolean isRecording() {
        return recording != null;
    }

    @Override
    public void replay(List<Action> input) {
        Scene scene = session.committed();
        post(run -> {
            run.seek(0);
            run.setInput(Takeover.fromTheStart(scene, input));
        });
    }

    @Override
    public ObservableValue<@Nullable Frame> frame() {
        return frame;
    }

    @Override
    public Scene frameScene() {
        return frameScene;
    }

    @Override
    public List<Action.Effect> frameActions() {
        return frameActions;
    }

    /** Whether the frame answers every request so far. */
    public boolean upToDate() {
        return answered == requested && !scanning;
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
        target = tick;
        post(run -> run.seek(tick));
    }

    /** Pauses, and moves the cursor by some ticks. */
    public void step(int ticks) {
        playing.set(false);
        post(run -> run.step(ticks));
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
        probe = query;
        post(run -> run.setProbe(query));
    }

    public ObservableValue<Frame.@Nullable QueryResult> probed() {
        return probed;
    }

    /** Does this at the next tick that is played. Earlier input from that tick on is dropped. */
    public void input(Action.Effect effect) {
        post(run -> run.input(effect));
    }

    @Override
    public ObservableValue<List<Action>> liveInput() {
        return liveInput;
    }

    @Override
    public void keepLiveInput() {
        Scene kept = Takeover.merged(session.committed(), liveInput.get());
        // In one request, so that the run is never without both the input and the actions.
        post(run -> {
            run.setDocument(kept);
            run.setInput(List.of());
        });
        session.edit("Keep the live input", kept, session.selection().get());
    }

    @Override
    public void dropLiveInput() {
        post(run -> run.setInput(List.of()));
    }

    @Override
    public void close() {
        closed = true;
        stopFollowing();
        simulation.abandon();
    }
}
