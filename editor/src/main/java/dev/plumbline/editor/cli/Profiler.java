package dev.plumbline.editor.cli;

import com.sun.management.ThreadMXBean;
import dev.plumbline.core.Hits;
import dev.plumbline.core.Phase;
import dev.plumbline.core.Query;
import dev.plumbline.core.QueryTask;
import dev.plumbline.core.TickProfile;
import dev.plumbline.core.World;
import dev.plumbline.scene.Checkpoint;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneQuery;
import dev.plumbline.scene.Simulation;
import dev.plumbline.scene.Timings;
import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Times a scene's ticks and queries, once the compiler and the engine's buffers are warm. */
final class Profiler {
    /** Nanoseconds. Warming ends once the compiler has been idle for this long, or after the longest. */
    private static final long CALM = 700_000_000L;

    private static final long LONGEST_WARMING = 15_000_000_000L;

    /** Milliseconds of compiling that still count as idle. */
    private static final long IDLE_COMPILING = 20;

    private static final Phase[] PHASES = Phase.values();
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    private final Simulation simulation;
    private final World world;
    private final List<SceneQuery> asked;
    private final @Nullable Query[] queries;
    private final int[] maxTouches;
    private final boolean[] overlaps;
    private final int[] hits;
    private final QueryTask task = this::ask;

    /** The queries that follow or ignore a body, and so must be made anew for each tick. */
    private final int[] changing;

    /** Sums over the ticks of one run. */
    static final class Totals {
        final long[] phaseNanos = new long[PHASES.length];
        long stepNanos;
        long queryNanos;
        long bytes;
        long awakeBodies;
        long pairs;
        long contacts;
        long slowestNanos;
        int slowestTick;

        /** At the last tick. */
        long hits;

        int ticks;

        void add(int tick, Timings timings) {
            long nanos = 0;
            for (int i = 0; i < PHASES.length; i++) {
                long phase = timings.nanos().getOrDefault(PHASES[i], 0L);
                phaseNanos[i] += phase;
                nanos += phase;
            }
            add(tick, nanos, timings.awakeBodies(), timings.pairs(), timings.contacts());
        }

        void add(int tick, long nanos, int awake, int examined, int solved) {
            ticks++;
            stepNanos += nanos;
            if (nanos > slowestNanos) {
                slowestNanos = nanos;
                slowestTick = tick;
            }
            awakeBodies += awake;
            pairs += examined;
            contacts += solved;
        }

        /** The mean for a tick. */
        double millis(long nanos) {
            return nanos / 1e6 / ticks;
        }
    }

    Profiler(Scene scene, int threads) {
        simulation = Simulation.of(scene);
        world = simulation.world();
        world.setThreads(threads);
        asked = scene.queries();
        queries = new Query[asked.size()];
        overlaps = new boolean[queries.length];
        for (int i = 0; i < queries.length; i++) {
            queries[i] = simulation.query(asked.get(i));
            overlaps[i] = asked.get(i).type() == SceneQuery.Type.OVERLAP;
        }
        maxTouches = asked.stream().mapToInt(SceneQuery::maxTouches).toArray();
        hits = new int[queries.length];
        changing = IntStream.range(0, queries.length)
                .filter(i ->
                        asked.get(i).attach() != null || !asked.get(i).ignore().isEmpty())
                .toArray();
    }

    Totals measure(int ticks) {
        Checkpoint start = simulation.checkpoint();
        long deadline = System.nanoTime() + LONGEST_WARMING;
        long calmSince = System.nanoTime();
        long compiled = compilingMillis();
        long leastBytes = Long.MAX_VALUE;
        do {
            Totals warming = run(ticks, deadline);
            if (simulation.tick() == ticks) {
                leastBytes = Math.min(leastBytes, warming.bytes);
            }
            simulation.restore(start);
            if (compilingMillis() - compiled > IDLE_COMPILING) {
                compiled = compilingMillis();
                calmSince = System.nanoTime();
            }
        } while (System.nanoTime() - calmSince < CALM && System.nanoTime() - deadline < 0);
        Totals totals = run(ticks, System.nanoTime() + Long.MAX_VALUE);
        // The JVM charges a thread for things of its own now and then, but not in every run.
        totals.bytes = Math.min(leastBytes, totals.bytes);
        world.setThreads(1);
        return totals;
    }

    private Totals run(int ticks, long deadline) {
        Totals totals = new Totals();
        long helpersBefore = helperBytes();
        while (simulation.tick() < ticks && System.nanoTime() - deadline < 0) {
            step(totals);
            for (int i : changing) {
                queries[i] = simulation.query(asked.get(i));
            }
            long bytes = THREADS.getCurrentThreadAllocatedBytes();
            long start = System.nanoTime();
            world.queryBatch(queries.length, task);
            totals.queryNanos += System.nanoTime() - start;
            totals.bytes += THREADS.getCurrentThreadAllocatedBytes() - bytes;
        }
        totals.bytes += Math.max(0, helperBytes() - helpersBefore);
        totals.hits = Arrays.stream(hits).asLongStream().sum();
        return totals;
    }

    private void step(Totals totals) {
        long bytes = THREADS.getCurrentThreadAllocatedBytes();
        long start = System.nanoTime();
        simulation.step();
        long nanos = System.nanoTime() - start;
        totals.bytes += THREADS.getCurrentThreadAllocatedBytes() - bytes;
        TickProfile profile = world.profile();
        for (int i = 0; i < PHASES.length; i++) {
            totals.phaseNanos[i] += profile.nanos(PHASES[i]);
        }
        totals.add(simulation.tick(), nanos, profile.awakeBodies(), profile.pairs(), profile.contacts());
    }

    private void ask(int index, Hits buffer) {
        Query query = queries[index];
        buffer.setMaxTouches(maxTouches[index]);
        if (query == null) {
            hits[index] = 0;
        } else {
            hits[index] = world.query(query, buffer) ? 1 : overlaps[index] ? buffer.touchCount() : 0;
        }
    }

    private static long compilingMillis() {
        CompilationMXBean compiler = ManagementFactory.getCompilationMXBean();
        return compiler != null && compiler.isCompilationTimeMonitoringSupported()
                ? compiler.getTotalCompilationTime()
                : 0;
    }

    private static long helperBytes() {
        Thread[] all = new Thread[2 * Thread.activeCount()];
        return Arrays.stream(all, 0, Thread.enumerate(all))
                .filter(thread -> thread.getName().startsWith("plumbline-worker"))
                .mapToLong(thread -> THREADS.getThreadAllocatedBytes(thread.getId()))
                .sum();
    }
}
