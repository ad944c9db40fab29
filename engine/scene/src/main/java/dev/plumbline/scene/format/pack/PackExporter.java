package dev.plumbline.scene.format.pack;

import dev.plumbline.scene.Scene;
import dev.plumbline.scene.format.Exporter;
import dev.plumbline.scene.format.Transfer;
import dev.plumbline.scene.pack.LevelPack;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Map;

/** Writes a level pack, which loses nothing. */
public final class PackExporter implements Exporter, PackFormat {
    @Override
    public void write(Scene scene, OutputStream out, Transfer transfer) throws IOException {
        LevelPack.write(scene, Map.of(), out);
    }
}
