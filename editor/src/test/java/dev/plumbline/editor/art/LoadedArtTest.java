package dev.plumbline.editor.art;

import static dev.plumbline.editor.art.Swatches.BLUE;
import static dev.plumbline.editor.art.Swatches.GREEN;
import static dev.plumbline.editor.art.Swatches.RED;
import static dev.plumbline.editor.art.Swatches.TEXTURED;
import static dev.plumbline.editor.art.Swatches.YELLOW;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Art;
import dev.plumbline.scene.art.Model;
import dev.plumbline.scene.art.Models;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LoadedArtTest {
    @TempDir
    Path folder;

    private static LoadedArt load(Path model) {
        return LoadedArt.load(new Models(), Art.of(model.toString()));
    }

    private static List<Patch> patches(Path model) {
        LoadedArt art = load(model);
        assertThat(art.faults()).isEmpty();
        return art.drawing(Vec3.ZERO).patches();
    }

    /** The colour at a place on the card, whose texture coordinates are linear across each triangle. */
    private static int colourAt(Path model, double x, double y) {
        Patch patch = patches(model).get(0);
        Patch.Corner a = patch.corner(0, 0);
        Patch.Corner b = patch.corner(0, 1);
        Patch.Corner c = patch.corner(0, 2);
        Vec3 u = b.point().minus(a.point());
        Vec3 v = c.point().minus(a.point());
        Vec3 p = new Vec3(x, y, 0).minus(a.point());
        double area = u.cross(v).z();
        Vec3 uv = a.uv().plus(b.uv().minus(a.uv()).times(p.cross(v).z() / area))
                .plus(c.uv().minus(a.uv()).times(u.cross(p).z() / area));
        Pixels picture = patch.coat().picture();
        return picture.at(
                Math.floorMod((int) Math.floor(uv.x() * picture.width()), picture.width()),
                Math.floorMod((int) Math.floor(uv.y() * picture.height()), picture.height()));
    }

    private static List<Integer> quartersOf(Path model) {
        return List.of(
                colourAt(model, -0.5, 0.5),
                colourAt(model, 0.5, 0.5),
                colourAt(model, -0.5, -0.5),
                colourAt(model, 0.5, -0.5));
    }

    private Path cardOf(String picture) throws IOException {
        return Swatches.card(folder.resolve("card-" + picture.hashCode() + ".gltf"), TEXTURED, picture, false);
    }

    private static void assertNear(int colour, int red, int green, int blue) {
        assertThat(new double[] {colour >> 16 & 0xFF, colour >> 8 & 0xFF, colour & 0xFF})
                .containsExactly(new double[] {red, green, blue}, within(3.0));
    }

    @Test
    void pixelsAreSharedWhileTheyAreDrawnAndGoThoughTheModelStays() throws IOException {
        Swatches.quarters(folder.resolve("own.png"), 0xFF123456, GREEN, BLUE, RED);
        Path card = cardOf("own.png");
        Models models = new Models();
        LoadedArt drawn = LoadedArt.load(models, Art.of(card.toString()));
        WeakReference<Pixels> pixels = new WeakReference<>(
                drawn.drawing(Vec3.ZERO).patches().get(0).coat().picture());
        System.gc();
        assertThat(pixels.refersTo(patches(card).get(0).coat().picture())).isTrue();
        Reference.reachabilityFence(drawn);
        drawn = null;
        System.gc();
        assertThat(pixels.get()).isNull();
        Reference.reachabilityFence(models);
    }

    @Test
    void aTextureIsUprightInBothFormatsAndHeldOnce() throws IOException {
        Path gltf = Swatches.card(folder.resolve("a/card.gltf"));
        Path obj = Swatches.objCard(folder.resolve("b/card.obj"));
        assertThat(quartersOf(gltf)).containsExactly(RED, GREEN, BLUE, YELLOW);
        assertThat(quartersOf(obj)).containsExactly(RED, GREEN, BLUE, YELLOW);
        assertThat(patches(obj).get(0).coat().colour()).isEqualTo(0xFFFFFFFF);
        assertThat(patches(gltf).get(0).coat().picture())
                .isSameAs(patches(obj).get(0).coat().picture());
        assertThat(new Models().model(gltf.toString())).isSameAs(new Models().model(gltf.toString()));
    }

    @Test
    void jpegWebpAndGreyPicturesKeepTheirColours() throws IOException {
        Swatches.quarters(folder.resolve("a b.jpg"), 0x14C83C, 0x14C83C, 0x14C83C, 0x14C83C);
        for (String picture : List.of(
                "a%20b.jpg",
                "data:image/webp;base64," + Swatches.LOSSY_WEBP, "data:image/webp;base64," + Swatches.LOSSLESS_WEBP)) {
            assertNear(colourAt(cardOf(picture), 0, 0), 20, 200, 60);
        }
        BufferedImage grey = new BufferedImage(1, 1, BufferedImage.TYPE_BYTE_GRAY);
        grey.getRaster().setSample(0, 0, 0, 100);
        ImageIO.write(grey, "png", folder.resolve("grey.png").toFile());
        assertNear(colourAt(cardOf("grey.png"), 0, 0), 100, 100, 100);
    }

    @Test
    void aTextureTransformScalesThenTurnsThenShifts() throws IOException {
        Swatches.quarters(folder.resolve("q.png"), RED, GREEN, BLUE, YELLOW);
        String material =
                "{'pbrMetallicRoughness': {'baseColorTexture': {'index': 0, 'extensions': {'KHR_texture_transform': %s}}}}";
        // The example of the extension's specification: the lower left quarter, turned.
        String example = "{'offset': [0, 1], 'rotation': 1.57079632679, 'scale': [0.5, 0.5]}";
        assertThat(quartersOf(Swatches.card(folder.resolve("a.gltf"), material.formatted(example), "q.png", false)))
                .containsOnly(BLUE);
        assertThat(quartersOf(Swatches.card(
                        folder.resolve("b.gltf"), material.formatted("{'offset': [0.5, 0]}"), "q.png", false)))
                .containsExactly(GREEN, RED, YELLOW, BLUE);
    }

    @Test
    void alphaFollowsItsMode() throws IOException {
        Swatches.quarters(folder.resolve("q.png"), 0x20FF0000, 0xE000FF00, 0, 0);
        for (String mode : List.of("OPAQUE ff ff", "MASK 0 ff", "BLEND 20 e0")) {
            String[] words = mode.split(" ");
            String material = TEXTURED.replaceFirst("\\{", "{'alphaMode': '" + words[0] + "', ");
            Path card = Swatches.card(folder.resolve(words[0] + ".gltf"), material, "q.png", false);
            assertThat(quartersOf(card).subList(0, 2))
                    .extracting(colour -> Integer.toHexString(colour >>> 24))
                    .containsExactly(words[1], words[2]);
        }
    }

    @Test
    void aBaseColourGoesFromLinearLightToTheScreen() throws IOException {
        Path card = Swatches.card(
                folder.resolve("a.gltf"), "{'pbrMetallicRoughness': {'baseColorFactor': [1, 0.214, 0, 1]}}", "", false);
        assertNear(patches(card).get(0).coat().colour(), 255, 128, 0);
    }

    @Test
    void materialsAreReadAsProgramsWriteThem() throws IOException {
        Path obj = Swatches.objCard(folder.resolve("card.obj"));
        Swatches.quarters(folder.resolve("my maps/wall 1.png"), RED, GREEN, BLUE, YELLOW);
        for (String line : List.of(
                "map_Kd my maps\\wall 1.png",
                "\tMAP_KD -bm 0.2 -s 1 1 1 -o 1 0 \"my maps/wall 1.png\"",
                "map_Kd C:\\Users\\artist\\quarters.png")) {
            Files.writeString(folder.resolve("card.mtl"), "\uFEFF# paint\r\nnewmtl paint\r\n" + line + "\r\n");
            assertThat(quartersOf(obj)).as(line).containsExactly(RED, GREEN, BLUE, YELLOW);
        }
        Files.writeString(folder.resolve("card.mtl"), "");
        assertThat(load(obj).faults()).singleElement().asString().contains("the material", "paint");
    }

    @Test
    void aTextureThatCannotBeUsedIsAFaultAndTheModelIsStillDrawn() throws IOException {
        Path kit = Files.createDirectory(folder.resolve("kit"));
        Path outside = Swatches.quarters(folder.resolve("outside.png"), RED, RED, RED, RED);
        Files.createSymbolicLink(kit.resolve("link.png"), outside);
        Files.writeString(kit.resolve("text.png"), "<svg/>");
        for (String kind : List.of("png", "jpg")) {
            byte[] whole = Files.readAllBytes(Swatches.quarters(kit.resolve("cut." + kind), RED, GREEN, BLUE, YELLOW));
            Files.write(kit.resolve("cut." + kind), Arrays.copyOf(whole, whole.length - 50));
        }
        ImageIO.write(
                new BufferedImage(8193, 1, BufferedImage.TYPE_INT_RGB),
                "png",
                kit.resolve("wide.png").toFile());
        for (String pair : List.of(
                "gone.png|is missing",
                "../outside.png|lies outside the model's folder",
                "link.png|lies outside the model's folder",
                outside.toUri() + "|nothing is fetched",
                "text.png|is not a PNG, JPEG or WebP picture",
                "cut.png|is damaged",
                "cut.jpg|is damaged",
                "wide.png|the limit of 8,192 pixels")) {
            String[] halves = pair.split("\\|");
            Path model = Swatches.card(kit.resolve(pair.hashCode() + ".gltf"), TEXTURED, halves[0], false);
            LoadedArt art = load(model);
            assertThat(art.faults())
                    .as(pair)
                    .singleElement()
                    .extracting(Model.Fault::text)
                    .asString()
                    .contains(model.toString(), halves[1]);
            assertThat(art.drawing(Vec3.ZERO).patches().get(0).coat().picture()).isSameAs(Textures.MISSING);
        }
    }

    @Test
    void aChangeToAnyFileOfAModelIsNoticed() throws IOException {
        Path obj = Swatches.objCard(folder.resolve("card.obj"));
        for (String file : List.of("card.obj", "card.mtl", "quarters.png")) {
            Models models = new Models();
            Model before = models.model(obj.toString());
            assertThat(models.changed()).isEmpty();
            Files.writeString(folder.resolve(file), "\n", StandardOpenOption.APPEND);
            assertThat(models.changed()).containsExactly(obj.toString());
            assertThat(new Models().model(obj.toString())).isNotSameAs(before);
        }
    }
}
