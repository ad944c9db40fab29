package dev.plumbline.scene.edit;

import dev.plumbline.scene.Instance;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Items;
import dev.plumbline.scene.Prefab;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.field.PartKind;
import dev.plumbline.scene.prefab.PartNames;
import dev.plumbline.scene.reference.References;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * A prefab that is being edited where one of its instances stands. The user sees a working scene, in which that instance's
 * parts are ordinary items with their usual ids, so that every tool works on them. Each edit of the working scene is stored as
 * an edit of the prefab, and whatever it adds becomes a part.
 *
 * @param instance the id of the instance
 */
public record InPlace(String instance) {
    /**
     * The document after an edit.
     *
     * @param ids the ids that the edit's selection has in it
     * @param consequences what went from the rest of the scene because the prefab lost a part
     */
    public record Stored(Scene scene, List<String> ids, List<String> consequences) {}

    /** Whether the document still has the instance. */
    public boolean isIn(Scene document) {
        return document.instances().has(instance);
    }

    /** Whether an id of the working scene is that of a part. */
    public boolean holds(String id) {
        return id.startsWith(instance + "/");
    }

    /** The working scene. It shows the prefab as it is, without the instance's overrides. */
    public Scene shown(Scene document) {
        Instance plain =
                document.instances().require(instance).withOverrides(Map.of()).withProperties(null);
        return PrefabEdits.unlink(document.with(plain), List.of(instance)).scene();
    }

    /**
     * Stores an edit of the working scene.
     *
     * @throws Refusal if the edit removed or renamed something outside the prefab, or a part names something outside
     */
    public Stored stored(Scene document, EditResult edit) {
        Scene edited = edit.scene();
        Prefab outside = PartKind.without(document.own(), List.of(instance));
        Item lost = outside.items()
                .filter(item -> edited.own().find(item.id()) == null)
                .findFirst()
                .orElse(null);
        if (lost != null) {
            throw new Refusal(lost.id() + " is not in the prefab. Finish editing that first.");
        }
        Instance opened = document.instances().require(instance);
        if (!Objects.equals(
                edited.prefabs().get(opened.prefab()), document.prefabs().get(opened.prefab()))) {
            throw new Refusal("The prefab " + opened.prefab() + " is being edited. Finish that first.");
        }
        Map<String, String> ids = new LinkedHashMap<>();
        IdAllocator free = new IdAllocator(id -> Ids.isTaken(edited, id));
        edited.own()
                .items()
                .map(Item::id)
                .filter(id -> outside.find(id) == null)
                .forEach(id -> ids.put(id, holds(id) ? id : free.fresh(instance + "/" + id)));
        boolean named = ids.entrySet().stream().allMatch(entry -> entry.getKey().equals(entry.getValue()));
        Scene working = named ? edited : References.renamed(edited, id -> ids.getOrDefault(id, id));
        Set<String> parts = new HashSet<>(ids.values());
        List<Item> local = working.own()
                .items()
                .filter(item -> parts.contains(item.id()))
                .map(item -> local(item, opened))
                .toList();
        if (local.isEmpty()) {
            throw new Refusal("A prefab needs at least one part.");
        }
        Scene linked =
                working.withOwn(PartKind.without(working.own(), parts).withInstances(relinked(document, working)));
        Scene inner = PrefabContents.openAt(linked, instance).withOwn(PartKind.withAll(Prefab.EMPTY, local));
        Deletion closed = PrefabContents.closeAt(linked, instance, inner);
        return new Stored(
                closed.scene(),
                edit.ids().stream().map(id -> ids.getOrDefault(id, id)).toList(),
                closed.consequences());
    }

    /** The document's instances as the edit left them, with the opened one back in its place. */
    private Items<Instance> relinked(Scene document, Scene working) {
        return document.instances()
                .map(each ->
                        each.id().equals(instance) ? each : working.instances().require(each.id()));
    }

    private Item local(Item part, Instance opened) {
        boolean inherited = Objects.equals(PartNames.groupOf(part), opened.group());
        return PartNames.map(inherited ? PartNames.inGroup(part, null) : part, id -> {
            if (!holds(id)) {
                throw new Refusal("A part of a prefab cannot refer to " + id + ", which is outside it.");
            }
            return id.substring(instance.length() + 1);
        });
    }
}
