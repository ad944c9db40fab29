package dev.plumbline.editor.cli;

import dev.plumbline.core.Phase;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.json.JsonObject;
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

    @Override
    public Integer call() throws IOException {
        Scene scene = Input.scene(file, console());
        Profiler.Totals totals = new Profiler(scene, threads.count).measure(ticks);
        int queries = scene.queries().size();
        double queryNs = queries == 0 ? 0 : (double) totals.queryNanos / ticks / queries;
        console().line(json ? json(totals, queries, queryNs) : text(totals, queries, queryNs));
        return Main.FINE;
    }

    private String json(Profiler.Totals totals, int queries, double queryNs) {
        JsonObject phases = new JsonObject();
        phases(totals).forEach(phases::put);
        return new JsonObject()
                .put("ticks", ticks)
                .put("threads", threads.count)
                .put("stepMs", millis(totals.stepNanos))
                .put("queries", queries)
                .put("queryNs", queryNs)
                .put("hits", totals.hits)
                .put("bytesPerTick", totals.bytes / ticks)
                .put("phases", phases)
                .put("slowestTick", totals.slowestTick)
                .put("slowestMs", totals.slowestNanos / 1e6)
                .put("awakeBodies", totals.awakeBodies / ticks)
                .put("pairs", totals.pairs / ticks)
                .put("contacts", totals.contacts / ticks)
                .toString();
    }

    private String text(Profiler.Totals totals, int queries, double queryNs) {
        List<String> lines = new ArrayList<>();
        double step = millis(totals.stepNanos);
        lines.add(String.format(
                Locale.ROOT,
                "%s: means over ticks 1 to %d, on %d %s",
                file,
                ticks,
                threads.count,
                threads.count == 1 ? "thread" : "threads"));
        lines.add(String.format(
                Locale.ROOT,
                "step            %9.3f ms  slowest %.3f ms, at tick %d",
                step,
                totals.slowestNanos / 1e6,
                totals.slowestTick));
        phases(totals)
                .forEach((name, millis) -> lines.add(String.format(
                        Locale.ROOT,
                        "  %-14s%9.3f ms  %3.0f%%",
                        name.replace("Phase", " phase"),
                        millis,
                        step == 0 ? 0 : 100 * millis / step)));
        if (queries > 0) {
            lines.add(String.format(
                    Locale.ROOT,
                    "query           %9.0f ns  %d a tick, with %d hits at the last",
                    queryNs,
                    queries,
                    totals.hits));
        }
        lines.add(String.format(Locale.ROOT, "allocated       %9d bytes a tick", totals.bytes / ticks));
        lines.add(String.format(
                Locale.ROOT,
                "%d awake bodies, %d pairs, %d contacts",
                totals.awakeBodies / ticks,
                totals.pairs / ticks,
                totals.contacts / ticks));
        return String.join("\n", lines);
    }

    /** Milliseconds a tick. What is left of a step beside the world's phases is the scene's actions and behaviours. */
    private Map<String, Double> phases(Profiler.Totals totals) {
        Map<String, Double> phases = new LinkedHashMap<>();
        phases.put(
                "actions",
                millis(totals.stepNanos - Arrays.stream(totals.phaseNanos).sum()));
        Phase[] all = Phase.values();
        for (int i = 0; i < all.length; i++) {
            phases.put(all[i].name().toLowerCase(Locale.ROOT).replace("_phase", "Phase"), millis(totals.phaseNanos[i]));
        }
        return phases;
    }

    private double millis(long totalNanos) {
        return totalNanos / 1e6 / ticks;
    }
}
