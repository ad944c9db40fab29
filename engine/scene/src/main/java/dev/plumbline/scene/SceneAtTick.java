package dev.plumbline.scene;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Writes into a scene what a frame says has become of it. */
final class SceneAtTick {
    private SceneAtTick() {}

    static Scene of(Scene document, Frame frame) {
        Scene scene = frame.ruleChanges().applyTo(document);
        if (!frame.removedJoints().isEmpty()) {
            scene = scene.withJoints(scene.joints().without(frame.removedJoints()));
        }
        Map<String, Body> bodies = new LinkedHashMap<>(frame.addedBodies());
        for (Frame.BodyState state : frame.bodies().values()) {
            Body body = frame.definition(document, state.id());
            if (body != null
                    && (body.type() != state.type()
                            || !body.layer().equals(state.layer())
                            || !sameLayers(body.mask(), state.mask()))) {
                bodies.put(
                        body.id(),
                        body.withType(state.type()).withLayer(state.layer()).withMask(state.mask()));
            }
        }
        if (!bodies.isEmpty()) {
            scene = scene.withBodies(scene.bodies().withAll(bodies.values()));
        }
        for (Frame.CharacterState state : frame.characters().values()) {
            SceneCharacter character = scene.characters().find(state.id());
            if (character != null
                    && !(character.layer().equals(state.layer()) && sameLayers(character.mask(), state.mask()))) {
                scene = scene.with(character.withLayer(state.layer()).withMask(state.mask()));
            }
        }
        List<SceneQuery> asked =
                frame.codeQueries().values().stream().map(CodeQuery::query).toList();
        return asked.isEmpty() ? scene : scene.withQueries(scene.queries().withAll(asked));
    }

    /** A frame lists a mask in the order of the scene's layers, and a file in any. */
    private static boolean sameLayers(@Nullable List<String> one, @Nullable List<String> other) {
        return (one == null || other == null)
                ? Objects.equals(one, other)
                : one.containsAll(other) && other.containsAll(one);
    }
}
