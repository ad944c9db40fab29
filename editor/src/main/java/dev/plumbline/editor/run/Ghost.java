package dev.plumbline.editor.run;

import dev.plumbline.debug.Difference;
import dev.plumbline.debug.Run;
import dev.plumbline.debug.Timeline;
import dev.plumbline.inspectors.DebugState;
import dev.plumbline.inspectors.Scan;
import dev.plumbline.inspectors.ui.Deeds;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Scene;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Another run, which is drawn under the same cursor and compared with the one in hand. */
final class Ghost {
    private final Run run;
    private final boolean earlier;
    private final String name;
    private final Scans.Reader<DebugState.Comparison> reader;

    /** @param earlier whether it is the run as it was before an edit, and not one that the user has opened */
    Ghost(Run run, String name, boolean earlier, Consumer<DebugState.Comparison> publish) {
        this.run = run;
        this.earlier = earlier;
        this.name = name;
        reader = new Scans.Reader<>(Comparing::new, progress -> publish.accept(progress.result()));
    }

    Scene scene() {
        return run.scene();
    }

    void release() {
        RunLoop.release(run);
    }

    boolean isEarlier() {
        return earlier;
    }

    /** Whether an undo has made the run in hand this one again. */
    boolean isSameAs(Timeline timeline) {
        return run instanceof Timeline own
                && own.scene().equals(timeline.scene())
                && own.input().equals(timeline.input());
    }

    Scans.Reader<?> reader() {
        return reader;
    }

    /** Simulates towards a tick for as long as there is time, and says whether it has got there. */
    boolean reach(int tick, BooleanSupplier hasTime) {
        int goal = Math.min(tick, run.endTick());
        while (run.lastTick() < goal) {
            run.frameAt(run.lastTick() + 1);
            if (!hasTime.getAsBoolean()) {
                break;
            }
        }
        return run.lastTick() >= goal;
    }

    /** Null outside a recording's ticks. */
    @Nullable
    Frame frameAt(int tick) {
        return tick < run.firstTick() || tick > run.endTick() ? null : run.frameAt(tick);
    }

    private final class Comparing implements Scan<DebugState.Comparison> {
        private List<Action.Effect> actions = List.of();
        private @Nullable Difference found;
        private String cause = "";
        private int through = -1;

        @Override
        public void takeActions(List<Action.Effect> done) {
            actions = done;
        }

        @Override
        public void take(Scene scene, Frame frame) {
            Frame other = frameAt(frame.tick());
            if (other != null) {
                through = frame.tick();
                found = Difference.between(scene, frame, run.scene(), other).orElse(null);
                if (found != null) {
                    String here = only(actions, run.actionsAt(through));
                    String there = only(run.actionsAt(through), actions);
                    cause = here.equals(there) ? "" : "The actions differ: " + here + ", against " + there;
                }
            }
        }

        private static String only(List<Action.Effect> in, List<Action.Effect> notIn) {
            return in.stream()
                    .filter(action -> !notIn.contains(action))
                    .findFirst()
                    .map(action -> action.target() + "’s " + Deeds.figures(action))
                    .orElse("none");
        }

        @Override
        public DebugState.Comparison result() {
            return new DebugState.Comparison(name, found, cause, through);
        }

        @Override
        public boolean isDone() {
            return found != null;
        }
    }
}
