package dev.plumbline.scene.edit;

import dev.plumbline.scene.Action;
import dev.plumbline.scene.ColliderGroup;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.Streaming;
import dev.plumbline.scene.prefab.PartNames;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Edits of collider groups. Only bodies and markers can be in one. */
public final class GroupEdits {
    /** In metres. */
    private static final double FIRST_STREAMING_RADIUS = 30;

    private GroupEdits() {}

    /** The ids, with each group's followed by those of its members. */
    public static Set<String> withMembers(Scene scene, Collection<String> ids) {
        Set<String> all = new LinkedHashSet<>(ids);
        if (ids.stream().anyMatch(scene.groups()::has)) {
            Stream.of(scene.bodies(), scene.markers(), scene.instances())
                    .<Item>flatMap(items -> items.stream().map(Item.class::cast))
                    .filter(item -> PartNames.groupOf(item) != null && all.contains(PartNames.groupOf(item)))
                    .forEach(item -> all.add(item.id()));
        }
        return all;
    }

    /** Makes a group with a free id, and moves the bodies and markers among {@code members} into it. */
    public static Scene create(Scene scene, String id, Collection<String> members) {
        Ids.requireFree(id, Ids.isTaken(scene, id));
        return move(scene.with(ColliderGroup.of(id)), members, id);
    }

    /** Moves the bodies, markers and instances among {@code ids} into a group, or out of any with null. */
    public static Scene move(Scene scene, Collection<String> ids, @Nullable String group) {
        Set<String> given = new LinkedHashSet<>(ids);
        return SceneItems.withAll(
                scene,
                ids.stream()
                        .filter(id -> !SceneItems.isPartOf(scene, id, given))
                        .flatMap(id -> Stream.ofNullable(scene.find(id)))
                        .map(item -> PartNames.inGroup(item, group))
                        .toList());
    }

    /** Deletes a group and keeps its members. */
    public static Deletion dissolve(Scene scene, String group) {
        Scene ungrouped = Ids.mapItems(
                scene, item -> group.equals(PartNames.groupOf(item)) ? PartNames.inGroup(item, null) : item);
        return Deletion.of(ungrouped, List.of(group));
    }

    /**
     * Marks a group as streamed or not. A scene with no streaming yet gets one, which follows its first character, or
     * else its first body that is in no group.
     *
     * @throws Refusal if actions load or unload the group, or there is nothing to follow
     */
    public static Scene setStreamed(Scene scene, String group, boolean streamed) {
        Scene marked = scene.with(scene.groups().require(group).withStreamed(streamed));
        if (!streamed) {
            return marked;
        }
        for (Action action : scene.actions()) {
            if (action.effect().target().equals(group)) {
                throw new Refusal("The action at tick " + action.tick() + " loads or unloads “" + group
                        + "”. Delete it before the group is streamed.");
            }
        }
        return scene.streaming() == null ? marked.withStreaming(firstStreaming(scene)) : marked;
    }

    public static Streaming firstStreaming(Scene scene) {
        return Stream.<Item>concat(
                        scene.characters().stream(),
                        scene.bodies().stream().filter(body -> body.group() == null && !body.reference()))
                .findFirst()
                .map(item -> new Streaming(item.id(), FIRST_STREAMING_RADIUS))
                .orElseThrow(() -> new Refusal("Streaming follows a character or a body in no group. Add one first."));
    }
}
