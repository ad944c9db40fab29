package dev.plumbline.scene.condition;

import dev.plumbline.scene.Body;
import dev.plumbline.scene.CodeQuery;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneQuery;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A tick as conditions read it. Conditions that share one share its index of the events. For one thread. */
public final class TickView {
    /** Building the index costs about as much as reading the events this many times. */
    private static final int SCANS_BEFORE_INDEXING = 8;

    final Scene scene;
    final Frame frame;
    private final Map<String, List<Frame.Event>> eventsById = new HashMap<>();
    private int scans;

    public TickView(Scene scene, Frame frame) {
        this.scene = scene;
        this.frame = frame;
    }

    /** Some of the events, among them all that are between the two. */
    List<Frame.Event> eventsNear(Subject a, Subject b) {
        List<Frame.Event> ofA = eventsNear(a);
        List<Frame.Event> ofB = eventsNear(b);
        return ofA.size() <= ofB.size() ? ofA : ofB;
    }

    private List<Frame.Event> eventsNear(Subject subject) {
        if (subject.isPattern() || scans++ < SCANS_BEFORE_INDEXING) {
            return frame.events();
        } else if (eventsById.isEmpty()) {
            for (Frame.Event event : frame.events()) {
                eventsById.computeIfAbsent(event.a(), id -> new ArrayList<>(2)).add(event);
                eventsById.computeIfAbsent(event.b(), id -> new ArrayList<>(2)).add(event);
            }
        }
        return eventsById.getOrDefault(subject.id(), List.of());
    }

    /** That of a body or a character, even one that has just left the world. Null for anything else. */
    public @Nullable String layerOf(String id) {
        Frame.CharacterState character = frame.characters().get(id);
        if (character != null) {
            return character.layer();
        }
        Frame.BodyState state = frame.bodies().get(id);
        Body body = frame.definition(scene, id);
        return state != null ? state.layer() : body != null ? body.layer() : null;
    }

    @Nullable
    String layerOfQuery(String id) {
        CodeQuery asked = frame.codeQueries().get(id);
        SceneQuery query = asked != null ? asked.query() : scene.queries().find(id);
        return query == null ? null : query.layer();
    }

    /** The state of a body, static or not, or null if it is not in the world. */
    Frame.@Nullable BodyState stateOf(String id) {
        return frame.stateOf(scene, id);
    }
}
