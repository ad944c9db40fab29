package dev.plumbline.core;

import dev.plumbline.core.internal.body.Bodies;
import dev.plumbline.core.internal.collision.Impact;

/** Where a query met a body, in world space. It is a view into a buffer, and changes when that is filled again. */
public final class Hit {
    private Impact impact = new Impact();
    private BodyId body = new BodyId(Bodies.NONE, 0, "", 0);
    private boolean scenery;
    /** A character's shape is a compound only so that its origin is its lowest point. */
    private boolean whole;

    private double length;

    Hit() {}

    @SuppressWarnings("ReferenceEquality") // Storing the same object again would cost the collector's barrier.
    Hit show(Bodies bodies, Impact shown, double castLength) {
        if (impact != shown) {
            impact = shown;
        }
        BodyId id = bodies.ids.get(shown.body);
        if (body != id) {
            body = id;
        }
        whole = bodies.is(shown.body, Bodies.CHARACTER);
        scenery = bodies.type(shown.body) == Bodies.STATIC;
        length = castLength;
        return this;
    }

    public BodyId body() {
        return body;
    }

    /** Whether the body is static scenery. */
    public boolean isStatic() {
        return scenery;
    }

    /** Which child of a compound was met, counted with nested compounds expanded, or -1. */
    public int child() {
        return whole ? -1 : impact.child;
    }

    /** Which triangle of a mesh was met, or -1. */
    public int triangle() {
        return impact.triangle;
    }

    /** Metres from the start. */
    public double distance() {
        return impact.distance;
    }

    /** The distance as a share of the whole cast, or 0 if that has no length. */
    public double fraction() {
        return length > 0 ? impact.distance / length : 0;
    }

    public boolean startedInside() {
        return impact.startedInside;
    }

    /** How far a shape that started inside must move along the normal to be free. */
    public double depth() {
        return impact.depth;
    }

    public Vec3 point() {
        return impact.point.toVec3();
    }

    /** Of unit length, out of the body. On a mesh it is on the side that the cast came from. */
    public Vec3 normal() {
        return impact.normal.toVec3();
    }

    /** Writes the point into three places of an array, which allocates nothing. */
    public void readPoint(double[] to, int at) {
        impact.point.store(to, at);
    }

    /** Writes the normal into three places of an array, which allocates nothing. */
    public void readNormal(double[] to, int at) {
        impact.normal.store(to, at);
    }

    @Override
    public String toString() {
        return body + " at " + impact.distance + " m";
    }
}
