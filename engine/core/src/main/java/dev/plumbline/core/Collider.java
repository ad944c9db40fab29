package dev.plumbline.core;

import dev.plumbline.core.internal.Require;
import dev.plumbline.core.internal.colliders.PlacedCollider;
import dev.plumbline.core.internal.math.Aabb;
import dev.plumbline.core.internal.math.Q4;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.shape.Convex;
import org.jspecify.annotations.Nullable;

/** An immutable convex solid at a fixed place, for a {@link ColliderSet}. Several sets may share one. */
@SuppressWarnings("exports")
public final class Collider {
    final PlacedCollider placed;

    Collider(PlacedCollider placed) {
        this.placed = placed;
    }

    /** A box along the axes, between two corners. */
    public static Collider box(Vec3 min, Vec3 max) {
        Require.vector("min", min);
        Require.vector("max", max);
        if (max.x() <= min.x() || max.y() <= min.y() || max.z() <= min.z()) {
            throw Require.refusal("max", "above " + min + " on every axis", max);
        }
        return new Collider(PlacedCollider.box(min.x(), min.y(), min.z(), max.x(), max.y(), max.z()));
    }

    /** A box, sphere, capsule, cylinder or hull in a pose. Meshes and compounds are refused. */
    public static Collider of(Shape shape, Vec3 position, Quat rotation) {
        Require.vector("position", position);
        Q4 turn = Require.rotation("rotation", rotation, new Q4());
        if (Require.given("shape", shape).geometry instanceof Convex convex) {
            return new Collider(PlacedCollider.of(convex, new V3().set(position), turn));
        }
        throw new IllegalArgumentException("shape must be convex, but "
                + (shape.geometry.hasMesh()
                        ? "a mesh has no inside to eject a box from: use boxes or hulls, or a BodySet"
                        : "a compound is several solids: make one collider for each child"));
    }

    /** A number for the game, such as an entity or a material. In a tie, the lower tag wins. Default 0. */
    public Collider withTag(long tag) {
        return new Collider(placed.labelled(tag, placed.layer, placed.mask));
    }

    /** From 0 to 63. Default 0. */
    public Collider withLayer(int layer) {
        return new Collider(placed.labelled(placed.tag, Require.layer("layer", layer), placed.mask));
    }

    /** One bit for each layer of query that sees it. Default all. */
    public Collider withMask(long mask) {
        return new Collider(placed.labelled(placed.tag, placed.layer, mask));
    }

    public long tag() {
        return placed.tag;
    }

    public int layer() {
        return placed.layer;
    }

    public long mask() {
        return placed.mask;
    }

    /** The smallest box along the axes that holds it. */
    public Bounds bounds() {
        return Bounds.of(new Aabb().load(placed.box, 0));
    }

    /** A collider equals itself and what {@link ColliderSet#collider} returns for it. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Collider collider && collider.placed == placed;
    }

    @Override
    public int hashCode() {
        return placed.hashCode();
    }

    @Override
    public String toString() {
        return "Collider[tag=" + tag() + ", bounds=" + bounds() + "]";
    }
}
