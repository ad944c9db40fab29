package dev.plumbline.editor.cli;

import dev.plumbline.debug.Explanation;
import dev.plumbline.debug.Why;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.json.JsonObject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "why", description = "Explains a query's hit or miss, a pair's collision, or a character's move.")
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
final class WhyCommand extends Subcommand {
    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "SCENE", description = "The scene or recording.")
    Path file;

    @Option(names = "--tick", required = true, paramLabel = "T", description = "The tick to explain.")
    int tick;

    @Option(names = "--query", paramLabel = "Q", description = "Why this query did or did not meet the body.")
    @Nullable
    String query;

    @Option(names = "--body", paramLabel = "B", description = "The body or character that --query is about.")
    @Nullable
    String body;

    @Option(
            names = "--pair",
            arity = "2",
            paramLabel = "A B",
            hideParamSyntax = true,
            description = "Why these two did or did not collide.")
    List<String> pair = new ArrayList<>();

    @Option(names = "--character", paramLabel = "C", description = "Why this character stopped, slid or fell.")
    @Nullable
    String character;

    @Option(names = "--json", description = "Prints the answer as JSON.")
    boolean json;

    @Override
    public Integer call() throws IOException {
        int questions = (query == null ? 0 : 1) + pair.size() / 2 + (character == null ? 0 : 1);
        if (questions != 1 || (query == null) != (body == null)) {
            throw new ParameterException(
                    spec.commandLine(), "ask one question: --query Q --body B, or --pair A B, or --character C");
        }
        try (Input input = Input.open(file, console())) {
            input.require(tick);
            Explanation why = explain(input.run().sceneAt(tick), input.run().frameAt(tick));
            console().line(json ? json(why).toString() : why.text() + " [" + why.reason() + "]");
        }
        return Main.FINE;
    }

    private Explanation explain(Scene scene, Frame frame) throws IOException {
        try {
            if (query != null && body != null) {
                return Why.query(scene, frame, query, body);
            }
            return character != null
                    ? Why.character(scene, frame, character)
                    : Why.pair(scene, frame, pair.get(0), pair.get(1));
        } catch (IllegalArgumentException unknown) {
            throw new IOException(file + ": " + unknown.getMessage(), unknown);
        }
    }

    private static JsonObject json(Explanation why) {
        Explanation.Setting setting = why.setting();
        return new JsonObject()
                .put("reason", why.reason())
                .put("text", why.text())
                .putUnlessNull("gap", why.gap())
                .putUnlessNull("point", why.point())
                .putUnlessNull(
                        "setting",
                        setting == null
                                ? null
                                : new JsonObject()
                                        .put("id", setting.id())
                                        .put("key", setting.key())
                                        .put("layers", setting.layers()));
    }
}
