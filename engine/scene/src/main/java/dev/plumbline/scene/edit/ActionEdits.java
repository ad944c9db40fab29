package dev.plumbline.scene.edit;

import dev.plumbline.core.BodyType;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.action.ActionKind;
import dev.plumbline.scene.field.ValueType;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Adds actions, and says what they can be done to. */
public final class ActionEdits {
    private ActionEdits() {}

    /** The things that an action of this kind can be done to. One that makes a new thing has none. */
    public static List<Item> targets(Scene scene, ActionKind<?> kind) {
        return candidates(scene, kind)
                .filter(item -> kind.brokenRules(
                                kind.example().apply(scene, item.id()),
                                new ActionKind.Subject(
                                        item, () -> false, scene.settings().guardActions()))
                        .isEmpty())
                .toList();
    }

    /**
     * The scene with a new action last in its list: on the first preferred thing that suits, or else the first dynamic
     * body, or else the first of all.
     *
     * @throws Refusal if nothing suits
     */
    public static Scene add(Scene scene, ActionKind<?> kind, int tick, Collection<String> preferred) {
        String target = !kind.hasTarget()
                ? ""
                : makesTarget(kind)
                        ? Ids.fresh(scene, kind.word().equals("ask") ? "asked" : "added")
                        : targets(scene, kind).stream()
                                .min(Comparator.<Item, Boolean>comparing(item -> !preferred.contains(item.id()))
                                        .thenComparing(item ->
                                                !(item instanceof Body body && body.type() == BodyType.DYNAMIC)))
                                .orElseThrow(() -> new Refusal("This action needs a "
                                        + kind.target().key() + ", and the scene has none that suits."))
                                .id();
        List<Action> actions = new ArrayList<>(scene.actions());
        actions.add(Action.at(Math.max(1, tick), kind.example().apply(scene, target)));
        return scene.withActions(actions);
    }

    private static boolean makesTarget(ActionKind<?> kind) {
        return kind.target().type().kind() == ValueType.Kind.OBJECT;
    }

    private static Stream<Item> candidates(Scene scene, ActionKind<?> kind) {
        return makesTarget(kind) || !kind.hasTarget()
                ? Stream.empty()
                : kind.target().type().target().candidates(scene);
    }
}
