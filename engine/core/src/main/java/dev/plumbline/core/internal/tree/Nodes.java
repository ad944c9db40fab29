package dev.plumbline.core.internal.tree;

import java.util.Arrays;

/**
 * The nodes of a binary tree of boxes. Node n owns slots 2n and 2n + 1, which hold both children's boxes side by side,
 * so that one visit reads one stretch of memory. Slot 0 holds the root, and slot 1 stays empty.
 */
public final class Nodes {
    /** Six for each slot: the least corner, then the greatest. */
    public float[] boxes;

    /** For each slot, a node's index, or the complement of a leaf's code. */
    public int[] children;

    /** For each slot, the layers below it. Empty in trees that have no layers. */
    long[] layers;

    int count = 1;

    Nodes(int capacity, boolean layered) {
        boxes = new float[12 * capacity];
        children = new int[2 * capacity];
        layers = new long[layered ? 2 * capacity : 0];
        FloatBoxes.clear(boxes, 0);
        FloatBoxes.clear(boxes, 6);
    }

    public boolean isEmpty() {
        return boxes[0] > boxes[3];
    }

    int add() {
        if (2 * count == children.length) {
            resize(2 * count);
        }
        return count++;
    }

    void resize(int capacity) {
        boxes = Arrays.copyOf(boxes, 12 * capacity);
        children = Arrays.copyOf(children, 2 * capacity);
        if (layers.length > 0) {
            layers = Arrays.copyOf(layers, 2 * capacity);
        }
    }
}
