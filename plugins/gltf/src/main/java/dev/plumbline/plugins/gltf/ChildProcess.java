package dev.plumbline.plugins.gltf;

import dev.plumbline.plugins.support.SourceLocation;
import dev.plumbline.scene.SceneException;
import java.io.IOException;
import java.lang.ref.SoftReference;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * Runs a {@link NativeJob} in a Java process of its own, so that a reader which crashes, hangs or eats memory gives an error
 * and harms nothing else. The child gets bytes, and never a path of the user's.
 *
 * @param job the name of the job's class. Only the child loads it, so this process needs no LWJGL.
 * @param subject what is read, as in "the reader of FBX"
 */
record ChildProcess(String job, String subject) {
    static final ChildProcess DRACO = new ChildProcess(inThisPackage("DracoJob"), "Draco");
    static final ChildProcess MESHOPT = new ChildProcess(inThisPackage("MeshoptJob"), "meshopt");

    private static final long BASE_SECONDS = 60;
    private static final long SECONDS_PER_MB = 2;
    private static final long BASE_MEMORY = 3L << 30;
    private static final long MEMORY_PER_BYTE = 40;

    // Starting a child costs more than reading a small model, so one waits a while for the next of a kit.
    // It frees no native memory, and so takes only so much input.
    private static final long IDLE_SECONDS = 5;
    private static final long REUSED_BYTES = 8L << 20;
    private static final AtomicReference<@Nullable Idle> IDLE = new AtomicReference<>();

    /** An import reads its file again for the art, and the window does so at each change of an option. */
    private static volatile SoftReference<@Nullable Done> last = new SoftReference<>(null);

    private record Done(String job, List<byte[]> input, List<byte[]> output) {}

    /** One wait of a child for its next job. */
    private record Idle(ChildJvm child) {}

    static ChildProcess ofModels(String format) {
        return new ChildProcess(inThisPackage("ModelJob"), format);
    }

    private static String inThisPackage(String name) {
        return ChildProcess.class.getPackageName() + "." + name;
    }

    /** The job's output, which the caller must not change. */
    List<byte[]> run(List<byte[]> input, SourceLocation place) throws SceneException {
        Done done = last.get();
        if (done == null || !done.job.equals(job) || !Arrays.deepEquals(done.input.toArray(), input.toArray())) {
            long bytes = input.stream().mapToLong(block -> block.length).sum();
            Duration time = Duration.ofSeconds(BASE_SECONDS + SECONDS_PER_MB * (bytes >> 20));
            done = new Done(job, input, run(input, time, BASE_MEMORY + MEMORY_PER_BYTE * bytes, place));
            last = new SoftReference<>(done);
        }
        return done.output;
    }

    /** The same within these limits. The memory is in bytes, beside the child's Java heap. */
    List<byte[]> run(List<byte[]> input, Duration time, long memory, SourceLocation place) throws SceneException {
        Idle idle = IDLE.getAndSet(null);
        ChildJvm child = null;
        try {
            child = idle == null ? new ChildJvm() : idle.child;
            List<byte[]> output = child.run(job, input, time, memory);
            if (child.bytesTaken() < REUSED_BYTES && keep(new Idle(child))) {
                child = null;
            }
            return output;
        } catch (ChildJvm.Ended e) {
            if (idle != null && e.status != ChildMain.REFUSED) {
                // An earlier file may have done the harm.
                return run(input, time, memory, place);
            }
            throw place.error(failure(e.status, oneLine(String.valueOf(e.getMessage()))));
        } catch (TimeoutException e) {
            throw place.error(reader() + " was stopped at its limit of " + time.toSeconds()
                    + " s, so the file is probably damaged");
        } catch (IOException e) {
            if (Thread.currentThread().isInterrupted()) {
                throw new CancellationException();
            }
            throw place.error(reader() + " needs a temporary folder and a process of its own: " + e.getMessage());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        } finally {
            if (child != null) {
                child.end();
            }
        }
    }

    private static boolean keep(Idle idle) {
        if (!IDLE.compareAndSet(null, idle)) {
            return false;
        }
        CompletableFuture.delayedExecutor(IDLE_SECONDS, TimeUnit.SECONDS).execute(() -> {
            if (IDLE.compareAndSet(idle, null)) {
                idle.child.end();
            }
        });
        return true;
    }

    private String reader() {
        return "the reader of " + subject;
    }

    private String failure(int status, String message) {
        return switch (status) {
            case ChildMain.REFUSED -> "it cannot be read as " + subject + ": " + message;
            case ChildMain.NO_LIBRARY ->
                subject + " needs a native library that does not load on this system (" + System.getProperty("os.name")
                        + ", " + System.getProperty("os.arch") + "); export the model as plain glTF or OBJ instead. "
                        + message;
            case ChildMain.NO_MEMORY ->
                reader() + " was stopped at its limit of memory, so the file is damaged or too large";
            default -> reader() + " crashed (exit status " + status + "), so the file is probably damaged";
        };
    }

    /** A reader's message may quote any amount of the file. */
    private static String oneLine(String message) {
        String text = message.replaceAll("[\\p{Cc}\\s]+", " ").strip();
        return text.length() > 300 ? text.substring(0, 300) + "..." : text;
    }
}
