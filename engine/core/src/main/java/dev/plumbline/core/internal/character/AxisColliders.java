package dev.plumbline.core.internal.character;

import dev.plumbline.core.internal.body.Bodies;
import dev.plumbline.core.internal.body.BodyWalk;
import dev.plumbline.core.internal.colliders.ColliderSearch;
import dev.plumbline.core.internal.colliders.ColliderStore;
import dev.plumbline.core.internal.colliders.PlacedCollider;
import dev.plumbline.core.internal.contact.PairFilter;
import dev.plumbline.core.internal.math.Aabb;
import dev.plumbline.core.internal.math.Q4;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.shape.Convex;
import dev.plumbline.core.internal.shape.Geometry;
import dev.plumbline.core.internal.state.Marks;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The collider set that axis characters walk on: the loaded static convex bodies. A body's collider is made, or made
 * again, when a character comes near it, so the set is no part of the state and a restore has nothing to undo.
 */
final class AxisColliders {
    private static final double CELL_SIZE = 4;

    final ColliderStore store = new ColliderStore(CELL_SIZE);
    final ColliderSearch search = new ColliderSearch();

    private final Bodies bodies;
    private final ObstacleFilter obstacleFilter;
    private final BodyWalk walk = new BodyWalk();
    private final Marks near = new Marks();
    /** By the body's slot, which is also its collider's group and tag. */
    private @Nullable Source[] sources = new Source[0];

    /** What a collider was made from. */
    private static final class Source {
        private final Geometry shape;
        private final double[] pose;

        Source(Geometry shape, double[] pose) {
            this.shape = shape;
            this.pose = pose;
        }
    }

    AxisColliders(Bodies bodies, ObstacleFilter obstacleFilter) {
        this.bodies = bodies;
        this.obstacleFilter = obstacleFilter;
        search.only = near;
    }

    /** Brings the colliders within a box up to date, and hides all others from {@link #search}. */
    void cover(Aabb box) {
        near.clear();
        walk.begin(bodies, box, obstacleFilter.layers());
        walk.skipMoving();
        for (int body = walk.next(0); body != BodyWalk.DONE; body = walk.next(0)) {
            if (PairFilter.isStaticConvex(bodies, body) && obstacleFilter.blocks(body)) {
                refresh(body, (Convex) bodies.shape(body));
                near.add(body);
            }
        }
    }

    /** The body that the last search met. */
    int met() {
        return (int) store.get(search.slot).tag;
    }

    private void refresh(int body, Convex shape) {
        if (body >= sources.length) {
            sources = Arrays.copyOf(sources, Math.max(64, 2 * body));
        }
        double[] poses = bodies.poses.values;
        int at = Bodies.POSE * body;
        Source source = sources[body];
        if (source != null
                && source.shape == shape
                && Arrays.equals(source.pose, 0, Bodies.POSE, poses, at, at + Bodies.POSE)) {
            return;
        }
        store.remove(body);
        PlacedCollider collider =
                PlacedCollider.of(shape, bodies.position(body, new V3()), bodies.rotation(body, new Q4()));
        store.add(body, new PlacedCollider[] {collider.labelled(body, 0, -1L)});
        sources[body] = new Source(shape, Arrays.copyOfRange(poses, at, at + Bodies.POSE));
    }
}
