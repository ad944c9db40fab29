package dev.plumbline.core.internal.tree;

import dev.plumbline.core.internal.math.Aabb;
import dev.plumbline.core.internal.math.V3;
import java.util.Arrays;

/** Yields the leaves of a tree that a box overlaps, or that a moving box meets, near ones first. */
public final class TreeWalk {
    /** What {@link #next} returns after the last leaf. */
    public static final int DONE = -1;

    /** Stands in for 1 / 0, since zero times infinity is NaN. */
    private static final double HUGE = 1e200;

    /** Covers the tolerances of the exact tests, and rounding far from the origin. */
    private static final double PAD = 1e-6;

    private float[] boxes = new float[0];
    private int[] children = new int[0];
    private long[] layers = new long[0];
    private long mask;
    private boolean moving;
    private int[] stack = new int[64];
    private double[] entries = new double[64];
    private int top;

    private final Aabb box = new Aabb();
    private final V3 inverse = new V3();
    private final V3 leading = new V3();
    private final V3 trailing = new V3();
    private int nearX;
    private int nearY;
    private int nearZ;

    /** Starts on the leaves that overlap {@code bounds} and have one of the layers. */
    public void begin(Nodes nodes, Aabb bounds, long layerMask) {
        boxes = nodes.boxes;
        children = nodes.children;
        layers = nodes.layers;
        mask = layers.length == 0 ? -1L : layerMask;
        box.set(bounds).grow(PAD);
        moving = false;
        stack[0] = 0;
        entries[0] = 0;
        top = 1;
    }

    /** Starts on the leaves that {@code bounds} meets as it moves along {@code direction}, which may be zero. */
    public void begin(Nodes nodes, Aabb bounds, V3 direction, long layerMask) {
        begin(nodes, bounds, layerMask);
        moving = !direction.isZero();
        inverse.set(invert(direction.x), invert(direction.y), invert(direction.z));
        nearX = inverse.x < 0 ? 3 : 0;
        nearY = inverse.y < 0 ? 4 : 1;
        nearZ = inverse.z < 0 ? 5 : 2;
        V3 min = box.min;
        V3 max = box.max;
        leading.set(inverse.x < 0 ? min.x : max.x, inverse.y < 0 ? min.y : max.y, inverse.z < 0 ? min.z : max.z);
        trailing.set(inverse.x < 0 ? max.x : min.x, inverse.y < 0 ? max.y : min.y, inverse.z < 0 ? max.z : min.z);
    }

    /** The next leaf's code, or {@link #DONE}. A moving box goes no further than {@code limit}. */
    public int next(double limit) {
        return moving ? nextMet(limit) : nextOverlapped();
    }

    private int nextOverlapped() {
        while (top > 0) {
            int node = stack[--top];
            if (node < 0) {
                return ~node;
            }
            if (overlaps(2 * node + 1)) {
                push(children[2 * node + 1], 0);
            }
            if (overlaps(2 * node)) {
                push(children[2 * node], 0);
            }
        }
        return DONE;
    }

    private int nextMet(double limit) {
        while (top > 0) {
            int node = stack[--top];
            if (entries[top] > limit) {
                continue;
            }
            while (node >= 0) {
                int slot = 2 * node;
                double left = entry(slot, limit);
                double right = entry(slot + 1, limit);
                if (left < 0 && right < 0) {
                    break;
                }
                int near = left < 0 || (right >= 0 && right < left) ? slot + 1 : slot;
                if (left >= 0 && right >= 0) {
                    push(children[near ^ 1], near == slot ? right : left);
                }
                node = children[near];
            }
            if (node < 0) {
                return ~node;
            }
        }
        return DONE;
    }

    private boolean overlaps(int slot) {
        float[] b = boxes;
        int at = 6 * slot;
        return b[at] <= box.max.x
                && b[at + 3] >= box.min.x
                && b[at + 2] <= box.max.z
                && b[at + 5] >= box.min.z
                && b[at + 1] <= box.max.y
                && b[at + 4] >= box.min.y
                && hasLayer(slot);
    }

    /** How far the box goes before it meets a slot's, or -1 if it does not within the limit. */
    private double entry(int slot, double limit) {
        float[] b = boxes;
        int at = 6 * slot;
        double enter = greater(
                greater((b[at + nearX] - leading.x) * inverse.x, (b[at + nearY] - leading.y) * inverse.y),
                greater((b[at + nearZ] - leading.z) * inverse.z, 0));
        double exit = lesser(
                lesser((b[at + 3 - nearX] - trailing.x) * inverse.x, (b[at + 5 - nearY] - trailing.y) * inverse.y),
                lesser((b[at + 7 - nearZ] - trailing.z) * inverse.z, limit));
        return enter <= exit && hasLayer(slot) ? enter : -1;
    }

    private boolean hasLayer(int slot) {
        return mask == -1L || (layers[slot] & mask) != 0;
    }

    private void push(int child, double entry) {
        if (top == stack.length) {
            stack = Arrays.copyOf(stack, 2 * top);
            entries = Arrays.copyOf(entries, 2 * top);
        }
        stack[top] = child;
        entries[top++] = entry;
    }

    private static double invert(double value) {
        return Math.abs(value) < 1 / HUGE ? HUGE : 1 / value;
    }

    private static double greater(double a, double b) {
        return a > b ? a : b;
    }

    private static double lesser(double a, double b) {
        return a < b ? a : b;
    }
}
