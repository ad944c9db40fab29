package dev.plumbline.editor.cli;

import dev.plumbline.debug.Run;
import dev.plumbline.debug.check.Search;
import dev.plumbline.scene.ConditionException;
import dev.plumbline.scene.json.JsonObject;
import dev.plumbline.scene.text.Words;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "find", description = "Lists the ticks at which a condition holds.")
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
final class FindCommand extends Subcommand {
    private static final int IDS_LISTED = 8;

    @Parameters(index = "0", paramLabel = "RUN", description = "A scene, recording or trace.")
    Path file;

    @Parameters(index = "1", paramLabel = "CONDITION", description = "Such as 'enter(bullet*, wall)'.")
    String condition;

    @Option(names = "--ticks", paramLabel = "N", description = "Looks at ticks 0 to N. A scene needs it.")
    @Nullable
    Integer ticks;

    @Option(names = "--json", description = "Prints the answer as JSON.")
    boolean json;

    @Override
    public Integer call() throws IOException {
        Search search;
        try {
            search = new Search(condition);
        } catch (ConditionException e) {
            throw mistaken(e);
        }
        DoubleConsumer progress = console().progress.begin("Searching");
        try (Input input = Input.open(file, console())) {
            Run run = input.run();
            int last = input.upTo(ticks != null ? ticks : input.end());
            for (int tick = run.firstTick(); tick <= last; tick = run.tickFrom(tick + 1)) {
                search.take(run.scene(), run.frameAt(tick));
                progress.accept((tick - run.firstTick()) / (last - run.firstTick() + 1.0));
            }
            Search.Found found = search.found();
            // What the condition names may come after the ticks that were asked for.
            for (int tick = last; input.hasEnd() && tick < run.endTick() && !search.hasSeenAll(); ) {
                tick = run.tickFrom(tick + 1);
                search.take(run.scene(), run.frameAt(tick));
            }
            ConditionException mistake = search.found().mistake();
            if (mistake != null) {
                throw mistaken(mistake);
            }
            print(found, run, last);
        }
        return Main.FINE;
    }

    private IOException mistaken(ConditionException mistake) {
        return new IOException(file + ": the condition " + Words.quote(condition) + ", " + mistake.getMessage());
    }

    private void print(Search.Found found, Run run, int last) throws IOException {
        if (json) {
            console()
                    .line(new JsonObject()
                            .put("spans", objects(found.spans(), run))
                            .put("unknown", objects(found.unknown(), run))
                            .toString());
            return;
        }
        for (Search.Span span : found.spans()) {
            List<String> names = span.ids().stream().map(Words::name).toList();
            console()
                    .line(ticks(span)
                            + (isDiscarded(span, run) ? ", undone by a rollback" : "")
                            + (names.isEmpty() ? "" : ": " + Words.some(names, IDS_LISTED)));
        }
        for (Search.Span span : found.unknown()) {
            console().line(ticks(span) + ": not known, since " + span.readings());
        }
        if (found.spans().isEmpty() && found.unknown().isEmpty()) {
            console()
                    .line("It holds at no tick from " + run.firstTick() + " to " + last
                            + (run.gaps().isEmpty() ? "" : " that the run has"));
        }
    }

    private static String ticks(Search.Span span) {
        return (span.until() > span.from() ? "Ticks " : "Tick ") + Words.ticks(span.from(), span.until());
    }

    private static List<JsonObject> objects(List<Search.Span> spans, Run run) {
        return spans.stream()
                .map(span -> new JsonObject()
                        .put("from", span.from())
                        .put("until", span.until())
                        .put("ids", span.ids())
                        .putUnlessNull("discarded", isDiscarded(span, run) ? true : null))
                .toList();
    }

    private static boolean isDiscarded(Search.Span span, Run run) {
        return IntStream.rangeClosed(span.from(), span.until()).allMatch(run.gameTicks()::isDiscarded);
    }
}
