package dev.plumbline.scene.art;

import dev.plumbline.scene.io.FileErrors;
import dev.plumbline.scene.io.FilePaths;
import dev.plumbline.scene.io.FileStamp;
import dev.plumbline.scene.text.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The files that one model names. It fetches nothing, and opens no file outside the model's folder. It notes each file that
 * is asked for, so that a change to any of them is a change to the model.
 */
public final class ModelFolder {
    private static final Pattern SCHEME = Pattern.compile("[A-Za-z][A-Za-z0-9+.-]*:|//");
    private static final long MAX_PICTURE_BYTES = 512L << 20;

    private final Path model;
    private final Map<Path, FileStamp> stamps = new LinkedHashMap<>();
    private final Set<Model.Fault> faults = new LinkedHashSet<>();
    private final Map<String, Optional<Texture>> pictures = new HashMap<>();
    private long pictureBytes;

    /** A file that is not read. The message is the cause, in words that follow the file's name. */
    public static final class Refused extends IOException {
        private static final long serialVersionUID = 1;

        private final transient @Nullable Path missing;

        Refused(String cause, @Nullable Path missing) {
            super(cause);
            this.missing = missing;
        }
    }

    /** Reads the bytes of a picture. */
    public interface Bytes {
        byte[] read() throws IOException;
    }

    public ModelFolder(Path model) {
        this.model = model;
        stamps.put(model, FileStamp.of(model));
    }

    /** The regular file of this name, which may have either kind of slash. */
    public Path file(String name) throws Refused {
        String slashed = name.replace('\\', '/');
        if (SCHEME.matcher(slashed).lookingAt()) {
            throw new Refused("is a URL or lies outside the model's folder, and nothing is fetched from there", null);
        }
        try {
            Path folder = FilePaths.folderOf(model).toRealPath();
            Path named = folder.resolve(slashed).normalize();
            // A name that leaves the folder is refused without a look at the disk. Any other may still be a link.
            Path file = named.startsWith(folder) && Files.exists(named) ? named.toRealPath() : named;
            if (!file.startsWith(folder)) {
                throw new Refused("lies outside the model's folder, and is not read", null);
            }
            stamps.computeIfAbsent(named, FileStamp::of);
            if (!Files.exists(file)) {
                throw new Refused("is missing: it must be in the model's folder", named);
            } else if (!Files.isRegularFile(file)) {
                throw new Refused("is a folder, a pipe or a device", null);
            } else if (!Files.isReadable(file)) {
                throw new Refused("cannot be read: permission denied", null);
            }
            return file;
        } catch (Refused e) {
            throw e;
        } catch (InvalidPathException e) {
            throw new Refused("cannot be read: " + e.getReason(), null);
        } catch (IOException e) {
            throw new Refused("cannot be read: " + FileErrors.cause(e), null);
        }
    }

    /** The picture in a file of the folder. If there is none, a fault says why. */
    public @Nullable Texture picture(String name) {
        return pictures.computeIfAbsent(
                        name,
                        key -> Optional.ofNullable(picture(name, () -> {
                            Path file = file(name);
                            requireRoom(Files.size(file));
                            return Files.readAllBytes(file);
                        })))
                .orElse(null);
    }

    /** The picture in these bytes. If there is none, a fault says why. */
    public @Nullable Texture picture(String name, Bytes source) {
        try {
            byte[] bytes = source.read();
            requireRoom(bytes.length);
            pictureBytes += bytes.length;
            Texture texture = Texture.of(bytes);
            if (texture == null) {
                throw new Refused("is not a PNG, JPEG or WebP picture", null);
            }
            return texture;
        } catch (IOException e) {
            fault("the texture", name, e);
            return null;
        }
    }

    /** Refuses a picture of this many bytes if it, or the model's pictures together, would pass a limit. */
    public void requireRoom(long bytes) throws Refused {
        if (bytes > Texture.MAX_BYTES) {
            throw new Refused("is larger than the limit of 64 MB", null);
        } else if (pictureBytes + bytes > MAX_PICTURE_BYTES) {
            throw new Refused("is beyond the limit of 512 MB for a model's textures", null);
        }
    }

    /** Notes that something which the model can do without, such as "the texture", was not read. */
    public void fault(String what, String name, IOException why) {
        String subject = what + " " + Words.quote(name) + " ";
        faults.add(
                why instanceof Refused refused
                        ? new Model.Fault(subject + refused.getMessage(), refused.missing)
                        : new Model.Fault(subject + "cannot be read: " + FileErrors.cause(why), null));
    }

    public List<Model.Fault> faults() {
        return List.copyOf(faults);
    }

    List<FileStamp> stamps() {
        return List.copyOf(stamps.values());
    }
}
