package dev.plumbline.scene.edit;

import dev.plumbline.scene.Action;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Instance;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.Streaming;
import dev.plumbline.scene.parent.Family;
import dev.plumbline.scene.reference.Reference.Holder;
import dev.plumbline.scene.reference.Reference.Section;
import dev.plumbline.scene.reference.Reference.Strength;
import dev.plumbline.scene.reference.References;
import dev.plumbline.scene.text.Words;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * A scene with something deleted, and nothing left that refers to it.
 *
 * @param consequences what else went or changed, one sentence for each kind
 */
public record Deletion(Scene scene, List<String> consequences) {
    private static final int NAMES_LISTED = 5;

    public Deletion {
        consequences = List.copyOf(consequences);
    }

    /** Deletes the things with these ids. A group takes its members along, and a parent its children. */
    public static Deletion of(Scene scene, Collection<String> ids) {
        Set<String> asked = Carried.withParts(scene, ids);
        Set<String> gone = References.withDependants(scene, ids);
        References.Pruned<Scene> pruned = References.without(ImportedParts.handedOn(scene, gone), ids);
        BiFunction<Section, Strength, List<String>> names =
                (section, strength) -> pruned.holders(section, strength).stream()
                        .map(Holder::name)
                        .filter(name ->
                                section == Section.ACTIONS || section == Section.CHECKS || !asked.contains(name))
                        .toList();
        List<String> members = gone.stream()
                .filter(id -> !asked.contains(id)
                        && !SceneItems.isPartOf(scene, id, gone)
                        && !isLooks(scene.bodies().find(id))
                        && !scene.joints().has(id)
                        && !scene.queries().has(id))
                .toList();
        List<String> checks = names.apply(Section.CHECKS, Strength.REQUIRED).stream()
                .map(name -> "“" + name + "”")
                .toList();
        List<String> consequences = new ArrayList<>();
        Set<String> children = new LinkedHashSet<>();
        new Family(scene).descendants(ids).forEach(child -> children.add(child.id()));
        tell(consequences, members.stream().filter(id -> !children.contains(id)).toList(), "member", "deleted");
        tell(consequences, members.stream().filter(children::contains).toList(), "attached body", "deleted");
        tell(consequences, names.apply(Section.JOINTS, Strength.REQUIRED), "joint", "deleted");
        tell(consequences, names.apply(Section.QUERIES, Strength.REQUIRED), "attached query", "deleted");
        tell(consequences, names.apply(Section.ACTIONS, Strength.REQUIRED), "action", "deleted");
        tell(consequences, checks, "check", "deleted");
        tell(
                consequences,
                names.apply(Section.BEHAVIOURS, Strength.OPTIONAL),
                "behaviour",
                "left with a setting cleared");
        tell(
                consequences,
                names.apply(Section.BEHAVIOURS, Strength.POSSIBLE),
                "behaviour",
                "left with a setting that may name what is deleted");
        List<String> unlinked = scene.instances().stream()
                .map(Instance::id)
                .filter(id -> !gone.contains(id) && !pruned.rest().instances().has(id))
                .toList();
        tell(consequences, unlinked, "instance", "unlinked, since only its prefab can lose a part");
        Streaming streaming = scene.streaming();
        if (streaming != null && pruned.rest().streaming() == null) {
            consequences.add("Streaming, which follows " + streaming.follow() + ", will be turned off.");
        }
        return new Deletion(pruned.rest(), consequences);
    }

    /** A model that rides on a body is that body's looks, so nobody need be asked whether it may go too. */
    private static boolean isLooks(@Nullable Body body) {
        return body != null && body.art() != null && body.parent() != null;
    }

    /** Deletes the action at this place in the list. One that adds a body takes along what refers to that body. */
    public static Deletion ofAction(Scene scene, int index) {
        List<Action> actions = new ArrayList<>(scene.actions());
        String target = actions.remove(index).effect().target();
        Scene rest = scene.withActions(actions);
        return Ids.isTaken(rest, target) ? new Deletion(rest, List.of()) : of(rest, List.of(target));
    }

    static void tell(List<String> consequences, List<String> names, String noun, String fate) {
        if (!names.isEmpty()) {
            consequences.add(Words.count(names.size(), noun) + " will be " + fate + ": "
                    + Words.some(names, NAMES_LISTED) + ".");
        }
    }
}
