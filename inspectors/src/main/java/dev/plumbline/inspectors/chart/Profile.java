package dev.plumbline.inspectors.chart;

import dev.plumbline.core.Hits;
import dev.plumbline.core.Phase;
import dev.plumbline.core.Query;
import dev.plumbline.core.TickProfile;
import dev.plumbline.core.World;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneQuery;
import dev.plumbline.scene.Simulation;
import dev.plumbline.scene.text.Words;
import dev.plumbline.scene.work.WorkerThread;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.BinaryOperator;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What each tick of a run costs. A run is the same every time, so it is made several times and each tick keeps its
 * fastest. What is left of a spike is the scene's doing, and not the compiler's, the collector's or another program's.
 */
final class Profile {
    /** @param tick where it was measured, or for a mean where it cost most */
    record Cost(String id, String kind, double micros, int tick) {}

    private static final int PASSES = 3;

    private static final int KEPT_EACH_TICK = 10;
    private static final List<String> PARTS = Stream.concat(
                    Stream.of(Phase.values()).map(Words::of), Stream.of("queries"))
            .toList();
    static final List<String> COUNTS = List.of("awake bodies", "pairs", "contacts");
    private static final Comparator<Cost> DEAREST_FIRST = Comparator.comparingDouble(cost -> -cost.micros());

    /** One tick. Its figures are in the order of their names. */
    private record Measured(List<Double> micros, List<Double> counts, List<Cost> costliest) {
        double total() {
            return micros.stream().mapToDouble(Double::doubleValue).sum();
        }
    }

    private final List<Measured> ticks = new ArrayList<>();
    private final Map<String, Cost> means = new HashMap<>();
    private final Map<String, Samples> micros;
    private final Map<String, Samples> counts;
    private final List<Cost> overall;

    /** @throws CancellationException if the thread is interrupted */
    Profile(Scene scene, int length, DoubleConsumer progress) {
        for (int pass = 0; pass < PASSES; pass++) {
            double done = pass;
            run(scene, length, tick -> progress.accept((done + (double) tick / length) / PASSES));
        }
        micros = columns(PARTS, Measured::micros);
        counts = columns(COUNTS, Measured::counts);
        Map<String, Cost> peaks = ticks.stream()
                .flatMap(tick -> tick.costliest().stream())
                .collect(Collectors.toMap(Cost::id, cost -> cost, BinaryOperator.minBy(DEAREST_FIRST)));
        overall = means.values().stream()
                .map(mean -> new Cost(
                        mean.id(),
                        mean.kind(),
                        mean.micros(),
                        peaks.getOrDefault(mean.id(), mean).tick()))
                .sorted(DEAREST_FIRST)
                .toList();
    }

    private void run(Scene scene, int length, IntConsumer reached) {
        Simulation simulation = Simulation.of(scene);
        TickProfile timed = simulation.world().profile();
        timed.timeBodies(true);
        Map<String, Cost> sums = new HashMap<>();
        Hits hits = new Hits();
        for (int tick = 1; tick <= length; tick++) {
            WorkerThread.stopIfInterrupted();
            simulation.step();
            List<Cost> queries = ofQueries(simulation, scene, hits);
            List<Cost> costs = Stream.concat(queries.stream(), ofBodies(simulation))
                    .sorted(DEAREST_FIRST)
                    .toList();
            for (Cost cost : costs) {
                Cost sum = sums.getOrDefault(cost.id(), new Cost(cost.id(), cost.kind(), 0, tick));
                sums.put(
                        cost.id(), new Cost(cost.id(), cost.kind(), sum.micros() + cost.micros() / length, sum.tick()));
            }
            Measured measured = new Measured(
                    Stream.concat(
                                    Stream.of(Phase.values()).map(phase -> timed.nanos(phase) / 1e3),
                                    Stream.of(queries.stream()
                                            .mapToDouble(Cost::micros)
                                            .sum()))
                            .toList(),
                    List.of((double) timed.awakeBodies(), (double) timed.pairs(), (double) timed.contacts()),
                    costs.stream().limit(KEPT_EACH_TICK).toList());
            if (tick > ticks.size()) {
                ticks.add(measured);
            } else if (measured.total() < ticks.get(tick - 1).total()) {
                ticks.set(tick - 1, measured);
            }
            reached.accept(tick);
        }
        sums.forEach((id, mean) -> means.merge(id, mean, BinaryOperator.maxBy(DEAREST_FIRST)));
    }

    private static Stream<Cost> ofBodies(Simulation simulation) {
        World world = simulation.world();
        return world.bodies().stream()
                .filter(body -> world.profile().nanos(body) > 0)
                .map(body -> new Cost(
                        body.name(),
                        world.isCharacter(body) ? "character" : "body",
                        world.profile().nanos(body) / 1e3,
                        simulation.tick()));
    }

    private static List<Cost> ofQueries(Simulation simulation, Scene scene, Hits hits) {
        List<Cost> costs = new ArrayList<>();
        for (SceneQuery asked : scene.queries()) {
            Query query = simulation.query(asked);
            if (query != null) {
                hits.setMaxTouches(asked.maxTouches());
                long start = System.nanoTime();
                simulation.world().query(query, hits);
                costs.add(new Cost(asked.id(), "query", (System.nanoTime() - start) / 1e3, simulation.tick()));
            }
        }
        return costs;
    }

    private Map<String, Samples> columns(List<String> names, Function<Measured, List<Double>> figures) {
        Map<String, Samples> all = new LinkedHashMap<>();
        for (String name : names) {
            Samples.Builder column = new Samples.Builder();
            for (int i = 0; i < ticks.size(); i++) {
                column.add(i + 1, figures.apply(ticks.get(i)).get(all.size()));
            }
            all.put(name, column.build());
        }
        return all;
    }

    static String summary(int ticks, double meanMicros, double worstMicros, int worstTick) {
        return Words.count(ticks, "tick") + ": " + Words.fixed(meanMicros, 1) + " µs on average, and at worst "
                + Words.fixed(worstMicros, 1) + " µs at tick " + worstTick + ".";
    }

    int ticks() {
        return ticks.size();
    }

    /** By the name of each phase, with the scene's queries last. */
    Map<String, Samples> micros() {
        return micros;
    }

    Map<String, Samples> counts() {
        return counts;
    }

    /** Everything that has cost anything, by its mean for a tick, dearest first. */
    List<Cost> overall() {
        return overall;
    }

    double microsAt(int tick) {
        return ticks.get(tick - 1).total();
    }

    List<Cost> costliestAt(int tick) {
        return tick < 1 || tick > ticks() ? List.of() : ticks.get(tick - 1).costliest();
    }
}
