package dev.plumbline.debug.history;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.Vec3;
import dev.plumbline.debug.Run;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Scene;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The state that a world holds at a tick and its frame does not show. It is read from the ticks before. */
final class HeldState {
    private final Map<String, Vec3> walks = new HashMap<>();
    private final Map<String, List<Action.Change>> sets = new HashMap<>();
    private final Map<String, Frame.BodyState> states;

    HeldState(Run run, Scene scene, Frame frame) {
        Set<String> targets = new HashSet<>();
        for (int tick = run.firstTick() + 1; tick <= frame.tick(); tick++) {
            for (Action.Effect effect : run.actionsAt(tick)) {
                targets.add(effect.target());
                note(effect);
            }
        }
        List<String> unloaded = Stream.concat(scene.bodies().stream(), frame.addedBodies().values().stream())
                .filter(body -> body.group() != null && !frame.loadedGroups().contains(body.group()))
                .filter(body -> body.type() != BodyType.STATIC
                        || targets.contains(body.id())
                        || !scene.behaviours().isEmpty())
                .map(Body::id)
                .toList();
        states = new HashMap<>(frame.bodies());
        // Forwards, since a timeline would simulate from a checkpoint for each step back.
        for (int tick = run.firstTick(); !unloaded.isEmpty() && tick < frame.tick(); tick++) {
            Map<String, Frame.BodyState> then = run.frameAt(tick).bodies();
            unloaded.stream().filter(then::containsKey).forEach(id -> states.put(id, then.get(id)));
        }
    }

    private void note(Action.Effect effect) {
        if (effect instanceof Action.Walk walk) {
            walks.put(walk.target(), walk.velocity());
        } else if (effect instanceof Action.Change set) {
            sets.computeIfAbsent(set.target(), id -> new ArrayList<>()).add(set);
        } else if (effect instanceof Action.Add) {
            sets.remove(effect.target());
        }
    }

    /** A body's state at the tick, or when its group was last loaded. Null if it is as its definition has it. */
    Frame.@Nullable BodyState state(String id) {
        return states.get(id);
    }

    /** The velocity of a character's last walk, or null if no action gave it one. */
    @Nullable
    Vec3 walk(String id) {
        return walks.get(id);
    }

    /** A body with the type and the velocities that set actions have given it, whatever it has done since. */
    Body given(Body body) {
        Body result = body;
        for (Action.Change set : sets.getOrDefault(body.id(), List.of())) {
            BodyType type = Objects.requireNonNullElse(set.type(), result.type());
            boolean stops = result.type() == BodyType.DYNAMIC && type != BodyType.DYNAMIC;
            result = result.withType(type)
                    .withVelocity(Objects.requireNonNullElse(set.velocity(), stops ? Vec3.ZERO : result.velocity()))
                    .withAngularVelocity(Objects.requireNonNullElse(
                            set.angularVelocity(), stops ? Vec3.ZERO : result.angularVelocity()));
        }
        return result;
    }
}
