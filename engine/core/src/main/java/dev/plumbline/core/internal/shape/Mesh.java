package dev.plumbline.core.internal.shape;

import dev.plumbline.core.internal.math.Aabb;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.tree.Nodes;
import dev.plumbline.core.internal.tree.SliceTree;
import dev.plumbline.core.internal.tree.TreeBuilder;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Triangles under a tree. They are kept in the tree's order, by place; callers know them by their given index. */
public final class Mesh extends Geometry {
    private static final int LEAF_SIZE = 4;

    /** A triangle thinner than this share of its length has no normal worth the name. */
    private static final double THINNEST = 1e-10;

    public final double[] vertices;
    public final int[] triangles;
    /** For what moves, and for balls. */
    public final Nodes tree;

    /** For what stands still. */
    public final SliceTree slices;

    /** Nine coordinates for each place. */
    public final double[] corners;

    /** For each place, the unit normal towards the front. */
    public final double[] normals;

    /** The given index of the triangle at each place. */
    public final int[] indices;

    /** For each place, bit i is set if the edge from corner i to the next can be run into. */
    public final byte[] activeEdges;

    /** Found when first asked for. Threads that race to it find the same. */
    private @Nullable Closure closure;

    /** Keeps both arrays. */
    public Mesh(double[] vertices, int[] triangles) {
        this.vertices = vertices;
        this.triangles = triangles;
        float[] boxes = new float[2 * triangles.length];
        indices = measureTriangles(boxes);
        tree = TreeBuilder.build(boxes, indices, LEAF_SIZE);
        slices = new SliceTree(tree, boxes, indices);
        corners = new double[9 * indices.length];
        for (int corner = 0; corner < 3 * indices.length; corner++) {
            System.arraycopy(vertices, 3 * triangles[3 * indices[corner / 3] + corner % 3], corners, 3 * corner, 3);
        }
        normals = findNormals(corners);
        activeEdges = MeshEdges.findActive(this);
        outerRadius = reachFrom(mass.centre);
        stamp(corners);
    }

    private static double[] findNormals(double[] corners) {
        double[] normals = new double[corners.length / 3];
        Convex triangle = Convex.triangle();
        V3 normal = new V3();
        V3 scratch = new V3();
        for (int at = 0; at < normals.length; at += 3) {
            System.arraycopy(corners, 3 * at, triangle.vertices, 0, 9);
            triangle.triangleNormal(normal, scratch).store(normals, at);
        }
        return normals;
    }

    /** Writes each triangle's box and the bounds of all, and returns those that have an area. */
    private int[] measureTriangles(float[] boxes) {
        int[] kept = new int[triangles.length / 3];
        int count = 0;
        V3 a = new V3();
        V3 b = new V3();
        V3 c = new V3();
        Aabb box = new Aabb();
        bounds.clear();
        for (int triangle = 0; triangle < kept.length; triangle++) {
            a.load(vertices, 3 * triangles[3 * triangle]);
            b.load(vertices, 3 * triangles[3 * triangle + 1]);
            c.load(vertices, 3 * triangles[3 * triangle + 2]);
            box.clear().include(a).include(b).include(c).store(boxes, 6 * triangle);
            if (a.setCross(b.sub(a), c.sub(a)).length() > THINNEST * box.min.distanceSquared(box.max)) {
                kept[count++] = triangle;
                bounds.include(box);
            }
        }
        if (count == 0) {
            bounds.setAround(a.zero(), 0, 0, 0);
        }
        return Arrays.copyOf(kept, count);
    }

    public Closure closure() {
        Closure known = closure;
        if (known == null) {
            known = Closure.of(vertices, triangles);
            closure = known;
        }
        return known;
    }

    @Override
    public boolean hasMesh() {
        return true;
    }
}
