package dev.plumbline.editor.art;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import javax.imageio.ImageIO;

/** Small models and pictures whose colours are known. In JSON, ' stands for ". */
public final class Swatches {
    public static final int RED = 0xFFFF0000;
    public static final int GREEN = 0xFF00FF00;
    public static final int BLUE = 0xFF0000FF;
    public static final int YELLOW = 0xFFFFFF00;

    /** 16 by 16 pixels of red 20, green 200 and blue 60, as libwebp writes them. */
    public static final String LOSSY_WEBP =
            "UklGRjwAAABXRUJQVlA4IDAAAADQAQCdASoQABAAAMASJaACdLoB+AADsACb/9yAeyAeyAfwn//tH37R9+0ff+1cgAA=";

    public static final String LOSSLESS_WEBP = "UklGRh4AAABXRUJQVlA4TBEAAAAvD8ADAAdQ5FKUp/+BiOh/AAA=";

    public static final String TEXTURED = "{'pbrMetallicRoughness': {'baseColorTexture': {'index': 0}}}";

    private Swatches() {}

    /** Writes a picture with these colours in its top left, top right, bottom left and bottom right quarters. */
    public static Path quarters(Path file, int... argb) throws IOException {
        boolean png = file.toString().endsWith(".png");
        BufferedImage image = new BufferedImage(64, 64, png ? BufferedImage.TYPE_INT_ARGB : BufferedImage.TYPE_INT_RGB);
        for (int i = 0; i < 64 * 64; i++) {
            image.setRGB(i % 64, i / 64, argb[i % 64 / 32 + 2 * (i / 64 / 32)]);
        }
        Files.createDirectories(file.getParent());
        ImageIO.write(image, png ? "png" : "jpeg", file.toFile());
        return file;
    }

    /**
     * Writes a glTF square named card, from -1 to 1 in X and Y, that faces +Z and shows the whole of a picture upright.
     *
     * @param coloured whether its left corners are red and its right ones blue
     */
    public static Path card(Path file, String material, String picture, boolean coloured) throws IOException {
        float[] floats = {
            -1, -1, 0, 1, -1, 0, -1, 1, 0, 1, 1, 0, 0, 1, 1, 1, 0, 0, 1, 0, 1, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 1
        };
        ByteBuffer bytes = ByteBuffer.allocate(4 * floats.length).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asFloatBuffer().put(floats);
        String json = """
                {'asset': {'version': '2.0'}, 'nodes': [{'name': 'card', 'mesh': 0}],
                 'meshes': [{'primitives': [{'mode': 5, 'material': 0, 'attributes': {'POSITION': 0, 'TEXCOORD_0': 1%s}}]}],
                 'materials': [%s], 'textures': [{'source': 0}], 'images': [{'uri': '%s'}],
                 'accessors': [{'bufferView': 0, 'componentType': 5126, 'count': 4, 'type': 'VEC3'},
                   {'bufferView': 0, 'byteOffset': 48, 'componentType': 5126, 'count': 4, 'type': 'VEC2'},
                   {'bufferView': 0, 'byteOffset': 80, 'componentType': 5126, 'count': 4, 'type': 'VEC3'}],
                 'bufferViews': [{'buffer': 0, 'byteLength': 128}],
                 'buffers': [{'byteLength': 128, 'uri': 'data:application/octet-stream;base64,%s'}]}""".formatted(
                        coloured ? ", 'COLOR_0': 2" : "",
                        material,
                        picture,
                        Base64.getEncoder().encodeToString(bytes.array()));
        Files.createDirectories(file.getParent());
        return Files.writeString(file, json.replace('\'', '"'));
    }

    /** A card with red, green, blue and yellow quarters, whose picture is beside it as quarters.png. */
    public static Path card(Path file) throws IOException {
        quarters(file.resolveSibling("quarters.png"), RED, GREEN, BLUE, YELLOW);
        return card(file, TEXTURED, "quarters.png", false);
    }

    /** The same card as an OBJ file, with card.mtl beside it. */
    public static Path objCard(Path file) throws IOException {
        quarters(file.resolveSibling("quarters.png"), RED, GREEN, BLUE, YELLOW);
        Files.writeString(file.resolveSibling("card.mtl"), "newmtl paint\nKd 0 0 0\nmap_Kd quarters.png\n");
        return Files.writeString(file, """
                mtllib card.mtl
                o card
                v -1 -1 0
                v 1 -1 0
                v 1 1 0
                v -1 1 0
                vt 0 0
                vt 1 0
                vt 1 1
                vt 0 1
                usemtl paint
                f 1/1 2/2 3/3 4/4
                """);
    }

    /** A reference body as a scene file has it, with a box of 1 m. */
    public static String body(String id, Object model, String more) {
        return "{'id': '%s', 'shape': {'type': 'box', 'size': [1, 1, 1]}, 'reference': true, 'art': {'model': '%s'}%s}"
                .formatted(id, model, more)
                .replace('\'', '"');
    }
}
