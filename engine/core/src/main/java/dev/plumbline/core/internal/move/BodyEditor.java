package dev.plumbline.core.internal.move;

import dev.plumbline.core.ExitCause;
import dev.plumbline.core.internal.body.Bodies;
import dev.plumbline.core.internal.body.BodySpec;
import dev.plumbline.core.internal.body.Dynamics;
import dev.plumbline.core.internal.body.Impulses;
import dev.plumbline.core.internal.body.Materials;
import dev.plumbline.core.internal.body.Motion;
import dev.plumbline.core.internal.contact.BroadPhase;
import dev.plumbline.core.internal.contact.EventLog;
import dev.plumbline.core.internal.contact.Pairs;
import dev.plumbline.core.internal.group.Groups;
import dev.plumbline.core.internal.group.Presence;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.shape.Convex;
import dev.plumbline.core.internal.shape.Geometry;
import dev.plumbline.core.internal.state.Edges;
import org.jspecify.annotations.Nullable;

/** Changes what a living body is, and has its mass, its contacts, its events and the sleepers around it follow. */
public final class BodyEditor {
    private final Bodies bodies;
    private final Materials materials;
    private final Motion motion;
    private final Impulses impulses;
    private final Pairs pairs;
    private final EventLog events;
    private final BroadPhase broad;
    private final Presence presence;
    private final Groups groups;

    private final BodySpec held = new BodySpec(Convex.sphere(1));
    private final V3 before = new V3();
    private final V3 shift = new V3();
    private final V3 spin = new V3();

    public BodyEditor(
            Dynamics dynamics, Pairs pairs, EventLog events, BroadPhase broad, Presence presence, Groups groups) {
        bodies = dynamics.bodies();
        materials = dynamics.materials();
        motion = dynamics.motion();
        impulses = dynamics.impulses();
        this.pairs = pairs;
        this.events = events;
        this.broad = broad;
        this.presence = presence;
        this.groups = groups;
    }

    /** Gives a body the mass and the material of a spec. The same values again wake nothing. */
    public void setMaterial(int body, BodySpec spec) {
        long old = materials.digest(body);
        materials.fill(body, spec);
        if (materials.digest(body) != old) {
            disturb(body);
        }
    }

    /** A pair that still meets keeps its enter, and one that no longer does has its exit in the next tick. */
    public void setShape(int body, Geometry shape) {
        if (bodies.swapEqualShape(body, shape)) {
            return;
        }
        events.pin(body);
        materials.read(body, held);
        impulses.pivot(body, before);
        bodies.setShape(body, shape);
        materials.fill(body, held);
        followCentre(body);
        for (int edge = pairs.edges.first(body); edge != Pairs.NONE; edge = pairs.edges.next(edge)) {
            if (pairs.hasContacts(Edges.row(edge))) {
                motion.wake(pairs.edges.other(edge));
            }
        }
        pairs.reorder(body);
        pairs.expire(body);
        groups.memberMoved(body);
        motion.markDirty(body, Motion.SEARCH);
        disturb(body);
    }

    /** In its own frame, or null for its shape's. */
    public void setCentre(int body, @Nullable V3 centre) {
        impulses.pivot(body, before);
        bodies.setCentre(body, centre);
        if (followCentre(body)) {
            disturb(body);
        }
    }

    public void setSensor(int body, boolean sensor) {
        if (bodies.is(body, Bodies.SENSOR) != sensor) {
            // Each of its pairs becomes another kind of pair, or none.
            broad.endAll(body, ExitCause.FILTERED);
            bodies.setFlag(body, Bodies.SENSOR, sensor);
            motion.markDirty(body, Motion.SEARCH);
            disturb(body);
        }
    }

    public void setLockRotation(int body, boolean locked) {
        bodies.setFlag(body, Bodies.LOCK_ROTATION, locked);
        if (bodies.type(body) == Bodies.DYNAMIC) {
            motion.dropLockedSpin(body);
        }
        setMaterial(body, materials.read(body, held));
    }

    public void setEnabled(int body, boolean enabled) {
        bodies.setFlag(body, Bodies.DISABLED, !enabled);
        updatePresence(body);
    }

    /** With {@link Groups#NONE} it is in none. */
    public void setGroup(int body, int group) {
        if (groups.groupOf(body) != group) {
            groups.leave(body);
            if (group != Groups.NONE) {
                groups.join(body, group);
            }
            updatePresence(body);
        }
    }

    private void updatePresence(int body) {
        int group = groups.groupOf(body);
        boolean belongs = !bodies.is(body, Bodies.DISABLED) && (group == Groups.NONE || groups.isLoaded(group));
        if (belongs && !bodies.is(body, Bodies.PRESENT)) {
            presence.enter(body);
        } else if (!belongs && bodies.is(body, Bodies.PRESENT)) {
            presence.leave(body, ExitCause.UNLOADED);
        }
    }

    /** The stored velocity is that of the centre, so each point keeps its own when that moves. Says whether it did. */
    private boolean followCentre(int body) {
        if (impulses.pivot(body, shift).sub(before).isZero()) {
            return false;
        }
        spin.setCross(motion.angularVelocity(body, spin), shift).addTo(motion.velocities.values, 6 * body);
        return true;
    }

    private void disturb(int body) {
        motion.markDirty(body, Motion.DISTURBED);
        motion.wake(body);
    }
}
