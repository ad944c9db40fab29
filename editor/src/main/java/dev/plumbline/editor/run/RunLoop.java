package dev.plumbline.editor.run;

import dev.plumbline.debug.Recording;
import dev.plumbline.debug.Run;
import dev.plumbline.debug.Timeline;
import dev.plumbline.inspectors.DebugState;
import dev.plumbline.inspectors.TimelineMark;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneQuery;
import dev.plumbline.scene.edit.Ids;
import dev.plumbline.scene.edit.Takeover;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The simulation thread's side of a run. It owns the timeline, takes requests in order, and reports what it shows. */
final class RunLoop implements Runnable {
    /** Long work looks for newer requests, and reports its progress, this often. */
    private static final long SLICE_NANOS = 30_000_000;

    /** Playback that has fallen further behind the clock than this slows down rather than jumps. */
    private static final long CATCH_UP_NANOS = 100_000_000;

    /** Hears, on the simulation's thread, of what it has to tell. */
    interface Listener {
        void report(Report report);

        void marked(List<TimelineMark> marks);

        void checked(List<TimelineMark> failures);

        void compared(DebugState.@Nullable Comparison comparison);

        /** Playback has met a breakpoint, or with null an end of the run. */
        void stopped(DebugState.@Nullable Stop stop);
    }

    private final BlockingQueue<Runnable> requests = new LinkedBlockingQueue<>();
    private final Listener listener;
    private final Scans scans = new Scans();
    private final Scans.Reader<List<TimelineMark>> marking;
    private final Scans.Reader<List<TimelineMark>> checking;
    private final List<Action.Effect> effects = new ArrayList<>();
    private Marks marks = new Marks(false);
    private Scene document = Scene.empty();
    private Run run = new Timeline(document);
    private Clock clock = Clock.PAUSED;
    private Report.@Nullable Shown shown;
    private @Nullable Ghost ghost;
    private @Nullable SceneQuery probe;
    private boolean edited;
    private boolean freshInput;
    private boolean behind;
    private boolean growing;
    private long request;
    private int target;
    private long due;
    private long sliceStart;
    private double stepMillis;
    private volatile long roundStart;
    private volatile boolean working;

    RunLoop(Listener listener) {
        this.listener = listener;
        marking = new Scans.Reader<>(this::freshMarks, progress -> listener.marked(progress.result()));
        checking = new Scans.Reader<>(
                () -> new FailedChecks(document.checks()), progress -> listener.checked(progress.result()));
        scans.start(marking, run);
    }

    private Marks freshMarks() {
        marks = new Marks(run instanceof Recording recording && recording.isOfGame());
        return marks;
    }

    /** How long it has been at its present round of work, or 0 while it waits. Any thread may ask. */
    long busyMillis() {
        return working ? (System.nanoTime() - roundStart) / 1_000_000 : 0;
    }

    /** For other threads. The methods below are for use inside the change. */
    void post(long number, Consumer<RunLoop> change) {
        requests.add(() -> {
            request = number;
            behind = true;
            change.accept(this);
        });
    }

    /** For a change that the window did not ask for, and so does not wait on. */
    void postQuietly(Consumer<RunLoop> change) {
        requests.add(() -> change.accept(this));
    }

    /** Starts again on a recording, or on a timeline for the documents to come. */
    void open(Run next, boolean stillWritten) {
        dropGhost();
        release(run);
        effects.clear();
        run = next;
        document = next.scene();
        target = next.firstTick();
        growing = stillWritten;
        edited = false;
        stepMillis = 0;
        scans.startAll(run);
        scans.start(checking, run);
    }

    static void release(Run done) {
        if (done instanceof Recording recording) {
            try {
                recording.close();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    /** Takes note that a recording has been read further. A cursor at its end stays at its end. */
    void grown(int oldEnd, boolean more) {
        growing = more;
        behind |= run.lastTick() > oldEnd;
        if (target == oldEnd && !clock.playing()) {
            target = run.lastTick();
        }
    }

    void setDocument(Scene scene) {
        if (run instanceof Timeline) {
            document = scene;
            edited = true;
        }
    }

    void runAgain() {
        if (run instanceof Timeline timeline) {
            change(timeline, true, timeline::restart);
        }
    }

    void seek(int tick) {
        // Input belongs to the tick at which it was given.
        addInput();
        effects.clear();
        target = Math.max(run.firstTick(), Math.min(tick, run.endTick()));
    }

    void step(int ticks) {
        seek(target + ticks);
    }

    /** Gives up a long seek where it has got to. */
    void stopSeeking() {
        target = Math.min(target, run.lastTick());
    }

    void setClock(Clock next) {
        clock = next;
        due = System.nanoTime();
    }

    void setProbe(@Nullable SceneQuery query) {
        probe = query;
    }

    /** Does this at the tick after the cursor, in place of any like it that is due then. */
    void input(Action.Effect effect) {
        effects.removeIf(
                other -> other.getClass() == effect.getClass() && other.target().equals(effect.target()));
        effects.add(effect);
        freshInput = true;
    }

    /** Replaces all live input. */
    void setInput(List<Action> input) {
        effects.clear();
        if (run instanceof Timeline timeline) {
            Map<Integer, List<Action.Effect>> byTick = new TreeMap<>();
            input.forEach(action -> IntStream.rangeClosed(action.tick(), action.until())
                    .forEach(tick -> byTick.computeIfAbsent(tick, each -> new ArrayList<>())
                            .add(action.effect())));
            change(timeline, false, () -> {
                timeline.clearInput();
                byTick.forEach(timeline::addInput);
            });
        }
    }

    void startScan(Scans.Reader<?> reader) {
        scans.start(reader, run);
    }

    void stopScan(Scans.Reader<?> reader) {
        scans.remove(reader);
    }

    void compareWith(Run other, String name, boolean earlier) {
        dropGhost();
        ghost = new Ghost(other, name, earlier, listener::compared);
        scans.start(ghost.reader(), run);
    }

    void dropGhost() {
        if (ghost != null) {
            scans.remove(ghost.reader());
            ghost.release();
            ghost = null;
            listener.compared(null);
        }
    }

    @Override
    public void run() {
        boolean failed = false;
        try {
            while (true) {
                Runnable next = behind || (!failed && scans.areBehind(run))
                        ? requests.poll(0, TimeUnit.NANOSECONDS)
                        : clock.playing()
                                ? requests.poll(due - System.nanoTime(), TimeUnit.NANOSECONDS)
                                : requests.take();
                roundStart = System.nanoTime();
                working = true;
                try {
                    for (; next != null; next = requests.poll()) {
                        next.run();
                    }
                    work();
                    failed = false;
                } catch (RuntimeException | Error e) {
                    // The thread lives on, since an edit or another document may well mend the run.
                    clock = clock.paused();
                    behind = false;
                    failed = true;
                    shown = null;
                    report(e);
                }
                working = false;
            }
        } catch (InterruptedException closed) {
            dropGhost();
            release(run);
            Thread.currentThread().interrupt();
        }
    }

    private boolean hasTime() {
        return System.nanoTime() - sliceStart < SLICE_NANOS;
    }

    private void work() {
        sliceStart = System.nanoTime();
        if (edited && run instanceof Timeline timeline) {
            change(timeline, true, () -> {});
        }
        if (!clock.playing()) {
            addInput();
        }
        if (clock.playing() && target <= run.lastTick() && System.nanoTime() - due >= 0) {
            followClock();
        }
        boolean moved = behind;
        if (behind) {
            behind = !simulateTowardsTarget() || (ghost != null && !ghost.reach(target, this::hasTime));
            shown = behind ? null : look();
        }
        if (moved && scans.areBehind(run)) {
            report(null);
        }
        boolean scanned = !behind && scans.areBehind(run);
        if (scanned) {
            scans.catchUp(
                    run, () -> hasTime() && requests.isEmpty() && !(clock.playing() && System.nanoTime() - due >= 0));
        }
        scans.publish(!behind && !clock.playing() && !scans.areBehind(run));
        if (moved || scanned) {
            report(null);
        }
    }

    private Report.Shown look() {
        return new Report.Shown(
                run instanceof Timeline ? document : run.sceneAt(target),
                run.frameAt(target),
                run.actionsAt(target),
                probe == null ? null : run.ask(target, probe),
                ghost == null ? document : ghost.scene(),
                ghost == null ? null : ghost.frameAt(target));
    }

    /**
     * Changes the input, and takes in the latest document. If that alters ticks that have been run, and the cursor is
     * past the start, the run as it was may stay as a ghost.
     */
    private void change(Timeline timeline, boolean haunt, Runnable changeInput) {
        edited = false;
        Timeline before = timeline.copy();
        changeInput.run();
        if (!timeline.input().stream().allMatch(action -> isKnown(action.effect()))) {
            timeline.clearInput();
        }
        timeline.setScene(Takeover.yielding(document, timeline.input()));
        int kept = timeline.lastTick();
        boolean altered = kept < before.lastTick();
        if (altered && kept > 0 && marks.forgetAfter(kept)) {
            scans.rewind(marking, kept);
        }
        scans.forgetFrom(kept == 0 ? 0 : kept + 1, run);
        if (!document.checks().equals(before.scene().checks())) {
            scans.start(checking, run);
        }
        if (ghost != null && ghost.isEarlier() && (ghost.isSameAs(timeline) || (altered && (target == 0 || !haunt)))) {
            dropGhost();
        } else if (ghost == null && altered && haunt && target > 0) {
            compareWith(before, "the earlier run", true);
        }
    }

    /** Input for something that an edit has since deleted or renamed cannot be played. */
    private boolean isKnown(Action.Effect effect) {
        Item item = document.find(effect.target());
        if (item instanceof Body body) {
            return !body.reference() && (body.path() == null || !(effect instanceof Action.Move));
        }
        return item != null || Ids.isTaken(document, effect.target());
    }

    private void addInput() {
        effects.removeIf(effect -> clock.backwards() || !isKnown(effect));
        if (freshInput && !effects.isEmpty() && run instanceof Timeline timeline) {
            change(timeline, true, () -> timeline.addInput(target + 1, List.copyOf(effects)));
        }
        freshInput = false;
    }

    private void followClock() {
        addInput();
        effects.clear();
        long now = System.nanoTime();
        long period = Math.max(1, (long) (1e9 / (document.settings().tickRate() * clock.speed())));
        long late = Math.min(now - due, CATCH_UP_NANOS);
        long ticks = 1 + late / period;
        due = now - late + ticks * period;
        behind = true;
        // Where ticks cost more than they last, the time limit keeps the picture moving and the pause key prompt.
        boolean going = playOne();
        for (int done = 1; going && done < ticks && hasTime(); done++) {
            going = playOne();
        }
    }

    /** Says whether playback can go straight on. */
    private boolean playOne() {
        int next = clock.after(target, run);
        if (next < run.firstTick() || next > run.endTick()) {
            if (clock.backwards() || !growing) {
                stop(null);
            }
            return false;
        }
        target = next;
        if (next > run.lastTick() + 1) {
            return false;
        } else if (next > run.lastTick()) {
            simulateOne();
        }
        DebugState.Stop stop = clock.stopAt(next, run);
        if (stop != null) {
            stop(stop);
        }
        return stop == null;
    }

    private void stop(DebugState.@Nullable Stop stop) {
        clock = clock.paused();
        listener.stopped(stop);
    }

    /** Simulates new ticks for one slice of time, and says whether the target has been reached. */
    private boolean simulateTowardsTarget() {
        while (run.lastTick() < target) {
            simulateOne();
            if (!hasTime()) {
                break;
            }
        }
        return run.lastTick() >= target;
    }

    private void simulateOne() {
        // A scan that starts at this very tick need not fall behind.
        scans.feed(run, run.lastTick());
        long start = System.nanoTime();
        Frame frame = run.frameAt(run.lastTick() + 1);
        stepMillis += ((System.nanoTime() - start) / 1e6 - stepMillis) * 0.1;
        scans.feed(run, frame.tick());
    }

    private void report(@Nullable Throwable failure) {
        listener.report(new Report(
                request,
                shown,
                target,
                run.lastTick(),
                failure == null && scans.areBehind(run),
                run instanceof Timeline timeline ? timeline.input() : List.of(),
                stepMillis,
                failure));
    }
}
