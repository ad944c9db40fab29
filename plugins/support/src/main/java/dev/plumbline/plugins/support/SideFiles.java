package dev.plumbline.plugins.support;

import dev.plumbline.scene.art.Texture;
import dev.plumbline.scene.format.Transfer;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.UUID;

/** The files that an export puts beside its own, such as textures. It replaces none that another program wrote. */
public final class SideFiles {
    private final Transfer transfer;
    private final String base;
    private final Map<Texture, String> names = new HashMap<>();
    private final Map<String, byte[]> files = new LinkedHashMap<>();

    public SideFiles(Transfer transfer) {
        this.transfer = transfer;
        // Readers take a space for the end of a name, and a leading dash for an option.
        base = transfer.baseName().replaceAll("[^\\p{L}\\p{N}._-]|^-", "_");
    }

    /** The name of a texture's file. It is made from the picture's bytes, so a file of that name holds nothing else. */
    public String texture(Texture texture) {
        return names.computeIfAbsent(texture, key -> {
            String digest = UUID.nameUUIDFromBytes(texture.bytes()).toString().substring(0, 8);
            String name = base + "-" + digest + "." + texture.format().extension;
            files.put(name, texture.bytes());
            return name;
        });
    }

    /** The name of the text file with this extension. */
    public String name(String extension) {
        return base + "." + extension;
    }

    /** Adds that text file. It replaces only a file that starts with the same first line. */
    public void text(String extension, String text) throws IOException {
        Path file = transfer.file().resolveSibling(name(extension));
        byte[] header = text.substring(0, text.indexOf('\n')).getBytes(StandardCharsets.UTF_8);
        if (Files.isRegularFile(file)) {
            try (InputStream in = Files.newInputStream(file)) {
                if (!Arrays.equals(in.readNBytes(header.length), header)) {
                    throw transfer.error(
                            0,
                            "it would replace " + name(extension)
                                    + ", which another program wrote; name another file, or delete that one first");
                }
            }
        }
        files.put(name(extension), text.getBytes(StandardCharsets.UTF_8));
    }

    /** False if the export goes to a pipe or a device. */
    public boolean hasFolder() {
        Path main = transfer.file();
        return !main.toString().matches("/dev/(std(out|err)|fd/\\d+)|/proc/self/fd/\\d+")
                && (!Files.exists(main) || Files.isRegularFile(main));
    }

    /** Writes them all, if the export has a folder. */
    public void write() throws IOException {
        if (!files.isEmpty() && !hasFolder()) {
            transfer.lost(null, "the art's materials and textures, which need files of their own");
            return;
        }
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            transfer.writeBeside(file.getKey(), file.getValue());
        }
    }
}
