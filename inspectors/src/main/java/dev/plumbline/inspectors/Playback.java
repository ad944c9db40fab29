package dev.plumbline.inspectors;

import dev.plumbline.debug.GameTicks;
import dev.plumbline.debug.Run;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Scene;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** The run of the open document, and the cursor on its timeline. */
public interface Playback {
    /** The frame under the cursor, or null until the first is ready. It may lag a little behind an edit or a seek. */
    ObservableValue<@Nullable Frame> frame();

    /** The last tick that has been simulated. */
    ObservableValue<Integer> lastTick();

    BooleanProperty playing();

    /** Simulated seconds for each real one. */
    DoubleProperty speed();

    /** Moves the cursor to a tick from 0 up, simulating as far as needed. It returns at once, and the latest wins. */
    void seek(int tick);

    /** What has happened in the run, by rising tick. Actions are left out: panels read them from the document. */
    ObservableValue<List<TimelineMark>> marks();

    /** The actions that the user's live input has added to the run, and that the document does not hold. */
    ObservableValue<List<Action>> liveInput();

    /** Moves the live input into the document, as one undo step. */
    void keepLiveInput();

    /** Forgets the live input. */
    void dropLiveInput();

    /** The document that {@link #frame} was made from, which an edit may since have replaced. */
    Scene frameScene();

    /** What was done before the step of {@link #frame}: the scene's actions, live input, or a recorded game's calls. */
    List<Action.Effect> frameActions();

    /** Runs again from the start with this as the live input. */
    void replay(List<Action> input);

    /**
     * Goes through the run in the background, and shows the result now and then.
     *
     * @return what stops it
     */
    <R> Runnable scan(Supplier<Scan<R>> start, Consumer<Scan.Progress<R>> show);

    /** Work for another thread, which gets a run of its own: of the recording, or of the document with no live input. */
    <T> Callable<T> onReplica(RunWork<T> work);

    /**
     * Work for another thread, on the run as it is shown. It starts from the history that there is, so it is quick for a
     * few ticks near the cursor, and is not for going through a whole run.
     */
    default <T> Callable<T> onShown(RunWork<T> work) {
        return onReplica(work);
    }

    /** Something that is worked out from a run. */
    interface RunWork<T> {
        T apply(Run run) throws IOException;
    }

    /** Stops drawing and comparing the other run. */
    void dropComparison();

    DebugState debug();

    /** Whether the open run can do this. {@link DebugState#status} tells when that changes. */
    default boolean can(Run.Ability ability) {
        return debug().status().get().can(ability);
    }

    /** The tick under the cursor. */
    default int tick() {
        Frame shown = frame().getValue();
        return shown == null ? 0 : shown.tick();
    }

    /** The nearest of the user's and the game's bookmarks after the cursor, or before it if the direction is -1. */
    default Optional<Integer> bookmark(int direction) {
        int tick = tick();
        GameTicks ticks = debug().finalOnly().get() ? debug().status().get().gameTicks() : null;
        OptionalInt games = TimelineMark.nearest(
                marks().getValue(),
                tick,
                direction,
                mark -> mark.kind() == TimelineMark.Kind.BOOKMARK
                        && (ticks == null || !ticks.isDiscarded(mark.tick())));
        return Stream.concat(
                        debug().bookmarks().getValue().stream(), games.stream().boxed())
                .filter(each -> Integer.signum(each - tick) == direction)
                .min(Comparator.comparingInt(each -> Math.abs(each - tick)));
    }

    /** Plays backwards, or pauses if it already does. */
    default void toggleBackwards() {
        boolean on = !debug().backwards().get();
        debug().backwards().set(on);
        playing().set(on);
    }

    /** Pauses, and moves the cursor. */
    default void pauseAt(int tick) {
        playing().set(false);
        seek(Math.max(0, tick));
    }
}
