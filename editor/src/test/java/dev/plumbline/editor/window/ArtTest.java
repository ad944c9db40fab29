package dev.plumbline.editor.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.Vec3;
import dev.plumbline.editor.art.ArtSet;
import dev.plumbline.editor.art.Drawing;
import dev.plumbline.editor.art.Patches;
import dev.plumbline.editor.art.Swatches;
import dev.plumbline.editor.geometry.Section;
import dev.plumbline.editor.viewport.camera.Pixel;
import dev.plumbline.editor.viewport.content.Showing;
import dev.plumbline.editor.viewport.render3d.Thumbnails;
import dev.plumbline.editor.viewport.sketch.Note;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneFiles;
import dev.plumbline.scene.ShapeDef;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javafx.scene.image.Image;
import javafx.scene.image.PixelReader;
import javafx.scene.input.KeyCode;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.Test;

/** Cards with red, green, blue and yellow quarters are looked at from the front. */
class ArtTest extends WindowTest {
    private void lookFromTheFront() {
        fx(() -> {
            editor.viewport().toggle(Note.GRID);
            editor.viewport()
                    .camera()
                    .set(editor.viewport().camera().get().facing(0, 0, false).lookingAt(Vec3.ZERO, 9));
        });
        rest();
    }

    private PixelReader drawn() {
        return window.viewport().area().snapshot(null, null).getPixelReader();
    }

    private Color at(PixelReader drawn, double x, double y, int pixelsAcross) {
        Pixel pixel = editor.viewport().camera().get().project(new Vec3(x, y, 0));
        return drawn.getColor((int) pixel.x() + pixelsAcross, (int) pixel.y());
    }

    /** The letters of the channels that are bright, or "-" for a dull colour. */
    private static String hue(Color colour) {
        return colour.getSaturation() < 0.6 || colour.getBrightness() < 0.35
                ? "-"
                : letter(colour.getRed(), colour, "R")
                        + letter(colour.getGreen(), colour, "G")
                        + letter(colour.getBlue(), colour, "B");
    }

    private static String letter(double channel, Color colour, String letter) {
        return channel > 0.7 * colour.getBrightness() ? letter : "";
    }

    private List<String> quartersAround(double x) {
        PixelReader drawn = drawn();
        return IntStream.range(0, 4)
                .mapToObj(i -> hue(at(drawn, x + (i % 2 - 0.5) * 1.6, i < 2 ? 0.8 : -0.8, 0)))
                .toList();
    }

    @Test
    void theDistancePaintFollowsEdits() throws IOException {
        open(Swatches.body("card", Swatches.card(folder.resolve("card.gltf")), ""), "");
        lookFromTheFront();
        fx(() -> {
            editor.viewport().showing().set(Showing.ART);
            editor.viewport().disagreement().setOn(true);
        });
        eventually(() -> assertThat(quartersAround(0)).containsOnly("R"));
        fx(() -> editor.edit("Add", editor.scene().with(Body.of("box", new ShapeDef.Box(3, 3, 3)))));
        eventually(() -> assertThat(quartersAround(0)).containsOnly("B"));
        fx(() -> editor.viewport().disagreement().setOn(false));
        eventually(() -> assertThat(quartersAround(0)).containsExactly("R", "G", "B", "RG"));
    }

    @Test
    void modelsAreDrawnPickedCutAndPainted() throws IOException {
        Path textured = Swatches.card(folder.resolve("card.gltf"));
        Path coloured = Swatches.card(folder.resolve("coloured.gltf"), "{}", "", true);
        Swatches.quarters(folder.resolve("holes.png"), 0, Swatches.GREEN, Swatches.GREEN, 0);
        Path holed = Swatches.card(
                folder.resolve("holed.gltf"),
                Swatches.TEXTURED.replaceFirst("\\{", "{'alphaMode': 'MASK', "),
                "holes.png",
                false);
        open(
                String.join(
                        ",",
                        Swatches.body(
                                "mirrored",
                                textured + "', 'scale': [-1, 1, 1], 'node': 'card",
                                ", 'position': [-2.5, 0, 0]"),
                        Swatches.body("card", textured, ""),
                        Swatches.body("holed", holed, ", 'position': [0, 0, 0.05]"),
                        Swatches.body("coloured", coloured, ", 'position': [2.5, 0, 0]")),
                "");
        lookFromTheFront();
        eventually(() -> {
            assertThat(quartersAround(-2.5)).containsExactly("G", "R", "RG", "B");
            assertThat(quartersAround(0)).containsExactly("R", "G", "G", "RG");
            assertThat(quartersAround(2.5)).containsExactly("R", "B", "R", "B");
            assertThat(hue(at(drawn(), 2.5, 0.3, 0))).isEqualTo("RB");
        });

        // This is outside the body's own box.
        clickAt(screen(3.3, 0.8, 0));
        eventually(() -> assertThat(editor.selected()).containsExactly("coloured"));
        select();
        fx(() -> {
            ShapeDef.Mesh mesh =
                    (ShapeDef.Mesh) editor.viewport().picture().get("coloured").shape();
            editor.viewport()
                    .painted()
                    .set(Map.of("coloured", Drawing.of(Patches.painted(mesh, corner -> Swatches.YELLOW))));
            editor.viewport().section().set(new Section(Vec3.Y, 0));
        });
        eventually(() -> {
            assertThat(quartersAround(-2.5)).containsExactly("-", "-", "RG", "B");
            assertThat(quartersAround(2.5)).containsExactly("-", "-", "RG", "RG");
        });

        Scene alone = SceneFiles.parse(sceneText(Swatches.body("card", textured, ""), ""), "card");
        ArtSet art = ArtSet.of(alone);
        Image small = ask(() -> Thumbnails.of(alone, art, 64));
        assertThat(IntStream.range(0, 64 * 64)
                        .mapToObj(i -> hue(small.getPixelReader().getColor(i % 64, i / 64)))
                        .distinct())
                .contains("R", "G", "B", "RG");
        assertThat(small.getPixelReader().getArgb(0, 0)).isZero();
    }

    /** The most blue within a few pixels of a place, which over red art is that of a collider's line. */
    private double lineAt(double x, double y) {
        PixelReader drawn = drawn();
        return IntStream.rangeClosed(-5, 5)
                .mapToDouble(across -> at(drawn, x, y, across).getBlue())
                .max()
                .orElseThrow();
    }

    @Test
    void oneKeyGoesBetweenArtCollisionAndBoth() throws IOException {
        Path red = Swatches.card(
                folder.resolve("red.gltf"), "{'pbrMetallicRoughness': {'baseColorFactor': [1, 0, 0, 1]}}", "", false);
        open(Swatches.body("card", red + "', 'scale': [3, 2, 1], 'node': 'card", "") + """
                        , {"id": "flush", "shape": {"type": "box", "size": [2, 2, 0.2]}, "position": [-1.5, 0, -0.1]},
                        {"id": "behind", "shape": {"type": "box", "size": [1, 2, 2]}, "position": [1.5, 0, -1.1]},
                        {"id": "bare", "shape": {"type": "box", "size": [1, 1, 0.2]}, "position": [0, 2.6, 0]}""", """
                        , "queries": [{"id": "ray", "type": "ray", "origin": [0, -1.5, 0.01], "direction": [0, 1, 0], "distance": 9}]""");
        lookFromTheFront();
        eventually(() -> {
            // A face in the plane of the art tints all of it evenly. Where the two fought, some pixels would be bare.
            PixelReader drawn = drawn();
            assertThat(IntStream.range(0, 400).mapToObj(i -> at(drawn, -2.3 + i % 20 * 0.08, -0.8 + i / 20 * 0.08, 0)))
                    .allMatch(colour -> hue(colour).equals("R") && colour.getBlue() > 0.05);
            assertThat(lineAt(-0.5, 0.5)).as("a line in front").isGreaterThan(0.6);
            assertThat(lineAt(1, 0.5)).as("a hidden line").isBetween(0.1, 0.55);
            assertThat(lineAt(2.5, 0.5)).as("bare art").isLessThan(0.02);
            assertThat(lineAt(0, -0.5)).as("the ray").isGreaterThan(0.15);
        });
        push(KeyCode.T);
        eventually(() -> {
            assertThat(words("#showing")).contains("Art only");
            assertThat(List.of(lineAt(-0.5, 0.5), lineAt(1, 0.5), lineAt(-1.5, 0.5)))
                    .allMatch(blue -> blue < 0.02);
        });
        push(KeyCode.T);
        eventually(() -> {
            assertThat(hue(at(drawn(), 2.5, 0.5, 0))).isEqualTo("-");
            assertThat(at(drawn(), -1.3, 0.5, 0).getGreen())
                    .as("a solid collider")
                    .isGreaterThan(0.3);
        });
        push(KeyCode.T);
        eventually(() -> assertThat(words("#showing")).contains("Art and collision"));
    }

    @Test
    void aBodyIsSelectedMovedAndDroppedByItsArt() throws IOException {
        String art = Swatches.body(
                "art",
                Swatches.card(folder.resolve("card.gltf")),
                ", 'parent': 'post', 'rotation': [-90, 0, 0], 'position': [0, -0.2, 0]");
        open(art + """
                        , {"id": "post", "shape": {"type": "box", "size": [0.2, 0.2, 0.2]}, "position": [0, 2, 0]},
                        {"id": "floor", "shape": {"type": "box", "size": [8, 1, 8]}, "position": [0, -0.5, 0]}""", "");
        push(KeyCode.W);
        clickAt(screen(-0.8, 1.8, 0.8));
        expectSelected("post");
        pull(screen(-0.8, 1.8, 0.8), screen(-1.8, 1.8, 0.8));
        expectAt("art", -1, 1.8, 0);
        push(KeyCode.END);
        expectAt("post", -1, 0.1, 0);
        push(KeyCode.DELETE);
        eventually(() -> assertThat(editor.scene().bodies())
                .as("its art goes without a question")
                .hasSize(1));
    }

    @Test
    void missingArtIsFoundAgainAndItsPathsStayRelative() throws IOException {
        chosen = Swatches.objCard(folder.resolve("kit/card.obj"));
        open("", "");
        shortcut(KeyCode.I);
        eventually(() -> assertThat(words("#import-size")).contains("2 bodies"));
        push(KeyCode.ENTER);
        eventually(() -> assertThat(body("card-art").parent()).isEqualTo("card"));
        chosen = Files.createDirectory(folder.resolve("levels")).resolve("one.scene.json");
        Path level = chosen;
        fx(() -> window.documents().saveAs(() -> {}));
        rest();
        assertThat(level)
                .content()
                .contains("\"model\": \"../kit/card.obj\"", "\"file\": \"../kit/card.obj\"")
                .doesNotContain(folder.toString());

        Files.move(folder.resolve("kit"), folder.resolve("moved"));
        Path texture = Files.move(folder.resolve("moved/quarters.png"), folder.resolve("spare.png"));
        fx(() -> window.documents().open(level));
        rest();
        select();
        lookFromTheFront();
        clickText("Problems");
        clickText("../kit/card.obj: cannot be read: there is no such file; card-art is drawn as a box");
        chosen = folder.resolve("moved/card.obj");
        clickText("Find it…");
        eventually(() -> assertThat(words("#finding-list")).contains("../moved/card.obj", "quarters.png"));
        chosen = texture;
        clickText("Find…");
        answer("Copy it");
        select();
        fx(() -> editor.viewport().camera().set(editor.viewport().camera().get().lookingAt(Vec3.ZERO, 9)));
        eventually(() -> {
            assertThat(quartersAround(0)).containsExactly("R", "G", "B", "RG");
            assertThat(all("#art-problems")).isEmpty();
        });
        fx(() -> window.documents().save(() -> {}));
        rest();
        assertThat(level).content().doesNotContain("kit/");

        Swatches.quarters(
                folder.resolve("moved/quarters.png"), Swatches.GREEN, Swatches.GREEN, Swatches.RED, Swatches.RED);
        eventually(() -> assertThat(quartersAround(0)).containsExactly("G", "G", "R", "R"));
    }
}
