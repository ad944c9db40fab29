package dev.plumbline.editor.cli;

import dev.plumbline.debug.Difference;
import dev.plumbline.debug.Gap;
import dev.plumbline.scene.json.JsonObject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "diff", description = "Finds the first difference between two runs.")
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
final class DiffCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "A", description = "A scene or recording.")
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
        try (Input a = Input.open(first, console());
                Input b = Input.open(second, console())) {
            int from = Math.max(a.run().firstTick(), b.run().firstTick());
            int last = ticks != null
                    ? ticks
                    : a.hasEnd() && b.hasEnd() ? Math.min(a.end(), b.end()) : b.hasEnd() ? b.end() : a.end();
            int to = Math.min(a.upTo(last), b.upTo(last));
            if (from > to) {
                throw new IOException(first + " and " + second + " have no tick in common");
            }
            Optional<Difference> scenery = ignoreScenery
                    ? Optional.empty()
                    : Difference.inScenery(
                            a.run().scene(),
                            a.run().frameAt(from),
                            b.run().scene(),
                            b.run().frameAt(from));
            Optional<Difference> found = scenery.or(() -> Difference.between(a.run(), b.run(), to));
            String gaps = Gap.text(Stream.concat(a.run().gaps().stream(), b.run().gaps().stream())
                    .filter(gap -> gap.until() >= from && gap.from() <= to)
                    .sorted(Comparator.comparingInt(Gap::from))
                    .toList());
            String text = found.map(Difference::text)
                    .orElse("No difference in ticks " + from + " to " + to + (gaps.isEmpty() ? "" : ", but " + gaps));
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

    /** A scene never ends, so beside one only a recording that was cut short ends first. */
    private static boolean endsFirst(Input one, Input other) throws IOException {
        return one.hasEnd()
                && (other.hasEnd()
                        ? one.end() < other.end()
                        : !one.run().warning().isEmpty());
    }
}
