package dev.plumbline.editor.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.debug.Recording;
import dev.plumbline.debug.live.GameFolder;
import dev.plumbline.debug.live.ListedGame;
import dev.plumbline.editor.document.Documents;
import dev.plumbline.editor.document.Preferences;
import dev.plumbline.editor.document.Prompts;
import dev.plumbline.editor.live.Attachment;
import dev.plumbline.editor.live.Attachment.State;
import dev.plumbline.inspectors.DebugState;
import dev.plumbline.scene.Condition;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The games are real processes, with their sockets in a folder of the test's own. */
class AttachedGameTest extends HeadlessTest {
    /** The ball falls 2.5 m to the floor in 0.714 s. */
    private static final int LANDING = 43;

    @TempDir
    Path temporary;

    private final List<Process> games = new ArrayList<>();
    private final List<Object> asked = new ArrayList<>();
    private Documents documents;
    private Attachment attachment;

    @BeforeEach
    void setUp() {
        Prompts prompts = (Prompts) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {Prompts.class}, (proxy, method, arguments) -> {
                    asked.add(arguments[1]);
                    return null;
                });
        documents = new Documents(editor, prompts, new Preferences(temporary.resolve("settings")));
        attachment = new Attachment(editor, documents, prompts, new GameFolder(temporary.resolve("g")), posted::add);
    }

    @AfterEach
    void killGames() throws InterruptedException {
        attachment.close();
        for (Process game : games) {
            game.destroyForcibly().waitFor();
        }
    }

    private Process startGame() throws IOException {
        Process game = FallingGame.start(temporary.resolve("g"));
        games.add(game);
        return game;
    }

    private void await(State state, int tick) {
        until(() -> attachment.state().getValue() == state
                && runner.frame().getValue() != null
                && runner.tick() == tick
                && runner.upToDate());
    }

    private void breakOn(String condition) {
        runner.debug().breakpoints().set(List.of(new DebugState.Breakpoint(Condition.parse(condition), true)));
    }

    private void awaitLanding() {
        until(() -> runner.debug().stop().get() != null);
        int tick = runner.debug().stop().get().tick();
        assertThat(tick).isBetween(LANDING - 1, LANDING + 1);
        await(State.PAUSED, tick);
        assertThat(runner.lastTick().getValue()).isEqualTo(tick);
        assertThat(runner.playing().get()).isFalse();
        assertThat(runner.frame().getValue().queries().get("beam").block().body())
                .isEqualTo("ball");
        assertThat(editor.selected()).containsExactlyInAnyOrder("floor", "ball");
    }

    @Test
    void theUsualControlsDriveTheGameAndABreakpointStopsItAgainAfterARestart() throws Exception {
        attachment.await("falling");
        assertThat(attachment.state().getValue()).isEqualTo(State.AWAITED);
        Process first = startGame();
        await(State.PAUSED, 0);
        assertThat(runner.debug().status().get().warning()).isEmpty();
        runner.step(3);
        await(State.PAUSED, 3);
        runner.pauseAt(4);
        await(State.PAUSED, 4);
        assertThat(seek(500).tick()).isEqualTo(4);

        seek(1);
        breakOn("touching(*, *)");
        runner.playing().set(true);
        awaitLanding();

        runner.playing().set(true);
        until(() -> runner.tick() > LANDING + 10);
        assertThat(attachment.state().getValue()).isEqualTo(State.RUNNING);
        runner.pauseAt(10);
        await(State.PAUSED, 10);

        first.destroyForcibly().waitFor();
        await(State.GONE, 10);
        until(() -> runner.debug().status().get().warning().startsWith("falling is gone: the connection broke"));
        int last = runner.lastTick().getValue();
        editor.select("beam");
        startGame();
        awaitLanding();
        try (Recording earlier = Recording.open(attachment.earlierRun())) {
            assertThat(earlier.lastTick()).isEqualTo(last);
        }
        assertThat(asked).isEmpty();
    }

    @Test
    void itDoesNotTakeAPeerForARestartAndAnotherDocumentLetsTheGameGo() throws Exception {
        Process mine = startGame();
        Process peer = startGame();
        attachment.attach(listed(mine));
        await(State.PAUSED, 0);
        // The search has had time to see both.
        runner.step(30);
        await(State.PAUSED, 30);
        ListedGame killed = listed(mine);
        mine.destroyForcibly().waitFor();
        await(State.GONE, 30);
        long end = System.nanoTime() + 1_000_000_000;
        until(() -> System.nanoTime() > end);
        assertThat(attachment.state().getValue()).isEqualTo(State.GONE);

        attachment.attach(listed(peer));
        await(State.PAUSED, 0);
        documents.show(yard(), "yard", true);
        assertThat(attachment.state().getValue()).isEqualTo(State.NONE);
        assertThat(seek(20).characters()).containsKey("hero");
        attachment.attach(listed(peer));
        until(() ->
                attachment.state().getValue() == State.RUNNING && runner.debug().firstTick() > 0);

        attachment.attach(killed);
        until(() -> !asked.isEmpty());
        assertThat(asked).singleElement().asString().endsWith("it is no longer listening");
        attachment.close();
        try (Stream<Path> left = Files.list(temporary.resolve("g"))) {
            assertThat(left).containsExactly(listed(peer).socket());
        }
    }

    private ListedGame listed(Process process) throws IOException {
        return attachment.games().stream()
                .filter(game -> game.process() == process.pid())
                .findFirst()
                .orElseThrow();
    }
}
