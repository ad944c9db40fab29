package dev.plumbline.core.internal.move;

import dev.plumbline.core.ExitCause;
import dev.plumbline.core.internal.body.Bodies;
import dev.plumbline.core.internal.body.BodySpec;
import dev.plumbline.core.internal.body.Dynamics;
import dev.plumbline.core.internal.body.Materials;
import dev.plumbline.core.internal.body.Motion;
import dev.plumbline.core.internal.contact.Pairs;
import dev.plumbline.core.internal.group.Groups;
import dev.plumbline.core.internal.group.Presence;
import dev.plumbline.core.internal.joint.Joints;
import dev.plumbline.core.internal.state.Edges;
import dev.plumbline.core.internal.state.IntList;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Adds bodies, changes their types and removes them, in every part of the world that keeps something about them. */
public final class Lifecycle {
    private final Materials materials;
    private final Joints joints;
    private final Pairs pairs;
    private final TickLog log;
    private final Presence presence;
    private final Groups groups;
    private final Moves moves;
    private final KinematicPaths paths;
    private final Bodies bodies;
    private final Motion motion;

    public Lifecycle(
            Dynamics dynamics,
            Joints joints,
            Pairs pairs,
            Presence presence,
            Groups groups,
            Moves moves,
            KinematicPaths paths,
            TickLog log) {
        bodies = dynamics.bodies();
        materials = dynamics.materials();
        motion = dynamics.motion();
        this.joints = joints;
        this.pairs = pairs;
        this.log = log;
        this.presence = presence;
        this.groups = groups;
        this.moves = moves;
        this.paths = paths;
    }

    /** Adds a body, to a group or with {@link Groups#NONE} to none. It has no handle yet. */
    public int add(BodySpec spec, @Nullable Route route, int group) {
        int body = bodies.add(spec);
        materials.fill(body, spec);
        paths.add(body, route, spec.spin);
        motion.setVelocity(body, 0, spec.velocity);
        motion.setVelocity(body, 3, spec.angularVelocity);
        if (group != Groups.NONE) {
            groups.join(body, group);
        }
        if (group == Groups.NONE || groups.isLoaded(group)) {
            presence.enter(body);
        }
        return body;
    }

    public void remove(int body) {
        presence.leave(body, ExitCause.REMOVED);
        Edges edges = joints.edges;
        while (edges.first(body) != Edges.NONE) {
            joints.remove(Edges.row(edges.first(body)));
        }

        paths.remove(body);
        bodies.hierarchy.detach(body);
        groups.drop(body);
        bodies.exemptions.drop(body);
        bodies.free(body);
    }

    /** Makes a body ride on another, as a kinematic body that is loaded with it. {@link Bodies#NONE} lets it go. */
    public void setParent(int body, int parent) {
        if (parent == Bodies.NONE) {
            bodies.hierarchy.detach(body);
        } else {
            setType(body, Bodies.KINEMATIC);
            bodies.hierarchy.attach(body, parent);
            IntList family = bodies.hierarchy.descendants(body, new IntList());
            family.add(body);
            for (int i = 0; i < family.size() && groups.groupOf(parent) != Groups.NONE; i++) {
                transfer(family.get(i), groups.groupOf(parent));
            }
        }
        motion.markDirty(body, Motion.SEARCH | Motion.DISTURBED);
    }

    private void transfer(int body, int group) {
        if (groups.groupOf(body) == Groups.NONE) {
            groups.join(body, group);
            if (!groups.isLoaded(group)) {
                presence.leave(body, ExitCause.UNLOADED);
            }
        }
    }

    public void setType(int body, int type) {
        int before = bodies.type(body);
        if (type == before) {
            return;
        }
        log.open();
        if (type != Bodies.KINEMATIC) {
            bodies.hierarchy.detach(body);
        }
        if (type == Bodies.DYNAMIC && moves.undoPlainMoves(body)) {
            log.warn(bodies.ids.get(body) + " stays where it was: a plain move takes a tick, and it became"
                    + " dynamic before that tick. Move it with a teleport instead.");
        }
        if (before == Bodies.DYNAMIC) {
            // What is left of its flight would otherwise make it a conveyor.
            Arrays.fill(motion.velocities.values, 6 * body, 6 * body + 6, 0);
        }
        int teleported = motion.has(body, Motion.TELEPORTED) ? Motion.TELEPORTED : 0;
        motion.forget(body);
        bodies.setType(body, type);
        pairs.expire(body);
        if (type == Bodies.DYNAMIC) {
            motion.dropLockedSpin(body);
        }
        motion.markDirty(body, Motion.SEARCH | Motion.DISTURBED | teleported);
        motion.wake(body);
    }
}
