package dev.plumbline.scene.edit;

import dev.plumbline.scene.Body;
import dev.plumbline.scene.Scene;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puts bodies on a parent, and takes them off. Either way they stay where they are. */
public final class ParentEdits {
    private ParentEdits() {}

    /**
     * Makes the bodies among {@code ids} ride on a body, a character or an instance's main body, or with null on nothing.
     * A body that rides on another of them stays on that one.
     *
     * @throws Refusal if there is no body among them, or one of them cannot ride there
     */
    public static Scene set(Scene scene, Collection<String> ids, @Nullable String onto) {
        String parent = onto == null ? null : SceneItems.mainBody(scene, onto);
        Set<String> moved = new HashSet<>(ids);
        moved.remove(onto);
        moved.remove(parent);
        List<Body> bodies = ids.stream()
                .filter(moved::contains)
                .flatMap(id -> Stream.ofNullable(scene.bodies().find(id)))
                .filter(body -> !moved.contains(body.parent()))
                .map(body -> body.withParent(parent))
                .toList();
        if (bodies.isEmpty()) {
            throw new Refusal("Only bodies can ride on a parent."
                    + (moved.stream().anyMatch(scene.instances()::has)
                            ? " Unlink the instance first, or hold it with a fixed joint."
                            : ""));
        }
        return EditGate.apply(scene, before -> SceneItems.withAll(before, bodies));
    }

    /** Whether {@link #set} would do it. */
    public static boolean allows(Scene scene, Collection<String> ids, String parent) {
        try {
            set(scene, ids, parent);
            return !ids.contains(parent);
        } catch (Refusal refusal) {
            return false;
        }
    }
}
