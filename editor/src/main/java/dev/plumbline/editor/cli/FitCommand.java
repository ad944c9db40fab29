package dev.plumbline.editor.cli;

import dev.plumbline.editor.document.Output;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Rounding;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneFiles;
import dev.plumbline.scene.edit.EditGate;
import dev.plumbline.scene.edit.FitTarget;
import dev.plumbline.scene.edit.Fitting;
import dev.plumbline.scene.edit.Refusal;
import dev.plumbline.scene.edit.SceneItems;
import dev.plumbline.scene.fit.FitSettings;
import dev.plumbline.scene.io.FileKind;
import dev.plumbline.scene.json.JsonObject;
import dev.plumbline.scene.parent.Family;
import dev.plumbline.scene.text.Words;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "fit", description = "Replaces meshes by as few primitives and hulls as keep within a tolerance.")
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
final class FitCommand extends Subcommand {
    @Parameters(paramLabel = "SCENE", description = "A scene, recording or trace.")
    Path file;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "SCENE",
            description = "The scene to write.")
    Path output;

    @Option(names = "--body", paramLabel = "ID", description = "A body, instance or group to fit. The default is all.")
    List<String> ids = new ArrayList<>();

    @Option(
            names = "--tolerance",
            paramLabel = "M",
            description = "How far the surface may move, in metres. The default is 0.05.")
    double tolerance = FitSettings.DEFAULT.tolerance();

    @Option(
            names = "--probe",
            paramLabel = "R",
            description = "Only places that a ball of this radius can get to count. The default is 0.1.")
    double probe = FitSettings.DEFAULT.probe();

    @Option(
            names = "--max-parts",
            paramLabel = "N",
            converter = WholeNumber.FromOne.class,
            description = "The most parts of each body, whatever the error.")
    int maxParts = FitSettings.DEFAULT.maxParts();

    @Option(names = "--max-points", paramLabel = "N", description = "The most points of each hull. The default is 32.")
    int maxPoints = FitSettings.DEFAULT.maxPoints();

    @Option(names = "--json", description = "Prints the parts and the error of each body as JSON.")
    boolean json;

    @Override
    public Integer call() throws IOException {
        FitSettings settings = settings();
        boolean replaces = Output.of(FileKind.SCENE).approve(output, List.of(file));
        Scene scene = Input.scene(file, console());
        Fitting.Fitted fitted = fit(scene, settings);
        SceneFiles.write(fitted.scene(), output);
        if (fitted.bodies().isEmpty() && fitted.prefabs().isEmpty()) {
            console().warn(file + ": no body that collides has a mesh, so nothing was fitted");
        }
        JsonObject bodies = new JsonObject();
        for (Map.Entry<String, Fitting.Outcome> body : fitted.bodies().entrySet()) {
            Fitting.Outcome outcome = body.getValue();
            String miss = miss(body.getKey(), outcome);
            bodies.put(body.getKey(), describe(outcome).putUnlessNull("warning", miss));
            if (miss != null) {
                console().warn(miss);
            }
            // For people, a prefab stands for all its instances.
            if (!json && (!ids.isEmpty() || scene.instanceOf(body.getKey()) == null)) {
                console().line(line(Words.name(body.getKey()), outcome));
            }
        }
        JsonObject prefabs = new JsonObject();
        for (Map.Entry<String, Map<String, Fitting.Outcome>> prefab :
                fitted.prefabs().entrySet()) {
            JsonObject own = new JsonObject();

            for (Map.Entry<String, Fitting.Outcome> body : prefab.getValue().entrySet()) {
                own.put(body.getKey(), describe(body.getValue()));
                if (!json) {
                    console()
                            .line(line(
                                    Words.name(body.getKey()) + " of the prefab " + Words.name(prefab.getKey()),
                                    body.getValue()));
                }
            }
            prefabs.put(prefab.getKey(), own);
        }
        if (json) {
            console()
                    .line(new JsonObject()
                            .put("bodies", bodies)
                            .putUnlessNull("prefabs", fitted.prefabs().isEmpty() ? null : prefabs)
                            .toString());
        } else {
            console().wrote(output, replaces, Contents.of(fitted.scene()));
        }
        return Main.FINE;
    }

    private FitSettings settings() throws IOException {
        FitSettings settings = FitSettings.DEFAULT.withMaxParts(maxParts);
        String option = "--tolerance";
        try {
            settings = settings.withTolerance(tolerance);
            option = "--probe";
            settings = settings.withProbe(probe);
            option = "--max-points";
            return settings.withMaxPoints(maxPoints);
        } catch (IllegalArgumentException e) {
            throw new IOException(option + ": " + e.getMessage(), e);
        }
    }

    private Fitting.Fitted fit(Scene scene, FitSettings settings) throws IOException {
        DoubleConsumer progress = console().progress.begin("Fitting");
        try {
            Fitting.Fitted fitted = ids.isEmpty()
                    ? new Fitting().all(scene, settings, progress)
                    : new Fitting().bodies(scene, named(scene), settings, progress);
            EditGate.check(scene, fitted.scene());
            return fitted;
        } catch (Refusal refusal) {
            throw new IOException(file + ": " + refusal.reason(), refusal);
        }
    }

    private List<Body> named(Scene scene) throws IOException {
        Family family = new Family(scene);
        List<Body> named = new ArrayList<>();
        for (String id : ids) {
            if (scene.find(id) == null) {
                List<String> known = scene.bodies().stream().map(Item::id).toList();
                throw Arguments.unknownId(file, "--body", "no body", id, known);
            }
            List<Body> bodies = SceneItems.bodies(scene, List.of(id)).stream()
                    .filter(body -> FitTarget.canFit(scene, family, body))
                    .toList();
            if (bodies.isEmpty()) {
                throw new IOException(file + ": --body: " + Words.quote(id) + " has no mesh and no art to fit to");
            }
            named.addAll(bodies);
        }
        return named;
    }

    private @Nullable String miss(String id, Fitting.Outcome outcome) {
        if (outcome.parts() > maxParts) {
            return Words.name(id) + ": it has " + outcome.parts()
                    + " parts, more than --max-parts, since those that were no meshes stay";
        } else if (outcome.error() <= tolerance) {
            return null;
        }
        return Words.name(id) + ": "
                + (outcome.capped()
                        ? "the cap of --max-parts " + maxParts + " keeps it from"
                        : "no fit was found within")
                + " the tolerance of " + Words.number(tolerance) + " m; its error is "
                + Words.metres(outcome.error(), 4)
                + (outcome.capped() && maxPoints != FitSettings.DEFAULT.maxPoints()
                        ? ", with --max-points " + maxPoints
                        : "");
    }

    private static String line(String name, Fitting.Outcome outcome) {
        return name + ": " + Words.count(outcome.parts(), "part") + ", error " + Words.metres(outcome.error(), 4)
                + (outcome.capped() ? ", over the tolerance because of --max-parts" : "");
    }

    private static JsonObject describe(Fitting.Outcome outcome) {
        return new JsonObject()
                .put("parts", outcome.parts())
                .put("error", Rounding.tidy(outcome.error()))
                .put("capped", outcome.capped());
    }
}
