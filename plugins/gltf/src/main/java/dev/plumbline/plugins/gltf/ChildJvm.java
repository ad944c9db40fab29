package dev.plumbline.plugins.gltf;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One process that runs {@link ChildMain}, with its temporary folder. Neither outlasts this program. */
final class ChildJvm {
    private static final Set<ChildJvm> RUNNING = ConcurrentHashMap.newKeySet();

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> RUNNING.forEach(ChildJvm::end)));
    }

    private final Path folder = Files.createTempDirectory("plumbline-reader");
    private final Process process;

    /** True for each job that is done, and false when the process has ended. */
    private final BlockingQueue<Boolean> answers = new LinkedBlockingQueue<>();

    private long bytesTaken;

    /** The process ended in the middle of a job. The message is its own, and may be empty. */
    static final class Ended extends Exception {
        private static final long serialVersionUID = 1;

        final int status;

        Ended(int status, String message) {
            super(message);
            this.status = status;
        }
    }

    ChildJvm() throws IOException {
        try {
            process = start(folder);
        } catch (IOException e) {
            delete(folder);
            throw e;
        }
        RUNNING.add(this);
        Thread listener = new Thread(this::listen, "plumbline-reader");
        listener.setDaemon(true);
        listener.start();
    }

    private static Process start(Path folder) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx" + Math.min(Runtime.getRuntime().maxMemory() >> 10, 16L << 20) + "k",
                        "-XX:+UseSerialGC",
                        "-XX:TieredStopAtLevel=1",
                        "-XX:-UsePerfData",
                        "-XX:-CreateCoredumpOnCrash",
                        "-XX:+SuppressFatalErrorMessage",
                        "-Dorg.lwjgl.system.SharedLibraryExtractPath=" + folder.toAbsolutePath(),
                        ChildMain.class.getName())
                .directory(folder.toFile())
                .redirectError(ProcessBuilder.Redirect.DISCARD);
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

    /** Java and the libraries may print lines of their own. */
    private void listen() {
        try (BufferedReader lines = process.inputReader(StandardCharsets.ISO_8859_1)) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                if (line.endsWith(ChildMain.DONE)) {
                    answers.add(true);
                }
            }
        } catch (IOException closed) {
            // The process was ended.
        }
        answers.add(false);
    }

    /** The size of all the input so far. */
    long bytesTaken() {
        return bytesTaken;
    }

    /** Runs a job, which may take this many more bytes of native memory. */
    List<byte[]> run(String job, List<byte[]> input, Duration time, long memory)
            throws IOException, InterruptedException, TimeoutException, Ended {
        ChildMain.write(input, folder.resolve(ChildMain.INPUT));
        bytesTaken += Files.size(folder.resolve(ChildMain.INPUT));
        try {
            process.getOutputStream().write((job + " " + memory + "\n").getBytes(StandardCharsets.US_ASCII));
            process.getOutputStream().flush();
        } catch (IOException closed) {
            // The process has ended, as its answer will say.
        }
        Boolean done = answers.poll(time.toMillis(), TimeUnit.MILLISECONDS);
        if (done == null || (!done && !process.waitFor(time.toMillis(), TimeUnit.MILLISECONDS))) {
            throw new TimeoutException();
        } else if (!done) {
            Path message = folder.resolve(ChildMain.MESSAGE);
            throw new Ended(process.exitValue(), Files.exists(message) ? Files.readString(message) : "");
        }
        return ChildMain.read(folder.resolve(ChildMain.OUTPUT));
    }

    void end() {
        process.destroyForcibly().onExit().join();
        delete(folder);
        RUNNING.remove(this);
    }

    private static void delete(Path folder) {
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.deleteIfExists(file);
            }
        } catch (IOException | UncheckedIOException held) {
            // A virus scanner may still hold a library open. The system clears its temporary folder in time.
        }
    }
}
