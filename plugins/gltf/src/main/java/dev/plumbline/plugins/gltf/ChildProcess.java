package dev.plumbline.plugins.gltf;

import dev.plumbline.plugins.support.SourceLocation;
import dev.plumbline.scene.SceneException;
import java.io.File;
import java.io.IOException;
import java.lang.ref.SoftReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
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

    private static final long BASE_SECONDS = 30;
    private static final long SECONDS_PER_MB = 2;
    private static final long BASE_MEMORY = 3L << 30;
    private static final long MEMORY_PER_BYTE = 40;

    /** An import reads its file again for the art, and the window does so at each change of an option. */
    private static volatile SoftReference<@Nullable Done> last = new SoftReference<>(null);

    private record Done(String job, List<byte[]> input, List<byte[]> output) {}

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

    /** @param memory the bytes that the child may take beside its Java heap */
    List<byte[]> run(List<byte[]> input, Duration time, long memory, SourceLocation place) throws SceneException {
        Path folder = null;
        try {
            folder = Files.createTempDirectory("plumbline-reader");
            ChildMain.write(input, folder.resolve(ChildMain.INPUT));
            Process child = start(folder, memory);
            try {
                if (!child.waitFor(time.toMillis(), TimeUnit.MILLISECONDS)) {
                    throw place.error(reader() + " was stopped at its limit of " + time.toSeconds()
                            + " s, so the file is probably damaged");
                }
            } finally {
                child.destroyForcibly().onExit().join();
            }
            if (child.exitValue() != 0) {
                throw place.error(failure(child.exitValue(), folder.resolve(ChildMain.MESSAGE)));
            }
            return ChildMain.read(folder.resolve(ChildMain.OUTPUT));
        } catch (SceneException e) {
            throw e;
        } catch (IOException e) {
            if (Thread.currentThread().isInterrupted()) {
                throw new CancellationException();
            }
            throw place.error(reader() + " needs a temporary folder and a process of its own: " + e.getMessage());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        } finally {
            if (folder != null) {
                delete(folder);
            }
        }
    }

    private String reader() {
        return "the reader of " + subject;
    }

    private Process start(Path folder, long memory) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx" + Math.min(Runtime.getRuntime().maxMemory() >> 10, 16L << 20) + "k",
                        "-XX:+UseSerialGC",
                        "-XX:TieredStopAtLevel=1",
                        "-XX:-UsePerfData",
                        "-XX:-CreateCoredumpOnCrash",
                        "-XX:+SuppressFatalErrorMessage",
                        "-Dorg.lwjgl.system.SharedLibraryExtractPath=" + folder.toAbsolutePath(),
                        ChildMain.class.getName(),
                        job,
                        Long.toString(memory))
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD);
        // These may hold a debugger's port, which the parent has taken.
        builder.environment().keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
        builder.environment().put("CLASSPATH", classPath());
        return builder.start();
    }

    private static String classPath() {
        Stream<String> modules =
                entries("jdk.module.path").flatMap(entry -> Stream.of(entry, entry + File.separator + "*"));
        return Stream.concat(entries("java.class.path"), modules).collect(Collectors.joining(File.pathSeparator));
    }

    private static Stream<String> entries(String property) {
        return Arrays.stream(System.getProperty(property, "").split(File.pathSeparator))
                .filter(entry -> !entry.isEmpty())
                .map(entry -> new File(entry).getAbsolutePath());
    }

    private String failure(int status, Path message) throws IOException {
        return switch (status) {
            case ChildMain.REFUSED -> "it cannot be read as " + subject + ": " + oneLine(message);
            case ChildMain.NO_LIBRARY ->
                subject + " needs a native library that does not load on this system (" + System.getProperty("os.name")
                        + ", " + System.getProperty("os.arch") + "); export the model as plain glTF or OBJ instead. "
                        + oneLine(message);
            case ChildMain.NO_MEMORY ->
                reader() + " was stopped at its limit of memory, so the file is damaged or too large";
            default -> reader() + " crashed (exit status " + status + "), so the file is probably damaged";
        };
    }

    /** A reader's message may quote any amount of the file. */
    private static String oneLine(Path message) throws IOException {
        String text = Files.readString(message).replaceAll("[\\p{Cc}\\s]+", " ").strip();
        return text.length() > 300 ? text.substring(0, 300) + "..." : text;
    }

    private static void delete(Path folder) {
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        } catch (IOException held) {
            // A virus scanner may still hold a library open. The system clears its temporary folder in time.
        }
    }
}
