package dev.plumbline.core.internal.collision;

import dev.plumbline.core.internal.math.Aabb;
import dev.plumbline.core.internal.shape.Mesh;
import dev.plumbline.core.internal.tree.SliceWalk;
import dev.plumbline.core.internal.tree.TreeWalk;
import dev.plumbline.core.internal.work.Preload;
import org.jspecify.annotations.Nullable;

/** Yields, in rising order, the places of a mesh's triangles that may overlap a box: from a kept list, or else from the tree. */
public final class NearWalk {
    /** The current triangle's bit in the sets of {@link NearTriangles}, or 0 if it came from the tree. */
    public int bit;

    private final SliceWalk tree = new SliceWalk();
    private final Preload preload = new Preload();
    private final Aabb scratch = new Aabb();
    private @Nullable NearTriangles kept;
    private int row = NearTriangles.NONE;
    private boolean onlyClose;
    /** The triangles that are still to come, or {@link NearTriangles#NONE} if the tree is being searched. */
    private int left;

    /** Makes the walks from now on use a row of lists, which may be {@link NearTriangles#NONE}. */
    @SuppressWarnings("ReferenceEquality") // Storing the same object again would cost the collector's barrier.
    public void use(NearTriangles lists, int newRow, boolean closeOnly) {
        if (kept != lists) {
            kept = lists;
        }
        row = newRow;
        onlyClose = closeOnly;
    }

    void begin(Mesh mesh, Aabb box) {
        bit = 0;
        left = kept == null || row == NearTriangles.NONE
                ? NearTriangles.NONE
                : kept.find(row, mesh, box, onlyClose, tree, scratch);
        if (left == NearTriangles.NONE) {
            tree.begin(box);
        } else if (kept != null) {
            preload(kept, mesh);
        }
    }

    private void preload(NearTriangles lists, Mesh mesh) {
        double sum = 0;
        for (int rest = left; rest != 0; rest &= rest - 1) {
            sum += mesh.preload(lists.place(row, Integer.numberOfTrailingZeros(rest)));
        }
        preload.keep(sum);
    }

    /** The next place, or {@link TreeWalk#DONE}. */
    int next(Mesh mesh) {
        if (kept == null || left == NearTriangles.NONE) {
            return tree.next(mesh.slices);
        }
        bit = Integer.lowestOneBit(left);
        left ^= bit;
        return bit == 0 ? TreeWalk.DONE : kept.place(row, Integer.numberOfTrailingZeros(bit));
    }
}
