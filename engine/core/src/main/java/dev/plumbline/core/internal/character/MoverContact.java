package dev.plumbline.core.internal.character;

import dev.plumbline.core.internal.math.V3;

/** Where a mover meets one convex part of a body, in world space. */
public final class MoverContact {
    /** A normal this near to a face's is that face's. */
    private static final double ON_FACE = 0.9999;

    public int body;
    public int child;
    public int triangle;
    /** On the part's surface. */
    public final V3 point = new V3();
    /** From the part towards the mover. */
    public final V3 normal = new V3();
    /** Negative if they overlap. */
    public double gap;

    /** The most upright face at the point: on the edge of a step, its tread. */
    final V3 surface = new V3();
    /** The upward part of the least upright face's normal there. */
    double steepest;
    /** False on an edge or a corner. */
    boolean onFace;
    /** How far an upright box goes on above the point, and 0 for any other part. */
    double heightAbove;

    /** What a listener has put in place of the surface's velocity, if {@link #velocityChanged}. */
    public final V3 velocity = new V3();

    public boolean velocityChanged;

    public MoverContact set(MoverContact other) {
        body = other.body;
        child = other.child;
        triangle = other.triangle;
        point.set(other.point);
        normal.set(other.normal);
        gap = other.gap;
        surface.set(other.surface);
        steepest = other.steepest;
        onFace = other.onFace;
        heightAbove = other.heightAbove;
        velocity.set(other.velocity);
        velocityChanged = other.velocityChanged;
        return this;
    }

    boolean isSamePart(MoverContact other) {
        return body == other.body && child == other.child && triangle == other.triangle;
    }

    void forgetFaces() {
        steepest = Double.POSITIVE_INFINITY;
        onFace = false;
        heightAbove = 0;
    }

    /** Notes a face that the point lies on. */
    void addFace(V3 face, V3 up) {
        if (steepest == Double.POSITIVE_INFINITY || face.dot(up) > surface.dot(up)) {
            surface.set(face);
        }
        steepest = Math.min(steepest, face.dot(up));
        onFace |= face.dot(normal) > ON_FACE;
    }
}
