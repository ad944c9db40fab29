package dev.plumbline.debug.history;

import dev.plumbline.scene.Action;
import dev.plumbline.scene.Scene;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** How much of a run an edit of its scene changes. */
public final class EditImpact {
    private EditImpact() {}

    /** Whether the world may differ from tick 0 on. A behaviour may read anything, so with one, nearly all counts. */
    public static boolean changesWorld(Scene before, Scene after) {
        Scene excused =
                after.withActions(before.actions()).withChecks(before.checks()).withAccepted(before.accepted());
        if (after.behaviours().isEmpty()) {
            excused = excused.withName(before.name())
                    .withImports(before.imports())
                    .withOwn(after.own()
                            .withMarkers(before.own().markers())
                            .withQueries(before.own().queries()));
        }
        return !excused.equals(before) || !loading(before).equals(loading(after));
    }

    /** The actions that have a say in what the scene loads. */
    private static List<Action> loading(Scene scene) {
        return scene.actions().stream()
                .filter(action -> action.atLoad()
                        || action.effect() instanceof Action.AddJoint
                        || action.effect() instanceof Action.AddCharacter)
                .toList();
    }

    public static boolean changesQueries(Scene before, Scene after) {
        return !before.queries().equals(after.queries());
    }

    /** A tick before which both lists do the same, or nothing if they are equal. */
    public static OptionalInt firstChangedTick(List<Action> before, List<Action> after) {
        int shorter = Math.min(before.size(), after.size());
        int head = 0;
        while (head < shorter && before.get(head).equals(after.get(head))) {
            head++;
        }
        int tail = 0;
        while (head + tail < shorter
                && before.get(before.size() - 1 - tail).equals(after.get(after.size() - 1 - tail))) {
            tail++;
        }
        return Stream.concat(
                        before.subList(head, before.size() - tail).stream(),
                        after.subList(head, after.size() - tail).stream())
                .mapToInt(Action::tick)
                .min();
    }
}
