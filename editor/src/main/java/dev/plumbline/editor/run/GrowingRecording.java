package dev.plumbline.editor.run;

import dev.plumbline.debug.Recording;
import dev.plumbline.editor.document.Session;
import dev.plumbline.inspectors.DebugState;
import dev.plumbline.inspectors.Selection;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;

/** Reads on in a recording while a game still writes it, and keeps the window's document up with it. */
final class GrowingRecording {
    private static final long EVERY_MILLIS = 300;

    private final Recording recording;
    private final RunLoop loop;
    private final Session session;
    private final DebugState debug;
    private final Executor uiThread;
    private boolean stopped;

    /** The recording belongs to the loop, so it is only read there. */
    GrowingRecording(Recording recording, RunLoop loop, Session session, DebugState debug, Executor uiThread) {
        this.recording = recording;
        this.loop = loop;
        this.session = session;
        this.debug = debug;
        this.uiThread = uiThread;
    }

    static DebugState.Recorded stateOf(Recording open) {
        return new DebugState.Recorded(open.firstTick(), open.isComplete() || open.isDamaged(), open.warning());
    }

    void follow() {
        CompletableFuture.delayedExecutor(EVERY_MILLIS, TimeUnit.MILLISECONDS, uiThread)
                .execute(() -> {
                    if (!stopped) {
                        loop.postQuietly(this::readOn);
                    }
                });
    }

    void stop() {
        stopped = true;
    }

    private void readOn(RunLoop run) {
        int end = recording.lastTick();
        DebugState.Recorded state = refresh();
        run.grown(end, !state.complete());
        Scene scene = recording.scene();
        uiThread.execute(() -> {
            if (!stopped) {
                show(scene, state);
            }
        });
    }

    private DebugState.Recorded refresh() {
        try {
            recording.refresh();
            return stateOf(recording);
        } catch (SceneException e) {
            return new DebugState.Recorded(recording.firstTick(), true, String.valueOf(e.getMessage()));
        }
    }

    private void show(Scene scene, DebugState.Recorded state) {
        if (!state.equals(debug.recorded().get())) {
            debug.recorded().set(state);
        }
        if (!scene.equals(session.committed())) {
            Selection kept = session.selection().get();
            session.open(scene, true);
            session.selection().set(kept);
        }
        if (!state.complete()) {
            follow();
        }
    }
}
