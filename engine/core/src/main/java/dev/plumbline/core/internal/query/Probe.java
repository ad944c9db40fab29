package dev.plumbline.core.internal.query;

import dev.plumbline.core.internal.math.Transform;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.shape.Convex;
import org.jspecify.annotations.Nullable;

/** The geometry of a ray, a sweep or an overlap. */
public final class Probe {
    public final Transform pose = new Transform();
    /** Of unit length. */
    public final V3 direction = new V3().set(0, 0, 1);
    /** Null for a ray. */
    public @Nullable Convex shape;

    /** How often its query has been changed. */
    public int edits;

    public double distance;
    public boolean overlap;
    /** Whether an overlap finds the depth and normal that would free it. */
    public boolean measured;
    /** Whether a sweep that starts at any depth is free to move outwards. */
    public boolean mayLeave;
}
