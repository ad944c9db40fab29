package dev.plumbline.editor.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Shapes;
import dev.plumbline.scene.geometry.Leaves;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.stage.Stage;
import org.junit.jupiter.api.Test;

class BrushToolsTest extends WindowTest {
    private double volume(String id) {
        return Shapes.build(body(id).shape()).volume();
    }

    @Test
    void drawsARoomWithAnAngledWallAndCarvesALevelDoorwayInIt() {
        openYard();
        push(KeyCode.SHIFT, KeyCode.B);
        clickAt(screen(-5, 0, 1));
        figures("4 0");
        clickAt(screen(-2, 0, 2));
        push(KeyCode.BACK_SPACE);
        clickAt(screen(-5, 0, 5));
        clickAt(screen(-5, 0, 1));
        figures("2.5");
        expectSelected("room-floor", "room-wall-north", "room-wall-southeast", "room-wall-west");
        double whole = ask(() -> volume("room-wall-southeast"));

        push(KeyCode.B);
        hold(screen(-3.25, 0.25, 3.25), screen(-2.5, 1.5, 2.5));
        figures("1 2 -0.25");
        release(MouseButton.PRIMARY);
        shortcut(KeyCode.K);
        expectSelected("room-wall-southeast");
        eventually(() -> {
            assertThat(volume("room-wall-southeast")).isCloseTo(whole - 0.5, within(1e-3));
            assertThat(Leaves.local(editor.scene(), body("room-wall-southeast")))
                    .hasSize(4);
        });
    }

    @Test
    void aRepeatOfWhatWasClickedInTheOutlinerTakesTypedNumbers() {
        openYard();
        clickText("crate");
        expectSelected("crate");
        push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.R);
        figures("3 2 1");
        expectSteps("Repeat crate");
        assertThat(ask(() -> body("crate-3").startPosition().y())).isCloseTo(2.5, within(1e-9));
    }

    @Test
    void aPolygonWaitsWhileTheKeyboardIsElsewhereAndKeepsWhatWasEditedMeanwhile() {
        openYard();
        select("crate");
        push(KeyCode.SHIFT, KeyCode.B);
        clickAt(screen(-5, 0, 1));
        clickAt(screen(-1, 0, 1));
        Stage other = ask(Stage::new);
        fx(other::show);
        fx(other::requestFocus);
        eventually(() -> assertThat(window.viewport().node().isFocused()).isFalse());
        fx(other::close);
        fx(stage::requestFocus);
        eventually(() -> assertThat(window.viewport().node().isFocused()).isTrue());
        clickAt(screen(-5, 0, 5));
        clickAt(screen(-5, 0, 1));
        eventually(() -> assertThat(window.tools().hint()).contains("Set the height"));

        clickOn(ask(() -> all(".axis-x").get(0)));
        eventually(() -> assertThat(editor.scene().bodies()).hasSize(3));
        fx(() -> window.commands().run(window.commands().titled("Delete")));
        eventually(() -> assertThat(editor.session().undoable()).hasSize(1));
        clickAt(screen(-5, 0, 1));
        figures("2.5");
        expectSelected("room-floor", "room-wall-north", "room-wall-southeast", "room-wall-west");
        expectSteps("Delete crate", "Draw room");
    }

    @Test
    void clipsReshapesMirrorsAndRepeatsABox() {
        open("""
                {"id": "block", "shape": {"type": "box", "size": [4, 2, 4]}, "position": [0, 1, 0]}""", "");
        select("block");
        push(KeyCode.SHIFT, KeyCode.C);
        pull(screen(0.5, 2, 1.5), screen(1.5, 2, 0.5));
        push(KeyCode.ENTER);
        eventually(() -> assertThat(volume("block")).isCloseTo(32 - 4, within(1e-3)));

        push(KeyCode.SHIFT, KeyCode.Q);
        press(KeyCode.SHIFT);
        pullHandle("face 0.00, 1.00, -2.00", new Vec3(0, 0, -1));
        release(KeyCode.SHIFT);
        expectAt("block-north", 0, 1, -2.5);

        // From above, the lower corner is hidden behind the upper, and both must go.
        push(KeyCode.DIGIT2).push(KeyCode.HOME);
        pull(screen(-2, 2, -2), screen(-1, 2, -2));
        eventually(() -> assertThat(volume("block-north")).isCloseTo(8 - 1, within(1e-6)));

        pointAt(screen(2, 2, -2));
        push(KeyCode.SHIFT, KeyCode.P);
        shortcut(KeyCode.F);
        expectAt("block-north", 4, 1, -2.5);
        push(KeyCode.SHORTCUT, KeyCode.ALT, KeyCode.R);
        figures("2");
        expectAt("block-north-2", 0, 1, -1.5);
        expectSteps(
                "Clip block",
                "Extrude a face of block",
                "Move 2 corners of block-north",
                "Mirror block-north",
                "Repeat block-north");
    }
}
