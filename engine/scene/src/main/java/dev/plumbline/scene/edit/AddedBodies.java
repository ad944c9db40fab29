package dev.plumbline.scene.edit;

import dev.plumbline.scene.Action;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Items;
import dev.plumbline.scene.Scene;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Edits the bodies that a scene's actions add, as a game's are in the scene that repeats it. */
public final class AddedBodies {
    private AddedBodies() {}

    /** Those with these ids. A body that the scene itself has is none, though an action may add it again. */
    public static List<Body> among(Scene scene, Collection<String> ids) {
        Set<String> wanted = ids.stream().filter(id -> scene.find(id) == null).collect(Collectors.toSet());
        return wanted.isEmpty()
                ? List.of()
                : scene.addedBodies().stream()
                        .filter(body -> wanted.remove(body.id()))
                        .toList();
    }

    /** Puts each body where its id is defined: among the scene's own, or else in the action that adds it. */
    public static Scene withAll(Scene scene, List<Body> bodies) {
        Map<Boolean, List<Body>> placed = bodies.stream()
                .collect(Collectors.partitioningBy(body -> scene.bodies().has(body.id())));
        Scene edited = scene.withBodies(scene.bodies().withAll(placed.getOrDefault(true, List.of())));
        Items<Body> added = Items.of(placed.getOrDefault(false, List.of()));
        return added.isEmpty()
                ? edited
                : edited.withActions(scene.actions().stream()
                        .map(action -> action.effect() instanceof Action.Add add && added.has(add.target())
                                ? action.withEffect(new Action.Add(added.require(add.target())))
                                : action)
                        .toList());
    }

    /** Makes an edit that knows only a scene's own bodies, as if the added ones among these ids were such. */
    public static Scene edited(Scene scene, Collection<String> ids, UnaryOperator<Scene> edit) {
        List<Body> added = among(scene, ids);
        Set<String> lent = added.stream().map(Body::id).collect(Collectors.toSet());
        Scene whole = edit.apply(scene.withBodies(scene.bodies().withAll(added)));
        Map<Boolean, List<Body>> parts =
                whole.bodies().stream().collect(Collectors.partitioningBy(body -> lent.contains(body.id())));
        return withAll(
                whole.withBodies(Items.of(parts.getOrDefault(false, List.of()))), parts.getOrDefault(true, List.of()));
    }
}
