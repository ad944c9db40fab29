package dev.plumbline.editor.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProgressLineTest {
    private static final String SCENE = """
            'bodies': [{'id': 'floor', 'shape': {'type': 'box', 'size': [6, 1, 6]}, 'position': [0, -0.5, 0]},
                {'id': 'art', 'shape': {'type': 'box', 'size': [1, 1, 1]}, 'position': [2, 0.5, 2], 'reference': true}],
            'characters': [{'id': 'hero'}],
            'checks': [{'name': 'stays', 'never': 'hero.position.y < -1', 'ticks': 200}]""";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "audit SCENE | Exploring \\d+%",
                "fit SCENE --body art -o OUT.scene.json | Fitting \\d+%",
                "check SCENE | Checking 50%",
                "check SCENE SCENE | Checking file 2 of 2: 50%",
                "run SCENE --ticks 600 --every 600 | Running 50%",
                "run SCENE --ticks 100 --every 10 --record OUT.plrec | Running 50%",
                "diff SCENE SCENE --ticks 200 | Comparing 50%",
                "find SCENE tick>100 --ticks 200 | Searching 50%",
                "import OUT.in.obj -o OUT.scene.json | Importing",
                "export SCENE -o OUT.obj | Exporting",
                "run OUT.missing --ticks 1 | Running"
            })
    void showsOnlyOnATerminalAndLeavesNothingOfItselfThere(String command, String progress) throws IOException {
        ByteArrayOutputStream terminal = new ByteArrayOutputStream();
        Main.run(new Console(terminal, terminal, () -> true), arguments(command, "first"));
        ByteArrayOutputStream pipe = new ByteArrayOutputStream();
        Main.run(new Console(pipe, pipe, () -> false), arguments(command, "other"));

        assertThat(terminal.toString(UTF_8)).containsPattern("\r" + progress);
        assertThat(pipe.toString(UTF_8)).doesNotContain("\r");
        assertThat(screen(terminal.toString(UTF_8)))
                .isEqualTo(screen(pipe.toString(UTF_8).replace("other", "first")));
    }

    private String[] arguments(String command, String name) throws IOException {
        Path own = Files.createDirectory(folder.resolve(name));
        Path scene = Outcome.scene(own.resolve("a.scene.json"), SCENE);
        Files.writeString(own.resolve("out.in.obj"), "v 0 0 0\nv 0 0 1\nv 1 0 0\nf 1 2 3\n");
        return Arrays.stream(command.split(" "))
                .map(word -> word.replace("SCENE", scene.toString())
                        .replace("OUT", own.resolve("out").toString()))
                .toArray(String[]::new);
    }

    /** The lines that a terminal ends up with. */
    private static List<String> screen(String written) {
        List<String> lines = new ArrayList<>();
        for (String line : written.split("\n", -1)) {
            String shown = "";
            for (String over : line.split("\r", -1)) {
                shown = over + shown.substring(Math.min(over.length(), shown.length()));
            }
            lines.add(shown.stripTrailing());
        }
        return lines;
    }
}
