package dev.plumbline.core;

import dev.plumbline.core.internal.Require;
import dev.plumbline.core.internal.body.Bodies;
import dev.plumbline.core.internal.body.BodySpec;
import dev.plumbline.core.internal.body.Motion;
import dev.plumbline.core.internal.character.CharacterSpec;
import dev.plumbline.core.internal.group.Groups;
import dev.plumbline.core.internal.math.Hashing;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.move.Route;
import dev.plumbline.core.internal.state.IntList;
import dev.plumbline.core.internal.tap.Calls;
import dev.plumbline.core.internal.world.Physics;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The calls of a {@link World} that add and remove bodies, and say whether and where they belong. It is the first of a chain of
 * hidden classes, one for each subject, whose public methods callers see as the world's own. Those must not be final,
 * or reflection could not call them.
 */
abstract sealed class WorldBodies extends Space permits WorldProperties {
    final Physics physics;
    final V3 vector = new V3();
    private final IntList family = new IntList();

    WorldBodies(double tickRate) {
        physics = new Physics(bodies, tickRate);
    }

    @Override
    public BodyId add(BodyDef def) {
        checkUnlocked();
        BodySpec spec = Require.given("def", def).spec;
        Route route = def.route();
        int group = spec.group == null ? Groups.NONE : groupRow(spec.group);
        BodyId body = identify(physics.lifecycle.add(spec, route, group), spec.name);
        if (watcher != null) {
            watcher.called(calls -> calls.added(body));
        }
        return body;
    }

    /** Removes a body, its children and their joints. What it touched wakes, and the next tick has its exits. */
    @Override
    public void remove(BodyId body) {
        if (bodies.hierarchy.has(slotToChange(body))) {
            List<BodyId> family = descendants(body);
            for (int i = family.size() - 1; i >= 0; i--) {
                removeAlone(family.get(i));
            }
        }
        removeAlone(body);
    }

    private void removeAlone(BodyId body) {
        if (isCharacter(body)) {
            physics.characters.remove(body.slot);
        } else {
            physics.lifecycle.remove(body.slot);
        }
        if (watcher != null) {
            watcher.called(calls -> calls.removed(body));
        }
    }

    /**
     * Makes a body ride on another body or a character, from where the two are now, or with null lets it go. The child
     * becomes kinematic, follows within the same tick, never meets its parent, and leaves the world with it. Moving the
     * child gives it a new place on its parent, and giving it another type lets it go. A child that is no sensor needs a
     * kinematic parent that is no character.
     */
    public void setParent(BodyId child, @Nullable BodyId parent) {
        int slot = plainSlot(child);
        if (parent != null) {
            checkParent(child, parent);
        }
        physics.lifecycle.setParent(slot, parent == null ? Bodies.NONE : parent.slot);
        changed(child, Calls.Property.PARENT);
    }

    private void checkParent(BodyId child, BodyId parent) {
        if (slot(parent) == child.slot || descendants(child).contains(parent)) {
            throw Require.refusal("parent", "neither " + child + " nor one that rides on it", parent);
        } else if (physics.paths.hasPath(child.slot)) {
            throw Require.refusal("child", "a body with no path", child);
        } else if (!bodies.is(child.slot, Bodies.SENSOR) && !carriesSolids(parent.slot)) {
            throw Require.refusal("parent", "a kinematic body, since " + child + " is solid", parent);
        }
        if (!isEnabled(parent) && isEnabled(child)) {
            throw Require.refusal("parent", "switched on, as " + child + " is", parent);
        }
        int group = physics.groups.groupOf(parent.slot);
        int own = physics.groups.groupOf(child.slot);
        if (group != Groups.NONE && own != Groups.NONE && own != group) {
            throw Require.refusal("child", "in no group or in that of " + parent, child);
        }
    }

    /** The body or character that it rides on, or null. */
    public @Nullable BodyId parent(BodyId body) {
        int parent = bodies.hierarchy.parent(slot(body));
        return parent == Bodies.NONE ? null : bodies.ids.get(parent);
    }

    /** A new list of its children, theirs and so on. Each comes after its parent. */
    public List<BodyId> descendants(BodyId body) {
        IntList slots = bodies.hierarchy.descendants(slot(body), new IntList());
        return IntStream.range(0, slots.size())
                .mapToObj(i -> bodies.ids.get(slots.get(i)))
                .toList();
    }

    /** Whether it is in the world, as it is unless its group is unloaded or it is switched off. */
    public boolean isLoaded(BodyId body) {
        return bodies.is(slot(body), Bodies.PRESENT);
    }

    public boolean isEnabled(BodyId body) {
        return !bodies.is(slot(body), Bodies.DISABLED);
    }

    /**
     * Switches a body or a character off or on, with its children. While off it is out of the world, as if its group were
     * unloaded, and its joints wait.
     */
    public void setEnabled(BodyId body, boolean enabled) {
        withDescendants(slotToChange(body));
        for (int i = 0; i < family.size(); i++) {
            physics.editor.setEnabled(family.get(i), enabled);
        }
        changed(body, Calls.Property.ENABLED);
    }

    /** The name of the group with which it is loaded and unloaded, or null. */
    public @Nullable String groupOf(BodyId body) {
        int group = physics.groups.groupOf(slot(body));
        return group == Groups.NONE ? null : physics.groups.name(group);
    }

    /** Moves a body and its children to a group, or with null to none. They are at once loaded or not, as that is. */
    public void setGroup(BodyId body, @Nullable String group) {
        int parent = bodies.hierarchy.parent(plainSlot(body));
        int row = group == null ? Groups.NONE : groupRow(group);
        int inherited = parent == Bodies.NONE ? Groups.NONE : physics.groups.groupOf(parent);
        if (inherited != Groups.NONE && row != inherited) {
            throw Require.refusal("group", "that of the parent of " + body, String.valueOf(group));
        }
        withDescendants(body.slot);
        for (int i = 0; i < family.size(); i++) {
            physics.editor.setGroup(family.get(i), row);
        }
        changed(body, Calls.Property.GROUP);
    }

    private void withDescendants(int slot) {
        bodies.hierarchy.descendants(slot, family).add(slot);
    }

    /** A dynamic body that becomes another type stops. */
    public void setType(BodyId body, BodyType type) {
        if (Require.given("type", type) == BodyType.DYNAMIC
                && bodies.shape(slot(body)).hasMesh()) {
            throw Require.refusal("type", "static or kinematic for " + body + ", since a mesh has no mass", type);
        }
        physics.lifecycle.setType(plainSlot(body), Bodies.code(type));
        changed(body, Calls.Property.TYPE);
    }

    public boolean isCharacter(BodyId body) {
        return bodies.is(slot(body), Bodies.CHARACTER);
    }

    @Override
    long digest(int slot) {
        long hash = Hashing.mix(
                Hashing.mix(bodies.digest(slot), physics.materials.digest(slot)), physics.paths.digest(slot));
        hash = Hashing.mix(Hashing.mix(hash, physics.groups.groupOf(slot)), physics.settings.tick());
        if (bodies.is(slot, Bodies.CHARACTER)) {
            CharacterSpec spec = physics.characters.table.spec(slot);
            double[] settings = {spec.stepHeight, spec.maxSlope, spec.snapDistance, spec.pushForce, spec.jumpSpeed};
            hash = Hashing.mix(
                    Hashing.mix(hash, settings, settings.length),
                    spec.type.name().hashCode());
        }
        return Hashing.mixRow(hash, physics.motion.velocities.values, slot, 6);
    }

    @Override
    void filterChanged(int slot) {
        physics.motion.markDirty(slot, Motion.SEARCH | Motion.DISTURBED);
    }

    /** Whether it may be the parent of a body that is no sensor. */
    final boolean carriesSolids(int slot) {
        return bodies.type(slot) == Bodies.KINEMATIC && !bodies.is(slot, Bodies.CHARACTER);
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

    /** Of a body that is to be changed in a way that a character cannot be. */
    final int plainSlot(BodyId body) {
        if (bodies.is(slotToChange(body), Bodies.CHARACTER)) {
            throw Require.refusal("body", "no character's", body);
        }
        return body.slot;
    }
}
