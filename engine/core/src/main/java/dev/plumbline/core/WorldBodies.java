package dev.plumbline.core;

import dev.plumbline.core.internal.Require;
import dev.plumbline.core.internal.body.Bodies;
import dev.plumbline.core.internal.body.BodySpec;
import dev.plumbline.core.internal.body.Motion;
import dev.plumbline.core.internal.group.Groups;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.move.Route;
import dev.plumbline.core.internal.tap.Watcher;
import dev.plumbline.core.internal.world.Physics;

/**
 * The calls of a {@link World} that add and remove bodies, and read and set what they are. It is the first of a chain of
 * hidden classes, one for each subject, whose public methods callers see as the world's own. Those must not be final,
 * or reflection could not call them.
 */
abstract sealed class WorldBodies extends Space permits WorldMotion {
    final Physics physics;
    final V3 vector = new V3();

    WorldBodies(double tickRate) {
        physics = new Physics(bodies, tickRate);
    }

    @Override
    public BodyId add(BodyDef def) {
        BodySpec spec = Require.given("def", def).spec;
        Route route = def.route();
        int group = spec.group == null ? Groups.NONE : groupRow(spec.group);
        BodyId body = identify(physics.lifecycle.add(spec, route, group), spec.name);
        if (watcher != null) {
            watcher.added(body);
        }
        return body;
    }

    /** Removes a body and its joints. What it touched wakes, and the next tick has its exits. */
    @Override
    public void remove(BodyId body) {
        if (isCharacter(body)) {
            physics.characters.remove(body.slot);
        } else {
            physics.lifecycle.remove(body.slot);
        }
        if (watcher != null) {
            watcher.removed(body);
        }
    }

    /** Whether it is in the world, as it is unless its group is unloaded. */
    public boolean isLoaded(BodyId body) {
        return bodies.is(slot(body), Bodies.PRESENT);
    }

    /** A dynamic body that becomes another type stops. */
    public void setType(BodyId body, BodyType type) {
        if (Require.given("type", type) == BodyType.DYNAMIC
                && bodies.shape(slot(body)).hasMesh()) {
            throw Require.refusal("type", "static or kinematic for " + body + ", since a mesh has no mass", type);
        }
        physics.lifecycle.setType(plainSlot(body), Bodies.code(type));
        changed(body, Watcher.Property.TYPE);
    }

    /** In kilograms. It counts only while the body is dynamic. */
    public double mass(BodyId body) {
        return 1 / physics.materials.inverseMass(slot(body));
    }

    public boolean isCharacter(BodyId body) {
        return bodies.is(slot(body), Bodies.CHARACTER);
    }

    @Override
    void filterChanged(int slot) {
        physics.motion.markDirty(slot, Motion.SEARCH | Motion.DISTURBED);
    }

    /** Whether it is a character that the solver does not move. */
    final boolean walks(int slot) {
        return bodies.is(slot, Bodies.CHARACTER) && bodies.type(slot) != Bodies.DYNAMIC;
    }

    final int groupRow(String name) {
        int row = physics.groups.find(Require.given("group", name));
        if (row == Groups.NONE) {
            throw Require.refusal("group", "one that has been added", name);
        }
        return row;
    }

    final int plainSlot(BodyId body) {
        if (bodies.is(slot(body), Bodies.CHARACTER)) {
            throw Require.refusal("body", "no character's", body);
        }
        return body.slot;
    }
}
