package dev.plumbline.editor.run;

import dev.plumbline.debug.Run;
import dev.plumbline.debug.history.TickOffset;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Scene;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Another run, seen under the names that its things have in the document now, so that a rename is no difference. */
final class Ghost {
    private final Run run;
    private Renames renames = Renames.NONE;
    private Scene scene;
    private volatile boolean simulating;

    /** What is added to a tick of the open run's game to give this run's number for it. */
    private final int shift;

    Ghost(Run run, Run open) {
        shift = TickOffset.of(open, run) - TickOffset.of(run, open);
        this.run = run;
        scene = run.scene();
    }

    Run run() {
        return run;
    }

    void follow(Renames later) {
        renames = renames.then(later);
        scene = renames.apply(run.scene());
    }

    /** One of its own game's ticks, as the open run counts. */
    int asOpenRunCounts(int gameTick) {
        return (int) Math.min(Integer.MAX_VALUE, (long) gameTick - shift);
    }

    Scene scene() {
        return scene;
    }

    /** Any thread may ask. */
    boolean isSimulating() {
        return simulating;
    }

    /** Simulates towards a tick for as long as there is time, and says whether it has got there. */
    boolean reach(int tick, BooleanSupplier hasTime) {
        int goal = Math.min(tick + shift, run.endTick());
        while (run.lastTick() < goal) {
            simulate(run.lastTick() + 1);
            if (!hasTime.getAsBoolean()) {
                break;
            }
        }
        return run.lastTick() >= goal;
    }

    /** The final version of one of the game's ticks. Null if the run has none. */
    @Nullable
    Frame frameAt(int gameTick) {
        OptionalInt tick = run.gameTicks().finalVersion(gameTick + shift);
        return tick.isPresent() ? renames.apply(simulate(tick.getAsInt())) : null;
    }

    List<Action.Effect> actionsAt(int tick) {
        return renames.applyToEffects(run.actionsAt(tick));
    }

    private Frame simulate(int tick) {
        simulating = true;
        try {
            Frame frame = run.frameAt(tick);
            if (Thread.currentThread().isInterrupted()) {
                // This thread was abandoned meanwhile, and the open run may belong to another by now.
                throw new CancellationException();
            }
            return frame;
        } finally {
            simulating = false;
        }
    }
}
