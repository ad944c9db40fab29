package dev.plumbline.scene.format;

import dev.plumbline.scene.Body;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.io.FileBatch;
import dev.plumbline.scene.io.TextFiles;
import dev.plumbline.scene.text.Words;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** One import or export: its file, its options, and the list of what it loses. */
public final class Transfer {
    /** The option, {@code yes} or {@code no}, that every importer has without declaring it: to import reference art. */
    public static final String REFERENCE = "reference";

    /**
     * Another such option: to add reference bodies that name the file as their model. The window and the command line give
     * {@code yes}. It is {@code no} unless it is given, so that a program gets the bodies that it always did.
     */
    public static final String ART = "art";

    private final boolean reference;
    private final boolean art;
    private List<Body> exportedArt = List.of();
    private List<PlacedInstance> instances = List.of();
    private @Nullable FileBatch batch;
    private final Path file;
    private final Map<String, String> options = new LinkedHashMap<>();
    private final Set<Loss> losses = new LinkedHashSet<>();

    Transfer(Path file, FileFormat format, Map<String, String> given, boolean importing) throws SceneException {
        this.file = file;
        Map<String, String> left = new TreeMap<>(given);
        try {
            for (FormatOption option : format.options()) {
                options.put(option.name(), take(option, left));
            }
            reference = importing
                    && take(FormatOption.choice(REFERENCE, "As reference art", "no", "yes"), left)
                            .equals("yes");
            art = importing
                    && !options.containsKey(ART)
                    && take(FormatOption.choice(ART, "With its art", "no", "yes"), left)
                            .equals("yes");
        } catch (IllegalArgumentException e) {
            throw error(0, String.valueOf(e.getMessage()));
        }
        if (!left.isEmpty()) {
            String known = options.isEmpty() ? "it has none" : "it has " + String.join(", ", options.keySet());
            throw error(
                    0,
                    "the format " + format.name() + " has no option " + String.join(" or ", left.keySet()) + "; "
                            + known);
        }
    }

    /** For reading a file with a format's default options, apart from an import. */
    public static Transfer reading(Path file, FileFormat format) throws SceneException {
        return new Transfer(file, format, Map.of(), true);
    }

    /** A count for a loss or an error, as the rest of the program words it: "1 body", "2,000 bodies". */
    public static String count(long count, String noun) {
        return Words.count(count, noun);
    }

    private static String take(FormatOption option, Map<String, String> given) {
        String value = given.remove(option.name());
        return value == null ? option.defaultValue() : option.accept(value);
    }

    /**
     * Whether the file is wanted as reference art. An importer should then give what the file shows, and not what
     * collides. Its caller keeps the bodies alone, marks them, and lists the rest.
     */
    public boolean asReference() {
        return reference;
    }

    /** Whether bodies may name the file as their {@link dev.plumbline.scene.Art}. An importer that has none ignores it. */
    public boolean withArt() {
        return art;
    }

    /**
     * For an exporter that has the option {@link Exporter#ART}, the reference bodies that name a model. Each has its pose in
     * the world, and as its parent the body or character of the exported scene that it rides on, if there is one.
     */
    public List<Body> art() {
        return exportedArt;
    }

    void setArt(List<Body> bodies) {
        exportedArt = List.copyOf(bodies);
    }

    /**
     * For an exporter that has the option {@link Exporter#PREFABS}, every instance, however deep. One that holds others comes
     * before them. The exported scene also has a marker with the id of each instance that has properties.
     */
    public List<PlacedInstance> instances() {
        return instances;
    }

    void setInstances(List<PlacedInstance> instances) {
        this.instances = List.copyOf(instances);
    }

    /** The file to read, or the one that the exporter's bytes will replace. */
    public Path file() {
        return file;
    }

    /** The file's name without its folder and its extension. */
    public String baseName() {
        return String.valueOf(file.getFileName()).replaceFirst("(?<=.)\\.[^.]*$", "");
    }

    /** The value of one of the format's own options, already checked. */
    public String option(String name) {
        String value = options.get(name);
        if (value == null) {
            throw new IllegalArgumentException("the format declares no option " + name);
        }
        return value;
    }

    public double number(String name) {
        return Double.parseDouble(option(name));
    }

    /** Opens the file as UTF-8, UTF-16 or UTF-32 without its byte-order mark, or as Windows-1252 if it is none of them. */
    public Reader openText() throws IOException {
        return TextFiles.decode(Files.readAllBytes(file));
    }

    /** Reports what the other side does not hold. The id is null for what belongs to the whole scene. */
    public void lost(@Nullable String id, String text) {
        losses.add(new Loss(Loss.Kind.LOST, id, text));
    }

    /** Reports what the other side holds only roughly. */
    public void rough(@Nullable String id, String text) {
        losses.add(new Loss(Loss.Kind.ROUGH, id, text));
    }

    /** An error to throw, which names the file. The line counts from 1, and 0 stands for none. */
    public SceneException error(int line, String cause) {
        return new SceneException(file.toString(), line, cause);
    }

    /** All that has been reported so far. */
    public List<Loss> losses() {
        return List.copyOf(losses);
    }

    void setBatch(FileBatch batch) {
        this.batch = batch;
    }

    /**
     * Writes a file beside the exported one. It replaces any file of that name, but only once the whole export has been
     * written.
     *
     * @throws IllegalStateException in an import
     */
    public void writeBeside(String name, byte[] bytes) throws IOException {
        if (batch == null) {
            throw new IllegalStateException("only an export writes files");
        }
        batch.add(file().resolveSibling(name), out -> out.write(bytes));
    }
}
