package dev.plumbline.core;

import dev.plumbline.core.internal.Require;
import dev.plumbline.core.internal.colliders.BoxSearch;
import dev.plumbline.core.internal.colliders.ColliderSearch;
import dev.plumbline.core.internal.colliders.Ejector;
import dev.plumbline.core.internal.colliders.PointSearch;
import dev.plumbline.core.internal.colliders.SegmentSearch;
import dev.plumbline.core.internal.math.V3;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The filter, the scratch space and the last answer of questions to a {@link ColliderSet}. Make one for each thread and
 * reuse it. Each question says which parts of the answer it writes, and the others are zero.
 */
@SuppressWarnings("exports")
public final class ColliderQuery {
    final ColliderSearch search = new ColliderSearch();
    final BoxSearch boxes = new BoxSearch(search);
    final Ejector ejector = new Ejector(search, boxes);
    final SegmentSearch segments = new SegmentSearch(search);
    final PointSearch points = new PointSearch(search);
    final V3 from = new V3();
    final V3 to = new V3();

    @Nullable
    Consumer<Ejection> ejectionListener;

    /** One that sees every collider. */
    public ColliderQuery() {}

    /** One bit for each layer of collider that it sees. Default all. */
    public ColliderQuery mask(long mask) {
        search.mask = mask;
        return this;
    }

    /** Gives it a layer from 0 to 63, so that it does not see colliders whose masks lack that layer. */
    public ColliderQuery layer(int layer) {
        search.layerBit = 1L << Require.layer("layer", layer);
        return this;
    }

    /** Takes its layer away, as it is by default. */
    public ColliderQuery noLayer() {
        search.layerBit = 0;
        return this;
    }

    /** Sets what is told after each {@link ColliderSet#eject} that moved a box, or null for nothing. */
    public ColliderQuery onEject(@Nullable Consumer<Ejection> listener) {
        ejectionListener = listener;
        return this;
    }

    /** Whether the last answer names a collider. */
    public boolean found() {
        return search.slot != ColliderSearch.NONE;
    }

    /** The collider's index in its set, or -1. */
    public int collider() {
        return search.slot;
    }

    /** In metres, and never negative. */
    public double distance() {
        return search.distance;
    }

    /** Whether the box, the segment or the point began inside the collider. */
    public boolean startedInside() {
        return search.startedInside;
    }

    public Vec3 point() {
        return search.point.toVec3();
    }

    public double pointX() {
        return search.point.x;
    }

    public double pointY() {
        return search.point.y;
    }

    public double pointZ() {
        return search.point.z;
    }

    /** A unit vector that points out of the collider. */
    public Vec3 normal() {
        return search.normal.toVec3();
    }

    public double normalX() {
        return search.normal.x;
    }

    public double normalY() {
        return search.normal.y;
    }

    public double normalZ() {
        return search.normal.z;
    }
}
