package dev.plumbline.core;

import dev.plumbline.core.internal.Require;
import dev.plumbline.core.internal.body.BodySpec;
import dev.plumbline.core.internal.math.Q4;
import dev.plumbline.core.internal.math.V3;

/** Bodies and their trees, for queries alone: nothing steps them, and they move only when they are placed. */
public final class BodySet extends Space {
    private final V3 movedTo = new V3();
    private final Q4 turnedTo = new Q4();

    /** An empty set. */
    public BodySet() {}

    @Override
    public BodyId add(BodyDef def) {
        BodySpec spec = Require.given("def", def).spec;
        if (spec.group != null) {
            throw Require.refusal("group", "null, since a body set has no groups", spec.group);
        }
        int slot = bodies.add(spec);
        bodies.setPresent(slot, true);
        return identify(slot, spec.name);
    }

    @Override
    public void remove(BodyId body) {
        bodies.setPresent(slot(body), false);
        bodies.free(body.slot);
    }

    /** Puts a body somewhere else. Queries see it there at once. */
    public void place(BodyId body, Vec3 position, Quat rotation) {
        movedTo.set(Require.vector("position", position));
        bodies.place(slot(body), movedTo, Require.rotation("rotation", rotation, turnedTo));
    }
}
