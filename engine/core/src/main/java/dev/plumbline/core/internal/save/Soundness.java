package dev.plumbline.core.internal.save;

import dev.plumbline.core.internal.body.Bodies;
import dev.plumbline.core.internal.body.Motion;
import dev.plumbline.core.internal.collision.Parts;
import dev.plumbline.core.internal.contact.Manifolds;
import dev.plumbline.core.internal.contact.Pairs;
import dev.plumbline.core.internal.group.Groups;
import dev.plumbline.core.internal.shape.Geometry;
import dev.plumbline.core.internal.shape.HeightField;
import dev.plumbline.core.internal.shape.Mesh;
import dev.plumbline.core.internal.state.Edges;
import dev.plumbline.core.internal.world.Physics;
import java.util.BitSet;

/**
 * Whether the links in a state from outside hold, so that no walk over them loops or leaves its table. A checksum shows
 * only that the bytes are as their writer left them.
 */
final class Soundness {
    private final Physics physics;
    private final Bodies bodies;
    private final Motion motion;
    private final Pairs pairs;

    Soundness(Physics physics) {
        this.physics = physics;
        bodies = physics.bodies;
        motion = physics.motion;
        pairs = physics.pairs;
    }

    boolean holds() {
        return bodies.state.isSound()
                && bodiesHold()
                && groupsHold()
                && pairsHold()
                && joinsLiving(physics.joints.edges, Bodies.LIVE, true)
                && joinsLiving(bodies.exemptions.edges, Bodies.LIVE, false)
                && bodies.hierarchy.isSound()
                && physics.forces.isSound()
                && physics.characters.table.isSound()
                && physics.events.isSound();
    }

    private boolean bodiesHold() {
        BitSet used = bodies.table.usedRows();
        BitSet followers = new BitSet();
        for (int body = 0; body < bodies.table.size(); body++) {
            int group = physics.groups.groupOf(body);
            boolean present = used.get(body)
                    && !bodies.is(body, Bodies.DISABLED)
                    && (group == Groups.NONE || physics.groups.isLoaded(group));
            boolean solved = present && bodies.type(body) == Bodies.DYNAMIC;
            if (used.get(body) != bodies.is(body, Bodies.LIVE)
                    || present != bodies.is(body, Bodies.PRESENT)
                    || (used.get(body) && bodies.ids.get(body).index() != body)
                    || (motion.awake.contains(body) ? 1 : 0) + (motion.isAsleep(body) ? 1 : 0) != (solved ? 1 : 0)
                    || (motion.dirty.contains(body) ? !present : motion.has(body, ~0))) {
                return false;
            }
            // Sleepers form rings if each follows exactly one other.
            if (motion.isAsleep(body)) {
                int next = motion.nextAsleep(body);
                if (!used.get(next) || !motion.isAsleep(next) || followers.get(next)) {
                    return false;
                }
                followers.set(next);
            }
        }
        return true;
    }

    private boolean groupsHold() {
        Groups groups = physics.groups;
        BitSet unlisted = new BitSet();
        for (int body = 0; body < bodies.table.size(); body++) {
            unlisted.set(body, groups.groupOf(body) != Groups.NONE);
        }
        for (int group = 0; group < groups.count(); group++) {
            int previous = Groups.NONE;
            for (int body = groups.firstMember(group); body != Groups.NONE; body = groups.nextMember(body)) {
                if (!unlisted.get(body)
                        || !bodies.is(body, Bodies.LIVE)
                        || groups.groupOf(body) != group
                        || groups.previousMember(body) != previous) {
                    return false;
                }
                unlisted.clear(body);
                previous = body;
            }
        }
        return unlisted.isEmpty();
    }

    private boolean pairsHold() {
        if (!joinsLiving(pairs.edges, Bodies.PRESENT, false)) {
            return false;
        }
        BitSet unchained = pairs.manifolds.usedRows();
        BitSet used = pairs.edges.table.usedRows();
        for (int pair = used.nextSetBit(0); pair >= 0; pair = used.nextSetBit(pair + 1)) {
            Geometry a = bodies.shape(pairs.edges.a(pair));
            Geometry b = bodies.shape(pairs.edges.b(pair));
            // A disturbed body may have a new shape, and gets new contacts before the old ones are solved.
            boolean stale = motion.has(pairs.edges.a(pair), Motion.DISTURBED)
                    || motion.has(pairs.edges.b(pair), Motion.DISTURBED);
            int count = 0;
            for (int m = pairs.firstManifold(pair); m != Manifolds.NONE; m = pairs.manifolds.next(m), count++) {
                int points = pairs.manifolds.count(m);
                if (!unchained.get(m)
                        || points < 1
                        || points > Manifolds.MAX_POINTS
                        || !(stale || partsExist(m, a, b))) {
                    return false;
                }
                unchained.clear(m);
            }
            boolean deferred = Double.doubleToRawLongBits(pairs.clearances.values[pair]) != 0;
            if (count != pairs.manifoldCount(pair)
                    || pairs.kind(pair) == Pairs.IGNORED
                    || (a.hasMesh() && !b.hasMesh())
                    || (deferred && !(pairs.clearances.values[pair] > 0 && count <= 1))) {
                return false;
            }
        }
        return true;
    }

    private boolean partsExist(int manifold, Geometry a, Geometry b) {
        Manifolds manifolds = pairs.manifolds;
        int places = b instanceof Mesh mesh
                ? mesh.indices.length
                : b instanceof HeightField field ? 2 * field.cellsX * field.cellsZ : Integer.MAX_VALUE;
        for (int i = 0; i < manifolds.count(manifold); i++) {
            if (!isNoneOrBelow(manifolds.place(manifold, i), places)) {
                return false;
            }
        }
        return isNoneOrBelow(manifolds.leaf(manifold, 0), a.leafCount())
                && isNoneOrBelow(manifolds.leaf(manifold, 1), b.leafCount());
    }

    private boolean joinsLiving(Edges edges, int flag, boolean mayEndInWorld) {
        return edges.table.usedRows().stream()
                .allMatch(row -> bodies.is(edges.a(row), flag)
                        && (edges.b(row) == Edges.NONE ? mayEndInWorld : bodies.is(edges.b(row), flag)));
    }

    private static boolean isNoneOrBelow(int index, int count) {
        return index >= Parts.NONE && index < count;
    }
}
