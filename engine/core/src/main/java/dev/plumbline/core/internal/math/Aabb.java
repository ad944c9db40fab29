package dev.plumbline.core.internal.math;

/** A mutable axis-aligned box. */
public final class Aabb {
    public final V3 min = new V3();
    public final V3 max = new V3();

    public Aabb clear() {
        min.set(Double.MAX_VALUE, Double.MAX_VALUE, Double.MAX_VALUE);
        max.set(min).negate();
        return this;
    }

    public boolean isEmpty() {
        return min.x > max.x;
    }

    public Aabb set(Aabb box) {
        min.set(box.min);
        max.set(box.max);
        return this;
    }

    public Aabb setAround(V3 centre, double halfX, double halfY, double halfZ) {
        max.set(centre.x + halfX, centre.y + halfY, centre.z + halfZ);
        min.set(centre.x - halfX, centre.y - halfY, centre.z - halfZ);
        return this;
    }

    /** Becomes the box around {@code local} once that is placed at {@code pose}. */
    public Aabb setPlaced(Aabb local, Transform pose) {
        double x = (local.max.x - local.min.x) / 2;
        double y = (local.max.y - local.min.y) / 2;
        double z = (local.max.z - local.min.z) / 2;
        pose.toWorld(min.set(local.min).add(local.max).scale(0.5));
        return setAround(
                min,
                Math.abs(pose.m00) * x + Math.abs(pose.m01) * y + Math.abs(pose.m02) * z,
                Math.abs(pose.m10) * x + Math.abs(pose.m11) * y + Math.abs(pose.m12) * z,
                Math.abs(pose.m20) * x + Math.abs(pose.m21) * y + Math.abs(pose.m22) * z);
    }

    public Aabb include(V3 p) {
        // Comparisons would be mispredicted half of the time.
        min.set(Math.min(p.x, min.x), Math.min(p.y, min.y), Math.min(p.z, min.z));
        max.set(Math.max(p.x, max.x), Math.max(p.y, max.y), Math.max(p.z, max.z));
        return this;
    }

    /** Around three corners. */
    public void setOfTriangle(double[] c) {
        min.set(least(c[0], c[3], c[6]), least(c[1], c[4], c[7]), least(c[2], c[5], c[8]));
        max.set(greatest(c[0], c[3], c[6]), greatest(c[1], c[4], c[7]), greatest(c[2], c[5], c[8]));
    }

    private static double least(double a, double b, double c) {
        return Math.min(a, Math.min(b, c));
    }

    private static double greatest(double a, double b, double c) {
        return Math.max(a, Math.max(b, c));
    }

    public Aabb include(Aabb box) {
        min.set(Math.min(box.min.x, min.x), Math.min(box.min.y, min.y), Math.min(box.min.z, min.z));
        max.set(Math.max(box.max.x, max.x), Math.max(box.max.y, max.y), Math.max(box.max.z, max.z));
        return this;
    }

    public Aabb grow(double margin) {
        min.set(min.x - margin, min.y - margin, min.z - margin);
        max.set(max.x + margin, max.y + margin, max.z + margin);
        return this;
    }

    /** Grows to cover its path along {@code v} times {@code factor}. */
    public Aabb extend(V3 v, double factor) {
        double x = v.x * factor;
        double y = v.y * factor;
        double z = v.z * factor;
        // Half of a value less its size is exactly its part below 0, with no branch.
        min.set(min.x + (x - Math.abs(x)) / 2, min.y + (y - Math.abs(y)) / 2, min.z + (z - Math.abs(z)) / 2);
        max.set(max.x + (x + Math.abs(x)) / 2, max.y + (y + Math.abs(y)) / 2, max.z + (z + Math.abs(z)) / 2);
        return this;
    }

    public boolean overlaps(Aabb b) {
        return min.x <= b.max.x
                && b.min.x <= max.x
                && min.y <= b.max.y
                && b.min.y <= max.y
                && min.z <= b.max.z
                && b.min.z <= max.z;
    }

    public boolean contains(Aabb b) {
        return min.x <= b.min.x
                && min.y <= b.min.y
                && min.z <= b.min.z
                && b.max.x <= max.x
                && b.max.y <= max.y
                && b.max.z <= max.z;
    }

    public double distanceTo(V3 p) {
        double x = Math.max(0, Math.max(min.x - p.x, p.x - max.x));
        double y = Math.max(0, Math.max(min.y - p.y, p.y - max.y));
        double z = Math.max(0, Math.max(min.z - p.z, p.z - max.z));
        return Math.sqrt(x * x + y * y + z * z);
    }

    public Aabb load(double[] from, int at) {
        min.load(from, at);
        max.load(from, at + 3);
        return this;
    }

    public void store(double[] to, int at) {
        min.store(to, at);
        max.store(to, at + 3);
    }

    /** Stores as floats, rounded outwards. */
    public void store(float[] to, int at) {
        to[at] = Math.nextDown((float) min.x);
        to[at + 1] = Math.nextDown((float) min.y);
        to[at + 2] = Math.nextDown((float) min.z);
        to[at + 3] = Math.nextUp((float) max.x);
        to[at + 4] = Math.nextUp((float) max.y);
        to[at + 5] = Math.nextUp((float) max.z);
    }
}
