package dev.plumbline.core.internal.collision;

import dev.plumbline.core.internal.Tolerances;
import dev.plumbline.core.internal.math.Aabb;
import dev.plumbline.core.internal.shape.Mesh;
import dev.plumbline.core.internal.tree.SliceWalk;
import dev.plumbline.core.internal.tree.TreeWalk;

/**
 * For each pair with a mesh, the triangles in a box around the other body, which spares the search of the mesh's tree until
 * the body leaves that box. A list depends only on its mesh and its box, and whoever reads it tests each triangle again. So
 * it is never stale, decides no result, and is no part of the state. Threads may use different rows at once.
 *
 * <p>Sets of a row's triangles are bit masks, with bit i for {@link #place} i.
 */
public final class NearTriangles {
    /** Stands for a row where there is none, and for a set where the box holds too many triangles to list. */
    public static final int NONE = -1;

    /** A new box has room on each side, as a share of its greatest length. It has more where the body left the last one. */
    private static final double ROOM = 0.07;

    private static final double ROOM_AHEAD = 0.35;

    /** A row begins with its box, as the bits of six floats. All of it is in one array, so that one cache miss fetches it. */
    private static final int MESH = 6;

    private static final int ALL = 8;
    private static final int CLOSE = 9;
    private static final int PLACES = 10;
    private static final int STRIDE = 32;

    private int[] rows = new int[0];

    /** Only the thread that steps may call it. */
    public void reserve(int count) {
        if (rows.length < STRIDE * count) {
            rows = new int[STRIDE * count];
        }
    }

    public boolean hasRow(int row) {
        return row >= 0 && STRIDE * row < rows.length;
    }

    /** Notes which triangles a sweep has left in doubt. The body ends beyond the contact margin of all others. */
    public void setClose(int row, int triangles) {
        rows[STRIDE * row + CLOSE] = triangles;
    }

    /** The set of triangles that may overlap a box in the mesh's frame, or {@link #NONE}. The last two arguments are scratch. */
    int find(int row, Mesh mesh, Aabb box, boolean onlyClose, SliceWalk walk, Aabb kept) {
        int at = STRIDE * row;
        int high = (int) (mesh.fingerprint >> Integer.SIZE);
        if (!loadBox(at, kept).contains(box)
                || rows[at + MESH] != (int) mesh.fingerprint
                || rows[at + MESH + 1] != high) {
            storeBox(at, box, kept);
            rows[at + MESH] = (int) mesh.fingerprint;
            rows[at + MESH + 1] = high;
            // The tests that follow are this generous too.
            walk.begin(loadBox(at, kept).grow(Tolerances.SWEEP));
            rows[at + ALL] = rows[at + CLOSE] = list(row, mesh, walk);
        }
        return onlyClose && rows[at + ALL] != NONE ? rows[at + CLOSE] : rows[at + ALL];
    }

    /** Places rise with the index, as they do in a search of the tree. */
    int place(int row, int index) {
        return rows[STRIDE * row + PLACES + index];
    }

    private Aabb loadBox(int at, Aabb out) {
        out.min.set(bound(at), bound(at + 1), bound(at + 2));
        out.max.set(bound(at + 3), bound(at + 4), bound(at + 5));
        return out;
    }

    private float bound(int at) {
        return Float.intBitsToFloat(rows[at]);
    }

    private void storeBox(int at, Aabb box, Aabb last) {
        double length = Math.max(box.max.x - box.min.x, Math.max(box.max.y - box.min.y, box.max.z - box.min.z));
        for (int axis = 0; axis < 3; axis++) {
            double min = box.min.get(axis);
            double max = box.max.get(axis);
            min -= length * (min < last.min.get(axis) ? ROOM_AHEAD : ROOM);
            max += length * (max > last.max.get(axis) ? ROOM_AHEAD : ROOM);
            rows[at + axis] = Float.floatToRawIntBits(Math.nextDown((float) min));
            rows[at + 3 + axis] = Float.floatToRawIntBits(Math.nextUp((float) max));
        }
    }

    private int list(int row, Mesh mesh, SliceWalk walk) {
        int count = 0;
        for (int place = walk.next(mesh.slices); place != TreeWalk.DONE; place = walk.next(mesh.slices)) {
            if (PLACES + count == STRIDE) {
                return NONE;
            }
            rows[STRIDE * row + PLACES + count++] = place;
        }
        return (1 << count) - 1;
    }
}
