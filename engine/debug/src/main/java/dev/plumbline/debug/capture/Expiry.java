package dev.plumbline.debug.capture;

import dev.plumbline.core.BodyId;
import dev.plumbline.core.JointId;
import dev.plumbline.debug.recording.RecordingWriter;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Makes a capture that keeps only its latest ticks forget the names and shapes of what is long gone. Without it, a game
 * that fires bullets all day would need memory for each.
 */
final class Expiry {
    private final WorldDescriber describer;
    private final WorldInventory inventory;
    private final RecordingWriter writer;
    private final int period;
    private int ticks;

    /** What was gone at the last sweep. If it still is, no tick that is kept has it, so its id may be used again. */
    private Set<BodyId> goneBodies = Set.of();

    private Set<JointId> goneJoints = Set.of();

    /** @param period at least the most ticks that are ever kept */
    Expiry(WorldDescriber describer, WorldInventory inventory, RecordingWriter writer, int period) {
        this.describer = describer;
        this.inventory = inventory;
        this.writer = writer;
        this.period = period;
    }

    /** Call it after one tick has been written, and before the next is begun. */
    void betweenTicks() {
        if (++ticks < period) {
            return;
        }
        ticks = 0;
        SceneIds naming = describer.naming;
        Set<BodyId> bodies = new HashSet<>(naming.namedBodies());
        // The first scene stays, so its ids stay taken.
        bodies.removeIf(
                body -> describer.world.contains(body) || inventory.first().find(naming.body(body)) != null);
        List<String> ids = new ArrayList<>();
        goneBodies.stream().filter(bodies::remove).forEach(body -> ids.add(naming.forget(body)));
        goneBodies = bodies;
        Set<JointId> joints = new HashSet<>(naming.namedJoints());
        describer.world.joints().forEach(joints::remove);
        joints.removeIf(joint -> inventory.first().joints().has(naming.joint(joint)));
        goneJoints.stream().filter(joints::remove).forEach(joint -> ids.add(naming.forget(joint)));
        goneJoints = joints;
        inventory.forget(ids);
        inventory.definitions().forEach(body -> describer.shapes.keep(body.shape()));
        writer.retire(ids, describer.shapes.sweep());
    }
}
