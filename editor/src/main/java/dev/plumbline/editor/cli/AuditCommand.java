package dev.plumbline.editor.cli;

import dev.plumbline.debug.audit.Audit;
import dev.plumbline.debug.audit.Finding;
import dev.plumbline.debug.audit.LevelRules;
import dev.plumbline.debug.audit.Witness;
import dev.plumbline.scene.Check;
import dev.plumbline.scene.FreeJson;
import dev.plumbline.scene.Rounding;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneCharacter;
import dev.plumbline.scene.SceneFiles;
import dev.plumbline.scene.edit.Refusal;
import dev.plumbline.scene.json.JsonObject;
import dev.plumbline.scene.script.BehaviourFault;
import dev.plumbline.scene.text.JsonText;
import dev.plumbline.scene.text.Words;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "audit", description = "Walks a level with its character, and lists the faults that it finds.")
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
final class AuditCommand extends Subcommand {
    @Parameters(paramLabel = "SCENE", description = "A scene, recording or trace.")
    Path file;

    @Option(names = "--character", paramLabel = "C", description = "Who explores. The default is the first.")
    @Nullable
    String character;

    @Mixin
    ThreadsOption threads;

    @Option(names = "--json", description = "Prints the findings as JSON.")
    boolean json;

    @Override
    public Integer call() throws IOException {
        console().progress.begin("Reading");
        Scene scene = Input.scene(file, console());
        if (character != null && !scene.characters().has(character)) {
            List<String> known =
                    scene.characters().stream().map(SceneCharacter::id).toList();
            throw Arguments.unknownId(file, "--character", "no character", character, known);
        }
        // Only a witness runs the behaviours, and a level without findings has none.
        BehaviourFault.atStart(scene).forEach(console().faults::warn);
        List<Finding> all = new ArrayList<>();
        if (scene.characters().isEmpty()) {
            console().warn(file + ": it has no character, so it was not explored");
        } else {
            all.addAll(explore(scene));
        }
        console().progress.begin("Applying the rules");
        all.addAll(LevelRules.check(scene));
        List<Finding> open =
                all.stream().filter(finding -> !finding.isAcceptedIn(scene)).toList();
        int accepted = all.size() - open.size();
        if (json) {
            List<JsonObject> findings =
                    open.stream().map(AuditCommand::describe).toList();
            console()
                    .line(new JsonObject()
                            .put("findings", findings)
                            .put("accepted", accepted)
                            .toString());
        } else {
            for (Finding finding : open) {
                console()
                        .line(finding.kind() + " at " + Words.vector(Rounding.toDecimals(finding.position(), 2)) + ": "
                                + finding.text());
            }
            console()
                    .line((open.isEmpty() ? "No findings" : Words.count(open.size(), "finding"))
                            + (accepted == 0 ? "" : ", and " + accepted + " accepted"));
        }
        return open.isEmpty() ? Main.FINE : Main.FOUND;
    }

    private List<Finding> explore(Scene scene) throws IOException {
        try {
            return Audit.findings(
                    scene, character, threads.count, console().progress.begin("Exploring"));
        } catch (Refusal refusal) {
            throw new IOException(file + ": " + refusal.reason(), refusal);
        }
    }

    private static JsonObject describe(Finding finding) {
        return new JsonObject()
                .put("kind", finding.kind())
                .put("text", finding.text())
                .put("position", Rounding.toDecimals(finding.position(), 3))
                .put("ids", finding.ids())
                .putUnlessNull(
                        "alsoAt",
                        finding.alsoAt().isEmpty()
                                ? null
                                : finding.alsoAt().stream()
                                        .map(place -> Rounding.toDecimals(place, 3))
                                        .toList())
                .putUnlessNull("witness", finding.witness() == null ? null : describe(finding.witness()));
    }

    /** As a scene file has a check, so that it can be pasted into one. */
    private static FreeJson describe(Witness witness) {
        Check check = witness.asCheck(witness.character() + " stays in the level");
        Map<String, String> scene =
                JsonText.members(SceneFiles.toJson(Scene.empty().withChecks(List.of(check))));
        String checks = Objects.requireNonNull(scene.get("checks"));
        return FreeJson.parse(JsonText.members(checks).values().iterator().next());
    }
}
