package dev.plumbline.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plumbline.scene.behaviour.Behaviour;
import dev.plumbline.scene.format.FileFormat;
import dev.plumbline.scene.format.FormatOption;
import dev.plumbline.scene.format.Formats;
import dev.plumbline.scene.plugin.Plugins;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** What a script may rely on, a line for each: commands, options, formats, behaviours and the fields of the JSON. */
final class CommandListing {
    /** Each field of each command's JSON turns up in this scene's first ticks. */
    private static final String EVERY_FIELD = """
            'layers': ['default', 'glass'], 'matrix': [['glass', 'glass', 'ignore']],
            'shapes': {'cube': {'type': 'box', 'size': [1, 1, 1]}},
            'bodies': [{'id': 'floor', 'shape': {'type': 'mesh', 'triangles': [[0, 1, 2]], 'vertices': [[-50, 0, -50], [0, 0, 50], [50, 0, -50]]}},
              {'id': 'crate', 'type': 'dynamic', 'shape': {'type': 'compound', 'children': [{'shape': 'cube'}]}, 'position': [0, 0.5, 0]},
              {'id': 'lid', 'type': 'dynamic', 'shape': 'cube', 'position': [0, 1.5, 0]},
              {'id': 'pane', 'shape': 'cube', 'position': [8, 2, 0], 'layer': 'glass', 'mask': ['glass']},
              {'id': 'wall', 'shape': 'cube', 'position': [4, 2, 0]},
              {'id': 'door', 'type': 'kinematic', 'shape': 'cube', 'position': [4, 4, 0]},
              {'id': 'ghost', 'type': 'kinematic', 'shape': 'cube', 'position': [-4, 4, 0]}],
            'joints': [{'id': 'catch', 'type': 'hinge', 'a': 'lid', 'breakForce': 1}],
            'characters': [{'id': 'hero', 'position': [0, 0, 4]}],
            'queries': [{'id': 'down', 'type': 'ray', 'origin': [0, 0.5, 0], 'direction': [0, -1, 0], 'distance': 2},
              {'id': 'all', 'type': 'ray', 'origin': [0, 0.5, 0], 'direction': [0, -1, 0], 'distance': 2, 'touch': ['default']},
              {'id': 'eye', 'type': 'ray', 'attach': 'crate', 'origin': [0, 0, 0], 'direction': [1, 0, 0], 'distance': 1},
              {'id': 'plain', 'type': 'ray', 'origin': [8, 5, 0], 'direction': [0, -1, 0], 'distance': 9, 'layer': 'default'}],
            'actions': [{'tick': 1, 'do': 'move', 'body': 'door', 'by': [0, -3, 0], 'sweep': true},
              {'tick': 2, 'do': 'move', 'body': 'ghost', 'by': [1, 0, 0]}, {'tick': 2, 'do': 'set', 'body': 'ghost', 'type': 'dynamic'},
              {'tick': 3, 'do': 'remove', 'body': 'crate'}]
            """;

    private static final Set<String> BY_ID = Set.of(
            "run --json: .bodies",
            "run --json: .characters",
            "run --json: .queries",
            "run --json: .joints",
            "fit --json: .bodies",
            "fit --json: .prefabs",
            "fit --json: .prefabs.ID");

    private final Set<String> offered = new TreeSet<>();

    static Set<String> lines(Path folder) throws IOException {
        CommandListing listing = new CommandListing();
        Outcome.commands().getSubcommands().values().forEach(command -> listing.listCommand(command.getCommandSpec()));
        Formats.importers().forEach(format -> listing.listFormat("import", format));
        Formats.exporters().forEach(format -> listing.listFormat("export", format));
        Plugins.all(Behaviour.class).stream()
                .filter(behaviour -> behaviour.getClass().getPackageName().endsWith(".bundled"))
                .forEach(behaviour -> behaviour
                        .settings()
                        .forEach(setting ->
                                listing.offered.add("behaviour " + behaviour.name() + ": " + setting.name())));
        listing.listJson(folder);
        return listing.offered;
    }

    private void listCommand(CommandSpec command) {
        // One line, so that a newly required argument is a change.
        add(command.name() + " needs"
                + command.args().stream()
                        .filter(ArgSpec::required)
                        .map(arg -> arg instanceof OptionSpec option
                                ? " " + option.longestName()
                                : " " + arg.arity() + " file")
                        .sorted()
                        .collect(Collectors.joining(",")));
        command.optionsMap()
                .forEach((name, option) -> add(command.name() + " " + name
                        + " VALUE".repeat(option.arity().min())));
    }

    private void listFormat(String command, FileFormat format) {
        String start = command + " --format " + format.name();
        add(start);
        if (format.chosenByExtension()) {
            format.extensions().forEach(extension -> add(start + ": chosen by ." + extension));
        }
        for (FormatOption option : format.options()) {
            add(start + ": " + option.name() + " is by default " + option.defaultValue());
            option.choices().forEach(choice -> add(start + ": " + option.name() + " may be " + choice));
        }
    }

    private void listJson(Path folder) throws IOException {
        Path scene = Outcome.scene(folder.resolve("fields.scene.json"), EVERY_FIELD);
        Path room = Outcome.scene(folder.resolve("room.scene.json"), AuditCommandTest.ROOM);
        Path other = Outcome.scene(folder.resolve("other.scene.json"), EVERY_FIELD.replace("[0, 0, 4]", "[0, 0, 5]"));
        listOutput("run", scene, "--ticks", 3);
        listOutput("profile", scene, "--ticks", 1);
        listOutput("run", JournalCommandsTest.record(folder.resolve("journal.plrec"), 0, 1, -1), "--ticks", 4);
        listOutput("why", scene, "--tick", 0, "--query", "down", "--body", "wall");
        listOutput("why", scene, "--tick", 0, "--query", "plain", "--body", "floor");
        listOutput("why", scene, "--tick", 0, "--query", "plain", "--body", "pane");
        listOutput("why", scene, "--tick", 0, "--pair", "crate", "door");
        listOutput("why", scene, "--tick", 0, "--query", "down");
        listOutput("diff", scene, other, "--ticks", 0);
        listOutput("find", scene, "asleep(*) or enter(*, *)", "--ticks", 3);
        Path peer = ConditionCommandsTest.rollback(folder.resolve("peer.plrec"));
        listOutput("find", peer, "value(score) < 0");
        Path checks = Outcome.scene(
                folder.resolve("checks.json"), "'checks': [{'name': 'c', 'never': 'enter(*, *)', 'ticks': 3}]");
        listFields(
                "check --json: ",
                Outcome.json(Outcome.of("check", scene, folder.resolve("absent"), "--checks", checks, "--json")
                        .out()));
        listOutput("audit", room);
        listGames(folder);
        Path jaw = Outcome.scene(folder.resolve("jaw.scene.json"), FitCommandTest.SCENE);
        // A cap that is hit also warns on standard error.
        Outcome fitted = Outcome.of("fit", jaw, "-o", folder.resolve("fitted.scene.json"), "--max-parts", 1, "--json");
        listFields("fit --json: ", Outcome.json(fitted.out()));
        listOutput("audit", Outcome.scene(folder.resolve("kerbs.scene.json"), """
                'shapes': {'kerb': {'type': 'box', 'size': [3, 0.78, 3]}},
                'bodies': [{'id': 'floor', 'shape': {'type': 'box', 'size': [18, 1, 8]}, 'position': [0, -0.5, 1]},
                           {'id': 'kerbs', 'shape': {'type': 'compound', 'children': [{'shape': 'kerb'},
                               {'shape': 'kerb', 'position': [-6.5, 0, 0]}, {'shape': 'kerb', 'position': [6.5, 0, 0]}]}}],
                'characters': [{'id': 'hero', 'position': [0, 0, 3]}]"""));
    }

    @SuppressWarnings("try")
    private void listGames(Path folder) throws IOException {
        try (OwnGames games = new OwnGames(folder, "rally")) {
            listOutput("attach", "--list");
        }
    }

    private void listOutput(Object... arguments) {
        Outcome outcome = Outcome.of(
                Stream.concat(Stream.of(arguments), Stream.of("--json")).toArray());
        assertThat(outcome.err()).isEmpty();
        outcome.out().lines().forEach(line -> listFields(arguments[0] + " --json: ", Outcome.json(line)));
    }

    private void listFields(String path, JsonNode value) {
        if (value.isNull()) {
            return;
        }
        add(path + (path.endsWith(" ") ? "" : " ") + "is "
                + value.getNodeType().name().toLowerCase(Locale.ROOT));
        if (value.isTextual() && path.matches(".*\\.(kind|cause|ground|reason|field|key)")) {
            add(path + " may be " + value.asText());
        } else if (value.isArray()) {
            value.forEach(item -> listFields(path + "[]", item));
        } else if (!path.endsWith(".actions[]") && !path.endsWith(".shape") && !path.endsWith(".values")) {
            // A game names its own values. Actions and shapes are those of the scene format, which has its own frozen
            // sample.
            value.properties()
                    .forEach(field ->
                            listFields(path + "." + (BY_ID.contains(path) ? "ID" : field.getKey()), field.getValue()));
        }
    }

    private void add(String line) {
        offered.add("plumbline " + line);
    }
}
