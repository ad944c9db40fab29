package dev.plumbline.scene.format;

import dev.plumbline.scene.Body;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.Validator;
import dev.plumbline.scene.action.Latecomers;
import dev.plumbline.scene.io.FileBatch;
import dev.plumbline.scene.io.FileErrors;
import dev.plumbline.scene.json.SceneReader;
import dev.plumbline.scene.parent.Parents;
import dev.plumbline.scene.plugin.Plugins;
import dev.plumbline.scene.prefab.Flattening;
import dev.plumbline.scene.reference.References;
import dev.plumbline.scene.text.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Imports and exports with the installed formats. Every exception's message names the file and the cause. */
public final class Formats {
    private Formats() {}

    /** A valid scene, and what its file held that it does not. */
    public record Imported(Scene scene, List<Loss> losses) {}

    public static List<Importer> importers() {
        return usable(Importer.class);
    }

    public static List<Exporter> exporters() {
        return usable(Exporter.class);
    }

    /** The importer with this name, or if that is null, the one for the file's extension. Letter case is ignored. */
    public static Importer importer(Path file, @Nullable String format) throws SceneException {
        return choose(importers(), "import", file, format);
    }

    /** The exporter with this name, or if that is null, the one for the file's extension. Letter case is ignored. */
    public static Exporter exporter(Path file, @Nullable String format) throws SceneException {
        return choose(exporters(), "export", file, format);
    }

    /** Reads a file. The options are those of {@link FileFormat#options}, by name, and any may be left out. */
    public static Imported importFile(Path file, @Nullable String format, Map<String, String> options)
            throws SceneException {
        Importer importer = importer(file, format);
        Transfer transfer = new Transfer(file, importer, options, true);
        Scene scene;
        try {
            if (Files.size(file) > SceneReader.MAX_BYTES) {
                throw transfer.error(0, SceneReader.TOO_LARGE);
            }
            scene = Objects.requireNonNull(importer.read(transfer), "it returned no scene");
        } catch (IOException e) {
            throw FileErrors.unreadable(file, e);
        } catch (RuntimeException | Error e) {
            throw failure(importer, transfer, e);
        }
        Validator.require(scene, file.toString());
        return new Imported(transfer.asReference() ? ReferenceArt.of(scene, transfer) : scene, transfer.losses());
    }

    /** Writes a file and lists what it does not hold. If it fails, the old file and those beside it are as they were. */
    public static List<Loss> exportFile(Scene scene, Path file, @Nullable String format, Map<String, String> options)
            throws IOException {
        Exporter exporter = exporter(file, format);
        Transfer transfer = new Transfer(file, exporter, options, false);
        Validator.require(scene, file.toString());
        Scene flat = withoutLateJoints(Flattening.withData(scene), transfer);
        if (wants(exporter, Exporter.PREFABS, transfer)) {
            transfer.setInstances(PlacedInstance.all(scene));
        } else if (!scene.prefabs().isEmpty()) {
            transfer.rough(null, "prefabs, whose instances are written as their parts");
        }
        List<String> art =
                flat.bodies().stream().filter(Body::reference).map(Body::id).toList();
        offerArt(flat, exporter, transfer);
        try (FileBatch files = new FileBatch()) {
            transfer.setBatch(files);
            files.add(file, out -> exporter.write(Parents.without(flat, art), out, transfer));
            files.commit();
        } catch (RuntimeException | Error e) {
            throw failure(exporter, transfer, e);
        }
        return transfer.losses();
    }

    /** A joint that an action adds is placed for a later moment, and may hold bodies that no format has. */
    private static Scene withoutLateJoints(Scene scene, Transfer transfer) {
        List<String> late = Latecomers.of(scene).ids().stream()
                .filter(scene.joints()::has)
                .sorted()
                .toList();
        late.forEach(id -> transfer.lost(id, "the joint, which an action adds"));
        return late.isEmpty() ? scene : References.without(scene, late).rest();
    }

    /** Hands the exporter the art that it can hold, and lists the rest as lost. */
    private static void offerArt(Scene scene, Exporter exporter, Transfer transfer) {
        boolean held = wants(exporter, Exporter.ART, transfer);
        List<Body> offered = new ArrayList<>();
        for (Body body : scene.bodies()) {
            if (held && body.art() != null) {
                Item carrier = Parents.carrier(scene, body);
                offered.add(body.withParent(carrier == null ? null : carrier.id()));
            } else if (body.reference()) {
                transfer.lost(body.id(), "reference art is not exported");
            }
        }
        transfer.setArt(offered);
    }

    private static boolean wants(Exporter exporter, FormatOption option, Transfer transfer) {
        return exporter.options().contains(option)
                && transfer.option(option.name()).equals("yes");
    }

    private static SceneException failure(FileFormat format, Transfer transfer, Throwable cause) {
        if (cause instanceof CancellationException cancelled) {
            throw cancelled;
        } else if (cause instanceof OutOfMemoryError) {
            return transfer.error(0, "it " + FileErrors.needsMoreMemory());
        }
        return transfer.error(0, Plugins.setAside(format, cause).toString());
    }

    /** Asks each format all that menus will, so that one that throws does so here. */
    private static <T extends FileFormat> List<T> usable(Class<T> point) {
        List<T> usable = new ArrayList<>();
        for (T format : Plugins.all(point)) {
            try {
                Objects.requireNonNull(format.name(), "it has no name");
                Objects.requireNonNull(format.title(), "it has no title");
                Objects.requireNonNull(format.options(), "its options are null");
                if (List.copyOf(format.extensions()).isEmpty()) {
                    throw new IllegalStateException("it has no extension");
                }
                usable.add(format);
            } catch (RuntimeException | Error e) {
                Plugins.setAside(format, e);
            }
        }
        usable.sort(Comparator.comparing(FileFormat::name));
        return List.copyOf(usable);
    }

    private static <T extends FileFormat> T choose(List<T> formats, String verb, Path file, @Nullable String name)
            throws SceneException {
        String fileName = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
        for (T format : formats) {
            if (name != null
                    ? format.name().equalsIgnoreCase(name)
                    : format.chosenByExtension()
                            && format.extensions().stream().anyMatch(ending -> fileName.endsWith("." + ending))) {
                return format;
            }
        }
        String known = formats.stream()
                .map(format -> format.name() + " (." + String.join(", .", format.extensions()) + ")")
                .collect(Collectors.joining(", "));
        String cause = name == null
                ? "its extension is not that of a format to " + verb
                : "there is no format " + Words.quote(name) + " to " + verb;
        throw new SceneException(file.toString(), 0, cause + "; the formats are " + known);
    }
}
