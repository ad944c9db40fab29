package dev.plumbline.core;

import dev.plumbline.core.internal.Require;
import dev.plumbline.core.internal.body.Bodies;
import dev.plumbline.core.internal.math.Aabb;
import dev.plumbline.core.internal.math.Hashing;
import dev.plumbline.core.internal.math.Q4;
import dev.plumbline.core.internal.math.Transform;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.query.ClosestApproach;
import dev.plumbline.core.internal.query.QueryRunner;
import dev.plumbline.core.internal.tap.Calls;
import dev.plumbline.core.internal.tap.StepGate;
import dev.plumbline.core.internal.tap.Watcher;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Bodies that can be asked about: a {@link BodySet}, or a {@link World} that also moves them. Any number of threads may read and
 * query at once, as long as none changes anything meanwhile. A refused call changes nothing.
 */
@SuppressWarnings("exports")
public abstract sealed class Space permits BodySet, WorldBodies {
    final Bodies bodies = new Bodies();

    /** Set while a world is being recorded. */
    @Nullable
    Watcher watcher;

    @Nullable
    StepGate gate;

    Space() {}

    /** Adds a body, which queries see at once. */
    public abstract BodyId add(BodyDef def);

    public abstract void remove(BodyId body);

    /** Whether the handle is that of a body here that has not been removed. */
    public final boolean contains(BodyId body) {
        int slot = Require.given("body", body).slot;
        return slot < bodies.table.size() && bodies.is(slot, Bodies.LIVE) && body.equals(bodies.ids.get(slot));
    }

    /** All bodies, in the order that they were added. */
    public final List<BodyId> bodies() {
        List<BodyId> all = new ArrayList<>();
        for (int slot = 0; slot < bodies.table.size(); slot++) {
            if (bodies.is(slot, Bodies.LIVE)) {
                all.add(bodies.ids.get(slot));
            }
        }
        Collections.sort(all);
        return Collections.unmodifiableList(all);
    }

    /** The first added of the bodies and characters that have a name, or null if none has it. */
    public final @Nullable BodyId find(String name) {
        return bodies.names.first(Require.given("name", name));
    }

    /** All that have a name, in the order that they were added. */
    public final List<BodyId> findAll(String name) {
        return bodies.names.all(Require.given("name", name));
    }

    /** The game's own object for a body, or null. */
    public final @Nullable Object userData(BodyId body) {
        return bodies.userData.find(slot(body));
    }

    /** A snapshot holds the same object, and not a copy. The hash, recordings and saved worlds leave it out. */
    public final void setUserData(BodyId body, @Nullable Object data) {
        bodies.userData.set(slotToChange(body), data);
    }

    public final Shape shape(BodyId body) {
        return new Shape(bodies.shape(slot(body)));
    }

    /** Where the origin of its shape is. */
    public final Vec3 position(BodyId body) {
        return bodies.position(slot(body), new V3()).toVec3();
    }

    public final Quat rotation(BodyId body) {
        return bodies.rotation(slot(body), new Q4()).toQuat();
    }

    public final Pose pose(BodyId body) {
        return new Pose(position(body), rotation(body));
    }

    /** Writes its position and its quaternion (x, y, z, w) into seven places of an array, which allocates nothing. */
    public final void readPose(BodyId body, double[] to, int at) {
        System.arraycopy(bodies.poses.values, Bodies.POSE * slot(body), to, at, Bodies.POSE);
    }

    /** A box around it where it is now. */
    public final Bounds bounds(BodyId body) {
        int slot = slot(body);
        return Bounds.of(bodies.shape(slot).boundsAt(bodies.pose(slot, new Transform()), new Aabb()));
    }

    public final BodyType type(BodyId body) {
        return bodies.bodyType(slot(body));
    }

    public final boolean isSensor(BodyId body) {
        return bodies.is(slot(body), Bodies.SENSOR);
    }

    public final int layer(BodyId body) {
        return bodies.layer(slot(body));
    }

    public final void setLayer(BodyId body, int layer) {
        bodies.setLayer(slotToChange(body), Require.layer("layer", layer));
        filterChanged(body.slot);
        changed(body, Calls.Property.LAYER);
    }

    /** The layers that it deals with: bit n stands for layer n. */
    public final long mask(BodyId body) {
        return bodies.mask(slot(body));
    }

    public final void setMask(BodyId body, long mask) {
        bodies.setMask(slotToChange(body), mask);
        filterChanged(body.slot);
        changed(body, Calls.Property.MASK);
    }

    /** One cell of the symmetric matrix, in which every pair blocks at first. */
    public final Response response(int layerA, int layerB) {
        return bodies.matrix.get(Require.layer("layerA", layerA), Require.layer("layerB", layerB));
    }

    public final void setResponse(int layerA, int layerB, Response response) {
        checkUnlocked();
        if (response(layerA, layerB) == Require.given("response", response)) {
            return;
        }
        if (watcher != null) {
            watcher.called(calls -> calls.responding(layerA, layerB, response));
        }
        bodies.matrix.set(layerA, layerB, response);
        for (int slot = 0; slot < bodies.table.size(); slot++) {
            if (bodies.is(slot, Bodies.LIVE) && bodies.layer(slot) == layerA) {
                filterChanged(slot);
            }
        }
    }

    /**
     * Finds the nearest block and every touch up to it, and says whether there is a block. An overlap lists every body
     * that it does not ignore as a touch, and has no block.
     */
    public final boolean query(Query query, Hits hits) {
        return ask(query, Require.given("hits", hits), QueryRunner.Goal.ALL);
    }

    /** Finds the nearest block alone, and says whether there is one. For an overlap it is the first added. */
    public final boolean nearest(Query query, Hits hits) {
        return ask(query, Require.given("hits", hits), QueryRunner.Goal.NEAREST);
    }

    /** Whether anything blocks, as for a line of sight. It stops at the first: {@link Hits#block} then seeks the nearest. */
    public final boolean any(Query query, Hits hits) {
        return ask(query, Require.given("hits", hits), QueryRunner.Goal.ANY);
    }

    /** What the query's filter makes of a body, and why. */
    public final Ruling ruling(Query query, BodyId body) {
        return Require.given("query", query).filter.ruling(bodies, slot(body));
    }

    /** How near a query comes to a body along its whole length, whatever its filter says. It is slow, and allocates. */
    public final Gap gap(Query query, BodyId body) {
        int slot = slot(body);
        return new ClosestApproach()
                .of(Require.given("query", query).probe, bodies.shape(slot), bodies.pose(slot, new Transform()));
    }

    /** How near two bodies are. It is slow, and allocates. */
    public final Gap gap(BodyId first, BodyId second) {
        int a = slot(first);
        int b = slot(second);
        return new ClosestApproach()
                .of(bodies.shape(a), bodies.pose(a, new Transform()), bodies.shape(b), bodies.pose(b, new Transform()));
    }

    private boolean ask(Query query, Hits hits, QueryRunner.Goal goal) {
        if (watcher == null || Require.given("query", query).name.isEmpty()) {
            return hits.fill(bodies, query, goal);
        }
        return WatchedQuery.ask(bodies, query, hits, goal, watcher);
    }

    final void changed(BodyId body, Calls.Property property) {
        if (watcher != null) {
            watcher.called(calls -> calls.changed(body, property));
        }
    }

    /** Called after a change to what a body deals with. */
    void filterChanged(int slot) {}

    final int slot(BodyId body) {
        if (!contains(body)) {
            throw new IllegalArgumentException(
                    "body is stale: " + body + " was removed or rolled back, or was never added here");
        }
        return body.slot;
    }

    /** Gives a new body its handle. */
    final BodyId identify(int slot, String name) {
        BodyId id = new BodyId(slot, bodies.order(slot), name, Hashing.mix(digest(slot), name.hashCode()));
        bodies.ids.set(slot, id);
        bodies.names.add(id);
        return id;
    }

    /** Sums up what a new body is. */
    long digest(int slot) {
        return bodies.digest(slot);
    }

    /** Every call that changes anything starts here. */
    final void checkUnlocked() {
        if (bodies.locked) {
            throw new IllegalStateException("a contact filter must not change the world, nor copy it in mid-tick");
        }
    }

    final int slotToChange(BodyId body) {
        checkUnlocked();
        return slot(body);
    }
}
