package dev.plumbline.editor.run;

import dev.plumbline.debug.history.RenamedStates;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.edit.Ids;
import dev.plumbline.scene.field.ItemKind;
import dev.plumbline.scene.reference.LayerReferences;
import dev.plumbline.scene.reference.References;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** New names for ids and layers, by their old ones, to apply to what names things from outside the document. */
record Renames(Map<String, String> ids, Map<String, String> layers) {
    static final Renames NONE = new Renames(Map.of(), Map.of());

    /**
     * Finds the things that kept their place and all else but their name. It is read off the scenes, so that it holds for
     * whatever made the edit, a plugin's panel included.
     */
    static Renames between(Scene before, Scene after) {
        Map<String, String> ids = new HashMap<>();
        List<List<? extends Item>> old = itemsOf(before);
        List<List<? extends Item>> now = itemsOf(after);
        for (int kind = 0; kind < old.size(); kind++) {
            for (int i = 0;
                    old.get(kind).size() == now.get(kind).size()
                            && i < now.get(kind).size();
                    i++) {
                Item was = old.get(kind).get(i);
                Item is = now.get(kind).get(i);
                if (!was.id().equals(is.id())
                        && was.withId(is.id()).equals(is)
                        && !Ids.isTaken(after, was.id())
                        && !Ids.isTaken(before, is.id())) {
                    ids.put(was.id(), is.id());
                }
            }
        }
        // Parts follow their instance, though those that name each other differ by more than their ids.
        Map.copyOf(ids)
                .forEach((from, to) -> before.partsOf(from)
                        .forEach(part -> ids.put(part.id(), to + part.id().substring(from.length()))));
        Map<String, String> layers = new HashMap<>();
        List<String> were = before.layerNames();
        List<String> are = after.layerNames();
        for (int i = 0; were.size() == are.size() && i < are.size(); i++) {
            if (!are.contains(were.get(i)) && !were.contains(are.get(i))) {
                layers.put(were.get(i), are.get(i));
            }
        }
        return new Renames(ids, layers);
    }

    private static List<List<? extends Item>> itemsOf(Scene scene) {
        List<List<? extends Item>> lists = new ArrayList<>();
        ItemKind.ALL.forEach(kind -> lists.add(kind.items(scene)));
        lists.add(scene.addedBodies());
        return lists;
    }

    /** These, and then the later ones. A later one swaps its two names, so that no two things ever end with one name. */
    Renames then(Renames later) {
        return new Renames(swapped(ids, later.ids), swapped(layers, later.layers));
    }

    private static Map<String, String> swapped(Map<String, String> names, Map<String, String> swaps) {
        Map<String, String> result = new HashMap<>(names);
        swaps.forEach((from, to) -> {
            result.putIfAbsent(from, from);
            result.putIfAbsent(to, to);
            result.replaceAll((first, last) -> last.equals(from) ? to : last.equals(to) ? from : last);
        });
        result.entrySet().removeIf(entry -> entry.getKey().equals(entry.getValue()));
        return result;
    }

    String id(String id) {
        return ids.getOrDefault(id, id);
    }

    private String layer(String name) {
        return layers.getOrDefault(name, name);
    }

    /** The scene is for drawing and comparing. Its list of layers and its matrix keep the old names. */
    Scene apply(Scene scene) {
        return equals(NONE)
                ? scene
                : LayerReferences.map(
                        References.renamed(scene.flattened(), this::id),
                        this::layer,
                        names -> names.stream().map(this::layer).toList());
    }

    List<Action> apply(List<Action> actions) {
        return equals(NONE)
                ? actions
                : apply(Scene.empty().withActions(actions)).actions();
    }

    List<Action.Effect> applyToEffects(List<Action.Effect> effects) {
        return apply(effects.stream().map(effect -> Action.at(1, effect)).toList()).stream()
                .map(Action::effect)
                .toList();
    }

    /** The parts of a frame that are drawn for a ghost and compared. */
    Frame apply(Frame frame) {
        if (equals(NONE)) {
            return frame;
        }
        Frame.Builder renamed = Frame.builder(frame.tick(), frame.hash());
        frame.bodies().values().forEach(body -> renamed.body(RenamedStates.body(body, this::id, this::layer)));
        frame.removedBodies().forEach(id -> renamed.removedBody(id(id)));
        frame.loadedGroups().forEach(id -> renamed.loadedGroup(id(id)));
        frame.addedBodies().values().forEach(body -> renamed.addedBody(body.withId(id(body.id()))));
        frame.characters()
                .values()
                .forEach(one -> renamed.character(RenamedStates.character(one, id(one.id()), this::id)));
        frame.events()
                .forEach(event -> renamed.event(new Frame.Event(
                        event.kind(),
                        id(event.a()),
                        id(event.b()),
                        event.meeting(),
                        event.points(),
                        event.normal(),
                        event.depth(),
                        event.impulse(),
                        event.cause(),
                        event.arrival())));
        frame.queries().values().forEach(query -> renamed.query(apply(query, frame)));
        frame.joints().values().forEach(joint -> renamed.joint(RenamedStates.joint(joint, this::id)));
        frame.removedJoints().forEach(id -> renamed.removedJoint(id(id)));
        return renamed.build();
    }

    private Frame.QueryResult apply(Frame.QueryResult query, Frame frame) {
        // A behaviour's query is named "behaviour/query".
        int slash = frame.codeQueries().containsKey(query.id()) ? query.id().indexOf('/') : -1;
        return RenamedStates.query(
                query,
                slash < 0
                        ? id(query.id())
                        : id(query.id().substring(0, slash)) + query.id().substring(slash),
                this::id);
    }
}
