package dev.plumbline.editor.run;

import dev.plumbline.debug.history.InputLog;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.edit.Ids;
import dev.plumbline.scene.edit.Takeover;
import dev.plumbline.scene.reference.References;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The user's live input, with the document that it is played in. Immutable.
 *
 * <p>Input is no part of the document, yet has to follow its undo history. Whenever the document crosses an undo step,
 * in either direction, the input that cannot be played on the far side is set aside under that step's number, and what
 * was set aside there before comes back. So one rule serves edit, undo and redo.
 */
final class LiveInput {
    private final Scene document;
    private final InputLog actions;
    private final Map<Long, InputLog> setAside;
    private final Set<String> targets;
    private final Scene scene;

    private LiveInput(Scene document, InputLog actions, Map<Long, InputLog> setAside) {
        this(document, actions, setAside, targetsOf(actions.stream()), Takeover.yielding(document, actions));
    }

    private LiveInput(
            Scene document, InputLog actions, Map<Long, InputLog> setAside, Set<String> targets, Scene scene) {
        this.document = document;
        this.actions = actions;
        this.setAside = setAside;
        this.targets = targets;
        this.scene = scene;
    }

    static LiveInput none(Scene document) {
        return new LiveInput(document, InputLog.EMPTY, Map.of());
    }

    Scene document() {
        return document;
    }

    List<Action> actions() {
        return actions;
    }

    /** The document without its actions for the characters that the input has taken over. */
    Scene scene() {
        return scene;
    }

    /** What would come back if this step were crossed again. */
    List<Action> setAsideBy(long step) {
        return setAside.getOrDefault(step, InputLog.EMPTY);
    }

    /** Other input in place of all of this, what was set aside included. */
    LiveInput replaced(List<Action> input) {
        return new LiveInput(document, InputLog.of(input), Map.of());
    }

    boolean canPlay(Action.Effect effect) {
        return canPlay(document, Action.at(1, effect), id -> Ids.isTaken(document, id));
    }

    /** These effects replace all input from their tick on, what was set aside included. */
    LiveInput branched(int tick, List<Action.Effect> effects) {
        Map<Long, InputLog> earlier = new HashMap<>(setAside);
        earlier.replaceAll((step, log) -> log.branched(tick, List.of()));
        InputLog next = actions.branched(tick, effects);
        // Driving on changes neither who is taken over nor since when, and so need not look at the earlier input.
        boolean drivesOn = next.size() == actions.size() + effects.size()
                && effects.stream().allMatch(effect -> targets.contains(effect.target()));
        return drivesOn
                ? new LiveInput(document, next, earlier, targets, scene)
                : new LiveInput(document, next, earlier);
    }

    /**
     * The input after the document has crossed a step.
     *
     * @param kept input that the step has written into the document
     */
    LiveInput across(long step, Scene edited, Renames renames, Set<Action> kept) {
        if (renames.equals(Renames.NONE)
                && kept.isEmpty()
                && !setAside.containsKey(step)
                && targets.stream()
                        .allMatch(id -> edited.find(id) != null
                                && takesAnyInput(edited.bodies().find(id)))) {
            // As for each preview of a drag, which should not look at every action.
            return new LiveInput(edited, actions, setAside, targets, Takeover.yielding(edited, actions));
        }
        List<Action> all = Stream.concat(renames.apply(actions).stream(), setAsideBy(step).stream())
                .toList();
        Set<String> added = targetsOf(Stream.concat(edited.actions().stream(), all.stream())
                .filter(action -> action.effect() instanceof Action.Add));
        Predicate<String> exists = id -> edited.find(id) != null || added.contains(id);
        Map<Boolean, List<Action>> playable = all.stream()
                .collect(
                        Collectors.partitioningBy(action -> !kept.contains(action) && canPlay(edited, action, exists)));
        Map<Long, InputLog> next = new HashMap<>(setAside);
        next.put(step, InputLog.of(playable.getOrDefault(false, List.of())));
        next.values().removeIf(List::isEmpty);
        return new LiveInput(edited, InputLog.of(playable.getOrDefault(true, List.of())), next);
    }

    private static boolean canPlay(Scene scene, Action action, Predicate<String> exists) {
        Body body = scene.bodies().find(action.effect().target());
        boolean immovable =
                body != null && (body.reference() || (body.path() != null && action.effect() instanceof Action.Move));
        return !immovable
                && References.without(List.of(action), exists.negate()).broken().isEmpty();
    }

    private static boolean takesAnyInput(@Nullable Body body) {
        return body == null || (!body.reference() && body.path() == null);
    }

    private static Set<String> targetsOf(Stream<Action> actions) {
        return actions.map(action -> action.effect().target()).collect(Collectors.toSet());
    }
}
