package dev.plumbline.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UsageTest {
    private static final String BALL = "'bodies': [{'id': 'ball', 'shape': {'type': 'sphere', 'radius': 1}}]";

    @TempDir
    Path temp;

    @Test
    void helpAndVersionGoToStandardOutput() {
        assertThat(Outcome.of("--help").fine()).contains("validate", "screenshot", "Exit status");
        assertThat(Outcome.of("screenshot", "--help").fine()).contains("--select");
        assertThat(Outcome.of("--version").fine()).startsWith("Plumbline ");
    }

    @Test
    void suggestsTheCommandOrOptionThatWasMeant() {
        assertThat(Outcome.of("valdate", "a.scene.json").refused()).contains("did you mean \"validate\"?");
        assertThat(Outcome.of("valdate").refused()).contains("did you mean \"validate\"?");
        assertThat(Outcome.of("--versoin").refused()).contains("--version");
        assertThat(Outcome.of("validate").refused()).contains("SCENE", "plumbline validate --help");
        assertThat(Outcome.of(temp.resolve("none.scene.json")).refused()).contains("no such file");
    }

    @Test
    void validateReportsOnEveryFile() throws IOException {
        Path bad = Outcome.scene(temp.resolve("bad.scene.json"), "'bodeis': [],\n'settings': {'tickRate': -1}");
        Path good = Outcome.scene(temp.resolve("good.scene.json"), BALL);

        Outcome outcome = Outcome.of("validate", bad, "@" + good, good);

        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.out()).isEqualTo(good + ": valid, with 1 body\n");
        assertThat(outcome.err())
                .contains(bad + ":2: ", "did you mean \"bodies\"?", bad + ":3: ", "@" + good + ": cannot be read");
    }

    @Test
    void aFileOfAnotherFormatIsNotReplaced() throws IOException {
        Path scene = Outcome.scene(temp.resolve("a.scene.json"), BALL);
        Path model = Files.writeString(temp.resolve("a.obj"), "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3");
        Path art = Files.writeString(temp.resolve("art.GLB"), "the artist's work");

        assertThat(Outcome.of("import", model, "-o", art).refused())
                .isEqualTo(art + ": the output is a scene, but the name is another format's; end it in .scene.json\n");
        assertThat(Outcome.of("cut", scene, "--tick", 0, "-o", art).refused()).contains("end it in .scene.json");
        assertThat(Outcome.of("cut", scene, "--tick", 0, "--until", 1, "-o", temp.resolve("b.scene.json"))
                        .refused())
                .contains("end it in .plrec");
        assertThat(Outcome.of("screenshot", scene, "-o", art).refused()).contains("end it in .png");
        assertThat(art).hasContent("the artist's work");
        assertThat(Outcome.of("import", model, "-o", temp.resolve("level.json")).fine())
                .contains("1 body");
    }

    @Test
    void screenshotRefusesBadArgumentsBeforeItOpensAWindow() throws IOException {
        Path scene = Outcome.scene(temp.resolve("a.scene.json"), BALL);
        Path png = temp.resolve("a.png");

        assertThat(Outcome.of("screenshot", scene, "--select", "bal", "-o", png).refused())
                .contains("did you mean \"ball\"?");
        assertThat(Outcome.of("screenshot", scene, "--tick", "-1", "-o", png).refused())
                .contains("--tick", "whole number from 0");
        assertThat(Outcome.of("screenshot", scene, "--camera", 1, -2, 3, 1, -2, 3, "-o", png)
                        .refused())
                .contains("--camera", "two different points");
        assertThat(Outcome.of("screenshot", scene, "--camera", 1, 2, "NaN", 0, 0, 0, "-o", png)
                        .refused())
                .contains("--camera");
        assertThat(Outcome.of("screenshot", scene, "-o", scene).refused()).contains("also the input");
        assertThat(Outcome.of("screenshot", scene, "-o", temp.resolve("no/a.png"))
                        .refused())
                .contains("folder does not exist");
    }
}
