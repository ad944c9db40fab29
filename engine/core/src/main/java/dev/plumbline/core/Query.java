package dev.plumbline.core;

import dev.plumbline.core.internal.Require;
import dev.plumbline.core.internal.math.Q4;
import dev.plumbline.core.internal.query.Probe;
import dev.plumbline.core.internal.query.QueryFilter;
import org.jspecify.annotations.Nullable;

/**
 * A ray, a sweep or an overlap, with its filter. Keep one and aim it again to allocate nothing. Asking only reads it,
 * so threads may share one that none of them changes.
 */
@SuppressWarnings("exports")
public final class Query {
    final Probe probe;
    final QueryFilter filter;
    String name = "";

    @Nullable
    HitCallback callback;

    final Q4 turn = new Q4();

    private Query() {
        this(new Probe(), new QueryFilter());
    }

    private Query(Probe probe, QueryFilter filter) {
        this.probe = probe;
        this.filter = filter;
    }

    /** A ray, which has no length until it is aimed with {@link #from} and {@link #along}. */
    public static Query ray() {
        return new Query();
    }

    /** A convex shape that moves in a straight line without turning. */
    public static Query sweep(Shape shape) {
        Query query = new Query();
        query.probe.shape = Require.given("shape", shape).convex("shape");
        return query;
    }

    /** A convex shape that stands still. */
    public static Query overlap(Shape shape) {
        Query query = sweep(shape);
        query.probe.overlap = true;
        return query;
    }

    /** Where a ray starts, or where the origin of the shape is. */
    public Query from(double x, double y, double z) {
        Require.vector("origin", x, y, z);
        probe.pose.position.set(x, y, z);
        return edited();
    }

    public Query from(Vec3 origin) {
        return from(Require.given("origin", origin).x(), origin.y(), origin.z());
    }

    /** A direction of any non-zero length, and how many metres to go. A distance of 0 tests the start alone. */
    public Query along(double x, double y, double z, double distance) {
        if (probe.overlap) {
            throw new IllegalStateException("an overlap has no direction");
        }
        Require.notNegative("distance", distance);
        Require.direction("direction", x, y, z, probe.direction);
        probe.distance = Math.min(distance, 4 * Require.LARGEST);
        return edited();
    }

    public Query along(Vec3 direction, double distance) {
        return along(Require.given("direction", direction).x(), direction.y(), direction.z(), distance);
    }

    /** How the shape is turned. */
    public Query rotation(Quat rotation) {
        probe.pose.setRotation(Require.rotation("rotation", rotation, turn));
        return edited();
    }

    /** Makes an overlap give each hit a point, and the normal and depth that would free the shape. It costs time. */
    public Query measureDepth(boolean measure) {
        probe.measured = measure;
        return edited();
    }

    /** Its row of the matrix, from 0 to 63. Bodies whose mask lacks this layer are ignored. */
    public Query layer(int layer) {
        filter.layer = Require.layer("layer", layer);
        return edited();
    }

    /** Goes back to the default: no layer, so that the matrix and the bodies' masks have no say. */
    public Query noLayer() {
        filter.layer = QueryFilter.NO_LAYER;
        return edited();
    }

    /** The layers that it deals with: bit n stands for layer n. All by default. */
    public Query mask(long mask) {
        filter.mask = mask;
        return edited();
    }

    /** The layers that touch where they would block. None by default. */
    public Query touchLayers(long layers) {
        filter.touchLayers = layers;
        return edited();
    }

    /** The most that a sensor may do to it. They are ignored by default. */
    public Query sensors(Response response) {
        filter.sensors = Require.given("response", response);
        return edited();
    }

    /** Adds to the ignored bodies. One that has been removed does no harm. */
    public Query ignore(BodyId body) {
        filter.ignore(Require.given("body", body), body.serial);
        return edited();
    }

    public Query ignoreNone() {
        filter.ignoreNone();
        return edited();
    }

    /** Sets the callback, or with null takes it away. */
    public Query callback(@Nullable HitCallback callback) {
        this.callback = callback;
        return edited();
    }

    /** What a recording calls it. Only a query with a name is recorded, and it has none by default. */
    public Query name(String name) {
        this.name = Require.given("name", name);
        return edited();
    }

    /** A view of it with another callback. Threads may share the original, so that is left alone. */
    Query withCallback(HitCallback other) {
        return new Query(probe, filter).callback(other);
    }

    private Query edited() {
        probe.edits++;
        return this;
    }
}
