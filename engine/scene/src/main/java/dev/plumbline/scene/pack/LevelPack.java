package dev.plumbline.scene.pack;

import dev.plumbline.core.Bounds;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.Validator;
import dev.plumbline.scene.io.FileErrors;
import dev.plumbline.scene.prefab.Flattening;
import dev.plumbline.scene.text.Words;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A level pack: a scene in binary, split into regions that are read one at a time. A region is a group. Several threads
 * may read regions at once. Every {@link SceneException} names the file, the region and the cause.
 */
public final class LevelPack implements Closeable {
    /** The id of the region that holds what has no group. No group can have it. */
    public static final String ALWAYS_LOADED = "";

    private final FileChannel file;
    private final Contents contents;
    private final long firstRegion;

    private LevelPack(FileChannel file, String name) throws IOException {
        this.file = file;
        this.contents = Contents.read(Channels.newInputStream(file), name);
        this.firstRegion = file.position();
    }

    /** Opens a pack, and reads only its table of contents. */
    public static LevelPack open(Path path) throws SceneException {
        return FileErrors.opened(path, file -> new LevelPack(file, path.toString()));
    }

    /**
     * Reads a pack from start to end, and tells the listener of each region as soon as its bytes have come. It leaves
     * the stream open, just past the pack.
     *
     * @param name stands for the file in messages
     */
    public static void read(InputStream in, String name, PackListener listener) throws IOException {
        Contents contents = Contents.read(in, name);
        listener.level(contents.common);
        for (Contents.Entry entry : contents.entries.values()) {
            byte[] block = in.readNBytes(entry.length());
            Region region;
            try {
                region = contents.region(entry, block);
            } catch (SceneException e) {
                listener.damaged(entry.id(), e);
                continue;
            }
            listener.colliders(region);
            byte[] navigation = region.attachment(Region.NAVIGATION);
            if (navigation != null) {
                listener.navigation(entry.id(), navigation);
            }
            if (!region.markers().isEmpty()) {
                listener.entities(entry.id(), region.markers());
            }
        }
    }

    /**
     * Writes a valid scene as a pack, and leaves the stream open.
     *
     * @param attachments by region and then by name, bytes to store with it, such as {@link Region#NAVIGATION}
     */
    public static void write(Scene scene, Map<String, Map<String, byte[]>> attachments, OutputStream out)
            throws IOException {
        Validator.require(scene, "the scene to pack");
        new PackWriter(Flattening.withData(scene)).write(attachments, out);
    }

    /** The scene without its bodies and markers: settings, layers, matrix, groups, joints, characters and the rest. */
    public Scene common() {
        return contents.common;
    }

    /** The always-loaded region, and then each group in the scene's order. */
    public List<String> regionIds() {
        return List.copyOf(contents.entries.keySet());
    }

    /** A box around a region's bodies as they start, or null if it has none. It does not read the region. */
    public @Nullable Bounds bounds(String region) {
        return entry(region).bounds();
    }

    /** The names for {@link Region#attachment}. It does not read the region. */
    public List<String> attachmentNames(String region) {
        return entry(region).attachments();
    }

    /** Reads one region, and none of the others. */
    public Region region(String id) throws IOException {
        Contents.Entry entry = entry(id);
        byte[] block;
        synchronized (file) {
            block = Channels.newInputStream(file.position(firstRegion + entry.offset()))
                    .readNBytes(entry.length());
        }
        return contents.region(entry, block);
    }

    /** The whole scene, just as it was packed. The exception lists every damaged region. */
    public Scene scene() throws IOException {
        return new Assembly(this, contents).whole();
    }

    /** The scene without its damaged regions and what refers to them. Each thing left out is told in a sentence. */
    public Scene salvage(Consumer<String> leftOut) throws IOException {
        return new Assembly(this, contents).salvaged(leftOut);
    }

    private Contents.Entry entry(String id) {
        Contents.Entry entry = contents.entries.get(id);
        if (entry == null) {
            throw new IllegalArgumentException(contents.name + " has no region " + Words.quote(id));
        }
        return entry;
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
