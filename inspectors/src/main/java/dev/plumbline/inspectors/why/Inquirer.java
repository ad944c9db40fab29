package dev.plumbline.inspectors.why;

import dev.plumbline.debug.Run;
import dev.plumbline.inspectors.Playback;
import dev.plumbline.inspectors.ui.Worker;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Scene;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import javafx.animation.PauseTransition;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/**
 * Puts a question about the tick under the cursor, off the UI thread. The frame alone answers it at once. When the cursor
 * has come to rest, the run answers it again, with what led to that tick.
 */
public final class Inquirer<T> {
    private static final Duration REST = Duration.millis(120);

    private final Playback playback;
    private final Consumer<String> failed;
    private final Worker quick = new Worker();
    private final Worker thorough = new Worker();
    private final PauseTransition resting = new PauseTransition(REST);
    private @Nullable Frame askedAt;
    private Object question = "";

    /** @param failed is told why there is no answer */
    public Inquirer(Playback playback, Consumer<String> failed) {
        this.playback = playback;
        this.failed = failed;
    }

    /**
     * Does nothing if the same has been asked of this frame.
     *
     * @param next is equal for questions that are the same
     * @param ofRun null if the run has nothing to add
     */
    @SuppressWarnings("ReferenceEquality") // Each report of the run brings a frame of its own.
    public void ask(
            Object next,
            BiFunction<Scene, Frame, T> ofFrame,
            @Nullable BiFunction<Run, Integer, T> ofRun,
            Consumer<T> show) {
        Scene scene = playback.frameScene();
        Frame frame = playback.frame().getValue();
        boolean sameTick = frame == askedAt;
        if (sameTick && next.equals(question)) {
            return;
        }
        askedAt = frame;
        question = next;
        thorough.cancel();
        resting.stop();
        if (frame == null) {
            return;
        }
        Runnable look = () -> {
            Callable<T> work =
                    playback.onShown(run -> Objects.requireNonNull(ofRun).apply(run, frame.tick()));
            thorough.next(
                    "why",
                    progress -> work.call(),
                    answer -> {
                        quick.cancel();
                        show.accept(answer);
                    },
                    failed);
        };
        // At rest, the frame's answer would only take away for a moment what the run's has shown.
        if (sameTick && ofRun != null && !playback.playing().get()) {
            look.run();
            return;
        }
        quick.next("why", progress -> ofFrame.apply(scene, frame), show, failed);
        if (ofRun != null) {
            resting.setOnFinished(event -> {
                if (playback.playing().get()) {
                    resting.playFromStart();
                } else {
                    look.run();
                }
            });
            resting.playFromStart();
        }
    }

    /** Drops the answers that are still to come. */
    public void cancel() {
        askedAt = null;
        resting.stop();
        quick.cancel();
        thorough.cancel();
    }
}
