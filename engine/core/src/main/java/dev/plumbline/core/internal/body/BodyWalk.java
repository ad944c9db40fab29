package dev.plumbline.core.internal.body;

import dev.plumbline.core.internal.math.Aabb;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.tree.Nodes;
import dev.plumbline.core.internal.tree.TreeWalk;
import org.jspecify.annotations.Nullable;

/** Yields the bodies whose boxes a box overlaps or a moving box meets, and maybe a few more: the static ones first. */
public final class BodyWalk {
    public static final int DONE = TreeWalk.DONE;

    private final TreeWalk walk = new TreeWalk();
    private @Nullable Nodes moving;
    private boolean movingToCome;
    private long layers;

    public void begin(Bodies bodies, Aabb bounds, long layerMask) {
        walk.begin(bodies.staticTree.nodes, bounds, layerMask);
        follow(bodies.movingTree.nodes, layerMask);
    }

    public void begin(Bodies bodies, Aabb bounds, V3 along, long layerMask) {
        walk.begin(bodies.staticTree.nodes, bounds, along, layerMask);
        follow(bodies.movingTree.nodes, layerMask);
    }

    /** Leaves out the static bodies of a walk that has just begun. */
    public void skipStatic() {
        if (moving != null) {
            walk.restart(moving, layers);
        }
        movingToCome = false;
    }

    /** Leaves out the kinematic and dynamic bodies. */
    public void skipMoving() {
        movingToCome = false;
    }

    /** The next body, or {@link #DONE}. A moving box goes no further than {@code limit}. */
    public int next(double limit) {
        while (true) {
            int body = walk.next(limit);
            if (body != DONE || !movingToCome) {
                return body;
            }
            skipStatic();
        }
    }

    @SuppressWarnings("ReferenceEquality") // Storing the same object again would cost the collector's barrier.
    private void follow(Nodes tree, long layerMask) {
        if (moving != tree) {
            moving = tree;
        }
        movingToCome = !tree.isEmpty();
        layers = layerMask;
    }
}
