package dev.plumbline.scene.kit;

import dev.plumbline.scene.Art;
import dev.plumbline.scene.art.Models;
import dev.plumbline.scene.io.FileStamp;
import dev.plumbline.scene.json.ShapeDigest;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;

/** Tells whether models have changed, by a checksum of each. It reads a file again only if its size or time is another. */
public final class ModelDigests {

    private final Map<FileStamp, String> known = new ConcurrentHashMap<>();

    /** Scenes store these, so the method must not change. */
    String of(Path file) throws IOException {
        FileStamp stamp = FileStamp.of(file);
        String digest = known.get(stamp);
        if (digest == null) {
            try (CheckedInputStream in = new CheckedInputStream(Files.newInputStream(file), new CRC32())) {
                in.transferTo(OutputStream.nullOutputStream());
                digest = Long.toHexString(in.getChecksum().getValue());
            }
            known.put(stamp, digest);
        }
        // A .gltf file keeps its triangles in other files.
        return file.toString().toLowerCase(Locale.ROOT).endsWith(".gltf")
                ? digest + "-" + ShapeDigest.of(new Models().mesh(Art.of(file)))
                : digest;
    }
}
