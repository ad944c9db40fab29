package dev.plumbline.scene.edit;

import dev.plumbline.scene.ImportedFile;
import dev.plumbline.scene.Instance;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Items;
import dev.plumbline.scene.Prefab;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.field.PartKind;
import dev.plumbline.scene.prefab.Expander;
import dev.plumbline.scene.prefab.PartNames;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Imported things that have since been made into a prefab. The import's record names the parts of one instance. Importing
 * again changes the prefab through that instance, and so reaches all the others.
 */
final class ImportedParts {
    private ImportedParts() {}

    /** An instance whose parts the record names, or null. */
    static @Nullable Instance instanceIn(Scene scene, ImportedFile source) {
        return source.parts().stream()
                .flatMap(part -> Stream.ofNullable(scene.instanceOf(part.id())))
                .findFirst()
                .orElse(null);
    }

    /**
     * Makes an edit in which the items of the instance's prefab stand in the scene, under the ids of its parts, and then
     * puts them back. The instance's scale and overrides are the user's own, so the edit does not see them.
     */
    static Scene through(Scene scene, Instance instance, UnaryOperator<Scene> edit) {
        Instance plain = instance.withOverrides(Map.of())
                .withScale(1)
                .withProperties(null)
                .withGroup(null);
        Scene edited = edit.apply(
                PrefabEdits.unlink(scene.with(plain), List.of(plain.id())).scene());
        String prefix = plain.id() + "/";
        List<Item> inside = edited.own()
                .items()
                .filter(item -> item.id().startsWith(prefix) && scene.own().find(item.id()) == null)
                .toList();
        Prefab rest =
                PartKind.without(edited.own(), inside.stream().map(Item::id).toList());
        List<Instance> instances = new ArrayList<>(rest.instances());
        instances.add(Math.min(instances.size(), scene.instances().positionOf(plain.id())), plain);
        Scene relinked = edited.withOwn(rest.withInstances(Items.of(instances)));
        List<Item> contents = inside.stream()
                .map(item -> PartNames.map(item, id -> id.startsWith(prefix) ? id.substring(prefix.length()) : id))
                .toList();
        Scene opened = PrefabContents.open(relinked, plain.prefab()).withOwn(PartKind.withAll(Prefab.EMPTY, contents));
        Scene closed = PrefabContents.closeAt(relinked, plain.id(), opened).scene();
        return LostParts.pruned(closed, closed.with(instance)).scene();
    }

    /** Before instances are deleted, moves the records that name their parts to other instances of the same prefabs. */
    static Scene handedOn(Scene scene, Set<String> gone) {
        if (scene.instances().isEmpty()) {
            return scene;
        }
        return scene.withImports(scene.imports().stream()
                .map(source -> source.withParts(source.parts().stream()
                        .map(part -> part.withId(heir(scene, part.id(), gone)))
                        .toList()))
                .toList());
    }

    private static String heir(Scene scene, String id, Set<String> gone) {
        Instance owner = scene.instanceOf(id);
        if (owner == null || !gone.contains(owner.id())) {
            return id;
        }
        return scene.instances().stream()
                .filter(other -> other.prefab().equals(owner.prefab()) && !gone.contains(other.id()))
                .map(other -> other.id() + "/" + Expander.pathIn(owner, id))
                .findFirst()
                .orElse(id);
    }
}
