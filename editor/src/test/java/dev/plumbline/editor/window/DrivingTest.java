package dev.plumbline.editor.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.Simulation;
import java.util.List;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;

class DrivingTest extends WindowTest {
    private Frame.CharacterState hero() {
        return frame().characters().get("hero");
    }

    @Test
    void keysDriveACharacterAndItsInputStaysOutOfTheDocumentUntilKept() {
        open("""
                {"id": "floor", "shape": {"type": "box", "size": [400, 1, 400]}, "position": [0, -0.5, 0]}""", """
                , "characters": [{"id": "hero"}]""");
        Scene first = ask(editor::scene);
        Vec3 editing = ask(() -> editor.viewport().camera().get().eye());
        push(KeyCode.SPACE).press(KeyCode.W);
        eventually(() -> assertThat(
                        hero().position().dot(editor.viewport().camera().get().heading()))
                .isGreaterThan(1));
        release(KeyCode.W).press(KeyCode.C);
        eventually(() -> assertThat(hero().height()).isEqualTo(1));
        release(KeyCode.C);
        eventually(() -> assertThat(hero().height()).isEqualTo(1.8));
        push(KeyCode.SPACE);
        eventually(() -> assertThat(editor.playback().liveInput().getValue())
                .anyMatch(action -> action.effect() instanceof Action.Jump));
        eventually(() -> assertNear(
                editor.viewport().camera().get().target().with(1, 0),
                hero().position().with(1, 0),
                0.5));
        push(KeyCode.ESCAPE);
        rest();
        Frame driven = ask(this::frame);
        eventually(() -> {
            assertThat(editor.playback().playing().get()).isFalse();
            assertThat(editor.scene()).isSameAs(first);
            assertThat(editor.viewport().camera().get().eye()).isEqualTo(editing);
        });

        menu("Simulate", "Keep the live input");
        expectSteps("Keep the live input");
        Simulation replay = Simulation.of(ask(editor::scene));
        while (replay.tick() < driven.tick()) {
            replay.step();
        }
        assertThat(replay.frame().hash()).isEqualTo(driven.hash());
    }

    @Test
    void keysDriveTheCharacterThatWasClickedInTheOutliner() {
        open("""
                {"id": "floor", "shape": {"type": "box", "size": [400, 1, 400]}, "position": [0, -0.5, 0]}""", """
                , "characters": [{"id": "guard", "position": [5, 0, 0]}, {"id": "hero"}]""");
        clickText("hero");
        expectSelected("hero");
        push(KeyCode.SPACE).press(KeyCode.W);
        eventually(() -> assertThat(hero().position().length()).isGreaterThan(1));
        release(KeyCode.W);
        eventually(() -> assertThat(hero().velocity().length()).isZero());
    }

    @Test
    void aBodyIsPulledAlongWhilePlayingAndTheDocumentStaysAsItWas() {
        openYard();
        Scene first = ask(editor::scene);
        push(KeyCode.SPACE);
        Vec3 top = new Vec3(0, 1, 0);
        Vec3 by = ask(() -> editor.viewport().camera().get().right().times(-3));
        hold(screen(top), screen(top.plus(by)));
        eventually(() -> assertNear(frame().bodies().get("crate").position(), new Vec3(0, 0.5, 0).plus(by), 0.3));
        release(MouseButton.PRIMARY);
        assertThat(ask(editor::scene)).isSameAs(first);
        assertThat(ask(() -> editor.playback().liveInput().getValue())).isNotEmpty();
    }

    @Test
    void stoppingInMidStrideEndsTheWalkAndAReplayKeepsTheInput() {
        open(YARD + """
                , {"id": "wall", "shape": {"type": "box", "size": [16, 12, 1]}, "position": [0, 6, 6.5]}""", ", \"characters\": [{\"id\": \"hero\", \"position\": [0, 0, 3], \"walkSpeed\": 0.2}]");
        push(KeyCode.SPACE).press(KeyCode.W);
        eventually(() -> assertThat(hero().velocity().length()).isGreaterThan(0.1));
        eventually(() -> assertThat(editor.viewport().camera().get().eye().z())
                .as("in front of the wall")
                .isBetween(5.0, 6.0));
        push(KeyCode.ESCAPE).release(KeyCode.W);
        rest();
        List<Action> input = ask(() -> editor.playback().liveInput().getValue());
        assertThat(input.get(input.size() - 1).effect()).isEqualTo(new Action.Walk("hero", Vec3.ZERO));

        push(KeyCode.SHIFT, KeyCode.SPACE).push(KeyCode.SPACE);
        eventually(() -> assertThat(frame().tick()).isPositive());
        assertThat(ask(() -> editor.playback().liveInput().getValue())).isEqualTo(input);
    }
}
