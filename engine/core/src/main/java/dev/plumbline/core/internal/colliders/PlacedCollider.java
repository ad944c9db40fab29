package dev.plumbline.core.internal.colliders;

import dev.plumbline.core.internal.math.Aabb;
import dev.plumbline.core.internal.math.Q4;
import dev.plumbline.core.internal.math.Transform;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.shape.Convex;
import org.jspecify.annotations.Nullable;

/** A collider as the searches see it. It never changes. */
public final class PlacedCollider {
    /** The lowest corner of its bounds, and then the highest. */
    public final double[] box;

    public final long tag;
    public final int layer;
    public final long mask;

    /** Null for a box along the axes, which its bounds describe exactly. */
    final @Nullable Form form;

    final long fingerprint;

    /** A convex shape in a pose. */
    record Form(Convex shape, Transform pose, long fingerprint) {}

    private PlacedCollider(double[] box, @Nullable Form form, long tag, int layer, long mask) {
        this.box = box;
        this.form = form;
        this.tag = tag;
        this.layer = layer;
        this.mask = mask;
        long hash = form == null ? 0 : form.fingerprint();
        for (double bound : box) {
            hash = SplitMix.with(hash, bound);
        }
        fingerprint = SplitMix.withBits(SplitMix.withBits(SplitMix.withBits(hash, tag), layer), mask);
    }

    public static PlacedCollider box(double... corners) {
        return new PlacedCollider(corners, null, 0, 0, -1L);
    }

    public static PlacedCollider of(Convex shape, V3 position, Q4 rotation) {
        Transform pose = new Transform().setRotation(rotation);
        pose.position.set(position);
        double[] box = new double[6];
        if (shape.kind == Convex.BOX && keepsAxes(pose)) {
            shape.boundsAt(pose, new Aabb()).store(box, 0);
            return box(box);
        }
        long hash = shape.fingerprint;
        V3 direction = new V3();
        V3 scratch = new V3();
        for (int axis = 0; axis < 3; axis++) {
            pose.unrotate(direction.setAlong(axis, 1));
            hash = SplitMix.with(SplitMix.with(SplitMix.with(hash, direction.x), direction.y), direction.z);
            box[3 + axis] = position.get(axis) + shape.extent(direction, scratch);
            box[axis] = position.get(axis) - shape.extent(direction.negate(), scratch);
        }
        return new PlacedCollider(box, new Form(shape, pose, hash), 0, 0, -1L);
    }

    public PlacedCollider labelled(long newTag, int newLayer, long newMask) {
        return new PlacedCollider(box, form, newTag, newLayer, newMask);
    }

    /** Settles ties by what the colliders are, so that no answer depends on when they were added. */
    boolean precedes(PlacedCollider other) {
        return tag != other.tag ? tag < other.tag : fingerprint < other.fingerprint;
    }

    /** Whether the rotation is made of quarter turns. */
    private static boolean keepsAxes(Transform pose) {
        double first = Math.abs(pose.m00) + Math.abs(pose.m10) + Math.abs(pose.m20);
        double second = Math.abs(pose.m01) + Math.abs(pose.m11) + Math.abs(pose.m21);
        return first + second < 2 + 1e-14;
    }
}
