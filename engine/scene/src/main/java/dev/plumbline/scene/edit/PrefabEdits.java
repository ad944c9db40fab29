package dev.plumbline.scene.edit;

import dev.plumbline.core.Bounds;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Instance;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.PartOverride;
import dev.plumbline.scene.Prefab;
import dev.plumbline.scene.Rounding;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.field.PartKind;
import dev.plumbline.scene.geometry.Leaves;
import dev.plumbline.scene.parent.Parents;
import dev.plumbline.scene.prefab.Expander;
import dev.plumbline.scene.prefab.Flattening;
import dev.plumbline.scene.prefab.PartNames;
import dev.plumbline.scene.prefab.Placement;
import dev.plumbline.scene.reference.References;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Makes, unlinks, replaces, renames and deletes prefabs. {@link PrefabContents} changes what one holds. */
public final class PrefabEdits {
    private PrefabEdits() {}

    /**
     * Puts one instance of a new prefab in place of these things, with what rides on them and the joints and queries among
     * them. Whatever named one of them names the part. The prefab's origin is the pose of the one body that carries all the
     * rest, or else the middle of their underside.
     *
     * @throws Refusal if the name is taken, or something cannot be in a prefab
     */
    public static EditResult make(Scene scene, Collection<String> ids, String name) {
        Ids.requireFree(name, scene.prefabs().containsKey(name));
        List<Item> items = contents(scene, ids);
        Set<String> inside = SceneItems.idsWithParts(scene, items);
        Scene rest = scene.withOwn(PartKind.without(scene.own(), inside));
        Instance instance = grouped(
                atOrigin(scene, items, Instance.of(new IdAllocator(rest).freshInstance(name), name)), scene, items);
        Placement back = expander(scene).placement(instance).inverse();
        List<Item> local = items.stream()
                .map(item -> PartNames.inGroup(back.apply(item), null))
                .toList();
        Prefab prefab = Parents.toFile(scene.withOwn(PartKind.withAll(Prefab.EMPTY, local)))
                .own();
        Scene renamed = References.renamed(rest, id -> inside.contains(id) ? instance.id() + "/" + id : id);
        return new EditResult(renamed.withPrefab(name, prefab).with(instance), List.of(instance.id()));
    }

    /** A joint or a query that also names something else stays in the scene, where it can. */
    private static List<Item> contents(Scene scene, Collection<String> ids) {
        List<Item> items = Copies.withDependants(scene, ids);
        Set<String> inside = SceneItems.idsWithParts(scene, items);
        List<Item> kept = new ArrayList<>();
        for (Item item : items) {
            Instance owner = scene.instanceOf(item.id());
            if (!PartKind.holds(item)) {
                throw new Refusal("“" + item.id() + "” is a character, which a prefab cannot hold.");
            } else if (owner != null) {
                throw new Refusal("“" + item.id() + "” is a part of “" + owner.id()
                        + "”. Select the whole instance, or unlink it first.");
            } else if (inside.containsAll(PartNames.references(item))) {
                kept.add(item);
            } else if (item instanceof Body body) {
                throw new Refusal("“" + body.id() + "” rides on “" + body.parent() + "”. Select that too.");
            }
        }
        if (kept.isEmpty()) {
            throw new Refusal("Select the bodies, markers or instances that the prefab is to hold.");
        }
        // The order of bodies settles ties, so they keep the scene's and not the selection's.
        Set<Item> chosen = new HashSet<>(kept);
        return scene.own().items().filter(chosen::contains).toList();
    }

    private static Instance atOrigin(Scene scene, List<Item> items, Instance instance) {
        List<Item> roots = items.stream()
                .filter(item -> item instanceof Instance || (item instanceof Body body && body.parent() == null))
                .toList();
        if (roots.size() == 1 && roots.get(0) instanceof Body body) {
            return instance.withPosition(body.startPosition()).withRotation(body.startRotation());
        }
        Bounds box = SceneItems.withParts(scene, items).stream()
                .filter(item -> item instanceof Body)
                .map(body -> Leaves.inWorld(scene, (Body) body).bounds())
                .reduce(Bounds::union)
                .orElseGet(() -> Bounds.around(items.stream()
                        .map(item -> Poses.of(scene, item).position())
                        .toList()));
        Vec3 underside = box.centre().with(1, box.min().y());
        return instance.withPosition(Rounding.toDecimals(underside, 3));
    }

    /** A prefab is in no group, or all its instances would load together. This one's parts stay in theirs. */
    private static Instance grouped(Instance instance, Scene scene, List<Item> items) {
        List<Item> members = items.stream().filter(PartNames::canHaveGroup).toList();
        String first = members.isEmpty() ? null : PartNames.groupOf(members.get(0));
        if (members.stream().allMatch(item -> Objects.equals(PartNames.groupOf(item), first))) {
            return instance.withGroup(first);
        }
        Map<String, PartOverride> overrides = new LinkedHashMap<>();
        for (Item item : members) {
            Item parent = item instanceof Body body ? Parents.of(scene, body) : null;
            if (PartNames.groupOf(item) != null && (parent == null || PartNames.groupOf(parent) == null)) {
                overrides.put(item.id(), new PartOverride(List.of("group"), item));
            }
        }
        return instance.withOverrides(overrides);
    }

    /**
     * Makes the parts of these instances, and of those that these parts are of, the scene's own, with the same ids. Nested
     * instances stay linked to their own prefabs. An instance's game data is kept on a marker that takes its id.
     */
    public static EditResult unlink(Scene scene, Collection<String> ids) {
        Expander expander = expander(scene);
        List<Instance> instances = instances(scene, ids);
        List<Item> freed = new ArrayList<>();
        for (Instance instance : instances) {
            freed.addAll(expander.open(instance));
            if (instance.properties() != null) {
                freed.add(Flattening.marker(instance));
            }
        }
        Prefab rest =
                PartKind.without(scene.own(), instances.stream().map(Item::id).toList());
        return new EditResult(
                scene.withOwn(PartKind.withAll(rest, freed)),
                freed.stream().map(Item::id).toList());
    }

    /** Makes these instances of another prefab. Overrides and references stay where that has a part of the same id. */
    public static Deletion replace(Scene scene, Collection<String> ids, String prefab) {
        require(scene, prefab);
        List<Instance> replaced = instances(scene, ids).stream()
                .map(instance -> instance.withPrefab(prefab))
                .toList();
        return LostParts.pruned(scene, scene.withInstances(scene.instances().withAll(replaced)));
    }

    public static Scene rename(Scene scene, String from, String to) {
        require(scene, from);
        if (from.equals(to)) {
            return scene;
        }
        Ids.requireFree(to, scene.prefabs().containsKey(to));
        Scene repointed = repointed(scene, from, to);
        Map<String, Prefab> prefabs = new LinkedHashMap<>();
        repointed.prefabs().forEach((name, prefab) -> prefabs.put(name.equals(from) ? to : name, prefab));
        return PrefabImports.renamed(repointed.withPrefabs(prefabs), from, to);
    }

    /** Deletes a prefab with all its instances, those in other prefabs included. */
    public static Deletion delete(Scene scene, String name) {
        require(scene, name);
        List<String> placed = instancesOf(scene.own(), name);
        Deletion deletion = Deletion.of(scene, placed);
        Map<String, Prefab> prefabs = new LinkedHashMap<>(deletion.scene().prefabs());
        prefabs.remove(name);
        List<String> holders = prefabs.keySet().stream()
                .filter(holder -> !instancesOf(require(scene, holder), name).isEmpty())
                .toList();
        prefabs.replaceAll((holder, prefab) -> PartKind.without(prefab, instancesOf(prefab, name)));
        Deletion pruned = LostParts.pruned(deletion.scene(), deletion.scene().withPrefabs(prefabs));
        List<String> consequences = new ArrayList<>();
        Deletion.tell(consequences, placed, "instance", "deleted");
        Deletion.tell(consequences, holders, "other prefab", "left without it");
        consequences.addAll(deletion.consequences());
        consequences.addAll(pruned.consequences());
        return new Deletion(PrefabImports.renamed(pruned.scene(), name, ""), consequences);
    }

    /** These prefabs and all that they hold, each after those that it holds. */
    static List<String> withNested(Scene scene, Collection<String> names) {
        Map<String, Prefab> needed = reached(scene.prefabs(), names.stream());
        return expander(scene).sizes().innermostFirst().stream()
                .filter(needed::containsKey)
                .toList();
    }

    /** These prefabs and all that they hold, in no order that matters. It costs what it finds. */
    static Map<String, Prefab> reached(Map<String, Prefab> all, Stream<String> names) {
        Map<String, Prefab> found = new LinkedHashMap<>();
        Deque<String> waiting = new ArrayDeque<>(names.toList());
        while (!waiting.isEmpty()) {
            String name = waiting.pop();
            Prefab prefab = all.get(name);
            if (prefab != null && found.put(name, prefab) == null) {
                prefab.instances().forEach(nested -> waiting.add(nested.prefab()));
            }
        }
        return found;
    }

    static Prefab require(Scene scene, String name) {
        Prefab prefab = scene.prefabs().get(name);
        if (prefab == null) {
            throw new Refusal("The scene has no prefab “" + name + "”.");
        }
        return prefab;
    }

    static Expander expander(Scene scene) {
        return new Expander(scene.prefabs(), scene.shapes());
    }

    /** Gives each instance that a prefab lists the prefab that the function says. */
    static Prefab repointed(Prefab holder, UnaryOperator<String> names) {
        return holder.withInstances(holder.instances().map(each -> each.withPrefab(names.apply(each.prefab()))));
    }

    private static Scene repointed(Scene scene, String from, String to) {
        UnaryOperator<String> names = References.replacing(from, to);
        Map<String, Prefab> prefabs = new LinkedHashMap<>(scene.prefabs());
        prefabs.replaceAll((name, prefab) -> repointed(prefab, names));
        return scene.withPrefabs(prefabs).withOwn(repointed(scene.own(), names));
    }

    private static List<String> instancesOf(Prefab holder, String prefab) {
        return holder.instances().stream()
                .filter(instance -> instance.prefab().equals(prefab))
                .map(Item::id)
                .toList();
    }

    /** The instances among these ids, and those of the parts among them. */
    private static List<Instance> instances(Scene scene, Collection<String> ids) {
        List<Instance> found = SceneItems.instances(scene, ids);
        if (found.isEmpty()) {
            throw new Refusal("Select an instance of a prefab.");
        }
        return found;
    }
}
