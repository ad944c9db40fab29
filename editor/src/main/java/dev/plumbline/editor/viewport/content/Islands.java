package dev.plumbline.editor.viewport.content;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.EventKind;
import dev.plumbline.core.internal.algorithm.UnionFind;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Scene;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Sorts the dynamic bodies of a frame into sets that contacts and joints connect. Other bodies connect nothing. */
final class Islands {
    private final Map<String, Integer> numbers = new HashMap<>();
    private final int[] parents;

    Islands(Scene scene, Frame frame) {
        frame.bodies().values().stream()
                .filter(body -> body.type() == BodyType.DYNAMIC)
                .forEach(body -> numbers.put(body.id(), numbers.size()));
        parents = UnionFind.apart(numbers.size());
        scene.joints().stream().filter(frame::holds).forEach(joint -> join(joint.a(), joint.b()));
        frame.events().stream()
                .filter(event -> event.meeting() == Frame.Meeting.CONTACT && event.kind() != EventKind.EXIT)
                .forEach(event -> join(event.a(), event.b()));
    }

    private void join(String a, @Nullable String b) {
        int one = of(a);
        int other = of(b);
        if (one >= 0 && other >= 0) {
            UnionFind.join(parents, Math.min(one, other), Math.max(one, other));
        }
    }

    /** The number of the island's first body, so that it changes seldom. -1 if the body is in none. */
    int of(@Nullable String id) {
        Integer number = numbers.get(id);
        return number == null ? -1 : UnionFind.root(parents, number);
    }
}
