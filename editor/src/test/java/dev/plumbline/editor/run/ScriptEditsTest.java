package dev.plumbline.editor.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.Vec3;
import dev.plumbline.inspectors.ui.Renaming;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.SceneBehaviour;
import dev.plumbline.scene.plugin.Plugins;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A behaviour's script is saved while its run is open. */
class ScriptEditsTest extends HeadlessTest {
    /** It waits in place of spinning, so that it takes no core from later tests. */
    private static final String NEVER = "new java.util.concurrent.CompletableFuture<Double>().join()";

    @TempDir
    Path folder;

    @AfterEach
    void leavePluginFolder() {
        Plugins.loadFolder(folder.resolve("none"));
    }

    /** The script lifts the wall by this much each tick. */
    private void save(String rise) throws IOException {
        Files.writeString(folder.resolve("Lifter.java"), """
                import dev.plumbline.core.*; import dev.plumbline.scene.*; import dev.plumbline.scene.behaviour.*;
                public class Lifter implements Behaviour {
                    public void tick(Tick tick) {
                        tick.apply(Action.Move.by("wall", new Vec3(0, %s, 0)));
                    }
                }""".formatted(rise));
        assertThat(Plugins.loadFolder(folder)).isTrue();
        runner.runAgain();
    }

    private void open(String rise) throws IOException {
        save(rise);
        editor.open(yard().with(SceneBehaviour.of("lifter", "Lifter")), true);
    }

    private static double height(Frame frame) {
        return frame.stateOf(yard().bodies().require("wall")).position().y();
    }

    @Test
    void mendingACompileErrorRunsAgainBesideTheRunWithoutTheBehaviour() throws IOException {
        open("speed");
        seek(200);
        save("0.25");
        assertThat(differsAt()).isEqualTo(1);
        assertThat(height(settled())).isEqualTo(51);
        assertThat(height(runner.ghostFrame().getValue())).isEqualTo(1);
    }

    @Test
    void theGhostKeepsTheCodeThatItRanWith() throws IOException {
        open("0.25");
        seek(200);
        save("0.5");
        assertThat(differsAt()).isEqualTo(1);
        save("0.125");
        assertThat(differsAt()).isEqualTo(1);
        assertThat(height(seek(300))).isEqualTo(38.5);
        assertThat(height(runner.ghostFrame().getValue())).isEqualTo(76);
    }

    @Test
    void whatIsAskedWhileAScriptHangsIsDoneOnceItIsMended() throws IOException {
        open(NEVER);
        runner.input(new Action.Walk("hero", new Vec3(2, 0, 0)));
        runner.seek(20);
        until(() -> runner.failure().get().contains("Lifter.java:4"));
        Renaming.thing(editor, "hero", "ada");
        runner.seek(40);
        save("0.5");
        assertThat(height(settled())).isEqualTo(21);
        assertThat(settled().characters().get("ada").position().x()).isGreaterThan(1);
    }

    @Test
    void aGhostWhoseOldCodeHangsIsDropped() throws IOException {
        open("tick.number() < 30 ? 0.25 : " + NEVER);
        seek(20);
        save("0.5");
        assertThat(differsAt()).isEqualTo(1);
        assertThat(height(seek(40))).isEqualTo(21);
        assertThat(runner.ghostFrame().getValue()).isNull();
        assertThat(editor.notices().latest().getValue().text()).contains("Stopped comparing", "Lifter");
    }
}
