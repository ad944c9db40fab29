package dev.plumbline.debug.history;

import dev.plumbline.debug.Run;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Scene;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The bodies and characters that are switched off at a tick. Its frame leaves them out, and a later action may want them. */
final class SwitchedOff {
    private final Map<String, Body> definitions = new LinkedHashMap<>();
    private final Map<String, Frame.BodyState> states = new HashMap<>();
    private final Map<String, Frame.CharacterState> characterStates = new HashMap<>();
    private final Set<String> characters = new LinkedHashSet<>();
    /** By id, the last tick whose frame had it. */
    private final Map<String, Integer> lastSeen = new HashMap<>();

    private final List<Action.Effect> effects = new ArrayList<>();

    /** @param past all that was done through the frame's tick, in order */
    SwitchedOff(Run run, Scene scene, Frame frame, List<Action> past, List<Action> coming) {
        frame.removedBodies()
                .forEach(id -> Stream.ofNullable(scene.bodies().find(id)).forEach(body -> definitions.put(id, body)));
        scene.characters().forEach(character -> characters.add(character.id()));
        coming.stream()
                .map(Action::effect)
                .filter(Action.AddCharacter.class::isInstance)
                .forEach(add -> characters.remove(add.target()));
        Set<String> removed = new HashSet<>();
        for (Action action : past) {
            if (action.effect() instanceof Action.Add add && action.tick() > 0) {
                definitions.put(add.target(), add.body());
            } else if (action.effect() instanceof Action.Remove || action.effect() instanceof Action.RemoveCharacter) {
                removed.add(action.effect().target());
            }
        }
        // What no later action switches on might as well be gone.
        Set<String> wanted = coming.stream()
                .map(Action::effect)
                .filter(effect -> !(effect instanceof Action.Ask))
                .map(Action.Effect::target)
                .collect(Collectors.toSet());
        boolean returns = coming.stream()
                .anyMatch(action -> action.effect() instanceof Action.Change set && set.enabled() != null);
        scene.joints().forEach(joint -> Stream.of(joint.a(), joint.b()).forEach(wanted::add));
        definitions
                .keySet()
                .removeIf(id -> removed.contains(id)
                        || frame.addedBodies().containsKey(id)
                        || !(returns || wanted.contains(id)));
        characters.removeIf(id -> removed.contains(id) || frame.characters().containsKey(id) || !wanted.contains(id));
        for (int tick = run.firstTick();
                tick < frame.tick() && !(definitions.isEmpty() && characters.isEmpty());
                tick = run.tickFrom(tick + 1)) {
            see(run.frameAt(tick));
        }
        // A child leaves the world with its parent, and no action need say so.
        for (boolean more = true; more; ) {
            more = definitions
                    .values()
                    .removeIf(
                            body -> body.parent() != null && removed.contains(body.parent()) && removed.add(body.id()));
        }
        noteUnseen(past, scene.settings().guardActions() && !run.isOfGame());
    }

    private void see(Frame then) {
        definitions.replaceAll((id, before) -> then.addedBodies().getOrDefault(id, before));
        for (String id : definitions.keySet()) {
            Frame.BodyState state = then.bodies().get(id);
            if (state != null) {
                states.put(id, state);
                lastSeen.put(id, then.tick());
            }
        }
        for (String id : characters) {
            Frame.CharacterState state = then.characters().get(id);
            if (state != null) {
                characterStates.put(id, state);
                lastSeen.put(id, then.tick());
            }
        }
    }

    /** A guarded scene skips what is done to a body while it is off. */
    private void noteUnseen(List<Action> past, boolean guarded) {
        Set<String> skipping = new HashSet<>();
        for (Action action : past) {
            Action.Effect effect = action.effect();
            String id = effect.target();
            if (!has(id) || action.tick() <= lastSeen.getOrDefault(id, 0) || skipping.contains(id)) {
                continue;
            }
            if (effect instanceof Action.Change set && set.enabled() != null) {
                if (guarded && !set.enabled()) {
                    skipping.add(id);
                }
            } else if (effect instanceof Action.Change
                    || effect instanceof Action.Move
                    || effect instanceof Action.Impulse) {
                effects.add(effect);
            }
        }
        Stream.concat(definitions.keySet().stream(), characters.stream())
                .forEach(id -> effects.add(Action.Change.of(id).withEnabled(false)));
    }

    boolean has(String id) {
        return definitions.containsKey(id) || characters.contains(id);
    }

    /** Their definitions, as the last frame that had each gave it. */
    Map<String, Body> definitions() {
        return definitions;
    }

    Frame.@Nullable BodyState state(String id) {
        return states.get(id);
    }

    Set<String> characters() {
        return characters;
    }

    Frame.@Nullable CharacterState characterState(String id) {
        return characterStates.get(id);
    }

    /** What has been done to them since a frame last had them, and then the switching off. */
    List<Action.Effect> effects() {
        return effects;
    }
}
