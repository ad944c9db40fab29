package dev.plumbline.core.internal.body;

import dev.plumbline.core.ExitCause;
import dev.plumbline.core.internal.Physics;
import dev.plumbline.core.internal.group.Groups;
import dev.plumbline.core.internal.move.Route;
import dev.plumbline.core.internal.state.Edges;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Brings bodies into the world, changes their types, and takes them out, with all that this ends or wakes. */
public final class Presence {
    private final Physics physics;
    private final Bodies bodies;
    private final Motion motion;

    public Presence(Physics physics) {
        this.physics = physics;
        bodies = physics.bodies;
        motion = physics.motion;
    }

    /** Adds a body, to a group or with {@link Groups#NONE} to none. It has no handle yet. */
    public int add(BodySpec spec, @Nullable Route route, int group) {
        int body = bodies.add(spec);
        physics.materials.fill(body, spec);
        physics.drivers.add(body, route, spec.spin);
        motion.setVelocity(body, 0, spec.velocity);
        motion.setVelocity(body, 3, spec.angularVelocity);
        if (group != Groups.NONE) {
            physics.groups.join(body, group);
        }
        if (group == Groups.NONE || physics.groups.isLoaded(group)) {
            enter(body);
        }
        return body;
    }

    public void remove(int body) {
        leave(body, ExitCause.REMOVED);
        Edges joints = physics.joints.edges;
        while (joints.first(body) != Edges.NONE) {
            joints.remove(Edges.row(joints.first(body)));
        }
        if (bodies.is(body, Bodies.CHARACTER)) {
            physics.characters.remove(body);
        }
        physics.drivers.remove(body);
        physics.groups.drop(body);
        bodies.table.free(body);
    }

    public void enter(int body) {
        bodies.setPresent(body, true);
        motion.stir(body, Motion.SEARCH | Motion.DISTURBED);
        motion.wake(body);
    }

    public void leave(int body, ExitCause cause) {
        physics.broad.endAll(body, cause);
        physics.joints.wakeJoined(body, motion);
        motion.forget(body);
        bodies.setPresent(body, false);
    }

    public void setType(int body, int type) {
        int before = bodies.type(body);
        if (type == before) {
            return;
        }
        physics.log.open();
        if (type == Bodies.DYNAMIC && physics.moves.undoPlainMoves(body)) {
            physics.log.warn(bodies.ids.get(body) + " stays where it was: a plain move takes a tick, and it became"
                    + " dynamic before that tick. Move it with a teleport instead.");
        }
        if (before == Bodies.DYNAMIC) {
            // What is left of its flight would otherwise make it a conveyor.
            Arrays.fill(motion.velocities.values, 6 * body, 6 * body + 6, 0);
        }
        int teleported = motion.has(body, Motion.TELEPORTED) ? Motion.TELEPORTED : 0;
        motion.forget(body);
        bodies.setType(body, type);
        physics.pairs.expire(body);
        if (type == Bodies.DYNAMIC) {
            motion.dropLockedSpin(body);
        }
        motion.stir(body, Motion.SEARCH | Motion.DISTURBED | teleported);
        motion.wake(body);
    }
}
