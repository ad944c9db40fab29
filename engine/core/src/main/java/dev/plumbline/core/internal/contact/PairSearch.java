package dev.plumbline.core.internal.contact;

import dev.plumbline.core.internal.body.Bodies;
import dev.plumbline.core.internal.body.BodyWalk;
import dev.plumbline.core.internal.math.Aabb;
import dev.plumbline.core.internal.state.IntList;
import dev.plumbline.core.internal.state.KeyedList;
import dev.plumbline.core.internal.state.Marks;

/** Lists the bodies that a body should have a pair with and has none. It changes nothing, so each thread may have one. */
final class PairSearch {
    /** What the searches since it was last cleared have found, each one's in the order of adding. */
    final IntList found = new IntList();

    private final Bodies bodies;
    private final Pairs pairs;
    private final PairFilter filter;
    private final BodyWalk walk = new BodyWalk();
    private final Marks paired = new Marks();
    private final KeyedList sorter = new KeyedList();
    private final Aabb box = new Aabb();
    private final Aabb otherBox = new Aabb();

    PairSearch(Bodies bodies, Pairs pairs, PairFilter filter) {
        this.bodies = bodies;
        this.pairs = pairs;
        this.filter = filter;
    }

    void run(int body) {
        run(body, box.load(bodies.boxes.values, 6 * body));
    }

    void run(int body, Aabb reach) {
        paired.clear();
        paired.add(body);
        for (int edge = pairs.edges.first(body); edge != Pairs.NONE; edge = pairs.edges.next(edge)) {
            paired.add(pairs.edges.other(edge));
        }
        sorter.clear();
        walk.begin(bodies, reach, bodies.layersSeenBy(body));
        if (bodies.type(body) == Bodies.STATIC) {
            walk.skipStatic();
        }
        for (int other = walk.next(0); other != BodyWalk.DONE; other = walk.next(0)) {
            if (!paired.has(other)
                    && reach.overlaps(otherBox.load(bodies.boxes.values, 6 * other))
                    && filter.kind(body, other) != Pairs.IGNORED) {
                sorter.add(bodies.order(other), other);
            }
        }
        // The order of the walk depends on the tree's history, which a snapshot does not keep.
        sorter.sort();
        for (int i = 0; i < sorter.size(); i++) {
            found.add(sorter.value(i));
        }
    }
}
