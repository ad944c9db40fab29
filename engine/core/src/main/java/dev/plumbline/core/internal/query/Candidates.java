package dev.plumbline.core.internal.query;

import dev.plumbline.core.internal.body.Bodies;
import dev.plumbline.core.internal.body.BodyWalk;
import dev.plumbline.core.internal.math.Aabb;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.work.Preload;

/** Yields the bodies of a query's walk. A query that needs every one of them may look ahead, and then waits for memory once for several. */
final class Candidates {
    private static final int MOST_AHEAD = 8;

    private final BodyWalk walk = new BodyWalk();
    private final Preload preload = new Preload();
    /** The bodies that have been found, which end with {@link BodyWalk#DONE} if the walk has. */
    private final int[] found = new int[MOST_AHEAD];

    private boolean looksAhead;
    private int count;
    private int taken;

    void begin(Bodies bodies, Aabb bounds, long layers, boolean needsAll) {
        walk.begin(bodies, bounds, layers);
        looksAhead = needsAll;
        count = taken = 0;
    }

    /** A cast never looks ahead, since each hit shortens the rest of its walk. */
    void begin(Bodies bodies, Aabb bounds, V3 along, long layers) {
        walk.begin(bodies, bounds, along, layers);
        looksAhead = false;
    }

    /** The next body, or {@link BodyWalk#DONE}. A moving box goes no further than {@code limit}. */
    int next(Bodies bodies, double limit) {
        if (!looksAhead) {
            return walk.next(limit);
        }
        if (taken == count) {
            findSeveral(bodies);
        }
        return found[taken++];
    }

    private void findSeveral(Bodies bodies) {
        count = taken = 0;
        do {
            found[count] = walk.next(0);
        } while (found[count++] != BodyWalk.DONE && count < MOST_AHEAD);
        if (count <= 2) {
            // One body and the end: there is nothing to wait for at once.
            return;
        }
        double sum = 0;
        for (int i = 0; i < count && found[i] != BodyWalk.DONE; i++) {
            sum += bodies.preload(found[i]);
        }
        preload.keep(sum);
    }
}
