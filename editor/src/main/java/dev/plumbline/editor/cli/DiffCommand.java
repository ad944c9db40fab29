package dev.plumbline.editor.cli;

import dev.plumbline.debug.Difference;
import dev.plumbline.debug.Run;
import dev.plumbline.debug.TickGap;
import dev.plumbline.debug.history.TickOffset;
import dev.plumbline.debug.recording.TickGaps;
import dev.plumbline.scene.GameValue;
import dev.plumbline.scene.json.JsonObject;
import dev.plumbline.scene.text.JournalWords;
import dev.plumbline.scene.text.Words;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "diff", description = "Finds the first difference between two runs.")
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
final class DiffCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "A", description = "A scene, recording or trace.")
    Path first;

    @Parameters(index = "1", paramLabel = "B", description = "Another.")
    Path second;

    @Option(
            names = "--ticks",
            paramLabel = "N",
            description =
                    "Compares ticks 0 to N. Without it, recordings are compared whole, and one that ends first differs.")
    @Nullable
    Integer ticks;

    @Option(
            names = "--ignore-scenery",
            description = "Passes over static bodies that differ, to find when that first matters.")
    boolean ignoreScenery;

    @Option(names = "--json", description = "Prints the answer as JSON.")
    boolean json;

    @Override
    public Integer call() throws IOException {
        DoubleConsumer progress = console().progress.begin("Comparing");
        try (Input a = Input.open(first, console());
                Input b = Input.open(second, console())) {
            Side one = new Side(a, TickOffset.of(a.run(), b.run()));
            Side other = new Side(b, TickOffset.of(b.run(), a.run()));
            int from = Math.max(one.first(), other.first());
            int last = ticks != null
                    ? ticks
                    : a.hasEnd() && b.hasEnd() ? Math.min(end(a), end(b)) : b.hasEnd() ? end(b) : end(a);
            int to = Math.min(one.upTo(last), other.upTo(last));
            if (from > to) {
                throw new IOException(first + " and " + second + " have no tick in common");
            }
            Optional<Difference> scenery = ignoreScenery ? Optional.empty() : Difference.inScenery(a.run(), b.run());
            Optional<Difference> found = scenery.or(() -> Difference.between(a.run(), b.run(), to, progress));
            String gaps = TickGaps.text(joined(Stream.of(a.run(), b.run())
                    .flatMap(run -> run.gaps().stream()
                            .filter(gap -> run.gameTicks().gameTick(gap.until()) >= from
                                    && run.gameTicks().gameTick(gap.from()) <= to))
                    .sorted(Comparator.comparingInt(TickGap::from))
                    .toList()));
            int discarded =
                    a.run().gameTicks().discarded() + b.run().gameTicks().discarded();
            String text = found.map(difference -> difference.text() + places(difference, one, other))
                    .orElse("No difference in ticks " + from + " to " + to
                            + (discarded == 0
                                    ? ""
                                    : ", leaving out " + Words.count(discarded, "version")
                                            + " that rollbacks discarded")
                            + (Stream.of(a.run(), b.run()).anyMatch(DiffCommand::isTrace)
                                    ? ", among the figures that both runs give"
                                    : "")
                            + (gaps.isEmpty() ? "" : ", but " + gaps));
            Input shorter =
                    found.isPresent() || ticks != null ? null : endsFirst(a, b) ? a : endsFirst(b, a) ? b : null;
            if (shorter != null) {
                found = Optional.of(new Difference(to + 1, "", "end", "", ""));
                text += ", but " + shorter.file() + " ends there, and the other run goes on";
            }
            JsonObject object = new JsonObject()
                    .put("tick", found.map(Difference::tick).orElse(null))
                    .put(
                            "id",
                            shorter != null ? null : found.map(Difference::id).orElse(null))
                    .put("field", found.map(Difference::field).orElse(null))
                    .put("text", text);
            console().line(json ? object.toString() : text);
            return found.isPresent() ? Main.FOUND : Main.FINE;
        }
    }

    private static boolean isTrace(Run run) {
        return run.isOfGame() && run.frameAt(run.firstTick()).traceEngine() != null;
    }

    /** @param offset what is added to the run's numbers to give the game's */
    private record Side(Input input, int offset) {
        int first() {
            return input.run().gameTicks().first() + offset;
        }

        int upTo(int wanted) throws IOException {
            return wanted < offset ? wanted : DiffCommand.upTo(input, wanted - offset) + offset;
        }

        /** The tick of the run that is the final version of one of the game's. */
        int place(int tick) {
            return input.run().gameTicks().finalVersion(tick - offset).orElseThrow();
        }

        Map<String, GameValue> values(int tick) {
            return input.run().frameAt(place(tick)).values();
        }
    }

    /** In the game's ticks, as all numbers here are. */
    private static int end(Input input) throws IOException {
        return input.hasEnd() ? input.run().confirmedTick() : input.end();
    }

    private static int upTo(Input input, int wanted) throws IOException {
        int confirmed = input.run().confirmedTick();
        if (input.run().gameTicks().isPlain() && confirmed == input.run().endTick()) {
            return input.upTo(wanted);
        } else if (wanted > confirmed) {
            input.console()
                    .warn(input.file() + ": its final ticks end at the game's tick " + confirmed + ", before tick "
                            + wanted);
        }
        return Math.min(wanted, confirmed);
    }

    /** The game's values that differ there, and where the other commands will find that tick if a run counts otherwise. */
    private static String places(Difference difference, Side a, Side b) {
        int tick = difference.tick();
        String more = JournalWords.differing(a.values(tick), b.values(tick));
        if (a.place(tick) != tick || b.place(tick) != tick) {
            more += Stream.of(a, b)
                    .map(side -> "tick " + side.place(tick) + " of " + side.input.file())
                    .collect(Collectors.joining(" and ", " That tick of the game is ", ""));
        }
        return more.isEmpty() ? "" : "." + more;
    }

    /** A scene never ends, so beside one only a recording that was cut short ends first. */
    private static boolean endsFirst(Input one, Input other) throws IOException {
        return one.hasEnd()
                && (other.hasEnd()
                        ? end(one) < end(other)
                        : !one.run().warning().isEmpty());
    }

    /** Ticks that both runs lack count once. The gaps are in the order of their starts. */
    private static List<TickGap> joined(List<TickGap> gaps) {
        List<TickGap> joined = new ArrayList<>();
        for (TickGap gap : gaps) {
            TickGap last = joined.isEmpty() ? null : joined.get(joined.size() - 1);
            if (last != null && gap.from() <= last.until() + 1) {
                joined.set(joined.size() - 1, new TickGap(last.from(), Math.max(last.until(), gap.until())));
            } else {
                joined.add(gap);
            }
        }
        return joined;
    }
}
