package dev.plumbline.debug.trace;

import dev.plumbline.debug.recording.TickWriter;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Items;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.json.TraceLine;
import dev.plumbline.scene.run.FrameParts;
import dev.plumbline.scene.text.Suggestions;
import dev.plumbline.scene.text.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** A trace's joints as the lines so far have left them. Their positions and loads are unknown until a line gives them. */
final class TracedJoints {
    private final Items<Joint> first;
    private final Map<String, Joint> joints = new LinkedHashMap<>();
    private final Map<String, Frame.JointState> states = new LinkedHashMap<>();
    private final Set<String> gone = new HashSet<>();

    /** The joints that this line removes, and that had broken before it. */
    private final Set<String> goneBroken = new HashSet<>();

    private final List<String> breaks = new ArrayList<>();

    TracedJoints(Items<Joint> first) {
        this.first = first;
        first.forEach(this::add);
    }

    boolean has(String id) {
        return joints.containsKey(id);
    }

    boolean knows(String id) {
        return has(id) || gone.contains(id);
    }

    List<Joint> all() {
        return List.copyOf(joints.values());
    }

    void add(Joint joint) {
        boolean positioned = FrameParts.hasPosition(joint.type());
        joints.put(joint.id(), joint);
        states.put(
                joint.id(),
                new Frame.JointState(joint.id(), positioned ? Double.NaN : null, Double.NaN, Double.NaN, false));
    }

    boolean remove(String id) {
        if (joints.remove(id) == null) {
            return false;
        }
        if (Objects.requireNonNull(states.remove(id)).broken()) {
            goneBroken.add(id);
        }
        gone.add(id);
        return true;
    }

    void removeAllOn(String body) {
        joints.values().stream().filter(joint -> joint.joins(body)).toList().forEach(joint -> remove(joint.id()));
    }

    int listedCount() {
        return Math.max(joints.size(), first.size());
    }

    /** @param before those of them that were there when the line began. One that it removes may still break in it */
    void take(Map<String, TraceLine.JointChange> changes, Set<String> before, Faults faults) throws SceneException {
        for (Map.Entry<String, TraceLine.JointChange> entry : changes.entrySet()) {
            String id = entry.getKey();
            TraceLine.JointChange change = entry.getValue();
            Frame.JointState was = states.get(id);
            if (was == null && before.contains(id)) {
                if (Boolean.TRUE.equals(change.broken()) && !goneBroken.contains(id)) {
                    breaks.add(id);
                }
                continue;
            } else if (was == null) {
                throw faults.at(
                        "joints",
                        gone.contains(id)
                                ? Words.quote(id) + " has been removed"
                                : "no joint has the id " + Words.quote(id)
                                        + new Suggestions().suggest(id, joints.keySet()));
            }
            boolean broken = Objects.requireNonNullElse(change.broken(), was.broken());
            if (broken && !was.broken()) {
                breaks.add(id);
            }
            states.put(
                    id,
                    new Frame.JointState(
                            id,
                            was.position() == null || change.position() == null ? was.position() : change.position(),
                            Objects.requireNonNullElse(change.force(), was.force()),
                            Objects.requireNonNullElse(change.torque(), was.torque()),
                            broken));
        }
    }

    void write(TickWriter tick) {
        states.values().forEach(tick::joint);
        first.stream().map(Joint::id).filter(id -> !has(id)).forEach(tick::removedJoint);
        breaks.forEach(tick::jointBreak);
        breaks.clear();
        goneBroken.clear();
    }
}
