package dev.plumbline.benchmarks;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs {@link StreamingBenchmark} and prints the ratios of its median times. */
final class StreamingReport {
    private StreamingReport() {}

    static void print(int rounds) throws RunnerException {
        Map<String, Double> medians = new HashMap<>();
        Runner runner = new Runner(new OptionsBuilder()
                .measurementIterations(rounds)
                .verbosity(VerboseMode.SILENT)
                .include(StreamingBenchmark.class.getSimpleName())
                .shouldFailOnError(true)
                .build());
        for (RunResult run : runner.run()) {
            medians.put(
                    run.getPrimaryResult().getLabel(),
                    run.getPrimaryResult().getStatistics().getPercentile(50));
        }
        ToDoubleFunction<String> time = name -> Objects.requireNonNull(medians.get(name), name);
        double swap = time.applyAsDouble("swap");
        StreamingBenchmark.Walked walked = new StreamingBenchmark.Walked();

        print("One group out and one in, against a rebuild", "1/%.0f", time.applyAsDouble("rebuild") / swap, "1/450");
        print(
                "The same with ten times as many resident",
                "%.2fx",
                time.applyAsDouble("swapAmongTenTimes") / swap,
                "1.5x");
        print(
                "Queries on a long-streamed set, against a fresh one",
                "%.2fx",
                time.applyAsDouble("askStreamed") / time.applyAsDouble("askFresh"),
                "1x");
        print(
                "Its memory, against its start",
                "%.2fx",
                (double) walked.streamed.bytesHeld() / walked.bytesAtStart,
                "1x");
    }

    private static void print(String what, String format, double ratio, String target) {
        System.out.printf("  => %s: %s, target at most %s%n", what, String.format(Locale.ROOT, format, ratio), target);
    }
}
