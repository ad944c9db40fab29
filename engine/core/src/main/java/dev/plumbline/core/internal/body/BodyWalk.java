package dev.plumbline.core.internal.body;

import dev.plumbline.core.internal.math.Aabb;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.tree.Nodes;
import dev.plumbline.core.internal.tree.TreeWalk;
import org.jspecify.annotations.Nullable;

/** Yields the bodies whose boxes a box overlaps or a moving box meets: the static ones, then the others. */
public final class BodyWalk {
    public static final int DONE = TreeWalk.DONE;

    private final TreeWalk walk = new TreeWalk();
    private final Aabb box = new Aabb();
    private final V3 direction = new V3();
    private @Nullable Nodes following;
    private long layers;

    public void begin(Bodies bodies, Aabb bounds, long layerMask) {
        begin(bodies, bounds, direction.zero(), layerMask);
    }

    public void begin(Bodies bodies, Aabb bounds, V3 along, long layerMask) {
        box.set(bounds);
        direction.set(along);
        layers = layerMask;
        walk.begin(bodies.staticTree.nodes, box, direction, layers);
        following = bodies.movingTree.nodes;
    }

    /** Leaves out the static bodies of a walk that has just begun. */
    public void skipStatic() {
        if (following != null) {
            walk.begin(following, box, direction, layers);
            following = null;
        }
    }

    /** Leaves out the kinematic and dynamic bodies. */
    public void skipMoving() {
        following = null;
    }

    /** The next body, or {@link #DONE}. A moving box goes no further than {@code limit}. */
    public int next(double limit) {
        int body = walk.next(limit);
        if (body == DONE && following != null) {
            skipStatic();
            return walk.next(limit);
        }
        return body;
    }
}
