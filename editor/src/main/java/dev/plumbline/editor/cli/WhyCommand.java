package dev.plumbline.editor.cli;

import dev.plumbline.debug.Explanation;
import dev.plumbline.debug.Run;
import dev.plumbline.debug.Timeline;
import dev.plumbline.debug.Why;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.json.JsonObject;
import dev.plumbline.scene.text.Words;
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

    @Parameters(paramLabel = "SCENE", description = "The scene, recording or trace.")
    Path file;

    @Option(names = "--tick", required = true, paramLabel = "T", description = "The tick to explain.")
    int tick;

    @Option(
            names = "--query",
            paramLabel = "Q",
            description = "Why this query did or did not meet the body. Alone, it lists the bodies in its way.")
    @Nullable
    String query;

    @Option(
            names = "--body",
            paramLabel = "B",
            description = "The body or character that --query is about. Alone, what it is doing and what is around it.")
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
        int questions = (query == null && body == null ? 0 : 1) + pair.size() / 2 + (character == null ? 0 : 1);
        if (questions != 1) {
            throw new ParameterException(
                    spec.commandLine(),
                    "ask one question: --query Q [--body B], --pair A B, --character C or --body B");
        }
        try (Input input = Input.open(file, console())) {
            input.require(tick);
            // Why goes back through a run, for which a scene's needs a history.
            answer(
                    input.run().can(Run.Ability.EDIT) && query == null
                            ? new Timeline(input.run().scene())
                            : input.run());
            String provenance = json || !input.run().isOfGame()
                    ? ""
                    : Words.provenance(input.run().frameAt(tick));
            if (!provenance.isEmpty()) {
                console().line(provenance);
            }
        } catch (IllegalArgumentException unknown) {
            throw new IOException(file + ": " + unknown.getMessage(), unknown);
        }
        return Main.FINE;
    }

    private void answer(Run run) throws IOException {
        if (query != null && body != null) {
            print(Why.query(run.sceneAt(tick), run.frameAt(tick), query, body), null);
        } else if (query != null) {
            Scene scene = run.sceneAt(tick);
            Frame frame = run.frameAt(tick);
            print(Why.query(scene, frame, query), Why.candidates(scene, frame, query));
        } else if (body != null) {
            Why.Survey survey = Why.survey(run, tick, body, List.of());
            print(survey.itself(), survey.around());
        } else if (character != null) {
            print(Why.character(run, tick, character), null);
        } else {
            print(Why.pair(run, tick, pair.get(0), pair.get(1)), null);
        }
    }

    private void print(Explanation why, @Nullable List<Why.Candidate> candidates) throws IOException {
        if (json) {
            JsonObject all = json(new JsonObject(), why);
            if (candidates != null) {
                all.put(
                        "candidates",
                        candidates.stream()
                                .map(each -> json(new JsonObject().put("body", each.body()), each.verdict()))
                                .toList());
            }
            console().line(all.toString());
            return;
        }
        console().line(line(why));
        if (candidates != null) {
            for (Why.Candidate each : candidates) {
                console().line("  " + line(each.verdict()));
            }
        }
    }

    private static String line(Explanation why) {
        Explanation.Cause cause = why.cause();
        return why.text() + " [" + why.reason()
                + (cause == null ? "" : ", " + cause.explanation().reason()) + "]";
    }

    private static JsonObject json(JsonObject into, Explanation why) {
        Explanation.Cause cause = why.cause();
        JsonObject measures = new JsonObject();
        why.measures().forEach(measures::put);
        Explanation.Setting setting = why.setting();
        return into.put("reason", why.reason())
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
                                        .put("layers", setting.layers()))
                .putUnlessNull("measures", why.measures().isEmpty() ? null : measures)
                .putUnlessNull(
                        "cause",
                        cause == null ? null : json(new JsonObject().put("tick", cause.tick()), cause.explanation()));
    }
}
