package dev.plumbline.debug.trace;

import dev.plumbline.debug.recording.RecordingReader;
import dev.plumbline.debug.recording.RecordingWriter;
import dev.plumbline.scene.Items;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.io.FileErrors;
import dev.plumbline.scene.io.FileKind;
import dev.plumbline.scene.json.TraceJson;
import dev.plumbline.scene.json.TraceLine;
import dev.plumbline.scene.text.Words;
import dev.plumbline.scene.work.WorkerThread;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Turns a trace into a temporary recording, line by line. A line says only what changed, and gzip cannot seek, whereas a
 * recording gives any tick at once.
 */
public final class TraceReader implements Closeable {
    private static final int MOST_WARNINGS = 200;

    /** A trace has no mark for its end, so it counts as being written for this long after it last was. */
    private static final long QUIET_MILLIS = 5000;

    private final Path path;
    private final TraceBytes bytes;
    private final TraceLines lines;
    private final TraceJson json;
    private final List<Closeable> held = new ArrayList<>();
    private final Map<String, String> warnings = new LinkedHashMap<>();
    private @Nullable Path stored;
    private @Nullable TracedTicks ticks;
    private @Nullable RecordingReader recording;

    /** The number of a line that stops short, or 0. It is an error only if another follows. */
    private int cutLine;

    /** Null unless that line has its break, so that it cannot go on. */
    private @Nullable SceneException cutForGood;

    private @Nullable SceneException failure;
    private long writtenAt;
    private final AddedThings added;

    private TraceReader(Path path) throws IOException {
        this.path = path;
        bytes = new TraceBytes(path);
        held.add(bytes);
        lines = new TraceLines(path, bytes);
        added = new AddedThings(path);
        json = new TraceJson(path, problem -> warn(problem.line(), problem.cause()));
    }

    /** Whether a file is to be opened as a trace, by its name or else by its content. */
    public static boolean recognises(Path file) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        return name.endsWith(TraceFormat.EXTENSION)
                || name.endsWith(TraceFormat.EXTENSION + ".gz")
                || FileKind.isTrace(file);
    }

    public static TraceReader open(Path path) throws SceneException {
        if (Files.exists(path) && !Files.isRegularFile(path)) {
            throw new SceneException(
                    path.toString(), 0, Files.isDirectory(path) ? "it is a folder" : "a trace must be a plain file");
        }
        try {
            TraceReader reader = new TraceReader(path);
            try {
                reader.begin();
                return reader;
            } catch (IOException | RuntimeException | Error e) {
                reader.close();
                throw e;
            }
        } catch (IOException e) {
            throw FileErrors.unreadable(path, e);
        } catch (OutOfMemoryError e) {
            throw FileErrors.tooLargeForMemory(path);
        }
    }

    private void begin() throws IOException {
        writtenAt = Files.getLastModifiedTime(path).toMillis();
        readOn();
        if (stored == null) {
            throw cutForGood != null
                    ? cutForGood
                    : new SceneException(
                            path.toString(),
                            cutLine,
                            cutLine > 0 || bytes.isCutShort()
                                    ? "it is cut short within its first line"
                                    : "it is empty");
        }
        recording = RecordingReader.open(stored, path);
        held.add(recording);
        // Where an open file can be deleted, not even a crash leaves it behind. Elsewhere closing deletes it.
        stored.toFile().delete();
    }

    public RecordingReader recording() {
        return Objects.requireNonNull(recording);
    }

    /** Whether it stops within a line, or within its gzip stream. */
    public boolean isCutShort() {
        return cutLine > 0 || bytes.isCutShort();
    }

    /** Whether a line that came after it was opened is wrong. */
    public boolean hasFailed() {
        return failure != null;
    }

    public boolean isBeingWritten() {
        return Math.abs(System.currentTimeMillis() - writtenAt) < QUIET_MILLIS;
    }

    /** Why it ends where it does, or nothing if it ends with a whole line. */
    public String warning() {
        String rest = " cut short or is still being written, and the trace opens up to tick "
                + recording().lastTick();
        if (failure != null) {
            return String.valueOf(failure.getMessage());
        }
        return cutLine > 0
                ? path + ":" + cutLine + ": the last line is dropped: it was" + rest
                : bytes.isCutShort() ? path + ": its gzip data was" + rest : "";
    }

    /** What was passed over, and what the game's recorder says that it could not keep. Each is told once. */
    public List<String> warnings() {
        return List.copyOf(warnings.values());
    }

    private void warn(int line, String text) {
        if (warnings.size() < MOST_WARNINGS) {
            warnings.putIfAbsent(text, path + ":" + line + ": " + Words.line(text));
        } else if (!warnings.containsKey(text)) {
            warnings.putIfAbsent("", path + ": only the first " + MOST_WARNINGS + " warnings are listed");
        }
    }

    /** Takes in what has been written since. The ticks before a wrong line stay, and no later one is read. */
    public void refresh() throws SceneException {
        if (failure == null) {
            try {
                if (bytes.hasGrown()) {
                    writtenAt = System.currentTimeMillis();
                    readOn();
                }
            } catch (IOException e) {
                failure = FileErrors.unreadable(path, e);
            }
            recording().refresh();
        }
        if (failure != null) {
            throw failure;
        }
    }

    private void readOn() throws IOException {
        try {
            for (boolean whole = true; whole; ) {
                WorkerThread.stopIfInterrupted();
                whole = lines.next(ticks == null ? TraceFormat.FIRST_LINE_MEGABYTES : TraceFormat.LINE_MEGABYTES);
                take(lines.text(), whole);
            }
        } finally {
            if (ticks != null) {
                ticks.flush();
            }
        }
    }

    private void take(TraceLines.Text text, boolean hasBreak) throws IOException {
        if (text.length() == 0) {
            return;
        } else if (cutForGood != null) {
            throw cutForGood;
        }
        TraceLine line;
        try {
            line = json.read(text.bytes(), text.length(), lines.number(), ticks == null);
        } catch (SceneException wrong) {
            if (!TraceJson.isCutShort(text.bytes(), text.length())) {
                throw wrong;
            }
            cutLine = lines.number();
            cutForGood = hasBreak ? wrong : null;
            return;
        }
        cutLine = 0;
        if (line != null) {
            lines.clear();
            added.count(line);
            ticks = ticks == null ? start(line) : ticks;
            ticks.take(line, text.length(), new Faults(path, lines.number(), warning -> warn(lines.number(), warning)));
            line.warnings.forEach(warning -> warn(lines.number(), "the recorder says: " + warning));
        }
    }

    private TracedTicks start(TraceLine line) throws IOException {
        Scene scene = Objects.requireNonNull(line.scene);
        if (!scene.actions().isEmpty() || !scene.behaviours().isEmpty()) {
            warn(
                    lines.number(),
                    "the scene's actions and behaviours are passed over, since a trace is never simulated");
        }
        Scene first = scene.withActions(List.of()).withBehaviours(Items.empty());
        Path file = Files.createTempFile("plumbline-trace", ".plrec");
        stored = file;
        file.toFile().deleteOnExit();
        held.add(() -> Files.deleteIfExists(file));
        // Unlike a channel's, this stream stays open when the thread is interrupted.
        OutputStream out = new BufferedOutputStream(new FileOutputStream(file.toFile()), 1 << 16);
        held.add(out);
        RecordingWriter writer = new RecordingWriter(out, first, 0, true);
        held.add(writer::close);
        return new TracedTicks(first, line.engine, writer, file);
    }

    @Override
    public void close() throws IOException {
        IOException failed = null;
        while (!held.isEmpty()) {
            try {
                held.remove(held.size() - 1).close();
            } catch (IOException e) {
                failed = e;
            }
        }
        if (failed != null) {
            throw failed;
        }
    }
}
