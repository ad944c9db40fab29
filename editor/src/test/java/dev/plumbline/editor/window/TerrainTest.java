package dev.plumbline.editor.window;

import dev.plumbline.core.Vec3;
import dev.plumbline.editor.viewport.camera.Camera;
import dev.plumbline.scene.edit.SculptBrush;
import javafx.scene.input.KeyCode;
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
}
