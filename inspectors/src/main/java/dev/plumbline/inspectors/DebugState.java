package dev.plumbline.inspectors;

import dev.plumbline.core.Vec3;
import dev.plumbline.debug.Difference;
import dev.plumbline.debug.Explanation;
import dev.plumbline.inspectors.ui.TimeScale;
import dev.plumbline.scene.Condition;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** How a run is being examined. It lasts until another document is opened. None of it is in the scene. */
public final class DebugState {
    /** From one tick through another. */
    public record Range(int from, int to) {
        public static Range between(int one, int other) {
            return new Range(Math.min(one, other), Math.max(one, other));
        }
    }

    /** Playback stops at each tick where an enabled one begins to hold. */
    public record Breakpoint(Condition condition, boolean enabled) {}

    /**
     * Where playback stopped by itself, and why.
     *
     * @param ids those that the condition's patterns stood for
     */
    public record Stop(int tick, String text, Set<String> ids) {}

    /**
     * The other run that is drawn under the cursor.
     *
     * @param difference the first, or null if there is none up to the tick {@code through}
     * @param text the difference in words, and how the actions of that tick differ if they do
     * @param place where the difference is, or null
     * @param hasGaps whether ticks up to {@code through} were not compared, because one of the runs lacks them
     */
    public record Comparison(
            String name,
            @Nullable Difference difference,
            String text,
            @Nullable Vec3 place,
            int through,
            boolean hasGaps) {}

    private final BooleanProperty backwards = new SimpleBooleanProperty();
    private final ObjectProperty<@Nullable Range> loop = new SimpleObjectProperty<>();
    private final ObjectProperty<List<Integer>> bookmarks = new SimpleObjectProperty<>(List.of());
    private final ObjectProperty<List<Breakpoint>> breakpoints = new SimpleObjectProperty<>(List.of());
    private final ObjectProperty<@Nullable Stop> stop = new SimpleObjectProperty<>();
    private final ObjectProperty<@Nullable Comparison> comparison = new SimpleObjectProperty<>();
    private final ObjectProperty<RunStatus> status = new SimpleObjectProperty<>(RunStatus.OF_A_SCENE);
    private final ObjectProperty<Explanation.@Nullable Setting> sought = new SimpleObjectProperty<>();
    private final RunChecks checks = new RunChecks();
    private final BooleanProperty finalOnly = new SimpleBooleanProperty();
    private final TimeScale scale = new TimeScale();

    /** Which way playing goes. Pausing turns it forwards again. */
    public BooleanProperty backwards() {
        return backwards;
    }

    /** Whether playing, stepping and the log pass over the ticks that a game's rollbacks have discarded. */
    public BooleanProperty finalOnly() {
        return finalOnly;
    }

    public ObjectProperty<@Nullable Range> loop() {
        return loop;
    }

    /** By rising tick. */
    public ObservableValue<List<Integer>> bookmarks() {
        return bookmarks;
    }

    public void toggleBookmark(int tick) {
        Set<Integer> next = new TreeSet<>(bookmarks.get());
        if (!next.remove(tick)) {
            next.add(tick);
        }
        bookmarks.set(List.copyOf(next));
    }

    public ObjectProperty<List<Breakpoint>> breakpoints() {
        return breakpoints;
    }

    public ObjectProperty<@Nullable Stop> stop() {
        return stop;
    }

    public ObjectProperty<@Nullable Comparison> comparison() {
        return comparison;
    }

    public ObjectProperty<RunStatus> status() {
        return status;
    }

    public int firstTick() {
        return status.get().firstTick();
    }

    /** The setting that the user has last asked to be shown. The panel that has it brings it into view. */
    public ObjectProperty<Explanation.@Nullable Setting> sought() {
        return sought;
    }

    public RunChecks checks() {
        return checks;
    }

    public TimeScale scale() {
        return scale;
    }

    public void reset() {
        Stream.of(loop, stop, comparison, sought).forEach(property -> property.set(null));
        status.set(RunStatus.OF_A_SCENE);
        bookmarks.set(List.of());
        breakpoints.set(List.of());
        checks.reset();
        finalOnly.set(false);
        scale.showAll();
    }
}
