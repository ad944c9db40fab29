package dev.plumbline.editor.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.plumbline.core.Vec3;
import dev.plumbline.editor.model.Views;
import dev.plumbline.editor.viewport.camera.Camera;
import dev.plumbline.editor.viewport.camera.Pixel;
import dev.plumbline.scene.Shapes;
import java.util.List;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.Test;

class ViewsTest extends WindowTest {
    private static final double ORANGE = 35;

    private Views views() {
        return editor.viewport().views();
    }

    private Point2D in(int view, double x, double y, double z) {
        return ask(() -> {
            Pixel pixel = views().camera(view).project(new Vec3(x, y, z));
            Views.Cell cell = views().cell(view);
            return window.viewport().area().localToScreen(cell.x() + pixel.x(), cell.y() + pixel.y());
        });
    }

    private List<Vec3> eyes() {
        return IntStream.range(0, 4).mapToObj(views()::camera).map(Camera::eye).toList();
    }

    @Test
    void eachOfFourViewsHasItsOwnCameraAndTakesTheTools() {
        openYard();
        push(KeyCode.DIGIT7).push(KeyCode.HOME);
        rest();
        clickAt(in(1, 4.5, 2, 0));
        expectSelected("pillar");
        pointAt(in(2, -6, 3, 0));
        eventually(() -> assertThat(views().active()).isEqualTo(2));
        pullHandle("move Y", new Vec3(0, 1, 0));
        expectAt("pillar", 4.5, 2, 0);
        pointAt(in(3, 0, 3, 5));
        eventually(() -> assertThat(views().active()).isEqualTo(3));
        pullHandle("move Z", new Vec3(0, 0, 2));
        expectAt("pillar", 4.5, 2, 2);

        // A gesture stays with the view that it began in, though the pointer strays into the next.
        push(KeyCode.B);
        hold(in(1, -6, 0, 2), in(3, 0, 1, 0));
        eventually(() -> assertThat(window.tools().busy()).isTrue());
        assertThat(ask(() -> views().active())).isEqualTo(1);
        figures("2 2 1");
        release(MouseButton.PRIMARY);
        eventually(() -> assertThat(editor.scene().bodies()).hasSize(4));

        pointAt(in(1, 3, 0, 3));
        eventually(() -> assertThat(views().active()).isEqualTo(1));
        List<Vec3> before = ask(this::eyes);
        scroll(1);
        eventually(() -> assertThat(eyes().get(1)).isNotEqualTo(before.get(1)));
        assertThat(ask(this::eyes)).contains(before.get(0), before.get(2), before.get(3));
        expectHue(new Vec3(0.2, 1, 0.2), ORANGE, true);
        push(KeyCode.DIGIT5);
        eventually(() -> assertThat(words("#view-0")).contains("Top"));
        eventually(() -> assertThat(all(".view")).hasSize(1));
    }

    @Test
    void theBrushToolsWorkInWhicheverViewThePointerIsIn() {
        open("""
                {"id": "block", "shape": {"type": "box", "size": [4, 2, 4]}, "position": [0, 1, 0]},
                {"id": "floor", "shape": {"type": "box", "size": [12, 1, 12]}, "position": [0, -0.5, 0]}""", "");
        select("block");
        push(KeyCode.DIGIT7).push(KeyCode.HOME).push(KeyCode.SHIFT, KeyCode.C);
        rest();
        pull(in(3, 2, 1, 2), in(3, 2, 2, 0));
        push(KeyCode.ENTER);
        eventually(() -> assertThat(volume("block")).isCloseTo(32 - 4, within(1e-3)));
        shortcut(KeyCode.Z);

        select("block");
        push(KeyCode.SHIFT, KeyCode.Q);
        pull(in(2, -2, 2, 2), in(2, 0, 2, 2));
        eventually(() -> assertThat(volume("block")).isCloseTo(32 - 8, within(1e-3)));

        push(KeyCode.SHIFT, KeyCode.B);
        for (int[] corner : new int[][] {{3, 0}, {5, 0}, {5, 4}, {3, 4}, {3, 0}}) {
            clickAt(in(1, corner[0], 0, corner[1]));
        }
        figures("2");
        expectAt("room-floor", 4, -0.125, 2);
    }

    private double volume(String id) {
        return Shapes.build(body(id).shape()).volume();
    }

    @Test
    void homeFramesFromAPanelAndTheToolsAimFollowsTheCamera() {
        openYard();
        push(KeyCode.HOME);
        rest();
        Camera framed = ask(() -> views().camera(0));
        pointAt(screen(3, 0, 3));
        push(KeyCode.DIGIT2);
        eventually(() -> assertNear(window.tools().pointer().ray().direction(), new Vec3(0, -1, 0), 1e-6));
        push(KeyCode.DIGIT1);
        select("crate");
        push(KeyCode.F);
        eventually(() -> assertThat(views().camera(0).distance()).isLessThan(framed.distance() / 2));
        clickOn(ask(() -> all(".axis-x").get(0)));
        push(KeyCode.ENTER).push(KeyCode.HOME);
        eventually(() -> assertThat(views().camera(0).distance()).isCloseTo(framed.distance(), within(0.1)));
    }

    @Test
    void theTopViewShowsHeightTheLightThemeLightsTheLevelAndTheSelectionKeepsItsHue() {
        openYard();
        push(KeyCode.Q);
        select("crate");
        expectHue(new Vec3(0.3, 0.75, 0.5), ORANGE, true);
        select();
        Vec3 floor = new Vec3(-3.5, 0, 2.5);
        rest();
        Color dark = ask(() -> drawnAt(floor));
        push(KeyCode.DIGIT2);
        Runnable higherIsBrighter =
                () -> assertThat(drawnAt(new Vec3(4.5, 2, 0.25)).getRed())
                        .isGreaterThan(drawnAt(floor).getRed() + 0.12);
        eventually(higherIsBrighter);
        try {
            menu("View", "Light theme");
            eventually(() -> assertThat(editor.viewport().light().get()).isTrue());
            eventually(higherIsBrighter);
            push(KeyCode.DIGIT1);
            eventually(() -> assertThat(drawnAt(floor).getRed()).isGreaterThan(dark.getRed() + 0.2));
        } finally {
            fx(() -> window.commands().run(window.commands().titled("Light theme")));
        }
    }
}
