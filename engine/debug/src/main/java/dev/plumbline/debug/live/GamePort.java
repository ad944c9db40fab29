package dev.plumbline.debug.live;

import dev.plumbline.core.World;
import dev.plumbline.core.internal.tap.StepGate;
import dev.plumbline.core.internal.tap.Tap;
import dev.plumbline.debug.capture.Capture;
import dev.plumbline.debug.history.Breakpoints;
import dev.plumbline.debug.recording.LatestFrames;
import dev.plumbline.scene.Condition;
import dev.plumbline.scene.Frame;
import java.io.Closeable;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The game's end. All of it but {@link #close} runs on the thread that steps the world: it starts a capture for a window
 * that has been admitted, ends each tick just before the next step, judges the breakpoints, and waits while paused.
 */
public final class GamePort implements StepGate, Closeable {
    /** How long a window may be silent before it no longer holds the game. */
    public static final Duration PATIENCE = Duration.ofSeconds(5);

    /** How long a game that is closing waits for its last ticks to be sent. */
    private static final Duration LAST_WORDS = Duration.ofSeconds(1);

    private final World world;
    private final List<String> layerNames;
    private final Listener listener;
    private volatile Thread gameThread = Thread.currentThread();
    private volatile boolean closed;

    /** The window that {@link #capture} is for. It stays after a failure, so that the capture is not tried again. */
    private @Nullable WindowLink served;

    private @Nullable Capture capture;

    public GamePort(World world, String name, List<String> layerNames, GameFolder folder, Duration patience)
            throws IOException {
        if (Tap.of(world).gate() != null) {
            throw new IllegalStateException("the world has a debug port already");
        }
        Capture.requireLayerNames(layerNames);
        this.world = world;
        this.layerNames = layerNames;
        listener = new Listener(folder.newFile(name, ".sock"), patience);
        Tap.of(world).setGate(this);
    }

    public boolean isAttached() {
        return listener.window() != null;
    }

    /** A window that brings no breakpoints finds the game paused, so that its user can set some. */
    public boolean awaitWindow(Duration timeout) throws InterruptedException {
        WindowLink window = listener.awaitWindow(timeout);
        if (window != null && !window.equals(served)) {
            follow(window);
            if (window.brake.breakpoints().isEmpty()) {
                window.brake.pause("");
            }
        }
        return window != null;
    }

    @Override
    public void beforeStep() {
        gameThread = Thread.currentThread();
        if (world.tick() == 0) {
            follow(listener.window());
        }
        WindowLink window = served;
        Capture open = capture;
        if (window == null || open == null) {
            return;
        }
        try {
            // The game has asked the tick's queries by now, and a breakpoint or a paused window needs them.
            open.endTick();
            Condition hit = firstHit(window.brake.breakpoints(), open.latestFrames());
            if (hit != null) {
                window.brake.pause(hit.toString());
            }
            if (!window.brake.tryStep()) {
                open.flush();
                throwFailure(open);
                window.brake.awaitStep();
            }
            throwFailure(open);
        } catch (IOException | RuntimeException e) {
            giveUp(window, e);
        }
    }

    /** A capture begins here and not before a step, so that its first tick has its queries. */
    @Override
    public void afterStep() {
        if (closed) {
            follow(null);
            Tap.of(world).setGate(null);
        } else {
            follow(listener.window());
        }
    }

    private static void throwFailure(Capture open) throws IOException {
        IOException failure = open.failure();
        if (failure != null) {
            throw failure;
        }
    }

    private static @Nullable Condition firstHit(List<Condition> conditions, LatestFrames frames) {
        Frame now = conditions.isEmpty() ? null : frames.last();
        return now == null ? null : Breakpoints.firstThatBegins(conditions, frames.scene(), now, frames::beforeLast);
    }

    @SuppressWarnings("ReferenceEquality")
    private void follow(@Nullable WindowLink window) {
        if (window == served) {
            return;
        }
        endCapture();
        served = window;
        if (window != null) {
            try {
                capture = Capture.into(window.backlog, world, layerNames);
            } catch (IOException | RuntimeException e) {
                giveUp(window, e);
            }
        }
    }

    /** A fault of the debugger's must not take the game down. */
    private void giveUp(WindowLink window, Exception cause) {
        endCapture();
        window.sayFarewell("its ticks cannot be sent: " + (cause instanceof IOException ? cause.getMessage() : cause));
    }

    private void endCapture() {
        Capture open = capture;
        capture = null;
        if (open != null) {
            try {
                open.close();
            } catch (IOException ignored) {
                // The window has been told of the failure, or is gone.
            }
        }
    }

    /** Any thread may call it. Another than the game's must not touch the world, and leaves that to the next step. */
    @Override
    public void close() throws IOException {
        if (closed) {
            return;
        }
        closed = true;
        WindowLink window = listener.window();
        if (Thread.currentThread().equals(gameThread)) {
            endCapture();
            Tap.of(world).setGate(null);
        }
        if (window != null) {
            window.sayFarewell("it has ended");
            window.endWithin(LAST_WORDS);
        }
        listener.close();
    }
}
