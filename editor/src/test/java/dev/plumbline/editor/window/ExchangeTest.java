package dev.plumbline.editor.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.SceneFiles;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.edit.LayerEdits;
import dev.plumbline.scene.geometry.Leaves;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.control.TextField;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class ExchangeTest extends WindowTest {
    private static String wall(int height) {
        return "o wall\nv 0 0 0\nv 800 0 0\nv 800 %d 0\nv 0 %d 0\nf 1 2 3 4\nl 1 2\n".formatted(height, height);
    }

    /** How many rows of the preview the orange character takes. */
    private static long characterRows() {
        Image image = ((ImageView) all("#import-picture").get(0)).getImage();
        return IntStream.range(0, (int) image.getHeight())
                .filter(y -> IntStream.range(0, (int) image.getWidth())
                        .anyMatch(x -> hasHue(image.getPixelReader().getColor(x, y), 35)))
                .count();
    }

    private void expectWallHeight(double metres) {
        eventually(() -> assertThat(Leaves.of(body("wall").shape(), Pose.IDENTITY)
                        .bounds()
                        .size()
                        .y())
                .isEqualTo(metres));
    }

    @Test
    void anImportIsPreviewedAddedAndImportedAgain() throws IOException {
        openYard();
        chosen = Files.writeString(folder.resolve("WALL.OBJ"), wall(300));
        menu("File", "Import…");
        eventually(() -> {
            assertThat(words(".dialog-pane")).contains("800 m × 0 m and 300 m high", "centimetres", "Lost:");
            assertThat(characterRows()).isLessThan(4);
        });
        fx(() -> ((TextField) all("#option-scale").get(0)).setText("0,01"));
        eventually(() -> {
            assertThat(words(".dialog-pane")).contains("8 m × 0 m and 3 m high");
            assertThat(characterRows()).isBetween(100L, 160L);
        });
        answer("Add to the scene");
        expectWallHeight(3);
        expectSelected("wall");

        fx(() ->
                editor.edit("Layer", LayerEdits.assign(LayerEdits.add(editor.scene(), "art"), List.of("wall"), "art")));
        Files.writeString(chosen, wall(500));
        menu("File", "Import again");
        expectWallHeight(5);
        assertThat(ask(() -> body("wall").layer())).isEqualTo("art");
        answer("Close");

        Files.delete(chosen);
        chosen = Files.writeString(folder.resolve("moved.obj"), wall(700));
        menu("File", "Import again", "Find it…");
        expectWallHeight(7);
        answer("Close");

        fx(() -> editor.edit("Shape", editor.scene().with(body("wall").withShape(new ShapeDef.Box(1, 2, 1)))));
        Files.writeString(chosen, wall(900));
        menu("File", "Import again");
        clickText("Conflict: wall: kept its shape, unlike the file's");
        assertThat(ask(() -> body("wall").shape())).isEqualTo(new ShapeDef.Box(1, 2, 1));
        clickText("Take the file's version");
        expectWallHeight(9);
    }

    @Test
    void referenceArtKeepsTheArtAndSaysWhatItLeftOut() throws IOException {
        openYard();
        chosen = Files.writeString(
                folder.resolve("rock.obj"),
                "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\no Rock\nf 1 2 3\no UCX_Rock\nf 1 2 3\nf 1 3 4\n");
        shortcut(KeyCode.I);
        clickText(
                "Lost: Rock: its collision, since other meshes are named as the collision; the option collision=all keeps it");
        clickText("As reference art");
        clickText("Lost: UCX_Rock: left out, since it is named as collision only; the option collision=all keeps it");
        clickText("Add to the scene");

        eventually(() -> assertThat(words("#status-message")).endsWith("1 thing did not come through whole"));
        eventually(() -> assertThat(editor.viewport().picture().get("Rock").shape())
                .hasToString("Mesh[3 vertices, 1 triangles]"));
        assertThat(ask(() -> body("Rock").art().node())).isEqualTo("Rock");
        assertThat(ask(() -> body("Rock").reference())).isTrue();
    }

    @Test
    void openingAModelImportsItAndASceneOpensUnderAnyName() throws IOException {
        openYard();
        chosen = Files.writeString(folder.resolve("WALL.OBJ"), wall(3));
        menu("File", "Open…");
        eventually(() -> assertThat(words(".dialog-pane")).contains("3 m high"));
        answer("Add to the scene");
        expectWallHeight(3);

        shortcut(KeyCode.Z);
        Path misnamed = Files.writeString(
                folder.resolve("scene.obj"),
                "{\"format\": \"plumbline-scene\", \"version\": 1, \"name\": \"Misnamed\"}");
        fx(() -> window.open(misnamed));
        eventually(() -> assertThat(editor.scene().name()).isEqualTo("Misnamed"));
    }

    @Test
    void aBadFileSaysWhereAndLeavesTheDocumentAlone() throws IOException {
        openYard();
        chosen = Files.writeString(folder.resolve("bad.obj"), "v 0 0 0\nf 1 2 9\n");
        shortcut(KeyCode.I);
        eventually(() -> assertThat(words("#import-problem")).contains("bad.obj:2"));
        clickText("Add to the scene");
        answer("Cancel");
        expectSteps();
    }

    @Test
    void anExportListsItsLossesAndCanBeRepeated() throws IOException {
        openYard();
        chosen = folder.resolve("yard");
        menu("File", "Export…", "Wavefront OBJ  (.obj)", "Choose the file…");
        clickText("Lost: crate: its type and motion");
        expectSelected("crate");
        answer("Close");
        assertThat(folder.resolve("yard.obj")).content().contains("o pillar");

        fx(() -> editor.edit("Delete", editor.scene().without(List.of("crate", "pillar"))));
        menu("File", "Export again to yard.obj");
        eventually(() -> assertThat(words("#status-message")).contains("over the old file", "nothing was lost"));
        assertThat(folder.resolve("yard.obj")).content().contains("o floor").doesNotContain("pillar");

        String scene = SceneFiles.toJson(ask(editor::scene));
        Files.writeString(folder.resolve("yard.obj"), scene);
        menu("File", "Export again to yard.obj");
        clickText("yard.obj was not exported");
        answer("OK");
        assertThat(folder.resolve("yard.obj")).hasContent(scene);
    }

    @Test
    void theSelectionIsExportedAlone() {
        openYard();
        fx(() -> editor.select(List.of("crate")));
        chosen = folder.resolve("piece");
        menu("File", "Export selection…", "Wavefront OBJ  (.obj)", "Choose the file…");
        clickText("Lost: crate: its type and motion");
        answer("Close");
        assertThat(folder.resolve("piece.obj")).content().contains("o crate").doesNotContain("pillar", "floor");
    }

    @Test
    void theNavigationMeshIsDrawnAndFollowsEdits() {
        openYard();
        Vec3 open = new Vec3(-4, 0, 3);
        Vec3 besidePillar = new Vec3(4.5, 0.08, 0.7);
        expectHue(open, 192, false);
        menu("View", "Show", "Show the navigation mesh");
        expectHue(open, 192, true);
        expectHue(besidePillar, 192, false);
        fx(() -> editor.edit("Delete", editor.scene().without(List.of("pillar"))));
        expectHue(besidePillar, 192, true);
    }
}
