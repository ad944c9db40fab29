package dev.plumbline.debug;

import dev.plumbline.core.World;
import dev.plumbline.debug.live.GameFolder;
import dev.plumbline.debug.live.GamePort;
import java.io.Closeable;
import java.io.IOException;
import java.time.Duration;
import java.util.List;

/**
 * Lets a Plumbline window of the same user, on this machine, attach to a running game.
 *
 * <pre>{@code
 * DebugPort port = DebugPort.open(world, "rally", "default", "glass");
 * }</pre>
 *
 * <p>The window sees what a {@link Recorder} would write, and can pause, step and resume the game and give it
 * breakpoints. A paused game waits at the start of {@link World#step}. Nothing is recorded until a window attaches, and
 * no result changes. Use it on the thread that changes the world.
 */
public final class DebugPort implements Closeable {
    private final GamePort port;

    private DebugPort(GamePort port) {
        this.port = port;
    }

    /**
     * Begins to listen, at any tick.
     *
     * @param name what the window calls the game, and knows it by when it restarts: 1 to 24 ASCII letters, digits,
     *     spaces, dots, hyphens or underscores
     * @param layerNames what to call layers 0, 1 and so on. The others are called by their numbers
     * @throws IllegalStateException if the world has a port already
     */
    public static DebugPort open(World world, String name, String... layerNames) throws IOException {
        return new DebugPort(
                new GamePort(world, name, List.of(layerNames), GameFolder.ofThisUser(), GamePort.PATIENCE));
    }

    public boolean isAttached() {
        return port.isAttached();
    }

    /**
     * Waits for a window, so that it sees the game from this very tick, and says whether one came. Unless the window
     * brings breakpoints, the game then pauses before its next step.
     */
    public boolean awaitWindow(Duration timeout) throws InterruptedException {
        return port.awaitWindow(timeout);
    }

    /** Sends the last tick, lets go of the window and stops listening. Another thread may call it to free a paused game. */
    @Override
    public void close() throws IOException {
        port.close();
    }
}
