package dev.plumbline.core.internal.tree;

import dev.plumbline.core.internal.math.Aabb;
import java.util.Arrays;

/** Yields, in rising order, the places of the items in a {@link SliceTree} that a box overlaps, and a few near them. */
public final class SliceWalk {
    /** Covers the tolerances of the exact tests. */
    private static final double PAD = 1e-6;

    private final Aabb box = new Aabb();
    private int[] stack = new int[4 * SliceTree.WIDTH];
    private int top;
    private long found;
    private int firstPlace;

    public void begin(Aabb bounds) {
        box.set(bounds).grow(PAD);
        stack[0] = 0;
        top = 1;
        found = 0;
    }

    /** The next place, or {@link TreeWalk#DONE}. */
    public int next(SliceTree tree) {
        while (found == 0) {
            if (top == 0) {
                return TreeWalk.DONE;
            }
            open(tree, stack[--top]);
        }
        int place = firstPlace + Long.numberOfTrailingZeros(found);
        found &= found - 1;
        return place;
    }

    private void open(SliceTree tree, int node) {
        long children = tree.match(node, box);
        int first = tree.firsts[node];
        if (first < 0) {
            found = children;
            firstPlace = ~first;
            return;
        }
        if (top + SliceTree.WIDTH > stack.length) {
            stack = Arrays.copyOf(stack, 2 * stack.length);
        }
        top += Long.bitCount(children);
        for (int at = top - 1; children != 0; at--, children &= children - 1) {
            stack[at] = first + Long.numberOfTrailingZeros(children);
        }
    }
}
