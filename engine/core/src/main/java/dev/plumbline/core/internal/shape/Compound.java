package dev.plumbline.core.internal.shape;

import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import dev.plumbline.core.internal.math.Aabb;
import dev.plumbline.core.internal.math.Hashing;
import dev.plumbline.core.internal.math.Transform;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.tree.Nodes;
import dev.plumbline.core.internal.tree.TreeBuilder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Convex shapes and meshes, each at its pose, under a tree. Nested compounds are flattened into these leaves. */
public final class Compound extends Geometry {
    public static final int MAX_LEAVES = 65_536;

    public final Geometry[] leaves;
    public final Transform[] poses;
    public final Nodes tree;
    /** What it was made of, where that is known. The poses of its leaves would give other last digits. */
    public final @Nullable List<Child> children;

    private final boolean hasMesh;

    public record Child(Geometry shape, Vec3 position, Quat rotation) {}

    /** Keeps both arrays. */
    public Compound(Geometry[] leaves, Transform[] poses) {
        this(leaves, poses, null);
    }

    public Compound(Geometry[] leaves, Transform[] poses, @Nullable List<Child> children) {
        this.children = children;
        this.leaves = leaves;
        this.poses = poses;
        mass.setCompound(leaves, poses);
        float[] boxes = new float[6 * leaves.length];
        int[] items = new int[leaves.length];
        Aabb box = new Aabb();
        V3 centre = new V3();
        boolean anyMesh = false;
        bounds.clear();
        innerRadius = Double.MAX_VALUE;
        for (int i = 0; i < leaves.length; i++) {
            Geometry leaf = leaves[i];
            Transform pose = poses[i];
            items[i] = i;
            bounds.include(leaf.boundsAt(pose, box));
            box.store(boxes, 6 * i);
            anyMesh |= leaf.hasMesh();
            innerRadius = Math.min(innerRadius, leaf.innerRadius);
            pose.toWorld(centre.set(leaf.mass.centre)).sub(mass.centre);
            outerRadius = Math.max(outerRadius, centre.length() + leaf.outerRadius);
            fingerprint = Hashing.mix(fingerprint, leaf.fingerprint);
            stamp(pose.position.x, pose.position.y, pose.position.z);
            stamp(pose.m00, pose.m10, pose.m20, pose.m01, pose.m11, pose.m21);
        }
        hasMesh = anyMesh;
        tree = TreeBuilder.build(boxes, items, 1);
    }

    @Override
    public boolean hasMesh() {
        return hasMesh;
    }

    @Override
    public int leafCount() {
        return leaves.length;
    }

    @Override
    public Geometry leaf(int index) {
        return leaves[index];
    }

    @Override
    public Transform placeLeaf(int index, Transform pose, Transform out) {
        return out.setProduct(pose, poses[index]);
    }
}
