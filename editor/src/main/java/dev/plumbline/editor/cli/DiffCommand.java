package dev.plumbline.editor.cli;

import dev.plumbline.debug.Difference;
import dev.plumbline.scene.json.JsonObject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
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

    @Option(names = "--ticks", required = true, paramLabel = "N", description = "Compares ticks 0 to N.")
    int ticks;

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
            int to = Math.min(a.upTo(ticks), b.upTo(ticks));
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
            String text = found.map(Difference::text).orElse("No difference in ticks " + from + " to " + to);
            JsonObject object = new JsonObject()
                    .put("tick", found.map(Difference::tick).orElse(null))
                    .put("id", found.map(Difference::id).orElse(null))
                    .put("field", found.map(Difference::field).orElse(null))
                    .put("text", text);
            console().line(json ? object.toString() : text);
            return found.isPresent() ? Main.FOUND : Main.FINE;
        }
    }
}
