package dev.plumbline.inspectors.edit;

import dev.plumbline.scene.Action;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Check;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneBehaviour;
import dev.plumbline.scene.SceneQuery;
import dev.plumbline.scene.Streaming;
import dev.plumbline.scene.script.References;
import dev.plumbline.scene.text.Words;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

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

    /** Deletes the things with these ids. A group takes its members along. */
    public static Deletion of(Scene scene, Collection<String> ids) {
        List<String> consequences = new ArrayList<>();
        Set<String> asked = new LinkedHashSet<>(ids);
        Set<String> gone = GroupEdits.withMembers(scene, asked);
        Ids.addedBodies(scene).stream()
                .filter(body -> asked.contains(body.group()))
                .map(Body::id)
                .forEach(gone::add);
        tell(consequences, gone.stream().filter(id -> !asked.contains(id)).toList(), "member", "deleted");

        List<String> joints = scene.joints().stream()
                .filter(joint -> !gone.contains(joint.id()) && (gone.contains(joint.a()) || gone.contains(joint.b())))
                .map(Joint::id)
                .toList();
        tell(consequences, joints, "joint", "deleted");
        List<String> queries = scene.queries().stream()
                .filter(query -> !gone.contains(query.id()) && gone.contains(query.attach()))
                .map(SceneQuery::id)
                .toList();
        tell(consequences, queries, "attached query", "deleted");
        gone.addAll(joints);
        gone.addAll(queries);

        List<Action> kept = new ArrayList<>();
        List<String> dropped = new ArrayList<>();
        for (Action action : scene.actions()) {
            if (gone.contains(action.effect().target())) {
                dropped.add("tick " + action.tick());
            } else {
                kept.add(action);
            }
        }
        tell(consequences, dropped, "action", "deleted");

        Map<Boolean, List<Check>> checks = scene.checks().stream()
                .collect(Collectors.partitioningBy(check -> check.ids().stream().anyMatch(gone::contains)));
        tell(
                consequences,
                checks.getOrDefault(true, List.of()).stream()
                        .map(check -> "“" + check.name() + "”")
                        .toList(),
                "check",
                "deleted");

        Scene rest = scene.without(gone).withActions(kept).withChecks(checks.getOrDefault(false, List.of()));
        rest = rest.withQueries(rest.queries()
                .map(query -> query.withIgnore(
                        query.ignore().stream().filter(id -> !gone.contains(id)).toList())));
        Scene unnamed = References.withIds(rest, id -> gone.contains(id) ? "" : id);
        List<String> behaviours = unnamed.behaviours().changesSince(rest.behaviours()).changed().stream()
                .map(SceneBehaviour::id)
                .toList();
        tell(consequences, behaviours, "behaviour", "left with a setting cleared");
        rest = unnamed.withImports(
                scene.imports().stream().map(file -> file.without(gone)).toList());
        Streaming streaming = scene.streaming();
        if (streaming != null && gone.contains(streaming.follow())) {
            consequences.add("Streaming, which follows " + streaming.follow() + ", will be turned off.");
            rest = withoutStreaming(rest);
        }
        return new Deletion(rest, consequences);
    }

    /** Deletes the action at this place in the list. One that adds a body takes along what refers to that body. */
    public static Deletion ofAction(Scene scene, int index) {
        List<Action> actions = new ArrayList<>(scene.actions());
        String target = actions.remove(index).effect().target();
        Scene rest = scene.withActions(actions);
        return Ids.isTaken(rest, target) ? new Deletion(rest, List.of()) : of(rest, List.of(target));
    }

    /** With no streaming, no group is streamed. */
    public static Scene withoutStreaming(Scene scene) {
        return scene.withStreaming(null).withGroups(scene.groups().map(group -> group.withStreamed(false)));
    }

    static void tell(List<String> consequences, List<String> names, String noun, String fate) {
        if (!names.isEmpty()) {
            consequences.add(Words.count(names.size(), noun) + " will be " + fate + ": "
                    + Words.some(names, NAMES_LISTED) + ".");
        }
    }
}
