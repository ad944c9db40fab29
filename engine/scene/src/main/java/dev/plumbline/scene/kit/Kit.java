package dev.plumbline.scene.kit;

import dev.plumbline.scene.ImportedFile;
import dev.plumbline.scene.Prefab;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.edit.Copies;
import dev.plumbline.scene.edit.PrefabImports;
import dev.plumbline.scene.edit.Refusal;
import dev.plumbline.scene.format.Loss;
import dev.plumbline.scene.io.FilePaths;
import dev.plumbline.scene.parent.Parents;
import dev.plumbline.scene.text.ModelFormats;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;

/**
 * Imports a folder of models as prefabs, the first time and again. The scene's record of the import holds a checksum of each
 * model among its options. Only a model whose checksum is another is fitted again, so the other colliders never move.
 */
public final class Kit {
    /** The {@link ImportedFile#format} of a kit. */
    public static final String FORMAT = "kit";

    /** What the key of a model's checksum starts with. */
    private static final String DIGEST = "model:";

    /** Marks the checksum of a model that could not be read, which is tried again by each import but is no news. */
    private static final String UNREAD = "unread:";

    private final Scene scene;
    private final Path folder;
    private final ImportedFile earlier;
    private final KitSettings settings;
    private final Map<String, String> options;
    private final Map<String, String> taken;
    private final Map<String, Prefab> prefabs = new LinkedHashMap<>();
    private final List<String> read = new ArrayList<>();
    private final List<Loss> losses = new ArrayList<>();
    private Scene layered = Scene.empty();

    private Kit(Scene scene, Path folder, Map<String, String> options) throws SceneException {
        this.scene = scene;
        this.folder = folder;
        this.options = new TreeMap<>(options);
        settings = KitSettings.of(folder, options);
        earlier = recordOf(scene, folder);
        taken = new HashMap<>();
        earlier.prefabs().forEach(prefab -> taken.put(prefab.name(), prefab.nameInScene()));
    }

    /** The scene's record of this folder, or an empty one. */
    public static ImportedFile recordOf(Scene scene, Path folder) {
        String path = FilePaths.of(folder);
        return scene.imports().stream()
                .filter(source ->
                        source.format().equals(FORMAT) && source.file().equals(path))
                .findFirst()
                .orElse(new ImportedFile(path, FORMAT, Map.of(), List.of()));
    }

    /** The {@link KitSettings#OPTIONS} with which a kit was last imported. */
    public static Map<String, String> options(ImportedFile source) {
        Map<String, String> options = new TreeMap<>(source.options());
        options.keySet().removeIf(key -> key.startsWith(DIGEST));
        return options;
    }

    /**
     * Adds a prefab for each new model, and merges each changed model into its prefab. A model that cannot be read is noted
     * and passed over.
     *
     * @param progress is told the share that is done, and may throw to cancel
     * @throws IOException if the folder cannot be read or has no model that can, or an option is wrong
     */
    public static PrefabImports.Result importInto(
            Scene scene, Path folder, Map<String, String> options, DoubleConsumer progress) throws IOException {
        return new Kit(scene, folder, options).run(progress);
    }

    private PrefabImports.Result run(DoubleConsumer progress) throws IOException {
        SortedMap<String, Path> models = KitFolder.models(folder, losses::add);
        if (models.isEmpty()) {
            throw new SceneException(folder.toString(), 0, "it holds no " + ModelFormats.FILE);
        }
        ModelDigests digests = new ModelDigests();
        int done = 0;
        for (Map.Entry<String, Path> model : models.entrySet()) {
            int before = done++;
            progress.accept((double) before / models.size());
            read(model.getKey(), model.getValue(), digests, share -> progress.accept((before + share) / models.size()));
        }
        if (prefabs.isEmpty()) {
            throw new SceneException(
                    folder.toString(),
                    0,
                    "none of its models can be read: "
                            + losses.get(losses.size() - 1).text());
        }
        PrefabImports.Result merged =
                PrefabImports.take(scene, earlier.withOptions(options), layered.withPrefabs(prefabs), read);
        List<Loss> notes = new ArrayList<>(merged.notes());
        for (String name : read.stream().filter(taken::containsKey).toList()) {
            String as = Objects.requireNonNull(taken.get(name));
            try {
                notes.addAll(Misfits.of(
                        merged.scene(),
                        as,
                        Objects.requireNonNull(prefabs.get(name)),
                        settings.fit(),
                        () -> progress.accept(1)));
            } catch (IOException e) {
                notes.add(new Loss(Loss.Kind.ROUGH, as, "whether its collider fits is not known: " + e.getMessage()));
            }
        }
        notes.addAll(losses);
        return new PrefabImports.Result(
                merged.scene(), merged.changed(), merged.changes(), notes, merged.resolutions());
    }

    private void read(String name, Path file, ModelDigests digests, DoubleConsumer progress) {
        String as = taken.get(name);
        if (as != null) {
            // Unless it is read below, this only says that the kit still has the model.
            prefabs.put(name, Prefab.EMPTY);
        }
        try {
            String digest = digests.of(file);
            boolean deleted = as != null && !scene.prefabs().containsKey(as);
            if (!deleted && !isCurrent(name, digest)) {
                Scene piece = KitPiece.of(name, file, settings, losses::add, progress);
                layered = Copies.withLayers(layered, piece, piece.layerNames());
                prefabs.put(name, Parents.toFile(piece).own());
                read.add(name);
            }
            options.put(DIGEST + name, digest);
        } catch (IOException | IllegalArgumentException | Refusal e) {
            String fate = as == null ? "left out: " : "kept as it was: ";
            losses.add(new Loss(Loss.Kind.LOST, name, fate + e.getMessage()));
            options.put(DIGEST + name, UNREAD + digestOrNothing(digests, file));
        }
    }

    private boolean isCurrent(String name, String digest) {
        Prefab prefab = scene.prefabs().get(taken.getOrDefault(name, ""));
        return prefab != null
                && digest.equals(earlier.options().get(DIGEST + name))
                && options(earlier).equals(options(earlier.withOptions(options)))
                && prefab.bodies().stream()
                        .flatMap(body -> Stream.ofNullable(body.art()))
                        .allMatch(art -> art.model().startsWith(earlier.file() + "/"));
    }

    private static String digestOrNothing(ModelDigests digests, Path file) {
        try {
            return digests.of(file);
        } catch (IOException unreadable) {
            return "";
        }
    }

    /** The models that are new, changed or gone since the kit was imported, each in a few words. It reads the disk. */
    public static List<String> changes(ImportedFile source, ModelDigests digests) throws IOException {
        if (FilePaths.isRemote(source.file())) {
            return List.of();
        }
        SortedMap<String, Path> models = KitFolder.models(Path.of(source.file()), loss -> {});
        List<String> changes = new ArrayList<>();
        models.forEach((name, file) -> {
            String before = source.options().get(DIGEST + name);
            if (before == null) {
                changes.add(name + " is new");
            } else if (!before.replace(UNREAD, "").equals(digestOrNothing(digests, file))) {
                changes.add(name + " changed");
            }
        });
        source.options().keySet().stream()
                .filter(key -> key.startsWith(DIGEST) && !models.containsKey(key.substring(DIGEST.length())))
                .forEach(key -> changes.add(key.substring(DIGEST.length()) + " is gone"));
        return changes;
    }
}
