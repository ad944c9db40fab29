package dev.plumbline.inspectors.properties;

import dev.plumbline.scene.Body;
import dev.plumbline.scene.ColliderGroup;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneCharacter;
import dev.plumbline.scene.SceneQuery;
import dev.plumbline.scene.edit.Poses;
import dev.plumbline.scene.edit.SceneItems;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The things of a recording as they stand at a tick, for fields that only show. */
final class RecordedItems {
    private RecordedItems() {}

    /** The scene of a frame, with these things where the frame has them, and without those that are not in the world. */
    static Scene posed(Scene scene, Frame frame, Collection<String> ids) {
        List<Item> posed = new ArrayList<>();
        List<String> absent = new ArrayList<>();
        for (String id : ids) {
            Item item = scene.find(id);
            Item now = item == null ? null : posed(item, frame);
            if (now != null) {
                posed.add(now);
            } else {
                absent.add(id);
            }
        }
        Scene rest = absent.isEmpty() ? scene : scene.without(absent);
        return SceneItems.withAll(rest, posed).withActions(List.of());
    }

    private static @Nullable Item posed(Item item, Frame frame) {
        if (item instanceof Body body && !body.reference()) {
            Frame.BodyState state = frame.stateOf(body);
            return state == null
                    ? null
                    : body.withPosition(state.position())
                            .withRotation(Poses.rotation(state.rotation()))
                            .withVelocity(state.velocity())
                            .withAngularVelocity(state.angularVelocity());
        } else if (item instanceof SceneCharacter character) {
            Frame.CharacterState state = frame.characters().get(character.id());
            return state == null
                    ? null
                    : character
                            .withPosition(state.position())
                            .withRotation(Poses.rotation(state.rotation()))
                            .withHeight(state.height());
        } else if (item instanceof ColliderGroup group) {
            return group.withLoaded(frame.loadedGroups().contains(group.id()));
        }
        return item instanceof SceneQuery && !frame.queries().containsKey(item.id()) ? null : item;
    }
}
