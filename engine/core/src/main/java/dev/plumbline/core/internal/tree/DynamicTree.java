package dev.plumbline.core.internal.tree;

import dev.plumbline.core.internal.math.Aabb;
import java.util.Arrays;

/**
 * A tree of boxes whose items come and go. Each change rotates the nodes above it where that lessens their area
 * (Kopta and others, 2012), and the whole tree is built again whenever it has doubled. Its shape depends on its history,
 * so callers let no order of visits reach a result.
 */
public final class DynamicTree {
    private static final int ABSENT = -1;
    private static final int FIRST_REBUILD = 64;

    public final Nodes nodes = new Nodes(16, true);

    private int[] nodeSlots = new int[16];
    private int[] itemSlots = new int[0];
    private int freeNode = ABSENT;
    private int size;
    private int rebuildAt = FIRST_REBUILD;
    private final float[] box = new float[6];

    public boolean contains(int item) {
        return item < itemSlots.length && itemSlots[item] != ABSENT;
    }

    /** One more than the greatest item that it may hold. */
    public int itemLimit() {
        return itemSlots.length;
    }

    /** Adds an item, or moves one that is there. */
    public void put(int item, Aabb bounds, long layers) {
        bounds.store(box, 0);
        if (contains(item)) {
            int slot = itemSlots[item];
            if (nodes.layers[slot] == layers && Arrays.equals(box, 0, 6, nodes.boxes, 6 * slot, 6 * slot + 6)) {
                return;
            }
            if (slot > 1 && nodes.layers[slot] == layers && FloatBoxes.overlap(box, 0, nodes.boxes, 6 * slot)) {
                System.arraycopy(box, 0, nodes.boxes, 6 * slot, 6);
                follow(slot >> 1);
                return;
            }
            remove(item);
        } else if (item >= itemSlots.length) {
            int known = itemSlots.length;
            itemSlots = Arrays.copyOf(itemSlots, Math.max(16, 2 * item));
            Arrays.fill(itemSlots, known, itemSlots.length, ABSENT);
        }
        int slot = 0;
        if (size++ > 0) {
            int sibling = findSibling(item);
            int node = newNode();
            copySlot(sibling, 2 * node);
            link(sibling, node);
            slot = 2 * node + 1;
        }
        System.arraycopy(box, 0, nodes.boxes, 6 * slot, 6);
        nodes.layers[slot] = layers;
        link(slot, ~item);
        refitFrom(slot >> 1);
        if (size >= rebuildAt) {
            rebuild();
        }
    }

    public void remove(int item) {
        if (!contains(item)) {
            return;
        }
        int slot = itemSlots[item];
        itemSlots[item] = ABSENT;
        size--;
        if (slot == 0) {
            FloatBoxes.clear(nodes.boxes, 0);
            return;
        }
        int node = slot >> 1;
        int above = nodeSlots[node];
        copySlot(slot ^ 1, above);
        nodeSlots[node] = freeNode;
        freeNode = node;
        refitFrom(above >> 1);
    }

    private void rebuild() {
        float[] itemBoxes = new float[6 * itemSlots.length];
        long[] itemLayers = new long[itemSlots.length];
        int[] items = new int[size];
        int count = 0;
        for (int item = 0; item < itemSlots.length; item++) {
            if (contains(item)) {
                System.arraycopy(nodes.boxes, 6 * itemSlots[item], itemBoxes, 6 * item, 6);
                itemLayers[item] = nodes.layers[itemSlots[item]];
                items[count++] = item;
            }
        }
        TreeBuilder.buildInto(nodes, itemBoxes, items, 1);
        freeNode = ABSENT;
        // Children come after their parents, so going backwards meets them first.
        for (int slot = 2 * nodes.count - 1; slot >= 0; slot--) {
            if (slot != 1) {
                int child = nodes.children[slot];
                nodes.layers[slot] = child < 0 ? itemLayers[~child] : layersBelow(child);
                link(slot, child);
            }
        }
        rebuildAt = 2 * size;
    }

    private int findSibling(int item) {
        float[] boxes = nodes.boxes;
        int slot = 0;
        int coin = item * 0x9E3779B9;
        while (nodes.children[slot] >= 0) {
            int left = 2 * nodes.children[slot];
            double leftGrowth = FloatBoxes.unionArea(boxes, 6 * left, box, 0) - FloatBoxes.area(boxes, 6 * left);
            double rightGrowth =
                    FloatBoxes.unionArea(boxes, 6 * left + 6, box, 0) - FloatBoxes.area(boxes, 6 * left + 6);
            if (Math.min(leftGrowth, rightGrowth) + FloatBoxes.area(box, 0) > FloatBoxes.area(boxes, 6 * slot)) {
                break;
            }
            // Equal boxes would otherwise all go one way and make a list.
            coin = Integer.rotateLeft(coin, 1);
            slot = leftGrowth == rightGrowth ? left + (coin & 1) : leftGrowth < rightGrowth ? left : left + 1;
        }
        return slot;
    }

    private void refitFrom(int first) {
        for (int node = first; node != 0; node = nodeSlots[node] >> 1) {
            rotate(node);
            refit(node);
        }
    }

    /** After a short move the item keeps its place, and only the nodes whose boxes change are visited. */
    private void follow(int first) {
        for (int node = first; node != 0; node = nodeSlots[node] >> 1) {
            double before = FloatBoxes.area(nodes.boxes, 6 * nodeSlots[node]);
            boolean held = FloatBoxes.holds(nodes.boxes, 6 * nodeSlots[node], box, 0);
            rotate(node);
            refit(node);
            if (held && FloatBoxes.area(nodes.boxes, 6 * nodeSlots[node]) == before) {
                return;
            }
        }
    }

    private void refit(int node) {
        int slot = nodeSlots[node];
        FloatBoxes.union(nodes.boxes, 12 * node, nodes.boxes, 12 * node + 6, nodes.boxes, 6 * slot);
        nodes.layers[slot] = layersBelow(node);
    }

    private long layersBelow(int node) {
        return nodes.layers[2 * node] | nodes.layers[2 * node + 1];
    }

    /** Swaps a child with a grandchild on the other side, if that shrinks the node between them. */
    private void rotate(int node) {
        double bestGain = 0;
        int bestUncle = ABSENT;
        int bestNephew = ABSENT;
        for (int uncle = 2 * node; uncle < 2 * node + 2; uncle++) {
            int inner = nodes.children[uncle ^ 1];
            if (inner < 0) {
                continue;
            }
            double area = FloatBoxes.area(nodes.boxes, 6 * (uncle ^ 1));
            for (int nephew = 2 * inner; nephew < 2 * inner + 2; nephew++) {
                double gain = area - FloatBoxes.unionArea(nodes.boxes, 6 * uncle, nodes.boxes, 6 * (nephew ^ 1));
                if (gain > bestGain) {
                    bestGain = gain;
                    bestUncle = uncle;
                    bestNephew = nephew;
                }
            }
        }
        if (bestUncle != ABSENT) {
            // Slot 1 is otherwise unused, and serves as the third hand.
            copySlot(bestUncle, 1);
            copySlot(bestNephew, bestUncle);
            copySlot(1, bestNephew);
            FloatBoxes.clear(nodes.boxes, 6);
            refit(bestNephew >> 1);
        }
    }

    private int newNode() {
        if (freeNode != ABSENT) {
            int node = freeNode;
            freeNode = nodeSlots[node];
            return node;
        }
        int node = nodes.add();
        if (node >= nodeSlots.length) {
            nodeSlots = Arrays.copyOf(nodeSlots, 2 * node);
        }
        return node;
    }

    private void copySlot(int from, int to) {
        System.arraycopy(nodes.boxes, 6 * from, nodes.boxes, 6 * to, 6);
        nodes.layers[to] = nodes.layers[from];
        link(to, nodes.children[from]);
    }

    private void link(int slot, int child) {
        nodes.children[slot] = child;
        if (child < 0) {
            itemSlots[~child] = slot;
        } else {
            nodeSlots[child] = slot;
        }
    }
}
