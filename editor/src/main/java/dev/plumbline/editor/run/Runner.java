package dev.plumbline.editor.run;

import dev.plumbline.editor.document.Session;
import dev.plumbline.inspectors.Playback;
import dev.plumbline.inspectors.TimelineMark;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneQuery;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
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
    private final Session session;
    private final Executor uiThread;
    private final RunLoop loop = new RunLoop(this::receive);
    private final Thread thread = new Thread(loop, "plumbline: simulation");
    private final AtomicReference<@Nullable Report> unread = new AtomicReference<>();
    private final ObjectProperty<@Nullable Frame> frame = new SimpleObjectProperty<>();
    private final ObjectProperty<Integer> lastTick = new SimpleObjectProperty<>(0);
    private final BooleanProperty playing = new SimpleBooleanProperty();
    private final DoubleProperty speed = new SimpleDoubleProperty(1);
    private final ObjectProperty<List<TimelineMark>> marks = new SimpleObjectProperty<>(List.of());
    private final ObjectProperty<List<Action>> liveInput = new SimpleObjectProperty<>(List.of());
    private final ObjectProperty<Frame.@Nullable QueryResult> probed = new SimpleObjectProperty<>();
    private final IntegerProperty seeking = new SimpleIntegerProperty();
    private final StringProperty failure = new SimpleStringProperty("");
    private Scene frameScene;
    private double stepMillis;
    private long requested;
    private long answered;
    private long restarted;

    public Runner(Session session, Executor uiThread) {
        this.session = session;
        this.uiThread = uiThread;
        frameScene = session.document().get();
        session.document().addListener(changed -> sendDocument());
        playing.addListener(changed -> sendClock());
        speed.addListener(changed -> sendClock());
        sendDocument();
        thread.setDaemon(true);
        thread.start();
    }

    private void sendDocument() {
        Scene scene = session.document().get();
        post(run -> run.setDocument(scene));
    }

    private void sendClock() {
        boolean on = playing.get();
        double rate = speed.get();
        post(run -> run.play(on, rate));
    }

    private void post(Consumer<RunLoop> change) {
        loop.post(++requested, change);
    }

    private void receive(Report report) {
        if (unread.getAndSet(report) == null) {
            uiThread.execute(() -> show(Objects.requireNonNull(unread.getAndSet(null))));
        }
    }

    private void show(Report report) {
        if (report.request() < restarted) {
            return;
        }
        boolean failed = !report.failure().isEmpty();
        stepMillis = report.stepMillis();
        failure.set(report.failure());
        lastTick.set(report.lastTick());
        marks.set(report.marks());
        liveInput.set(report.input());
        seeking.set(report.frame() == null && !failed ? report.target() : 0);
        if (report.frame() != null) {
            answered = report.request();
            frameScene = report.scene();
            probed.set(report.probed());
            frame.set(report.frame());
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
        post(RunLoop::runAgain);
    }

    /** Forgets the run, before another document is opened. */
    public void restart() {
        playing.set(false);
        dropLiveInput();
        seek(0);
        restarted = requested + 1;
        frame.set(null);
    }

    @Override
    public ObservableValue<@Nullable Frame> frame() {
        return frame;
    }

    /** The tick that is shown. */
    public int tick() {
        Frame shown = frame.get();
        return shown == null ? 0 : shown.tick();
    }

    /** The document that the frame was made from, which an edit may since have replaced. */
    public Scene frameScene() {
        return frameScene;
    }

    /** Whether the frame answers every request so far. */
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
        return marks;
    }

    /** Asks this query at the cursor from now on, without its being part of the run. */
    public void probe(@Nullable SceneQuery query) {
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
        dropLiveInput();
        session.edit("Keep the live input", kept, session.selection().get());
    }

    @Override
    public void dropLiveInput() {
        post(RunLoop::dropInput);
    }

    @Override
    public void close() {
        thread.interrupt();
    }
}
