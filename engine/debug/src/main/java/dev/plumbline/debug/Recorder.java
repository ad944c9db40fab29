package dev.plumbline.debug;

import dev.plumbline.core.World;
import dev.plumbline.debug.capture.Capture;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * Records a game's world to a file that the editor and the command line open without the game.
 *
 * <pre>{@code
 * try (Recorder recorder = Recorder.start(world, Path.of("bug.plrec"), "default", "glass")) {
 *     playTheGame(world);
 * }
 * }</pre>
 *
 * <p>It keeps every step's bodies, characters, casts and events, every call that changes the world, and each query
 * that has a {@linkplain dev.plumbline.core.Query#name name}. It changes no result. Use it on the thread that changes
 * the world.
 */
public final class Recorder implements Closeable {
    private final Capture capture;

    private Recorder(Capture capture) {
        this.capture = capture;
    }

    /**
     * Begins with the world as it is, at any tick, and replaces the file.
     *
     * @param layerNames what to call layers 0, 1 and so on. The others are called by their numbers
     * @throws IllegalStateException if the world is being recorded already
     */
    public static Recorder start(World world, Path file, String... layerNames) throws IOException {
        return new Recorder(new Capture(world, file, List.of(layerNames)));
    }

    /**
     * Waits until the file holds every tick before the present one. Otherwise it may be three more behind, since a thread
     * of the recorder's own does the writing.
     */
    public void flush() {
        capture.flush();
    }

    /** Why it stopped early, such as a full disk. The game goes on, and the file opens up to its last whole tick. */
    public Optional<IOException> failure() {
        return Optional.ofNullable(capture.failure());
    }

    /** Writes the last tick and lets go of the world. It throws the {@link #failure}, if there was one. */
    @Override
    public void close() throws IOException {
        capture.close();
    }
}
