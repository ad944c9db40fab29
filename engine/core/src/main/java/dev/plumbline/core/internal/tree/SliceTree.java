package dev.plumbline.core.internal.tree;

import dev.plumbline.core.internal.math.Aabb;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/**
 * A tree with up to 64 children a node, for finding what a box overlaps. Each node cuts its bounds into slices along each
 * axis, and keeps for every slice two bit sets: the children that begin by it, and those that end in it or later. Six
 * look-ups then test all children at once. It is made from a binary tree whose leaves are runs, and never changes.
 */
public final class SliceTree {
    static final int WIDTH = Long.SIZE;

    /** The first and the last lie outside the node's bounds. */
    private static final int SLICES = 32;

    private static final int MASKS = 6 * SLICES;

    /** A node with more items than this has about {@link #FAN} children that are nodes of nodes. */
    private static final int MOST_IN_TWO_LEVELS = 2000;

    private static final int FAN = 12;

    /** For each node, its first child, or the complement of its first item's place. The others follow that. */
    int[] firsts = new int[1];

    private long[] masks = new long[MASKS];

    /** For each node and axis, where slice 0 begins and how many slices make a metre. */
    private double[] frames = new double[6];

    private int count = 1;

    /** The boxes are by item, and {@code items} is the binary tree's order. */
    public SliceTree(Nodes binary, float[] itemBoxes, int[] items) {
        if (items.length > 0) {
            fill(0, 0, binary, itemBoxes, items);
        }
        resize(count);
    }

    /** The children of a node that may overlap a box. */
    long match(int node, Aabb box) {
        return match(node, 0, box.min.x, box.max.x)
                & match(node, 1, box.min.y, box.max.y)
                & match(node, 2, box.min.z, box.max.z);
    }

    private long match(int node, int axis, double min, double max) {
        int at = MASKS * node + 2 * SLICES * axis;
        return masks[at + slice(node, axis, max)] & masks[at + SLICES + slice(node, axis, min)];
    }

    /** It never falls as the value rises, and that alone makes the tests safe from rounding. */
    private int slice(int node, int axis, double value) {
        int at = 6 * node + 2 * axis;
        return Math.max(0, Math.min(SLICES - 1, (int) ((value - frames[at]) * frames[at + 1])));
    }

    private void fill(int node, int slot, Nodes binary, float[] itemBoxes, int[] items) {
        for (int axis = 0; axis < 3; axis++) {
            double min = binary.boxes[6 * slot + axis];
            double width = Math.max(1e-3, binary.boxes[6 * slot + 3 + axis] - min) / (SLICES - 2.5);
            frames[6 * node + 2 * axis] = min - 1.25 * width;
            frames[6 * node + 2 * axis + 1] = 1 / width;
        }
        int first = firstPlace(binary, slot);
        int size = size(binary, slot);
        if (size <= WIDTH) {
            firsts[node] = ~first;
            for (int i = 0; i < size; i++) {
                mark(node, i, itemBoxes, 6 * items[first + i]);
            }
        } else {
            List<Integer> slots = split(
                    binary, slot, size > MOST_IN_TWO_LEVELS ? Math.max(size / FAN, MOST_IN_TWO_LEVELS / 2) : WIDTH);
            int firstChild = count;
            count += slots.size();
            if (count > firsts.length) {
                resize(2 * count);
            }
            firsts[node] = firstChild;
            for (int i = 0; i < slots.size(); i++) {
                mark(node, i, binary.boxes, 6 * slots.get(i));
                fill(firstChild + i, slots.get(i), binary, itemBoxes, items);
            }
        }
        for (int at = MASKS * node; at < MASKS * (node + 1); at += 2 * SLICES) {
            for (int i = 1; i < SLICES; i++) {
                masks[at + i] |= masks[at + i - 1];
                masks[at + 2 * SLICES - 1 - i] |= masks[at + 2 * SLICES - i];
            }
        }
    }

    private void mark(int node, int child, float[] boxes, int at) {
        for (int axis = 0; axis < 3; axis++) {
            int first = MASKS * node + 2 * SLICES * axis;
            masks[first + slice(node, axis, boxes[at + axis])] |= 1L << child;
            masks[first + SLICES + slice(node, axis, boxes[at + 3 + axis])] |= 1L << child;
        }
    }

    /** Opens the largest subtree until none has more than so many items, or the node is full. */
    private static List<Integer> split(Nodes binary, int root, int most) {
        List<Integer> slots = new ArrayList<>(List.of(root));
        List<Integer> sizes = new ArrayList<>(List.of(size(binary, root)));
        while (slots.size() < WIDTH && Collections.max(sizes) > most) {
            int largest = sizes.indexOf(Collections.max(sizes));
            int left = 2 * binary.children[slots.get(largest)];
            slots.set(largest, left);
            slots.add(largest + 1, left + 1);
            sizes.set(largest, size(binary, left));
            sizes.add(largest + 1, size(binary, left + 1));
        }
        return slots;
    }

    private static int size(Nodes binary, int slot) {
        int last = outerRun(binary, slot, 1);
        return (last >> TreeBuilder.RUN_BITS) + (last & ((1 << TreeBuilder.RUN_BITS) - 1)) - firstPlace(binary, slot);
    }

    private static int firstPlace(Nodes binary, int slot) {
        return outerRun(binary, slot, 0) >> TreeBuilder.RUN_BITS;
    }

    private static int outerRun(Nodes binary, int slot, int side) {
        int child = binary.children[slot];
        while (child >= 0) {
            child = binary.children[2 * child + side];
        }
        return ~child;
    }

    private void resize(int nodes) {
        firsts = Arrays.copyOf(firsts, nodes);
        masks = Arrays.copyOf(masks, MASKS * nodes);
        frames = Arrays.copyOf(frames, 6 * nodes);
    }
}
