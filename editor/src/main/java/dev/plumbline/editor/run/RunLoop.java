package dev.plumbline.editor.run;

import dev.plumbline.debug.Timeline;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneQuery;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The simulation thread's side of a run. It owns the timeline, takes requests in order, and reports what it shows. */
final class RunLoop implements Runnable {
    /** A long seek looks for newer requests, and reports its progress, this often. */
    private static final long SLICE_NANOS = 30_000_000;

    /** Playback that has fallen further behind the clock than this slows down rather than jumps. */
    private static final long CATCH_UP_NANOS = 100_000_000;

    private final BlockingQueue<Runnable> requests = new LinkedBlockingQueue<>();
    private final Consumer<Report> reports;
    private final Marks marks = new Marks();
    private final List<Action.Effect> effects = new ArrayList<>();
    private Scene document = Scene.empty();
    private Timeline timeline = new Timeline(document);
    private @Nullable SceneQuery probe;
    private boolean edited;
    private boolean behind;
    private long request;
    private int target;
    private boolean playing;
    private double speed = 1;
    private long due;
    private double stepMillis;

    RunLoop(Consumer<Report> reports) {
        this.reports = reports;
    }

    /** The one method for other threads. The others are for use inside the change. */
    void post(long number, Consumer<RunLoop> change) {
        requests.add(() -> {
            request = number;
            behind = true;
            change.accept(this);
        });
    }

    void setDocument(Scene scene) {
        document = scene;
        edited = true;
    }

    void runAgain() {
        timeline.restart();
        edited = true;
    }

    void seek(int tick) {
        target = Math.max(0, tick);
    }

    void step(int ticks) {
        seek(target + ticks);
    }

    /** Gives up a long seek where it has got to. */
    void stopSeeking() {
        target = Math.min(target, timeline.lastTick());
    }

    void play(boolean on, double rate) {
        playing = on;
        speed = rate;
        due = System.nanoTime();
    }

    void setProbe(@Nullable SceneQuery query) {
        probe = query;
    }

    /** Does this at the next tick that is played. */
    void input(Action.Effect effect) {
        effects.add(effect);
    }

    void dropInput() {
        effects.clear();
        timeline.clearInput();
        edited = true;
    }

    @Override
    public void run() {
        try {
            while (true) {
                Runnable next = behind
                        ? requests.poll()
                        : playing ? requests.poll(due - System.nanoTime(), TimeUnit.NANOSECONDS) : requests.take();
                try {
                    for (; next != null; next = requests.poll()) {
                        next.run();
                    }
                    work();
                } catch (RuntimeException e) {
                    playing = false;
                    behind = false;
                    report(null, null, Objects.requireNonNullElse(e.getMessage(), e.toString()));
                }
            }
        } catch (InterruptedException closed) {
            Thread.currentThread().interrupt();
        }
    }

    private void work() {
        if (edited) {
            edited = false;
            if (timeline.input().stream()
                    .anyMatch(
                            action -> !document.characters().has(action.effect().target()))) {
                timeline.clearInput();
            }
            adoptDocument();
        }
        if (playing && target <= timeline.lastTick() && System.nanoTime() - due >= 0) {
            followClock();
        }
        if (behind && simulateTowardsTarget()) {
            behind = false;
            Frame frame = timeline.frameAt(target);
            report(frame, probe == null ? null : timeline.ask(target, probe), "");
        } else if (behind) {
            report(null, null, "");
        }
    }

    private void adoptDocument() {
        timeline.setScene(Takeover.yielding(document, timeline.input()));
        marks.forgetAfter(timeline.lastTick());
    }

    private void followClock() {
        effects.removeIf(effect -> !document.characters().has(effect.target()));
        if (!effects.isEmpty()) {
            timeline.addInput(target + 1, List.copyOf(effects));
            effects.clear();
            adoptDocument();
        }
        long now = System.nanoTime();
        long period = Math.max(1, (long) (1e9 / (document.settings().tickRate() * speed)));
        long late = Math.min(now - due, CATCH_UP_NANOS);
        // Where ticks cost more than they last, one at a time keeps the picture moving and the pause key prompt.
        int ticks = stepMillis * 1e6 > SLICE_NANOS ? 1 : (int) (1 + late / period);
        target += ticks;
        due = now - late + ticks * period;
        behind = true;
    }

    /** Simulates new ticks for one slice of time, and says whether the target has been reached. */
    private boolean simulateTowardsTarget() {
        if (timeline.lastTick() >= target) {
            return true;
        }
        long start = System.nanoTime();
        Frame before = timeline.frameAt(timeline.lastTick());
        do {
            long stepStart = System.nanoTime();
            Frame frame = timeline.frameAt(before.tick() + 1);
            stepMillis += ((System.nanoTime() - stepStart) / 1e6 - stepMillis) * 0.1;
            marks.note(before, frame);
            before = frame;
        } while (before.tick() < target && System.nanoTime() - start < SLICE_NANOS);
        if (playing
                && before.tick() < target
                && (target - before.tick()) * 1e9 / (document.settings().tickRate() * speed) <= CATCH_UP_NANOS) {
            target = before.tick();
        }
        return before.tick() == target;
    }

    private void report(@Nullable Frame frame, Frame.@Nullable QueryResult probed, String failure) {
        reports.accept(new Report(
                request,
                document,
                frame,
                target,
                timeline.lastTick(),
                marks.list(),
                timeline.input(),
                probed,
                stepMillis,
                failure));
    }
}
