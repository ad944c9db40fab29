package dev.plumbline.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@SuppressWarnings("try")
class AttachCommandTest {
    private static final long PROCESS = ProcessHandle.current().pid();

    @TempDir
    Path folder;

    @Test
    void listsTheGamesAndAsksWhichOfSeveral() throws IOException {
        try (OwnGames games = new OwnGames(folder, "rally", "depot 2")) {
            String titles = "depot 2 (process " + PROCESS + "), rally (process " + PROCESS + ")";
            assertThat(Outcome.of("attach", "--list").fine().lines()).containsExactly(titles.split(", "));
            assertThat(Outcome.json(Outcome.of("attach", "rally", "--json").fine()))
                    .isEqualTo(Outcome.json("{\"name\": \"rally\", \"process\": " + PROCESS + "}"));
            assertThat(Outcome.of("attach").refused()).contains("say which game", titles);
        }
    }

    @Test
    void saysWhatIsWrongBeforeAWindowOpens() throws IOException {
        try (OwnGames none = new OwnGames(folder)) {
            assertThat(Outcome.of("attach", "--list").err()).contains("No game is listening.");
            assertThat(Outcome.of("attach").refused()).contains("no game is listening; give a game's name");
            assertThat(Outcome.of("attach", 4711).refused()).contains("no game is listening in process 4711");
            assertThat(Outcome.of("attach", "a/b").refused()).contains("a game's name must be 1 to 24");
        }
    }
}
