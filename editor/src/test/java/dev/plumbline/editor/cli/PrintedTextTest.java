package dev.plumbline.editor.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.json.JsonObject;
import dev.plumbline.scene.text.JsonText;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** No name, path, note or message can steer a terminal or forge a line, whichever command prints it. */
class PrintedTextTest {
    /** Clears the screen, starts lines in four ways, and reverses the writing. */
    private static final String HOSTILE = "\u001b[2J\nforged\rforged\u0085forged\u2028forged\u202e\u2066\u200f\u009b\t";

    private static final String UNSAFE = "[\\p{Cc}\\p{Zl}\\p{Zp}\\u202e\\u2066\\u200f&&[^\\n]]";

    private static final String SCENE = """
            'name': '@', 'layers': ['default', 'layer@'], 'matrix': [['layer@', 'layer@', 'ignore']], 'groups': [{'id': 'group@'}],
            'bodies': [{'id': 'floor@', 'group': 'group@', 'shape': {'type': 'mesh', 'triangles': [[0, 1, 2]], 'vertices': [[-1, 0, -1], [0, 0, 1], [1, 0, -1]]}},
              {'id': 'ball@', 'type': 'dynamic', 'layer': 'layer@', 'shape': {'type': 'sphere', 'radius': 0.1}, 'position': [0, 0.1, -0.8]},
              {'id': 'art@', 'reference': true, 'art': {'model': 'gone@.glb'}, 'shape': {'type': 'sphere', 'radius': 0.1}}],
            'joints': [{'id': 'joint@', 'type': 'ball', 'a': 'ball@'}], 'characters': [{'id': 'hero@'}],
            'queries': [{'id': 'ray@', 'type': 'ray', 'origin': [0, 1, -0.8], 'direction': [0, -1, 0], 'distance': 2}],
            'behaviours': [{'id': 'behaviour@', 'use': 'unknown@'}],
            'checks': [{'name': 'fails@', 'always': 'tick < 1', 'ticks': 2}, {'name': 'passes@', 'always': 'tick < 9', 'ticks': 2}]""";

    private static final String TRACE = """
            {'format': 'plumbline-trace', 'version': 1, 'engine': '@', 'scene': {'format': 'plumbline-scene', 'version': 1, %s}}
            {'tick': 1, 'values': {'value@': '@'}, 'notes': [{'text': '@'}], 'warnings': ['@'], 'key@': 1}
            {'tick': 2, 'bodies': {'ball@': {'position': [0, 5, 0]}}, 'events': [{'kind': 'enter', 'a': 'ball@', 'b': 'floor@'}]}
            """.formatted(SCENE.replace("\n", " "));

    /** IN stands for each kind of file in turn. */
    private static final List<String> USES = List.of(
            "validate IN",
            "run IN --ticks 2",
            "run IN --ticks @",
            "profile IN --ticks 2 --recorded",
            "check IN --junit OUT.xml",
            "find IN touching(*,*) --ticks 2",
            "find IN @ --ticks 2",
            "why IN --tick 2 --query ray@",
            "why IN --tick 2 --body ball@",
            "why IN --tick 2 --pair ball@ floor@",
            "why IN --tick 2 --character hero@",
            "why IN --tick 2 --body nobody@",
            "diff IN TRACE --ticks 2",
            "audit IN",
            "cut IN --tick 2 -o OUT.scene.json",
            "fit IN -o OUT.scene.json",
            "import MAP -o OUT.scene.json",
            "import MAP -o OUT.scene.json --option key@=@",
            "import IN -o OUT.scene.json",
            "export IN -o OUT.obj",
            "export IN -o OUT.tscn",
            "screenshot IN --select nobody@ -o OUT.png",
            "attach @");

    private static final Map<String, Path> FILES = new HashMap<>();

    private static OwnGames games;

    @BeforeAll
    static void writeFiles(@TempDir Path temporary) throws IOException {
        games = new OwnGames(temporary);
        // Windows allows no control character in a name.
        Path folder =
                Files.createDirectory(temporary.resolve(OS.WINDOWS.isCurrentOs() ? "a\u202e" : "a\u001b[2J\nforged"));
        FILES.put("SCENE", Outcome.scene(folder.resolve("a.scene.json"), hostile(SCENE)));
        FILES.put(
                "BAD",
                Outcome.scene(
                        folder.resolve("b.scene.json"), hostile("'key@': 1, 'bodies': [{'id': '@', 'shape': '@'}]")));
        FILES.put(
                "TRACE",
                Files.writeString(folder.resolve("a.pltrace"), hostile(TRACE).replace('\'', '"')));
        FILES.put(
                "MAP",
                Files.writeString(
                        folder.resolve("a.map"), "{\n\"classname\" \"\u001b[2J\u202e\"\n\"angle\" \"up\"\n}\n"));
        FILES.put("GONE", folder.resolve("gone.scene.json"));
        FILES.put("OUT", folder.resolve("out"));
        FILES.put("RECORDING", folder.resolve("a.plrec"));
        assertThat(Outcome.of("run", FILES.get("SCENE"), "--ticks", 2, "--record", FILES.get("RECORDING"))
                        .status())
                .isZero();
        Outcome traced = Outcome.of("validate", FILES.get("TRACE"));
        assertThat(traced.status()).as(traced.err()).isZero();
    }

    @AfterAll
    static void forgetTheFolderOfGames() throws IOException {
        games.close();
    }

    private static String hostile(String json) {
        String quoted = JsonText.quote(HOSTILE);
        return json.replace("@", quoted.substring(1, quoted.length() - 1));
    }

    static Stream<String> commands() {
        return Outcome.commands().getSubcommands().keySet().stream();
    }

    private static Outcome run(String use, String input) {
        return Outcome.of(Stream.of(use.replace("IN", input).split(" "))
                .map(word -> word.startsWith("OUT.")
                        ? FILES.get("OUT") + word.substring(3)
                        : FILES.containsKey(word) ? FILES.get(word) : word.replace("@", HOSTILE))
                .toArray());
    }

    @ParameterizedTest
    @MethodSource("commands")
    void everyCommandEscapesWhatItPrints(String command) {
        boolean hasJson = Outcome.commands()
                        .getSubcommands()
                        .get(command)
                        .getCommandSpec()
                        .findOption("--json")
                != null;
        List<String> printed = new ArrayList<>();
        for (String use :
                USES.stream().filter(use -> use.startsWith(command + " ")).toList()) {
            for (String input : List.of("SCENE", "TRACE", "RECORDING", "BAD", "GONE")) {
                Outcome plain = run(use, input);
                assertThat(plain.status()).as(plain.err()).isLessThan(Main.CRASHED);
                printed.add(plain.out() + plain.err());
                if (hasJson) {
                    Outcome json = run(use + " --json", input);
                    json.out().lines().forEach(Outcome::json);
                    printed.add(json.out() + json.err());
                }
            }
        }
        assertThat(String.join("", printed).replace(System.lineSeparator(), "\n"))
                .as("what the uses of %s print", command)
                .contains("\\u001b[2J")
                .doesNotContainPattern(UNSAFE)
                .doesNotContain("\nforged");
    }

    @Test
    void jsonKeepsItsValuesAndEachProblemItsLine() {
        assertThat(Outcome.json(run("check IN --json", "SCENE").out())
                        .at("/checks/0/name")
                        .asText())
                .isEqualTo("fails" + HOSTILE);
        assertThat(run("validate IN", "BAD").refused()).hasLineCount(2);
    }

    @Test
    void theWritingOfAnyLanguageStaysAndSoDoesAStackTrace() {
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Console console = new Console(OutputStream.nullOutputStream(), err, () -> false);
        String words = "дверь 門 می\u200cرود 👩\u200d🚀";
        console.error(words);
        console.stackTrace(new IllegalStateException("a\u001b\nforged\ud800"));
        assertThat(err.toString(UTF_8).lines())
                .startsWith(words, "java.lang.IllegalStateException: a\\u001b\\u000aforged\\ud800")
                .last()
                .asString()
                .startsWith("\tat ");
    }

    @Test
    void aLargeShapeInJsonHasNoLineBreakToEscape() {
        assertThat(new JsonObject()
                        .put("shape", new ShapeDef.Hull(new double[60]))
                        .toString())
                .hasLineCount(1);
    }
}
