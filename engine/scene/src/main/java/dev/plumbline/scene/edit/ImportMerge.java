package dev.plumbline.scene.edit;

import dev.plumbline.core.Pose;
import dev.plumbline.scene.ColliderGroup;
import dev.plumbline.scene.ImportedFile;
import dev.plumbline.scene.ImportedFile.Part;
import dev.plumbline.scene.Instance;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Problem;
import dev.plumbline.scene.Rotation;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.Settings;
import dev.plumbline.scene.field.ItemKind;
import dev.plumbline.scene.format.Loss;
import dev.plumbline.scene.prefab.PartNames;
import dev.plumbline.scene.reference.Reference;
import dev.plumbline.scene.reference.Reference.Section;
import dev.plumbline.scene.reference.References;
import dev.plumbline.scene.text.Words;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Brings a file's things into a scene, for the first time or again.
 *
 * <p>It is a three-way merge. The scene's {@link ImportedFile} holds each thing as the file last gave it: its baseline.
 * The baselines and the file's things are first given their ids in the scene, and the {@link ImportPlacement placement}
 * of the import as a whole. Then {@link FieldMerge} tells the file's changes from the user's. Where both changed a key,
 * or the file's value would make the scene invalid, the scene's value stays. So does its baseline, and each later
 * import lists it again until the two agree.
 */
public final class ImportMerge {
    /**
     * The merged scene.
     *
     * @param ids the file's things that are in the scene now
     * @param notes what was deleted, left out or not taken from the file
     * @param resolutions for each note of a conflict, an edit that takes the file's version after all
     */
    public record Result(
            Scene scene, List<String> ids, List<Loss> notes, Map<Loss, UnaryOperator<Scene>> resolutions) {}

    private static final Set<Section> HELD_BY_ITEMS =
            EnumSet.of(Section.BODIES, Section.JOINTS, Section.QUERIES, Section.MARKERS, Section.INSTANCES);

    private final Scene file;
    private final ImportPlacement placement;
    private final Baselines baselines = new Baselines();
    /** By name, the parts of the last import that the file still has. */
    private final Map<String, Part> known = new LinkedHashMap<>();
    /** By id, the parts that the scene still has and the file has not. */
    private final Map<String, Part> vanished = new LinkedHashMap<>();
    /** The id in the scene of each name in the file. A deleted thing has one that the scene lacks. */
    private final Map<String, String> ids = new HashMap<>();
    /** By id, the keys whose values in the file were not taken. */
    private final Map<String, List<String>> declined = new HashMap<>();

    private final List<Loss> notes = new ArrayList<>();
    private final Map<Loss, UnaryOperator<Scene>> resolutions = new LinkedHashMap<>();
    private Scene scene;

    private ImportMerge(Scene scene, ImportedFile source, Scene file) {
        this.scene = scene;
        this.file = file;
        placement = ImportPlacement.of(scene, source);
    }

    /**
     * Merges a file into the scene, and records it among the scene's imports.
     *
     * @param source one of the scene's imports, or a new one with no parts
     * @param file what the importer has just made of it
     */
    public static Result merge(Scene scene, ImportedFile source, Scene file) {
        Instance holder = ImportedParts.instanceIn(scene, source);
        if (holder == null) {
            return new ImportMerge(
                            scene,
                            source,
                            file.instances().isEmpty() || file.prefabs().isEmpty() ? file : file.flattened())
                    .merge(source);
        }
        List<Result> inner = new ArrayList<>();
        Scene merged = ImportedParts.through(scene, holder, opened -> {
            inner.add(merge(opened, source, file));
            return inner.get(0).scene();
        });
        Map<Loss, UnaryOperator<Scene>> resolutions =
                new LinkedHashMap<>(inner.get(0).resolutions());
        resolutions.replaceAll((note, edit) -> now -> now.instances().has(holder.id())
                ? ImportedParts.through(now, now.instances().require(holder.id()), edit)
                : edit.apply(now));
        return new Result(merged, inner.get(0).ids(), inner.get(0).notes(), resolutions);
    }

    private Result merge(ImportedFile source) {
        int place = scene.imports().indexOf(source);
        List<Item> items = Stream.concat(file.groups().stream(), SceneItems.listed(file))
                .map(item -> Copies.independent(file, item))
                .toList();
        source.parts().forEach(this::match);
        // Deleting comes before the changes, to free ids and joints, and after them, as they may drop references.
        Set<String> untouched = untouchedAmongVanished();
        deleteUnused(untouched);
        IdAllocator free = new IdAllocator(scene);
        items.forEach(item -> ids.put(item.id(), chooseId(item, free)));
        apply(items, source.parts().isEmpty());
        deleteUnused(untouched);
        vanished.keySet().removeIf(scene.groups()::has);
        vanished.forEach((id, part) -> noteVanished(part, untouched.contains(id)));
        noteWhatIsNoItem();

        List<Part> parts = new ArrayList<>();
        items.stream()
                .filter(item -> known.containsKey(item.id()) || scene.find(idOf(item.id())) != null)
                .forEach(item -> parts.add(record(item)));
        List<String> present = parts.stream()
                .map(Part::id)
                .filter(id -> !id.isEmpty() && !scene.groups().has(id))
                .toList();
        vanished.values().stream()
                .filter(part -> file.find(part.name()) == null)
                .forEach(parts::add);
        List<ImportedFile> imports = new ArrayList<>(scene.imports());
        if (place < 0) {
            imports.add(source.withParts(parts));
        } else {
            imports.set(place, source.withParts(parts));
        }
        return new Result(scene.withImports(imports), present, notes, resolutions);
    }

    /** Sorts a part into known or vanished. A name that now stands for another kind of thing is a new thing's. */
    private void match(Part part) {
        Item ours = scene.find(part.id());
        Item theirs = file.find(part.name());
        Item baseline = part.baseline();
        if (ours != null) {
            ids.put(part.name(), part.id());
        }
        if (theirs != null && Stream.of(ours, baseline).allMatch(item -> item == null || isSameKind(item, theirs))) {
            known.put(part.name(), ours == null ? part.withId("") : part);
        } else if (ours != null) {
            vanished.put(part.id(), part);
        }
    }

    private static boolean isSameKind(Item a, Item b) {
        return a.getClass() == b.getClass();
    }

    private String chooseId(Item item, IdAllocator free) {
        Part part = known.get(item.id());
        if (part != null && !part.id().isEmpty()) {
            return part.id();
        }
        boolean sharedGroup =
                part == null && item instanceof ColliderGroup && scene.groups().has(item.id());
        return sharedGroup ? item.id() : free.fresh(item.id());
    }

    private String idOf(String name) {
        // A name with a slash may be that of a part of one of the file's instances.
        String holder = ids.containsKey(name) ? name : name.substring(0, Math.max(0, name.indexOf('/')));
        return holder.equals(name) || !file.instances().has(holder)
                ? ids.getOrDefault(name, name)
                : ids.getOrDefault(holder, holder) + name.substring(holder.length());
    }

    /** Things that have the file's names and frame, with the ids and at the places that they would have in the scene. */
    private Scene placed(List<Item> items) {
        Scene part = SceneItems.withAll(
                Scene.empty(),
                items.stream()
                        .map(item -> item instanceof ColliderGroup group
                                ? group.withStreamed(group.streamed() && scene.streaming() != null)
                                : Moves.carried(item, placement.motion()))
                        .toList());
        List<String> deletedGroups = file.groups().stream()
                .map(Item::id)
                .filter(name -> known.containsKey(name) && !scene.groups().has(idOf(name)))
                .toList();
        Scene withGroups = part.withGroups(file.groups());
        return References.renamed(
                GroupEdits.move(part, GroupEdits.withMembers(withGroups, deletedGroups), null), this::idOf);
    }

    private Set<String> untouchedAmongVanished() {
        List<Item> recorded = vanished.values().stream()
                .filter(part -> part.baseline() != null
                        && part.id().equals(part.baseline().id()))
                .map(this::baselineOf)
                .toList();
        Scene bases = placed(recorded);
        return Stream.concat(bases.groups().stream(), SceneItems.listed(bases))
                .filter(base -> {
                    Item ours = baselines.of(scene, require(scene, base.id()));
                    return isSameKind(base, ours)
                            && FieldMerge.differences(placement.filed(base), ours)
                                    .isEmpty();
                })
                .map(Item::id)
                .collect(Collectors.toSet());
    }

    /** Deletes the vanished things that the user has not changed, unless something that stays refers to them. */
    private void deleteUnused(Set<String> untouched) {
        Set<String> gone = new LinkedHashSet<>(vanished.keySet());
        gone.retainAll(untouched);
        if (gone.isEmpty()) {
            return;
        }
        List<Reference> references = References.in(scene, EnumSet.complementOf(EnumSet.of(Section.IMPORTS)));
        boolean shrunk = true;
        while (shrunk) {
            shrunk = false;
            for (Reference reference : references) {
                boolean goesToo = HELD_BY_ITEMS.contains(reference.section())
                        && gone.contains(reference.holder().name());
                shrunk |= !goesToo && gone.remove(reference.id());
            }
        }
        gone.forEach(id -> notes.add(new Loss(Loss.Kind.LOST, id, "deleted, since the file no longer has it")));
        vanished.keySet().removeAll(gone);
        scene = References.without(scene, gone).rest();
    }

    private void apply(List<Item> items, boolean first) {
        Scene theirs = placed(items);
        Scene bases = placed(known.values().stream().map(this::baselineOf).toList());
        List<ItemChange> changes = new ArrayList<>();
        for (Item item : items) {
            String id = idOf(item.id());
            Part part = known.get(item.id());
            if (part != null) {
                changes.addAll(update(part, require(bases, id), require(theirs, id)));
            } else if (scene.find(id) == null) {
                changes.add(new ItemChange(placement.filed(require(theirs, id)), List.of()));
            }
        }
        List<Item> results =
                changes.stream().map(change -> change.result(scene)).toList();
        if (!first) {
            // The user may have renamed or deleted the file's other layers and groups.
            Set<String> groups = results.stream().map(PartNames::groupOf).collect(Collectors.toSet());
            changes.removeIf(change -> change.item() instanceof ColliderGroup group
                    && change.keys().isEmpty()
                    && !groups.contains(group.id()));
        }
        scene = Copies.withLayers(scene, file, first ? file.layerNames() : Copies.layersOf(results));
        ItemChange.Applied applied = ItemChange.applyValid(scene, changes);
        scene = applied.scene();
        applied.refused().forEach(this::noteRefused);
    }

    /** The change, if any, that the file has for a thing which it gave before. */
    private List<ItemChange> update(Part part, Item base, Item theirs) {
        Item ours = scene.find(part.id());
        Item theirsDigested = baselines.of(file, theirs);
        if (base.equals(theirsDigested) && part.baseline() != null) {
            return List.of();
        }
        if (ours == null) {
            if (part.baseline() != null
                    && !FieldMerge.differences(base, theirsDigested).isEmpty()) {
                notes.add(new Loss(Loss.Kind.LOST, null, part.name() + " changed in the file, and stays deleted"));
            }
            return List.of();
        }
        Item oursDigested = baselines.of(scene, ours);
        FieldMerge merge = FieldMerge.of(base, oursDigested, theirsDigested);
        Set<String> conflicts = new LinkedHashSet<>(merge.conflicts());
        if (part.baseline() == null) {
            // There is no telling who changed a key other than the pose, so list each for which the file has a value.
            List<String> given =
                    FieldMerge.differences(theirs, ItemKind.of(theirs).table().blank());
            FieldMerge.differences(oursDigested, theirsDigested).stream()
                    .filter(key -> given.contains(key) && !merge.incoming().contains(key))
                    .filter(key -> !key.equals("position") && !key.equals("rotation"))
                    .forEach(conflicts::add);
        }
        if (!conflicts.isEmpty()) {
            noteConflict(part.name(), new ItemChange(theirs, List.copyOf(conflicts)));
        }
        return merge.incoming().isEmpty() ? List.of() : List.of(new ItemChange(theirs, merge.incoming()));
    }

    /** Its id is the part's name. */
    private Item baselineOf(Part part) {
        Item baseline = part.baseline();
        return baseline != null
                ? baseline.withId(part.name())
                : Baselines.guess(part, file, require(file, part.name()));
    }

    /** The part for the next import. */
    private Part record(Item item) {
        Part part = known.get(item.id());
        String id = part != null ? part.id() : idOf(item.id());
        Item baseline = baselines.of(file, item).withId(id);
        if (part != null) {
            baseline = FieldMerge.copy(declined.getOrDefault(id, List.of()), baselineOf(part), baseline)
                    .withId(part.baseline() != null ? part.baseline().id() : part.name());
        }
        Pose pose = Poses.of(file, item);
        return new Part(item.id(), id, pose.position(), Rotation.of(pose.rotation()), baseline);
    }

    private void decline(ItemChange change) {
        declined.computeIfAbsent(change.item().id(), id -> new ArrayList<>()).addAll(change.keys());
    }

    private void noteConflict(String name, ItemChange change) {
        decline(change);
        String id = change.item().id();
        Item baseline = baselines.of(file, require(file, name));
        Loss note = new Loss(Loss.Kind.ROUGH, id, "kept its " + spelledOut(change) + ", unlike the file's");
        notes.add(note);
        resolutions.put(note, now -> {
            if (!isSameKind(require(now, id), change.item())) {
                throw new Refusal("“" + id + "” is no longer the thing that was imported.");
            }
            Item taken = change.result(now);
            return Copies.withLayers(now.with(taken), file, Copies.layersOf(List.of(taken)))
                    .withImports(now.imports().stream()
                            .map(source -> Baselines.updated(source, id, change.keys(), baseline))
                            .toList());
        });
    }

    private void noteRefused(ItemChange change, Problem problem) {
        decline(change);
        String what = change.keys().isEmpty() ? "left out: " : "the file's " + spelledOut(change) + ": ";
        notes.add(new Loss(Loss.Kind.LOST, change.item().id(), what + EditGate.phrase(problem)));
    }

    private void noteVanished(Part part, boolean untouched) {
        String why = untouched ? "the scene refers to it" : "you changed it";
        String text = "kept, though the file no longer has it, since "
                + (part.baseline() == null ? "you may have changed it" : why);
        Loss note = new Loss(Loss.Kind.ROUGH, part.id(), text);
        notes.add(note);
        resolutions.put(note, now -> Deletion.of(now, List.of(part.id())).scene());
    }

    private static String spelledOut(ItemChange change) {
        return change.keys().stream().map(Words::ofKey).collect(Collectors.joining(", "));
    }

    private static Item require(Scene scene, String id) {
        Item item = scene.find(id);
        if (item == null) {
            throw new Refusal("The scene no longer has “" + id + "”.");
        }
        return item;
    }

    private void noteWhatIsNoItem() {
        boolean ownSettings =
                !file.settings().equals(Settings.defaults()) && !file.settings().equals(scene.settings());
        if (ownSettings
                || file.streaming() != null
                || !file.actions().isEmpty()
                || !file.checks().isEmpty()
                || !file.behaviours().isEmpty()) {
            notes.add(new Loss(
                    Loss.Kind.LOST,
                    null,
                    "the file's settings, streaming, actions, behaviours and checks, which only a new scene takes"));
        }
        file.matrix().entries().stream()
                .filter(cell -> scene.layerNames().containsAll(List.of(cell.a(), cell.b()))
                        && scene.matrix().get(cell.a(), cell.b()) != cell.response())
                .forEach(cell -> notes.add(new Loss(
                        Loss.Kind.ROUGH,
                        null,
                        "the layers " + cell.a() + " and " + cell.b() + " keep the scene's rule, not the file's")));
    }
}
