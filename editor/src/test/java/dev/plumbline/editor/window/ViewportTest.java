package dev.plumbline.editor.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.plumbline.core.Vec3;
import dev.plumbline.editor.tool.Tool;
import dev.plumbline.editor.viewport.camera.Camera;
import dev.plumbline.editor.viewport.overlay.Corners;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.SceneFiles;
import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.geometry.VerticalDirection;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.paint.Color;
import javafx.scene.text.Text;
import org.junit.jupiter.api.Test;

class ViewportTest extends WindowTest {
    private static final double ORANGE = 35;
    private static final Vec3 CRATE_TOP = new Vec3(0.2, 1, 0.2);

    private Camera camera() {
        return editor.viewport().camera().get();
    }

    @Test
    void theSectionsSliderWorksInAnEmptyScene() {
        start(false);
        push(KeyCode.SHIFT, KeyCode.X);
        eventually(() -> assertThat(all("#section-offset .thumb")).hasSize(1));
        rest();
        Point2D thumb = ask(() -> all("#section-offset .thumb").get(0).localToScreen(5, 5));
        pull(thumb, thumb.add(300, 0));
        eventually(() -> assertThat(editor.viewport().section().get().offset()).isEqualTo(1));
    }

    @Test
    void orbitsPansZoomsFliesAndFrames() {
        openYard();
        Camera first = ask(this::camera);
        press(KeyCode.ALT);
        pull(screen(0, 0, 3), screen(0, 0, 3).add(100, 0));
        release(KeyCode.ALT);
        eventually(() -> assertThat(camera().right().degreesTo(first.right())).isCloseTo(30, within(0.5)));
        eventually(() -> assertThat(all(".menu-bar .menu-button"))
                .as("Alt leaves the menu bar alone")
                .noneMatch(Node::isHover));

        Point2D held = screen(2, 0, 3);
        pointAt(held);
        press(MouseButton.MIDDLE);
        pointAt(held.add(-50, -30));
        release(MouseButton.MIDDLE);
        scroll(2, VerticalDirection.UP);
        eventually(() -> assertThat(camera().distance()).isLessThan(first.distance() * 0.8));
        assertThat(screen(2, 0, 3).distance(held.add(-50, -30))).isLessThan(2);
        Camera before = ask(this::camera);
        push(KeyCode.Q).press(MouseButton.SECONDARY).press(KeyCode.W);
        eventually(() -> assertThat(before.depth(camera().eye())).isGreaterThan(1));
        release(KeyCode.W).release(MouseButton.SECONDARY);
        eventually(() -> assertThat(window.tools().tool().get()).isEqualTo(Tool.SELECT));
        select("pillar");
        push(KeyCode.F);
        eventually(() -> assertNear(camera().target(), new Vec3(4.5, 1, 0), 0.2));
    }

    @Test
    void aSectionOpensARoofAndFlatViewsAgreeWithThePicker() {
        open(
                YARD
                        + ", {\"id\": \"roof\", \"shape\": {\"type\": \"box\", \"size\": [16, 1, 12]}, \"position\": [0, 3.5, 0]}",
                "");
        push(KeyCode.DIGIT2);
        expectHue(CRATE_TOP, ORANGE, false);
        push(KeyCode.SHIFT, KeyCode.X);
        expectHue(new Vec3(0.4, 1, 0.4), ORANGE, true);
        expectHue(new Vec3(0.6, 1, 0.4), ORANGE, false);
        clickAt(screen(4.5, 2, 0));
        expectSelected("pillar");
        push(KeyCode.DIGIT3);
        expectHue(new Vec3(-0.4, 0.9, 0), ORANGE, true);
        push(KeyCode.DIGIT4).push(KeyCode.H);
        expectHue(new Vec3(-0.4, 0.3, 0.4), ORANGE, true);
        clickAt(screen(ask(() -> Corners.knob(camera(), Vec3.Y))));
        eventually(() -> assertNear(camera().forward(), new Vec3(0, -1, 0), 1e-9));
    }

    @Test
    void aCrateShowsThroughASensorAThousandKilometresOut() {
        open("""
                {"id": "crate", "shape": {"type": "box", "size": [1, 1, 1]}, "position": [1e6, 0, 0], "type": "dynamic"},
                {"id": "zone", "shape": {"type": "box", "size": [3, 3, 3]}, "position": [1e6, 0, 0], "sensor": true}""", "");
        eventually(() -> {
            Color crate = drawnAt(new Vec3(1e6 + 0.4, 0.5, 0.4));
            Color beside = drawnAt(new Vec3(1e6 - 1.1, 0.3, 0.3));
            assertThat(crate.getRed()).isGreaterThan(beside.getRed() + 0.3);
            assertThat(beside.getGreen()).isGreaterThan(beside.getRed() + 0.1);
        });
        clickAt(screen(1e6, 0.5, 0));
        expectSelected("crate");
    }

    @Test
    void without3dItSaysSoAndDrawsAWireframeThatCanBeEdited() throws SceneException {
        start(false);
        Scene yard = SceneFiles.parse(sceneText(YARD, ""), "yard");
        fx(() -> window.documents().show(yard, "yard", true));
        push(KeyCode.DIGIT3);
        eventually(() -> {
            assertThat(words("#no-3d")).contains("wireframe");
            assertThat(all("SubScene")).isEmpty();
            assertThat(drawnAt(new Vec3(0.3, 1, 0)).getRed())
                    .isGreaterThan(drawnAt(new Vec3(0.3, 0.6, 0)).getRed() + 0.2);
        });
        clickAt(screen(0, 0.5, 0));
        expectSelected("crate");
    }

    @Test
    void nothingInTheBarsIsClippedInEitherTheme() {
        openSample("playground");
        for (boolean light : List.of(false, true)) {
            eventually(() -> {
                assertThat(all(".tool-bar-overflow-button")).isEmpty();
                assertThat(Stream.of(".top-bar", ".status-bar", ".strip", ".tab")
                                .flatMap(bar -> all(bar + " .text").stream()))
                        .extracting(text -> ((Text) text).getText())
                        .isNotEmpty()
                        .noneMatch(text -> text.endsWith("..."));
                assertThat(all("#side-tabs .control-buttons-tab"))
                        .allMatch(more -> more.getLayoutBounds().getWidth() == 0);
                Color corner = stage.getScene().snapshot(null).getPixelReader().getColor(2, 2);
                assertThat(corner.getBrightness() > 0.5).isEqualTo(light);
            });
            menu("View", "Light theme");
        }
    }
}
