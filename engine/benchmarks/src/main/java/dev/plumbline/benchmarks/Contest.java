package dev.plumbline.benchmarks;

import com.sun.management.ThreadMXBean;
import dev.plumbline.scene.Scene;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Times several entrants on the same work. They take turns in short slices, so that each meets the same noise, and a
 * ratio is taken within each round.
 */
final class Contest {
    private static final int TICKS = 300;
    private static final int SLICE = 30;
    private static final int QUERY_PASSES = 4;

    /** Passes that come before a round's timing, so that the compiler has finished. */
    private static final int WARM_PASSES = 100;

    private static final int WARM_RUNS = 3;

    /** Results further apart than these are no answers to the same question. */
    private static final double HIT_SHARE = 0.01;

    private static final double HEIGHT = 0.5;

    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    private final Map<String, Entrant> entrants = new LinkedHashMap<>();
    private final List<Ratio> ratios = new ArrayList<>();

    private record Ratio(String text, String target, List<String> bestOf, String over) {}

    private static final class Entrant {
        final Scene scene;
        final Supplier<Trial> loader;
        final List<Double> times = new ArrayList<>();
        long nanos;
        long bytes;
        long hash;
        long reports;
        double result;

        Entrant(Scene scene, Supplier<Trial> loader) {
            this.scene = scene;
            this.loader = loader;
        }
    }

    Contest enter(String label, Scene scene, Supplier<Trial> loader) {
        entrants.put(label, new Entrant(scene, loader));
        return this;
    }

    Contest enter(String label, Engine engine, Scene scene, int threads) {
        return enter(label, scene, () -> engine.load(scene, threads));
    }

    Contest enter(Scene scene, Engine... engines) {
        for (Engine engine : engines) {
            enter(engine.label, engine, scene, 1);
        }
        return this;
    }

    /** Reports the least time among some entrants, divided by another's. */
    Contest ratio(String text, String target, List<String> bestOf, String over) {
        ratios.add(new Ratio(text, target, bestOf, over));
        return this;
    }

    /** The first entrant's scene. */
    Scene scene() {
        return first().scene;
    }

    /** Says whether the entrants agree on what happened. */
    boolean run(int rounds, PrintStream out) {
        boolean asks = !scene().queries().isEmpty();
        if (asks) {
            ask(rounds);
        } else {
            // Runs of its own warm the compiler. Peers need none.
            for (int run = 0; run < WARM_RUNS; run++) {
                step(List.of(first()));
            }
            for (int round = 0; round < rounds; round++) {
                step(List.copyOf(entrants.values()));
                entrants.values().forEach(entrant -> entrant.times.add(entrant.nanos / 1e6 / TICKS));
            }
        }
        boolean agreed = true;
        for (Map.Entry<String, Entrant> entry : entrants.entrySet()) {
            Entrant entrant = entry.getValue();
            String doubt = doubt(entrant, asks);
            agreed &= doubt.isEmpty() || entrant.hash == 0;
            out.printf(
                    Locale.ROOT,
                    "  %-24s %28s %s   %s%s%s%s%n",
                    entry.getKey(),
                    spread(entrant.times, asks ? "%.0f" : "%.2f"),
                    asks ? "ns" : "ms",
                    String.format(Locale.ROOT, asks ? "%.0f hits" : "mean height %.2f m", entrant.result),
                    entrant.reports == 0 ? "" : ", " + entrant.reports / TICKS + " events a tick",
                    entrant.hash == 0 ? "" : ", " + entrant.bytes + " bytes",
                    doubt);
        }
        for (Ratio ratio : ratios) {
            List<Double> values = IntStream.range(0, rounds)
                    .mapToObj(round -> ratio.bestOf.stream()
                                    .mapToDouble(label -> time(label, round))
                                    .min()
                                    .orElseThrow()
                            / time(ratio.over, round))
                    .toList();
            out.printf(
                    "  => %s: %s%s%n",
                    ratio.text, spread(values, "%.2f"), ratio.target.isEmpty() ? "" : ", target " + ratio.target);
        }
        return agreed;
    }

    @SuppressWarnings("ReferenceEquality") // Entrants that share a scene were given the one object.
    private String doubt(Entrant entrant, boolean asks) {
        Entrant ours = first();
        if (entrant.scene != ours.scene) {
            return "";
        } else if (entrant.hash != 0 && entrant.hash != ours.hash) {
            return "   OTHER BITS";
        }
        return Math.abs(entrant.result - ours.result) > (asks ? HIT_SHARE * ours.result : HEIGHT) ? "   DIFFERS" : "";
    }

    private void ask(int rounds) {
        List<Entrant> all = List.copyOf(entrants.values());
        List<Trial> trials = all.stream().map(entrant -> entrant.loader.get()).toList();
        for (int i = 0; i < all.size(); i++) {
            for (int pass = 0; pass < (trials.get(i) instanceof PlumblineTrial ? WARM_PASSES : 2); pass++) {
                trials.get(i).prepareQueries();
                trials.get(i).ask();
            }
        }
        for (int round = 0; round < rounds; round++) {
            for (int i = 0; i < all.size(); i++) {
                Entrant entrant = all.get(i);
                Trial trial = trials.get(i);
                entrant.nanos = 0;
                for (int pass = 0; pass < QUERY_PASSES; pass++) {
                    trial.prepareQueries();
                    time(entrant, () -> entrant.result = trial.ask());
                }
                entrant.times.add((double) entrant.nanos
                        / QUERY_PASSES
                        / entrant.scene.queries().size());
                entrant.hash = trial.hash();
            }
        }
        trials.forEach(Trial::close);
    }

    private static void step(List<Entrant> all) {
        List<Trial> trials = all.stream().map(entrant -> entrant.loader.get()).toList();
        all.forEach(entrant -> entrant.nanos = 0);
        System.gc();
        for (int tick = 0; tick < TICKS; tick += SLICE) {
            for (int i = 0; i < all.size(); i++) {
                Runnable step = trials.get(i)::step;
                for (int k = 0; k < SLICE; k++) {
                    time(all.get(i), step);
                }
            }
        }
        for (int i = 0; i < all.size(); i++) {
            all.get(i).result = trials.get(i).meanHeight();
            all.get(i).hash = trials.get(i).hash();
            all.get(i).reports = trials.get(i).reports();
            trials.get(i).close();
        }
    }

    /** Adds to its time, and keeps what this last piece of work allocated. */
    private static void time(Entrant entrant, Runnable work) {
        long bytes = THREADS.getCurrentThreadAllocatedBytes();
        long start = System.nanoTime();
        work.run();
        entrant.nanos += System.nanoTime() - start;
        entrant.bytes = THREADS.getCurrentThreadAllocatedBytes() - bytes;
    }

    private double time(String label, int round) {
        return Objects.requireNonNull(entrants.get(label), label).times.get(round);
    }

    private Entrant first() {
        return entrants.values().iterator().next();
    }

    /** The median, with the least and the greatest. */
    private static String spread(List<Double> values, String format) {
        List<Double> sorted = values.stream().sorted().toList();
        int last = sorted.size() - 1;
        double median = (sorted.get(last / 2) + sorted.get((last + 1) / 2)) / 2;
        return String.format(
                Locale.ROOT, format + " (" + format + " to " + format + ")", median, sorted.get(0), sorted.get(last));
    }
}
