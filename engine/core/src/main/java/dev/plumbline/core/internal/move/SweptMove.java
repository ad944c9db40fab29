package dev.plumbline.core.internal.move;

import dev.plumbline.core.Response;
import dev.plumbline.core.internal.body.Bodies;
import dev.plumbline.core.internal.collision.Impact;
import dev.plumbline.core.internal.contact.PairFilter;
import dev.plumbline.core.internal.math.Transform;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.query.BodyFilter;
import dev.plumbline.core.internal.query.Probe;
import dev.plumbline.core.internal.query.QueryRunner;
import dev.plumbline.core.internal.shape.Convex;
import dev.plumbline.core.internal.shape.Geometry;
import dev.plumbline.core.internal.state.Marks;

/** Finds what first blocks a body on a straight way. */
final class SweptMove implements BodyFilter {
    final Impact hit = new Impact();

    private final PairFilter filter;
    private final Marks carried;
    private final QueryRunner search = new QueryRunner();
    private final Probe probe = new Probe();
    private final Transform pose = new Transform();
    private int mover;

    /** Bodies in {@code carried} go along with the one that is swept, and are not in its way. */
    SweptMove(PairFilter filter, Marks carried) {
        this.filter = filter;
        this.carried = carried;
        probe.mayLeave = true;
    }

    /** Says whether anything blocks it, which is then {@link #hit}. */
    boolean isBlocked(Bodies bodies, int body, V3 direction, double length) {
        mover = body;
        Geometry shape = bodies.shape(body);
        probe.direction.set(direction);
        probe.distance = length;
        bodies.pose(body, pose);
        boolean blocked = false;
        for (int leaf = 0; leaf < shape.leafCount() && !bodies.is(body, Bodies.SENSOR); leaf++) {
            probe.shape = (Convex) shape.leaf(leaf);
            shape.placeLeaf(leaf, pose, probe.pose);
            if (search.run(bodies, probe, this, QueryRunner.Goal.NEAREST)
                    && (!blocked || search.block.comesBefore(hit))) {
                hit.set(search.block);
                blocked = true;
            }
        }
        return blocked;
    }

    @Override
    public long layers(Bodies bodies) {
        return bodies.layersSeenBy(mover);
    }

    @Override
    public Response respond(Bodies bodies, int body) {
        return carried.has(body) ? Response.IGNORE : filter.toSweptMove(mover, body);
    }
}
