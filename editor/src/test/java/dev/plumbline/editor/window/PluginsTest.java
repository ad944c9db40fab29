package dev.plumbline.editor.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.scene.edit.Ids;
import dev.plumbline.scene.plugin.Plugins;
import java.io.IOException;
import java.nio.file.Files;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class PluginsTest extends PanelsTest {
    private static final String LIFTER = """
            import dev.plumbline.core.*; import dev.plumbline.scene.*; import dev.plumbline.scene.behaviour.*;
            public class Lifter implements Behaviour {
                public void tick(Tick tick) {
                    tick.apply(Action.Move.by("pillar", new Vec3(0, %s, 0)));
                }
            }""";

    /** It waits in place of spinning, so that it takes no core from later tests. */
    private static final String NEVER = "new java.util.concurrent.CompletableFuture<Double>().join()";

    @BeforeEach
    void usePluginFolder() {
        Plugins.loadFolder(folder);
    }

    @AfterEach
    void leavePluginFolder() {
        Plugins.loadFolder(folder.resolve("none"));
    }

    private void expectPillarAt(double height) {
        eventually(
                () -> assertThat(frame().stateOf(body("pillar")).position().y()).isEqualTo(height));
    }

    @Test
    void aBehaviourIsAddedConfiguredAndRemoved() {
        openYard();
        menu("Add", "Behaviour", "Laser behaviour");
        expectSelected("laser");
        clickOn(ask(() -> all("#field-body .picker").get(0)));
        clickText("crate");
        fx(() -> editor.playback().seek(1));
        eventually(() -> assertThat(frame().queries().get("laser/beam"))
                .isNotNull()
                .satisfies(beam -> assertThat(beam.block().body()).isEqualTo("pillar")));

        fx(() -> editor.edit("Rename", Ids.rename(editor.scene(), "crate", "turret")));
        eventually(() -> assertThat(words("#field-body")).contains("turret"));
        fx(window.viewport().node()::requestFocus);
        push(KeyCode.DELETE);
        eventually(() -> assertThat(editor.scene().behaviours()).isEmpty());
    }

    @Test
    void aScriptThatIsSavedWhileTheWindowIsOpenJoinsTheAddMenu() throws IOException {
        openYard();
        Files.writeString(folder.resolve("Lifter.java"), LIFTER.formatted("0.25"));
        eventually(() -> assertThat(window.commands().all())
                .anyMatch(each -> each.title().equals("Lifter behaviour")));
        menu("Add", "Behaviour", "Lifter behaviour");
        expectSelected("Lifter");
    }

    @Test
    void savingAScriptRunsTheTimelineAgainAndErrorsShowWithTheirLines() throws IOException {
        openYard();
        Files.writeString(folder.resolve("Lifter.java"), LIFTER.formatted("0.25"));
        clickText("Plugins");
        clickText("Lifter");
        fx(() -> editor.playback().seek(8));
        expectPillarAt(3);

        Files.writeString(folder.resolve("Lifter.java"), LIFTER.formatted("speed"));
        eventually(() -> assertThat(words("#plugin-problems")).contains("Lifter.java, line 4", "speed"));
        expectPillarAt(1);

        Files.writeString(folder.resolve("Lifter.java"), LIFTER.formatted(NEVER));
        eventually(() -> assertThat(words("#run-failure")).contains("Lifter has not returned", "Lifter.java:4"));

        Files.writeString(folder.resolve("Lifter.java"), LIFTER.formatted("0.5"));
        expectPillarAt(5);
        eventually(() -> assertThat(all("#plugin-problems, #run-failure")).isEmpty());
    }

    @Test
    void checksFollowTheScriptAndOutliveAnEndlessLoopAsTheProfileDoes() throws IOException {
        open(YARD, """
                , "behaviours": [{"id": "lift", "use": "Lifter"}],
                "checks": [{"name": "low", "always": "pillar.position.y < 50", "ticks": 20}]""");
        tab("Checks");
        expectWords("#check-outcome", "lift", "Lifter");
        expectWords("#checks-status", "0 passed, 1 failed");
        Files.writeString(folder.resolve("Lifter.java"), LIFTER.formatted("0.25"));
        expectWords("#checks-status", "1 passed, 0 failed");

        Files.writeString(folder.resolve("Lifter.java"), LIFTER.formatted(NEVER));
        expectWords("#checks-status", "Running");
        tab("Profile");
        clickOn("#start-profile");
        expectWords("#profile-status", "Timing");
        Files.writeString(folder.resolve("Lifter.java"), LIFTER.formatted("5"));
        expectWords("#profile-status", "600 ticks");
        tab("Checks");
        expectWords("#check-list", "fails at tick 10");
    }

    @Test
    void aPanelThatThrowsIsSetAsideAndTheEditorGoesOn() throws IOException {
        openYard();
        Files.writeString(folder.resolve("Count.java"), """
                import dev.plumbline.inspectors.plugin.*;
                public class Count implements InspectorPanel {
                    public String title() { return "Count"; }
                    public javafx.scene.Node create(PanelContext context) {
                        var label = new javafx.scene.control.Label();
                        context.onChange(() -> label.setText("share " + 6 / (2 - context.selection().size())));
                        return label;
                    }
                }""");
        clickText("Count");
        eventually(() -> assertThat(words("#plugin-panel")).isEqualTo("share 3"));
        select("crate");
        eventually(() -> assertThat(words("#plugin-panel")).isEqualTo("share 6"));

        select("crate", "pillar");
        eventually(() -> assertThat(words("#plugin-problems")).contains("Count.java, line 6", "by zero"));
        assertThat(ask(() -> all("#plugin-panel"))).isEmpty();
        expectSelected("crate", "pillar");
    }
}
