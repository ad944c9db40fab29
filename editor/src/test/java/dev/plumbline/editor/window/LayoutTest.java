package dev.plumbline.editor.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.editor.viewport.camera.Pixel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Region;
import javafx.stage.Modality;
import javafx.stage.Stage;
import org.junit.jupiter.api.Test;

class LayoutTest extends WindowTest {
    private double share() {
        Region view = window.viewport().node();
        return view.getWidth() * view.getHeight() / (1280 * 720);
    }

    private static Bounds placeOf(Node node) {
        return node.localToScene(node.getLayoutBounds());
    }

    private static double heightOf(String selector) {
        return placeOf(all(selector).get(0)).getHeight();
    }

    /** The buttons and fields that are not part of a form or of a list's row. */
    private Map<Node, Bounds> controls() {
        rest();
        return ask(() -> {
            stage.getScene().getRoot().layout();
            Map<Node, Bounds> places = new HashMap<>();
            all("*").stream()
                    .filter(node -> node instanceof ButtonBase || node instanceof TextField)
                    .forEach(node -> places.put(node, placeOf(node)));
            all("#properties *").forEach(places::remove);
            all(".cell *").forEach(places::remove);
            return places;
        });
    }

    @Test
    void theLevelHasTheRoomInEditAndARunUnfoldsTheTimeline() {
        openSample("warehouse");
        eventually(() -> assertThat(share()).isGreaterThan(0.55));
        eventually(() -> assertThat(heightOf("#timeline-drawer")).isZero());
        push(KeyCode.PERIOD);
        eventually(() -> assertThat(heightOf("#timeline-drawer")).isGreaterThan(80));
        eventually(() -> assertThat(all("#events")).hasSize(1));
        push(KeyCode.COMMA);
        eventually(() -> assertThat(frame().tick()).isZero());
        eventually(() -> assertThat(heightOf("#timeline-drawer")).isGreaterThan(80));
        push(KeyCode.SHIFT, KeyCode.SPACE);
        eventually(() -> assertThat(share()).isGreaterThan(0.55));

        clickText("Problems");
        push(KeyCode.SHIFT, KeyCode.SPACE);
        eventually(() -> assertThat(heightOf("#problems")).isGreaterThan(160));
        eventually(() -> assertThat(heightOf("#timeline-drawer")).isZero());

        Map<Node, Bounds> before = controls();
        for (List<String> ids : List.of(List.of("dock"), List.of("stairs"), List.of("player", "stairs"))) {
            select(ids.toArray(String[]::new));
            assertThat(controls()).as("with %s selected", ids).containsAllEntriesOf(before);
            assertThat(ask(() -> editor.toolSettings().targetGroup().get())).isNull();
        }

        select();
        shortcut(KeyCode.P);
        eventually(() -> assertThat(all("#palette-search")).hasSize(1));
        write("stairs", 0).push(KeyCode.ENTER);
        expectSelected("stairs");
        expectSteps();
    }

    @Test
    void settingsOfVersionOneKeepTheirOutlinerAndSizes() throws IOException {
        Files.copy(
                Path.of("src/test/resources/frozen/version-1.editor.properties"),
                Files.createDirectories(folder.resolve("settings")).resolve("editor.properties"));
        openYard();
        push(KeyCode.PERIOD);
        eventually(() -> {
            assertThat(placeOf(all("#outliner").get(0)).getMaxX()).isBetween(225.0, 235.0);
            assertThat(placeOf(all("#side-tabs").get(0)).getWidth()).isBetween(415.0, 425.0);
            assertThat(heightOf("#timeline-drawer")).isGreaterThan(80);
            assertThat(placeOf(all("#timeline-drawer").get(0).getParent()).getHeight())
                    .isBetween(255.0, 265.0);
        });
        menu("View", "Outliner on the left");
        eventually(() -> assertThat(placeOf(all("#outliner").get(0)).getMinX()).isBetween(855.0, 870.0));
    }

    @Test
    void aDialogBlocksAMaximisedWindowWithoutTheModalityThatWouldShrinkIt() {
        openYard();
        select("crate");
        push(KeyCode.PAGE_UP);
        fx(() -> {
            stage.setMaximized(true);
            window.documents().openNew();
        });
        expectDialog("Save the changes");
        fx(() -> {
            Stage dialog = (Stage) all(".dialog-pane").get(0).getScene().getWindow();
            assertThat(dialog.getModality() == Modality.NONE)
                    .isEqualTo(System.getProperty("os.name").startsWith("Linux"));
        });
        clickAt(screen(new Pixel(20, 500)));
        answer("Cancel");
        expectSelected("crate");
        clickAt(screen(new Pixel(20, 500)));
        expectSelected();
    }
}
