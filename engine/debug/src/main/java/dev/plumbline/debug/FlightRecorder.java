package dev.plumbline.debug;

import dev.plumbline.core.World;
import dev.plumbline.debug.capture.Capture;
import dev.plumbline.debug.capture.CrashHook;
import dev.plumbline.debug.recording.Backlog;
import dev.plumbline.scene.io.AtomicFile;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/**
 * Keeps the last seconds of a game's world in memory, and writes them as a recording on request or when the game throws.
 *
 * <pre>{@code
 * try (FlightRecorder recorder = FlightRecorder.start(world, 30, Path.of("crash.plrec"), "default", "glass")) {
 *     playTheGame(world, () -> recorder.save(Path.of("reported.plrec")));
 * }
 * }</pre>
 *
 * <p>It keeps what a {@link Recorder} does, and works beside one. Use it on the thread that changes the world.
 */
public final class FlightRecorder implements Closeable {
    private static final int MAX_TICKS = 10_000_000;

    private final Backlog backlog;
    private final Capture capture;
    private final Path crashFile;
    private final CrashHook hook;

    private FlightRecorder(World world, int ticks, Path crashFile, List<String> layerNames) throws IOException {
        this.crashFile = crashFile;
        backlog = new Backlog(ticks, Long.MAX_VALUE, () -> {});
        capture = Capture.into(backlog, world, layerNames);
        capture.forgetAfter(backlog.mostTicks());
        hook = new CrashHook(this::crashed);
    }

    /**
     * Begins with the world as it is, at any tick. It writes nothing yet.
     *
     * @param seconds of simulated time. It keeps up to 64 ticks more
     * @param crashFile is written if an exception ends the calling thread
     * @param layerNames what to call layers 0, 1 and so on. The others are called by their numbers
     */
    public static FlightRecorder start(World world, double seconds, Path crashFile, String... layerNames)
            throws IOException {
        double ticks = Math.ceil(seconds * world.tickRate());
        if (!(seconds > 0 && ticks <= MAX_TICKS)) {
            throw new IllegalArgumentException(
                    "seconds must be above 0 and come to at most " + MAX_TICKS + " ticks, but is " + seconds);
        }
        return new FlightRecorder(world, (int) ticks + 1, crashFile, List.of(layerNames));
    }

    /**
     * Writes the last seconds, the present tick included, and goes on recording. Call it between steps, and after the
     * tick's queries. It also works after {@link #close}. The file is at all times the old one or the whole new one.
     */
    public void save(Path file) throws IOException {
        save(file, "");
    }

    /** Writes the crash file, for a game that catches its own exceptions. The last tick has a warning that names it. */
    public void saveCrash(Throwable thrown) throws IOException {
        StackTraceElement[] stack = thrown.getStackTrace();
        save(crashFile, "the game threw " + thrown + (stack.length == 0 ? "" : " at " + stack[0]));
    }

    private void save(Path file, String warning) throws IOException {
        capture.warn(warning);
        capture.endTick();
        capture.flush();
        AtomicFile.write(file, backlog.copy()::writeTo);
        IOException failure = capture.failure();
        if (failure != null) {
            throw new IOException(file + ": it lacks the latest ticks: " + failure.getMessage(), failure);
        }
    }

    @SuppressWarnings("SystemOut") // The exception itself is about to be printed there.
    private void crashed(Throwable thrown) {
        try {
            saveCrash(thrown);
            System.err.println("Plumbline saved the game's last seconds in " + crashFile.toAbsolutePath());
        } catch (IOException e) {
            System.err.println("Plumbline could not save the game's last seconds. " + e.getMessage());
        }
    }

    /** Lets go of the world, and writes nothing. An exception that is passing through still gets its crash file. */
    @Override
    public void close() {
        capture.letGo();
        hook.endSoon();
    }
}
