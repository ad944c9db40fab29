package dev.plumbline.editor.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.Vec3;
import dev.plumbline.editor.viewport.camera.Camera;
import dev.plumbline.editor.viewport.camera.Ray;
import dev.plumbline.editor.viewport.content.Spot;
import dev.plumbline.scene.edit.SculptBrush;
import java.util.List;
import javafx.scene.input.KeyCode;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.Test;

class TerrainTest extends WindowTest {
    private static final double GREEN = 100;
    private static final double ORANGE = 17;

    @Test
    void strokesAreDrawnAndColouredAndUndone() {
        start(true);
        menu("Add", "Terrain", "Flat terrain");
        expectAt("terrain", 0, 0, 0);
        fx(() -> {
            Camera camera = editor.viewport().camera().get();
            editor.viewport().camera().set(camera.lookingAt(Vec3.ZERO, 40).facing(0, -89, false));
            window.tools().sculptor().brush().set(new SculptBrush(SculptBrush.Mode.RAISE, 4, 1));
        });
        Vec3 flank = new Vec3(0.3, 0, 2.3);
        expectHue(flank, GREEN, true);
        push(KeyCode.Y);
        pull(screen(-9, 0, 0), screen(9, 0, 0));
        pull(screen(9, 0, 0), screen(-9, 0, 0));
        expectHue(flank, ORANGE, true);
        Vec3 mouth = new Vec3(0.3, 0, -8.3);
        clickText("Cut");
        clickAt(screen(0, 0, -7));
        expectHue(mouth, GREEN, false);
        shortcut(KeyCode.Z);
        expectHue(mouth, GREEN, true);
        expectSteps("Add terrain", "Raise terrain", "Raise terrain");
    }

    /** The top view's haze leaves too little colour for a hue. */
    private boolean isGreenAt(Vec3 point) {
        Color colour = drawnAt(point);
        return colour.getGreen() > colour.getBlue();
    }

    @Test
    void aFloorThatIsFlushWithTerrainIsSeenAndPickedInItsPlace() {
        open("""
                {"id": "ground", "shape": {"type": "heightfield", "size": [14, 14], "heights": [[0, 0, 0], [0, 0, 0], [0, 0, 0]]}},
                {"id": "floor", "shape": {"type": "box", "size": [8, 0.3, 8]}, "position": [0.1, -0.15, 0]}""", "");
        for (KeyCode view : List.of(KeyCode.DIGIT1, KeyCode.DIGIT2)) {
            push(view).push(KeyCode.HOME);
            eventually(() -> assertThat(isGreenAt(new Vec3(5.5, 0, 0.5))).isTrue());
            for (int i = 0; i < 8; i++) {
                Vec3 point = new Vec3(i - 3.5, 0, 3 * i % 8 - 3.5);
                eventually(() -> assertThat(isGreenAt(point)).isFalse());
                fx(() -> {
                    Camera camera = editor.viewport().camera().get();
                    Ray ray = camera.ray(camera.project(point));
                    assertThat(editor.viewport().picker().all(ray))
                            .extracting(Spot::id)
                            .containsExactly("floor", "ground");
                    assertThat(editor.viewport().picker().ground(camera, ray).id())
                            .isEqualTo("floor");
                });
            }
        }
    }
}
