package dev.plumbline.debug.history;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.Vec3;
import dev.plumbline.debug.Run;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.action.JointChanges;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The state that a world holds at a tick and its frame does not show. It is read from the ticks before. */
final class HeldState {
    private final Map<String, Vec3> walks = new HashMap<>();
    private final Map<String, List<Action.Change>> sets = new HashMap<>();
    private final Map<String, List<Action.ChangeJoint>> jointSets = new HashMap<>();
    private Action.@Nullable Follow follow;
    private final Map<String, Frame.BodyState> states;

    /** By body, what was done to it in the tick of its group's unload, which no frame has shown since. */
    private final Map<String, List<Action.Effect>> unseen = new LinkedHashMap<>();

    /** @param past all that was done through the frame's tick, in order */
    HeldState(Run run, Scene scene, Frame frame, List<Action> past) {
        Set<String> targets = new HashSet<>();
        for (Action action : past) {
            targets.add(action.effect().target());
            note(action.effect());
        }
        Map<String, String> unloaded = Stream.concat(scene.bodies().stream(), frame.addedBodies().values().stream())
                .filter(body -> body.group() != null && !frame.loadedGroups().contains(body.group()))
                .filter(body -> body.type() != BodyType.STATIC
                        || targets.contains(body.id())
                        || !scene.behaviours().isEmpty())
                .collect(Collectors.toMap(Body::id, Body::group, (first, added) -> added));
        states = new HashMap<>(frame.bodies());
        // Forwards, since a timeline would simulate from a checkpoint for each step back.
        for (int tick = run.firstTick(); !unloaded.isEmpty() && tick < frame.tick(); tick = run.tickFrom(tick + 1)) {
            Frame then = run.frameAt(tick);
            for (String id : unloaded.keySet()) {
                Frame.BodyState state = then.bodies().get(id);
                if (state != null) {
                    states.put(id, state);
                    unseen.remove(id);
                }
            }
            noteUnseen(run.actionsAt(run.tickFrom(tick + 1)), new HashSet<>(then.loadedGroups()), unloaded);
        }
    }

    /** An action on a body whose group is unloaded at that moment is skipped. */
    private void noteUnseen(List<Action.Effect> effects, Set<String> loaded, Map<String, String> groups) {
        for (Action.Effect effect : effects) {
            if (effect instanceof Action.Load) {
                loaded.add(effect.target());
            } else if (effect instanceof Action.Unload) {
                loaded.remove(effect.target());
            } else if (loaded.contains(groups.get(effect.target()))
                    && !(effect instanceof Action.Add || effect instanceof Action.Remove)) {
                unseen.computeIfAbsent(effect.target(), id -> new ArrayList<>()).add(effect);
            }
        }
    }

    /** The body after the moves that it made in the tick of its group's unload. */
    Body moved(Body body) {
        Body result = body;
        for (Action.Effect effect : unseen.getOrDefault(body.id(), List.of())) {
            if (effect instanceof Action.Move move && !move.sweep()) {
                Vec3 shifted = result.position().plus(Objects.requireNonNullElse(move.by(), Vec3.ZERO));
                result = result.withPosition(Objects.requireNonNullElse(move.position(), shifted))
                        .withRotation(Objects.requireNonNullElse(move.rotation(), result.rotation()));
            }
        }
        return result;
    }

    /** The bodies to which that tick did more than move them freely. Only the engine could tell the outcome. */
    Stream<String> changedUnseen() {
        return unseen.values().stream()
                .flatMap(List::stream)
                .filter(effect -> !(effect instanceof Action.Move move) || move.sweep())
                .map(Action.Effect::target)
                .distinct();
    }

    private void note(Action.Effect effect) {
        if (effect instanceof Action.Walk walk) {
            walks.put(walk.target(), walk.velocity());
        } else if (effect instanceof Action.Change set) {
            sets.computeIfAbsent(set.target(), id -> new ArrayList<>()).add(set);
        } else if (effect instanceof Action.ChangeJoint set) {
            jointSets.computeIfAbsent(set.target(), id -> new ArrayList<>()).add(set);
        } else if (effect instanceof Action.Follow stream) {
            follow = stream;
        } else if (effect instanceof Action.Add) {
            sets.remove(effect.target());
        }
    }

    /** A body's state at the tick, or when its group was last loaded. Null if it is as its definition has it. */
    Frame.@Nullable BodyState state(String id) {
        return states.get(id);
    }

    /** A joint with what set actions have given it. */
    Joint changed(Joint joint) {
        Joint result = joint;
        for (Action.ChangeJoint set : jointSets.getOrDefault(joint.id(), List.of())) {
            result = JointChanges.applied(set, result);
        }
        return result;
    }

    /** The last stream action, or null. */
    Action.@Nullable Follow follow() {
        return follow;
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
