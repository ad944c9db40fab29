package dev.plumbline.inspectors;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.Response;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.edit.LayerEdits;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import org.junit.jupiter.api.Test;

class LayersTest extends PanelTest {
    private void open(Scene scene) {
        open(Panels.LAYERS::create, scene, SIDE_WIDTH, SIDE_HEIGHT);
    }

    /** Finds a cell as a user does: by the caption that names what is under the pointer. */
    private Point2D pointAt(String caption) {
        Region cells = (Region) find("#matrix", "");
        return ask(() -> {
            for (int y = 0; y < cells.getHeight(); y++) {
                for (int x = 0; x < cells.getWidth(); x++) {
                    Point2D at = cells.localToScene(x, y);
                    cells.fireEvent(new MouseEvent(
                            MouseEvent.MOUSE_MOVED,
                            at.getX(),
                            at.getY(),
                            0,
                            0,
                            MouseButton.NONE,
                            0,
                            false,
                            false,
                            false,
                            false,
                            false,
                            false,
                            false,
                            false,
                            false,
                            false,
                            null));
                    if (text(panel.lookup("#matrix-caption")).startsWith(caption)) {
                        return new Point2D(x + 11, y + 11);
                    }
                }
            }
            throw new AssertionError("no cell for " + caption);
        });
    }

    @Test
    void aClickCyclesACellAndItsSignFollows() {
        open(Bench.yard());
        Node cells = find("#matrix", "");
        Point2D cell = pointAt("glass × props");
        eventually(() -> assertThat(pixel(cells, cell.getX(), cell.getY())).isEqualTo(Palette.BLOCK));
        clickOn(ask(() -> cells.localToScreen(cell)));
        eventually(() -> {
            assertThat(bench.scene().matrix().get("props", "glass")).isEqualTo(Response.TOUCH);
            assertThat(pixel(cells, cell.getX(), cell.getY())).isNotEqualTo(Palette.BLOCK);
        });
        assertReadable("layers");
        push(KeyCode.ENTER).push(KeyCode.S);
        eventually(() -> {
            assertThat(bench.steps).containsExactly("Set glass × props to touch", "Set glass × props to ignore");
            assertThat(bench.selected()).containsExactly("pane", "crate-1", "crate-2");
        });
    }

    @Test
    void theLastOf64LayersIsReachedAndA65thRefused() {
        Scene scene = Bench.yard();
        for (int i = 4; i < 64; i++) {
            scene = LayerEdits.add(scene, "enemy-projectile-" + i);
            scene = scene.withMatrix(scene.matrix()
                    .with("enemy-projectile-" + i, scene.layerNames().get(i - i % 7), Response.values()[i % 2]));
        }
        open(scene);
        enter("#matrix-search", "ile-6");
        fx(() -> Panels.focus(panel));
        push(KeyCode.END).push(KeyCode.PAGE_DOWN).push(KeyCode.LEFT).push(KeyCode.I);
        eventually(() -> assertThat(bench.scene().matrix().get("enemy-projectile-63", "enemy-projectile-62"))
                .isEqualTo(Response.IGNORE));
        click("#add-layer");
        find(".problem", "A scene holds at most 64 layers.");
        click("#enlarge-matrix");
        find("#large-matrix #matrix-caption", "default × default");
    }

    @Test
    void addsRenamesColoursHidesAndDeletesALayer() {
        open(Bench.yard());
        click("#add-layer");
        enter("water");
        fx(() -> bench.selection().set(Selection.of("zone")));
        click("#assign-layer");
        find("#layer-list .row", "water 1");
        click("#layer-list .list-cell:selected .eye");
        eventually(() -> assertThat(bench.view().hiddenLayers().get()).containsExactly("water"));
        click("#layer-colour");
        Node square = ask(() -> all(".color-picker-grid .color-square").get(40));
        clickOn(square);
        eventually(() -> assertThat(bench.scene().layers().get(4).color()).matches("#\\p{XDigit}{6}"));
        click("#delete-layer");
        find(".dialog-pane .content", "1 thing will be moved to the default layer: zone.");
        click(".confirm-delete");
        eventually(() -> assertThat(bench.scene()).isEqualTo(Bench.yard()));
    }

    @Test
    void twoSelectedThingsShowBothDirectionsAndAFix() {
        Scene yard = Bench.yard();
        open(yard.with(yard.bodies().require("pane").withMask(List.of("bullet"))));
        fx(() -> bench.selection().set(Selection.of("crate-1", "pane")));
        eventually(() -> assertThat(texts("#filter-test .label"))
                .containsExactly(
                        "crate-1 and pane ignore each other.",
                        "crate-1’s mask has glass, the layer of pane",
                        "pane’s mask lacks props, the layer of crate-1",
                        "The matrix has props × glass on block"));
        assertReadable("layers-test");
        click("#filter-test .button");
        find("#filter-verdict", "crate-1 and pane collide.");
        fx(() -> bench.selection().set(Selection.of("pane", "shot")));
        find("#filter-verdict", "shot touches pane.");
    }
}
