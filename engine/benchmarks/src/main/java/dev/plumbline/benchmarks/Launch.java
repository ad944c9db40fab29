package dev.plumbline.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * What one command cost, start-up included: the processor time of all its threads, and the most memory that it held.
 *
 * @param status its exit status, or {@link #STOPPED}
 */
record Launch(int status, double seconds, double megabytes) {
    /** The status of a command that had not finished when patience ran out. */
    static final int STOPPED = -1;

    private static final Duration PATIENCE = Duration.ofSeconds(150);

    /** Linux forgets a process as it ends, so it is read this often, in milliseconds. */
    private static final int INTERVAL = 10;

    /** The launcher must become the JVM, as {@code plumbline} does, and not start it as a child. */
    static Launch of(Path launcher, List<String> arguments, Path folder) throws IOException, InterruptedException {
        ProcessBuilder builder = new ProcessBuilder(Stream.concat(Stream.of(launcher.toString()), arguments.stream())
                        .toList())
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD);
        builder.environment()
                .put("PLUMBLINE_SETTINGS", folder.resolve("settings").toString());
        Process process = builder.start();
        Duration used = Duration.ZERO;
        double megabytes = 0;
        while (!process.waitFor(INTERVAL, TimeUnit.MILLISECONDS)) {
            used = process.info().totalCpuDuration().orElse(used);
            megabytes = Math.max(megabytes, mostResident(process));
            if (used.compareTo(PATIENCE) > 0) {
                process.destroyForcibly().waitFor();
                return new Launch(STOPPED, used.toMillis() / 1e3, megabytes);
            }
        }
        return new Launch(process.exitValue(), used.toMillis() / 1e3, megabytes);
    }

    /** Whether it gave an answer. An audit's findings and a failed check are answers. */
    boolean finished() {
        return status == 0 || status == 1;
    }

    @Override
    public String toString() {
        String cost = String.format(Locale.ROOT, "%.1f s, %,.0f MB", seconds, megabytes);
        return finished() ? cost : (status == STOPPED ? "stopped" : "exit " + status) + " at " + cost;
    }

    private static double mostResident(Process process) {
        try {
            return Files.readAllLines(Path.of("/proc/" + process.pid() + "/status")).stream()
                    .filter(line -> line.startsWith("VmHWM:"))
                    .mapToDouble(line -> Long.parseLong(line.replaceAll("\\D", "")) / 1024.0)
                    .sum();
        } catch (IOException ended) {
            return 0;
        }
    }
}
