package dev.plumbline.core.internal.tree;

/** Builds a tree from the top, splitting by the surface area heuristic over bins (Wald, 2007). */
public final class TreeBuilder {
    /** A leaf of several items has the code {@code first << RUN_BITS | count}, in the reordered items. */
    public static final int RUN_BITS = 3;

    private static final int BINS = 16;

    /** Below this depth, splits are in the middle, so that no input makes the tree a list. */
    private static final int MAX_HEURISTIC_DEPTH = 48;

    private final float[] itemBoxes;
    private final int[] items;
    private final int leafSize;
    private final Nodes nodes;
    private final float[] binBoxes = new float[6 * BINS];
    private final int[] binCounts = new int[BINS];
    private final double[] upperCosts = new double[BINS];
    private final float[] running = new float[6];

    private TreeBuilder(float[] itemBoxes, int[] items, int leafSize, Nodes nodes) {
        this.itemBoxes = itemBoxes;
        this.items = items;
        this.leafSize = leafSize;
        this.nodes = nodes;
    }

    /** Builds over {@code items} and reorders them. With a leaf size of 1, a leaf's code is its item. */
    public static Nodes build(float[] itemBoxes, int[] items, int leafSize) {
        Nodes nodes = new Nodes(Math.max(1, items.length / leafSize), false);
        buildInto(nodes, itemBoxes, items, leafSize);
        nodes.resize(nodes.count);
        return nodes;
    }

    static void buildInto(Nodes nodes, float[] itemBoxes, int[] items, int leafSize) {
        nodes.count = 1;
        if (items.length > 0) {
            new TreeBuilder(itemBoxes, items, leafSize, nodes).fill(0, 0, items.length, 0);
        }
    }

    private void fill(int slot, int from, int to, int depth) {
        FloatBoxes.clear(nodes.boxes, 6 * slot);
        for (int i = from; i < to; i++) {
            FloatBoxes.union(nodes.boxes, 6 * slot, itemBoxes, 6 * items[i], nodes.boxes, 6 * slot);
        }
        if (to - from <= leafSize) {
            nodes.children[slot] = ~(leafSize == 1 ? items[from] : (from << RUN_BITS) | (to - from));
            return;
        }
        int middle = depth < MAX_HEURISTIC_DEPTH && to - from > 2 ? split(from, to) : (from + to) >>> 1;
        int node = nodes.add();
        nodes.children[slot] = node;
        fill(2 * node, from, middle, depth + 1);
        fill(2 * node + 1, middle, to, depth + 1);
    }

    private int split(int from, int to) {
        double bestCost = Double.MAX_VALUE;
        int bestAxis = -1;
        int bestBin = 0;
        double bestLow = 0;
        double bestScale = 0;
        int bins = Math.min(BINS, to - from);
        for (int axis = 0; axis < 3; axis++) {
            double low = Double.MAX_VALUE;
            double high = -Double.MAX_VALUE;
            for (int i = from; i < to; i++) {
                double centre = centre(i, axis);
                low = centre < low ? centre : low;
                high = centre > high ? centre : high;
            }
            if (high <= low) {
                continue;
            }
            double scale = bins * 0.999999 / (high - low);
            fillBins(from, to, axis, low, scale, bins);
            FloatBoxes.clear(running, 0);
            int count = 0;
            for (int bin = 0; bin < bins - 1; bin++) {
                FloatBoxes.union(running, 0, binBoxes, 6 * bin, running, 0);
                count += binCounts[bin];
                double cost = count * FloatBoxes.area(running, 0) + upperCosts[bin + 1];
                if (cost < bestCost) {
                    bestCost = cost;
                    bestAxis = axis;
                    bestBin = bin;
                    bestLow = low;
                    bestScale = scale;
                }
            }
        }
        if (bestAxis < 0) {
            return (from + to) >>> 1;
        }
        int middle = from;
        for (int i = from; i < to; i++) {
            if ((int) ((centre(i, bestAxis) - bestLow) * bestScale) <= bestBin) {
                int item = items[i];
                items[i] = items[middle];
                items[middle++] = item;
            }
        }
        return middle;
    }

    private void fillBins(int from, int to, int axis, double low, double scale, int bins) {
        for (int bin = 0; bin < bins; bin++) {
            FloatBoxes.clear(binBoxes, 6 * bin);
            binCounts[bin] = 0;
        }
        for (int i = from; i < to; i++) {
            int bin = (int) ((centre(i, axis) - low) * scale);
            binCounts[bin]++;
            FloatBoxes.union(binBoxes, 6 * bin, itemBoxes, 6 * items[i], binBoxes, 6 * bin);
        }
        FloatBoxes.clear(running, 0);
        int count = 0;
        for (int bin = bins - 1; bin > 0; bin--) {
            FloatBoxes.union(running, 0, binBoxes, 6 * bin, running, 0);
            count += binCounts[bin];
            upperCosts[bin] = count * FloatBoxes.area(running, 0);
        }
    }

    /** Twice the centre of the item at a place in the order. */
    private double centre(int place, int axis) {
        int at = 6 * items[place] + axis;
        return (double) itemBoxes[at] + itemBoxes[at + 3];
    }
}
