package dev.plumbline.core.internal.shape;

import dev.plumbline.core.internal.math.Aabb;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.tree.Nodes;
import dev.plumbline.core.internal.tree.SliceTree;
import dev.plumbline.core.internal.tree.TreeBuilder;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Triangles under a tree. They are kept in the tree's order, by place; callers know them by their given index.
 *
 * <p>It writes out each triangle's corners and normal, in 96 bytes, unless it is indexed. Then it keeps 12 bytes that say where
 * the corners are among the vertices, and works out the normal when asked. That gives the same bits, a little more slowly.
 */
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

    private final boolean indexed;

    /** The coordinates that {@link #start} points into: nine for each place, or the vertices if it is indexed. */
    public final double[] corners;

    /** For each place, the unit normal towards the front. Empty if it is indexed. */
    private final double[] normals;

    /** For each place, where its three corners start in {@link #vertices}. Empty unless it is indexed. */
    private final int[] starts;

    /** The given index of the triangle at each place. */
    public final int[] indices;

    /** For each place, bit i is set if the edge from corner i to the next can be run into. */
    public final byte[] activeEdges;

    /** Found when first asked for. Threads that race to it find the same. */
    private @Nullable Closure closure;

    /** Keeps both arrays. */
    public Mesh(double[] vertices, int[] triangles, boolean indexed) {
        this.indexed = indexed;
        this.vertices = vertices;
        this.triangles = triangles;
        float[] boxes = new float[2 * triangles.length];
        indices = measureTriangles(boxes);
        tree = TreeBuilder.build(boxes, indices, LEAF_SIZE);
        slices = new SliceTree(tree, boxes, indices);
        int[] found = new int[3 * indices.length];
        Arrays.setAll(found, corner -> 3 * triangles[3 * indices[corner / 3] + corner % 3]);
        starts = indexed ? found : new int[0];
        corners = indexed ? vertices : new double[9 * indices.length];
        normals = new double[indexed ? 0 : 3 * indices.length];
        V3 normal = new V3();
        V3 scratch = new V3();
        for (int place = 0; place < indices.length && !indexed; place++) {
            for (int corner = 0; corner < 3; corner++) {
                System.arraycopy(vertices, found[3 * place + corner], corners, start(place, corner), 3);
            }
            findNormal(place, normal, scratch).store(normals, 3 * place);
        }
        for (int at : found) {
            stamp(vertices[at], vertices[at + 1], vertices[at + 2]);
        }
        activeEdges = MeshEdges.findActive(this);
        outerRadius = reachFrom(mass.centre);
    }

    /** Where corner 0, 1 or 2 of a triangle starts in {@link #corners}. */
    public int start(int place, int corner) {
        return indexed ? starts[3 * place + corner] : 9 * place + 3 * corner;
    }

    /** Writes corner 0, 1 or 2 of a triangle. */
    public V3 corner(int place, int corner, V3 out) {
        return out.load(corners, start(place, corner));
    }

    /** Writes a triangle's nine coordinates. */
    public void copyCorners(int place, double[] out) {
        copy(start(place, 0), out, 0);
        copy(start(place, 1), out, 3);
        copy(start(place, 2), out, 6);
    }

    private void copy(int from, double[] out, int to) {
        out[to] = corners[from];
        out[to + 1] = corners[from + 1];
        out[to + 2] = corners[from + 2];
    }

    /** Writes a triangle's unit normal, towards its front. */
    public V3 normal(int place, V3 out, V3 scratch) {
        return indexed ? findNormal(place, out, scratch) : out.load(normals, 3 * place);
    }

    /** Reads enough of a triangle to bring it into the cache. The sum means nothing. */
    public double preload(int place) {
        return corners[start(place, 0)]
                + corners[start(place, 2) + 2]
                + (indexed ? corners[start(place, 1)] : normals[3 * place + 1]);
    }

    private V3 findNormal(int place, V3 out, V3 scratch) {
        int first = start(place, 0);
        out.setCross(
                corner(place, 1, out).sub(corners, first),
                corner(place, 2, scratch).sub(corners, first));
        out.normalize();
        return out;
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
