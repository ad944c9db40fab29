package dev.plumbline.plugins.gltf;

import dev.plumbline.scene.format.Transfer;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;

/** What our own code reads of FBX and Collada files. Assimp reads the rest, in a process that may crash. */
public final class FuzzOutlines {
    private FuzzOutlines() {}

    public static void play(byte[] bytes) throws IOException {
        FbxOutline outline = new FbxOutline(bytes);
        outline.isCurvedSurface("a");
        outline.isArtists("b");
        ColladaGaps.report(
                new String(bytes, StandardCharsets.UTF_8),
                Transfer.reading(Path.of("input.dae"), new ModelImporter.Collada()));
    }
}
