package dev.plumbline.editor.cli;

import dev.plumbline.core.Phase;
import dev.plumbline.debug.Run;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.Timings;
import dev.plumbline.scene.json.JsonObject;
import dev.plumbline.scene.text.Words;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "profile", description = "Times a scene's ticks, phase by phase, and its queries.")
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
final class ProfileCommand extends Subcommand {
    @Parameters(paramLabel = "SCENE", description = "The scene to time, or a recording of it.")
    Path file;

    @Option(
            names = "--ticks",
            required = true,
            paramLabel = "N",
            converter = WholeNumber.FromOne.class,
            description = "Warms up, and then times ticks 1 to N.")
    int ticks;

    @Mixin
    ThreadsOption threads;

    @Option(names = "--json", description = "Prints one line of JSON.")
    boolean json;

    @Option(names = "--recorded", description = "Gives the timings that a recording holds, and runs nothing.")
    boolean recorded;

    @Override
    public Integer call() throws IOException {
        if (recorded) {
            console().lines(ofRecording());
            return Main.FINE;
        }
        Scene scene = Input.scene(file, console());
        Profiler.Totals totals = new Profiler(scene, threads.count).measure(ticks);
        int queries = scene.queries().size();
        double queryNs = queries == 0 ? 0 : (double) totals.queryNanos / ticks / queries;
        console().lines(json ? List.of(json(totals, queries, queryNs)) : text(totals, queries, queryNs));
        return Main.FINE;
    }

    /** A recording has no figure for queries, actions or garbage, so those are left out. */
    private List<String> ofRecording() throws IOException {
        Profiler.Totals totals = new Profiler.Totals();
        try (Input input = Input.open(file, console())) {
            Run run = input.run();
            int last = run.can(Run.Ability.EDIT) ? -1 : input.upTo(ticks);
            for (int tick = run.firstTick(); tick <= last; tick = run.tickFrom(tick + 1)) {
                Timings timings = run.frameAt(tick).timings();
                if (timings != null) {
                    totals.add(tick, timings);
                }
            }
        }
        if (totals.ticks == 0) {
            throw new IOException(
                    file + ": it holds no timings up to tick " + ticks + "; only a recording of version 2 does");
        }
        Map<String, Double> phases = phases(totals);
        phases.remove("actions");
        if (json) {
            JsonObject parts = new JsonObject();
            phases.forEach(parts::put);
            return List.of(addCounts(
                    new JsonObject()
                            .put("ticks", totals.ticks)
                            .put("stepMs", totals.millis(totals.stepNanos))
                            .put("phases", parts),
                    totals));
        }
        List<String> lines =
                new ArrayList<>(List.of(file + ": means over " + Words.count(totals.ticks, "tick") + ", as recorded"));
        addStep(lines, totals, phases);
        lines.add(counts(totals));
        return lines;
    }

    private String json(Profiler.Totals totals, int queries, double queryNs) {
        JsonObject phases = new JsonObject();
        phases(totals).forEach(phases::put);
        JsonObject object = new JsonObject()
                .put("ticks", ticks)
                .put("threads", threads.count)
                .put("stepMs", totals.millis(totals.stepNanos))
                .put("queries", queries)
                .put("queryNs", queryNs)
                .put("hits", totals.hits)
                .put("bytesPerTick", totals.bytes / ticks)
                .put("phases", phases);
        return addCounts(object, totals);
    }

    private static String addCounts(JsonObject object, Profiler.Totals totals) {
        return object.put("slowestTick", totals.slowestTick)
                .put("slowestMs", totals.slowestNanos / 1e6)
                .put("awakeBodies", totals.awakeBodies / totals.ticks)
                .put("pairs", totals.pairs / totals.ticks)
                .put("contacts", totals.contacts / totals.ticks)
                .toString();
    }

    private List<String> text(Profiler.Totals totals, int queries, double queryNs) {
        List<String> lines = new ArrayList<>();
        lines.add(file + ": means over ticks 1 to " + ticks + ", on " + Words.count(threads.count, "thread"));
        addStep(lines, totals, phases(totals));
        if (queries > 0) {
            lines.add(String.format(
                    Locale.ROOT,
                    "query           %9.0f ns  %d a tick, with %d hits at the last",
                    queryNs,
                    queries,
                    totals.hits));
        }
        lines.add(String.format(Locale.ROOT, "allocated       %9d bytes a tick", totals.bytes / ticks));
        lines.add(counts(totals));
        return lines;
    }

    private static void addStep(List<String> lines, Profiler.Totals totals, Map<String, Double> phases) {
        double step = totals.millis(totals.stepNanos);
        lines.add(String.format(
                Locale.ROOT,
                "step            %9.3f ms  slowest %.3f ms, at tick %d",
                step,
                totals.slowestNanos / 1e6,
                totals.slowestTick));
        phases.forEach((name, millis) -> lines.add(String.format(
                Locale.ROOT,
                "  %-14s%9.3f ms  %3.0f%%",
                name.replace("Phase", " phase"),
                millis,
                step == 0 ? 0 : 100 * millis / step)));
    }

    private static String counts(Profiler.Totals totals) {
        return String.format(
                Locale.ROOT,
                "%d awake bodies, %d pairs, %d contacts",
                totals.awakeBodies / totals.ticks,
                totals.pairs / totals.ticks,
                totals.contacts / totals.ticks);
    }

    /** Milliseconds a tick. What is left of a step beside the world's phases is the scene's actions and behaviours. */
    private Map<String, Double> phases(Profiler.Totals totals) {
        Map<String, Double> phases = new LinkedHashMap<>();
        phases.put(
                "actions",
                totals.millis(
                        totals.stepNanos - Arrays.stream(totals.phaseNanos).sum()));
        Phase[] all = Phase.values();
        for (int i = 0; i < all.length; i++) {
            phases.put(
                    all[i].name().toLowerCase(Locale.ROOT).replace("_phase", "Phase"),
                    totals.millis(totals.phaseNanos[i]));
        }
        return phases;
    }
}
