package dev.plumbline.editor.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.plumbline.core.Vec3;
import dev.plumbline.editor.exchange.BoxModel;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.geometry.Leaves;
import java.io.IOException;
import java.nio.file.Files;
import javafx.css.PseudoClass;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;

class PrefabsTest extends WindowTest {
    private static final String LAMPS = """
            , "prefabs": {"lamp": {"bodies": [
               {"id": "post", "shape": {"type": "box", "size": [1, 2, 1]}, "position": [0, 1, 0]},
               {"id": "shade", "shape": {"type": "box", "size": [2, 0.5, 2]}, "position": [0, 2.25, 0]}]}},
            "instances": [{"id": "a", "prefab": "lamp", "position": [-4, 0, 0]},
                          {"id": "b", "prefab": "lamp", "position": [-4, 0, 4], "rotation": [0, 90, 0]}]""";

    private Point2D middleOf(String selector) {
        eventually(() -> assertThat(all(selector)).isNotEmpty());
        return ask(() -> {
            Node node = all(selector).get(0);
            return node.localToScreen(
                    node.getLayoutBounds().getCenterX(), node.getLayoutBounds().getCenterY());
        });
    }

    @Test
    void clicksReachAnInstanceAndItsPartAndEditsReachOneOrAll() {
        open(YARD, LAMPS);
        clickAt(screen(-3.3, 2.5, 0.7));
        expectSelected("a");
        pullHandle("move Y", Vec3.Y);
        expectAt("a/post", -4, 2, 0);
        clickAt(screen(-3.3, 3.5, 0.7));
        expectSelected("a/shade");

        push(KeyCode.PAGE_UP);
        expectAt("a/shade", -4, 3.5, 0);
        eventually(() -> {
            assertThat(words("#overrides")).contains("1 override of the prefab lamp", "Position");
            assertThat(all(".field"))
                    .filteredOn(row -> row.getPseudoClassStates().contains(PseudoClass.getPseudoClass("overridden")))
                    .extracting(Node::getId)
                    .containsExactly("field-position");
            assertThat(all(".outline-row .overridden")).hasSize(2);
        });
        clickText("Apply");
        expectAt("b/shade", -4, 2.5, 4);

        fx(window.viewport().node()::requestFocus);
        push(KeyCode.SHIFT, KeyCode.E);
        eventually(() -> assertThat(words("#open-prefab")).contains("lamp, for 2 instances"));
        pullHandle("move X", Vec3.X);
        expectAt("b/shade", -4, 2.5, 3);
        shortcut(KeyCode.D);
        expectSelected("a/shade-2");
        clickText("Done");
        expectSelected("a");
        expectAt("b/shade-2", -4, 2.5, 3);
        expectSteps("Move a", "Nudge a/shade", "Apply position of a/shade", "Move a/shade", "Duplicate a/shade");
        eventually(() -> assertThat(editor.scene().instances())
                .allMatch(each -> each.overrides().isEmpty()));
    }

    @Test
    void aSelectedInstanceStandsForItsMainBody() {
        open(YARD, """
                , "prefabs": {"tub": {"bodies": [
                   {"id": "art", "shape": {"type": "box", "size": [1, 1, 1]}, "parent": "collider", "reference": true},
                   {"id": "collider", "shape": {"type": "box", "size": [1, 1, 1]}, "position": [0, 0.5, 0]}]}},
                "instances": [{"id": "base", "prefab": "tub", "position": [-4, 0, 0]},
                              {"id": "top", "prefab": "tub", "position": [-4, 1, 0],
                               "overrides": {"collider": {"type": "dynamic"}}}]""");
        select("base", "top");
        clickText("Why");
        eventually(() -> assertThat(words("#why")).contains("base/collider", "top/collider"));
        clickText("Layers");
        eventually(() -> assertThat(words("#filter-verdict")).isEqualTo("base/collider and top/collider collide."));

        menu("Add", "Joint", "Hinge joint");
        expectSelected("top-hinge");
        assertThat(ask(() -> editor.scene().joints().require("top-hinge")))
                .extracting(Joint::a, Joint::b)
                .containsExactly("top/collider", "base/collider");

        fx(() -> assertThat(((Label) all("#status-message").get(0)).getTooltip().getText())
                .isEqualTo(words("#status-message")));

        select("top");
        clickText("Properties");
        fx(() -> editor.playback().pauseAt(5));
        eventually(() -> assertThat(words("#live-state")).contains("top/collider", "dynamic"));
    }

    @Test
    void prefabsAreMadeTakenFromALibraryReplacedAndUpdated() throws IOException {
        chosen = Files.writeString(folder.resolve("library.scene.json"), sceneText("", LAMPS));
        openYard();
        select("pillar");
        push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.G);
        expectAt("pillar/pillar", 4.5, 1, 0);
        push(KeyCode.PAGE_UP);
        expectAt("pillar/pillar", 4.5, 1.25, 0);
        push(KeyCode.END);
        expectAt("pillar/pillar", 4.5, 1, 0);

        menu("Prefab", "Take prefabs from a scene…");
        expectDialog("Take prefabs from library.scene.json");
        answer("Import");
        eventually(() -> assertThat(words(".prefab-tile")).contains("lamp", "pillar"));
        pointAt(middleOf(".prefab-tile"));
        press(MouseButton.SECONDARY).release(MouseButton.SECONDARY);
        choose("Replace the selected instances with it");
        expectAt("pillar/shade", 4.5, 3.25, 0);

        Files.writeString(chosen, sceneText("", LAMPS.replace("2.25", "3")));
        menu("File", "Import again");
        expectDialog("lamp (1 instance): shade changed its position");
        expectAt("pillar/shade", 4.5, 4, 0);
    }

    @Test
    void aKitIsImportedPlacedAndImportedAgain() throws IOException {
        chosen = Files.createDirectory(folder.resolve("kit"));
        BoxModel.write(chosen.resolve("slab.obj"), 2, 0.5, 2);
        openYard();
        menu("Prefab", "Import a kit…");
        expectDialog("1 model: slab");
        answer("Import");
        eventually(() -> assertThat(all(".prefab-tile .image-view")).anyMatch(view -> {
            Image picture = ((ImageView) view).getImage();
            return picture != null && picture.getPixelReader().getColor(72, 72).isOpaque();
        }));
        rest();
        pull(middleOf(".prefab-tile"), screen(4, 0, 4));
        expectAt("slab/collider", 4, 0, 4);
        clickAt(middleOf(".prefab-tile"));
        pull(screen(-6, 0, 2), screen(-2, 0, 4));
        expectAt("slab-7/collider", -2, 0, 4);
        push(KeyCode.ESCAPE);

        BoxModel.write(chosen.resolve("slab.obj"), 2, 1.25, 2);
        eventually(() -> assertThat(words("#kit-changes")).contains("slab changed"));
        clickText("Import again");
        expectDialog("slab (7 instances): collider changed its shape");
        eventually(() -> {
            assertThat(Leaves.inWorld(editor.scene(), body("slab-7/collider"))
                            .bounds()
                            .max()
                            .y())
                    .isCloseTo(1.25, within(0.05));
            assertThat(all("#kit-changes")).isEmpty();
        });
        expectSteps("Import kit", "Place slab", "Place 6 of slab", "Import kit again");
    }
}
