package dev.plumbline.scene.edit;

import dev.plumbline.scene.ImportedFile;
import dev.plumbline.scene.ImportedPrefab;
import dev.plumbline.scene.Instance;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Items;
import dev.plumbline.scene.PartOverride;
import dev.plumbline.scene.Prefab;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.field.ItemKind;
import dev.plumbline.scene.format.Loss;
import dev.plumbline.scene.prefab.PartNames;
import dev.plumbline.scene.text.Words;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Takes prefabs from another scene, such as a library or a kit of models, and brings them up to date. The scene holds its
 * own copy of each, so it runs without the file. Within each prefab, {@link ImportMerge} tells the file's changes from the
 * user's.
 */
public final class PrefabImports {
    /** The {@link ImportedFile#format} of a scene file that prefabs were taken from. */
    public static final String SCENE_FORMAT = "plumbline-scene";

    /**
     * The merged scene.
     *
     * @param changed the scene's names of the prefabs that were added or changed
     * @param changes one sentence for each of those, which says what changed and how many instances show it
     * @param notes what was deleted, left out or not taken from the file
     * @param resolutions for each note of a conflict, an edit that takes the file's version after all
     */
    public record Result(
            Scene scene,
            List<String> changed,
            List<String> changes,
            List<Loss> notes,
            Map<Loss, UnaryOperator<Scene>> resolutions) {}

    private final ImportedFile source;
    private final Scene file;

    /** By their names in the file. */
    private final Map<String, ImportedPrefab> records = new LinkedHashMap<>();

    private final List<String> changed = new ArrayList<>();
    private final List<String> changes = new ArrayList<>();
    private final List<Loss> notes = new ArrayList<>();
    private final Map<Loss, UnaryOperator<Scene>> resolutions = new LinkedHashMap<>();

    /** The scene's prefabs so far. Each is merged apart from the rest, so that a kit costs time in proportion to its size. */
    private final Map<String, Prefab> prefabs;

    /** How many of the scene's instances show each prefab, themselves or through a nested one. */
    private final Map<String, Integer> shown = new HashMap<>();

    /** The scene so far, but for its prefabs. */
    private Scene scene;

    private PrefabImports(Scene scene, ImportedFile source, Scene file) {
        this.scene = scene;
        this.source = source;
        prefabs = new LinkedHashMap<>(scene.prefabs());
        scene.instances().stream()
                .collect(Collectors.groupingBy(Instance::prefab))
                .forEach((name, placed) -> PrefabEdits.reached(prefabs, Stream.of(name))
                        .keySet()
                        .forEach(held -> shown.merge(held, placed.size(), Integer::sum)));
        // Groups say where a level's pieces load, which is no business of a library.
        this.file = ItemKind.mapAll(file, item -> PartNames.inGroup(item, null)).withGroups(Items.empty());
        source.prefabs().forEach(record -> records.put(record.name(), record));
    }

    /**
     * Takes these prefabs, with those that they hold. One that was taken before is brought up to date.
     *
     * @param source one of the scene's imports, or a new one. It is matched by its file and format, so its options may differ.
     * @param file what was just read from it
     */
    public static Result take(Scene scene, ImportedFile source, Scene file, Collection<String> names) {
        names.forEach(name -> PrefabEdits.require(file, name));
        int place = placeOf(scene, source);
        ImportedFile known = place < 0
                ? source
                : source.withPrefabs(scene.imports().get(place).prefabs());
        return new PrefabImports(scene, known, file).merge(names);
    }

    /**
     * Brings all that were taken from the file up to date. Those that the user deleted stay deleted.
     *
     * @param takeNew whether to take the prefabs that the file has gained too, as a kit does
     */
    public static Result update(Scene scene, ImportedFile source, Scene file, boolean takeNew) {
        Map<String, String> taken = source.prefabs().stream()
                .collect(Collectors.toMap(ImportedPrefab::name, ImportedPrefab::nameInScene, (first, second) -> first));
        List<String> names = file.prefabs().keySet().stream()
                .filter(name -> taken.containsKey(name) ? scene.prefabs().containsKey(taken.get(name)) : takeNew)
                .toList();
        return take(scene, source, file, names);
    }

    private static int placeOf(Scene scene, ImportedFile source) {
        for (int i = 0; i < scene.imports().size(); i++) {
            ImportedFile known = scene.imports().get(i);
            if (known.file().equals(source.file())
                    && known.format().equals(source.format())
                    && !known.prefabs().isEmpty()) {
                return i;
            }
        }
        return -1;
    }

    private Result merge(Collection<String> names) {
        PrefabEdits.withNested(file, names).forEach(this::merge);
        // This refuses a scene that has grown past the limits.
        scene = LostParts.pruned(scene, scene.withPrefabs(prefabs)).scene();
        records.values().stream()
                .filter(record -> !file.prefabs().containsKey(record.name())
                        && scene.prefabs().containsKey(record.nameInScene()))
                .forEach(record -> {
                    Loss note =
                            new Loss(Loss.Kind.ROUGH, record.nameInScene(), "kept, though the file no longer has it");
                    notes.add(note);
                    resolutions.put(
                            note,
                            now -> PrefabEdits.delete(now, record.nameInScene()).scene());
                });
        return new Result(
                recorded(scene, source.withPrefabs(List.copyOf(records.values()))),
                changed,
                changes,
                notes,
                resolutions);
    }

    private static Scene recorded(Scene scene, ImportedFile source) {
        List<ImportedFile> imports = new ArrayList<>(scene.imports());
        int place = placeOf(scene, source);
        if (place >= 0) {
            imports.set(place, source);
        } else if (!source.prefabs().isEmpty()) {
            imports.add(source);
        }
        return scene.withImports(imports);
    }

    private void merge(String name) {
        ImportedPrefab known = records.get(name);
        boolean fresh = known == null || !prefabs.containsKey(known.nameInScene());
        ImportedPrefab record = known != null && !fresh
                ? known
                : new ImportedPrefab(name, Ids.fresh(name, prefabs::containsKey), List.of());
        String as = record.nameInScene();
        Prefab old = prefabs.computeIfAbsent(as, key -> Prefab.EMPTY);
        ImportedFile within = within(record);
        Scene theirs = theirs(name);
        Scene before = PrefabContents.surroundings(scene)
                .withPrefabs(PrefabEdits.reached(
                        prefabs,
                        Stream.concat(Stream.of(as), theirs.instances().stream().map(Instance::prefab))));
        ImportMerge.Result merged =
                ImportMerge.merge(PrefabContents.open(before, as).withImports(List.of(within)), within, theirs);
        List<ImportedFile.Part> parts = merged.scene().imports().get(0).parts();
        records.put(name, new ImportedPrefab(name, as, parts));
        Deletion closed = close(before, as, withOverrides(merged.scene(), as, parts, theirs));
        closed.consequences().forEach(text -> notes.add(new Loss(Loss.Kind.LOST, as, text)));
        for (Loss inner : merged.notes()) {
            Loss note = new Loss(inner.kind(), inner.id() == null ? as : as + "/" + inner.id(), inner.text());
            notes.add(note);
            UnaryOperator<Scene> resolution = merged.resolutions().get(inner);
            if (resolution != null) {
                resolutions.put(note, now -> resolved(now, name, resolution));
            }
        }
        tell(as, fresh, old, PrefabEdits.require(closed.scene(), as));
    }

    /** Only a prefab that has lost a part can leave the rest of the scene with something to mend. */
    private Deletion close(Scene apart, String as, Scene edited) {
        boolean keepsParts = PrefabEdits.require(apart, as).items().allMatch(item -> {
            Item now = edited.own().find(item.id());
            return now != null
                    && now.getClass() == item.getClass()
                    && (!(item instanceof Instance nested) || nested.prefab().equals(((Instance) now).prefab()));
        });
        Deletion closed = PrefabContents.close(keepsParts ? apart : scene.withPrefabs(prefabs), as, edited);
        Scene result = closed.scene();
        prefabs.putAll(result.prefabs());
        if (!keepsParts) {
            scene = result;
        } else if (!result.withPrefabs(Map.of()).equals(apart.withPrefabs(Map.of()))) {
            scene = scene.withLayers(result.layers())
                    .withMatrix(result.matrix())
                    .withShapes(result.shapes());
        }
        return closed;
    }

    private ImportedFile within(ImportedPrefab record) {
        return new ImportedFile(source.file(), source.format(), Map.of(), record.parts());
    }

    /** The file's prefab as a scene that lists only its items, and names nested prefabs as the scene does. */
    private Scene theirs(String name) {
        Scene opened = PrefabContents.open(
                PrefabContents.surroundings(file).withPrefabs(PrefabEdits.reached(file.prefabs(), Stream.of(name))),
                name);
        Prefab own = PrefabEdits.repointed(
                opened.own(),
                nested -> Objects.requireNonNull(records.get(nested)).nameInScene());
        List<String> layers = List.copyOf(Copies.layersOf(own.items().toList()));
        Scene used = Copies.withLayers(Scene.empty(), file, layers);
        return used.withShapes(file.shapes()).withOwn(own);
    }

    /** The record holds no overrides of nested instances, so the file's are taken only where the scene has none. */
    private Scene withOverrides(Scene merged, String as, List<ImportedFile.Part> parts, Scene theirs) {
        Scene result = merged;
        for (ImportedFile.Part part : parts) {
            Instance ours = merged.instances().find(part.id());
            Instance found = theirs.instances().find(part.name());
            if (ours == null || found == null) {
                continue;
            }
            Map<String, PartOverride> given = ((Instance) Copies.independent(theirs, found)).overrides();
            if (ours.overrides().isEmpty()) {
                result = result.with(ours.withOverrides(given));
            } else if (!ours.overrides().equals(given)) {
                Loss note = new Loss(Loss.Kind.ROUGH, as + "/" + ours.id(), "kept its overrides, unlike the file's");
                notes.add(note);
                resolutions.put(
                        note,
                        now -> PrefabContents.edit(
                                        now,
                                        as,
                                        open -> open.with(open.instances()
                                                .require(ours.id())
                                                .withOverrides(given)))
                                .scene());
            }
        }
        return result;
    }

    /** Makes one of {@link ImportMerge}'s resolutions within a prefab, and keeps the record that it leaves. */
    private Scene resolved(Scene now, String name, UnaryOperator<Scene> resolution) {
        int place = placeOf(now, source);
        List<ImportedPrefab> all =
                new ArrayList<>(place < 0 ? List.of() : now.imports().get(place).prefabs());
        ImportedPrefab record = all.stream()
                .filter(each -> each.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new Refusal("The scene no longer has the prefab “" + name + "” from that file."));
        Scene edited =
                resolution.apply(PrefabContents.open(now, record.nameInScene()).withImports(List.of(within(record))));
        all.set(
                all.indexOf(record),
                new ImportedPrefab(
                        name, record.nameInScene(), edited.imports().get(0).parts()));
        return recorded(
                PrefabContents.close(now, record.nameInScene(), edited).scene(),
                now.imports().get(place).withPrefabs(all));
    }

    private void tell(String name, boolean fresh, Prefab before, Prefab after) {
        if (!fresh && before.equals(after)) {
            return;
        }
        List<String> what = new ArrayList<>();
        after.items().forEach(item -> {
            Item was = before.find(item.id());
            if (was == null || was.getClass() != item.getClass()) {
                what.add(item.id() + " was added");
            } else if (!was.equals(item)) {
                List<String> keys = PartOverride.between(was, item).keys().stream()
                        .map(Words::ofKey)
                        .toList();
                what.add(item.id() + " changed" + (keys.isEmpty() ? "" : " its " + String.join(", ", keys)));
            }
        });
        before.items()
                .filter(item -> after.find(item.id()) == null)
                .forEach(item -> what.add(item.id() + " was deleted"));
        changed.add(name);
        changes.add(
                fresh
                        ? name + " is new."
                        : name + " ("
                                + Words.count(shown.getOrDefault(name, 0), "instance") + "): "
                                + String.join("; ", what) + ".");
    }

    /** The scene, whose records follow a prefab to its new name. An empty name notes it as deleted. */
    static Scene renamed(Scene scene, String from, String to) {
        return mapRecords(
                scene,
                from,
                record -> new ImportedPrefab(record.name(), to, to.isEmpty() ? List.of() : record.parts()));
    }

    /** The scene, whose records follow a prefab's items to their new ids. */
    static Scene partsRenamed(Scene scene, String prefab, Map<String, String> ids) {
        return mapRecords(
                scene,
                prefab,
                record -> new ImportedPrefab(
                        record.name(),
                        prefab,
                        record.parts().stream()
                                .map(part -> part.withId(ids.getOrDefault(part.id(), part.id())))
                                .toList()));
    }

    private static Scene mapRecords(Scene scene, String prefab, UnaryOperator<ImportedPrefab> change) {
        return scene.withImports(scene.imports().stream()
                .map(source -> source.withPrefabs(source.prefabs().stream()
                        .map(record -> record.nameInScene().equals(prefab) ? change.apply(record) : record)
                        .toList()))
                .toList());
    }
}
