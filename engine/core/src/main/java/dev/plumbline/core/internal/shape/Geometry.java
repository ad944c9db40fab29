package dev.plumbline.core.internal.shape;

import dev.plumbline.core.internal.math.Aabb;
import dev.plumbline.core.internal.math.Hashing;
import dev.plumbline.core.internal.math.Transform;
import dev.plumbline.core.internal.math.V3;

/** A shape as the engine sees it. Those behind a public shape never change, and are shared between threads. */
public abstract sealed class Geometry permits Convex, Mesh, HeightField, Compound {
    public final Aabb bounds = new Aabb();
    public final MassProperties mass = new MassProperties();

    /** The radius of a ball that fits inside the thinnest part, about that part's centre. */
    public double innerRadius;

    /** No point is further than this from the centre of mass. */
    public double outerRadius;

    /** Tells shapes apart in the state hash. */
    public long fingerprint;

    /** Whether it is or holds a mesh or a height field, which has no mass and cannot be swept. */
    public abstract boolean hasMesh();

    /** How many convex shapes or meshes it is made of. */
    public int leafCount() {
        return 1;
    }

    public Geometry leaf(int index) {
        return this;
    }

    /** Writes where a leaf is when the whole is at {@code pose}. */
    public Transform placeLeaf(int index, Transform pose, Transform out) {
        return out.set(pose);
    }

    /** Writes a box around it when it is at {@code pose}. */
    public Aabb boundsAt(Transform pose, Aabb out) {
        return out.setPlaced(bounds, pose);
    }

    /** The distance from a point to the furthest corner of its bounds. */
    public double reachFrom(V3 p) {
        double x = Math.max(bounds.max.x - p.x, p.x - bounds.min.x);
        double y = Math.max(bounds.max.y - p.y, p.y - bounds.min.y);
        double z = Math.max(bounds.max.z - p.z, p.z - bounds.min.z);
        return Math.sqrt(x * x + y * y + z * z);
    }

    final void stamp(double... values) {
        for (double value : values) {
            fingerprint = Hashing.mix(fingerprint, value);
        }
    }
}
