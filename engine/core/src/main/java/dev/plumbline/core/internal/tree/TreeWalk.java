package dev.plumbline.core.internal.tree;

import dev.plumbline.core.internal.math.Aabb;
import dev.plumbline.core.internal.math.V3;
import java.util.Arrays;

/**
 * Yields the leaves of a tree that a box overlaps, that a moving box meets or that a ball reaches, the last two near
 * ones first. It works in floats and errs towards yielding, so it decides no result. Floats that are not negative order
 * as their bits do, so the tests compare ints, which takes no branches.
 */
public final class TreeWalk {
    /** What {@link #next} returns after the last leaf. */
    public static final int DONE = -1;

    /** Stands in for 1 / 0, since zero times infinity is NaN. */
    private static final float HUGE = 1e22f;

    /** Covers the tolerances of the exact tests. */
    private static final double PAD = 1e-6;

    /** Covers the rounding of floats, as a share of a value. */
    private static final float ROUNDING = 5e-7f;

    /** The same, in the bits of a distance. */
    private static final int ROUNDING_BITS = 8;

    private static final int OVERLAP = 0;
    private static final int CAST = 1;
    private static final int BALL = 2;

    private Nodes nodes = new Nodes(1, false);
    private long mask;
    private int mode;

    /** Pairs of a child and the bits of its distance. */
    private int[] stack = new int[128];

    private int top;

    /** The box's corners. In a cast, "high" is the one that leads. */
    private float lowX, lowY, lowZ, highX, highY, highZ;

    private float inverseX, inverseY, inverseZ;
    private int nearX, nearY, nearZ;
    private int reach;

    /** Starts on the leaves that overlap {@code bounds} and have one of the layers. */
    public void begin(Nodes tree, Aabb bounds, long layerMask) {
        lowX = below(bounds.min.x);
        lowY = below(bounds.min.y);
        lowZ = below(bounds.min.z);
        highX = above(bounds.max.x);
        highY = above(bounds.max.y);
        highZ = above(bounds.max.z);
        mode = OVERLAP;
        restart(tree, layerMask);
    }

    /** Starts on the leaves that {@code bounds} meets as it moves along {@code direction}, which may be zero. */
    public void begin(Nodes tree, Aabb bounds, V3 direction, long layerMask) {
        begin(tree, bounds, layerMask);
        if (direction.isZero()) {
            return;
        }
        mode = CAST;
        inverseX = invert((float) direction.x);
        inverseY = invert((float) direction.y);
        inverseZ = invert((float) direction.z);
        // A direction's signs are as good as random, and would each be a mispredicted branch.
        int backX = bits(inverseX) >> 31;
        int backY = bits(inverseY) >> 31;
        int backZ = bits(inverseZ) >> 31;
        nearX = 3 & backX;
        nearY = 1 + (3 & backY);
        nearZ = 2 + (3 & backZ);
        int swap = (bits(lowX) ^ bits(highX)) & backX;
        lowX = flipped(lowX, swap);
        highX = flipped(highX, swap);
        swap = (bits(lowY) ^ bits(highY)) & backY;
        lowY = flipped(lowY, swap);
        highY = flipped(highY, swap);
        swap = (bits(lowZ) ^ bits(highZ)) & backZ;
        lowZ = flipped(lowZ, swap);
        highZ = flipped(highZ, swap);
    }

    /** Starts on the leaves within a radius of a point. */
    public void begin(Nodes tree, V3 centre, double radius) {
        lowX = (float) centre.x;
        lowY = (float) centre.y;
        lowZ = (float) centre.z;
        float wide = above(radius + ROUNDING * (Math.abs(centre.x) + Math.abs(centre.y) + Math.abs(centre.z)));
        reach = bits(4 * wide * wide) + ROUNDING_BITS;
        mode = BALL;
        restart(tree, -1L);
    }

    /** Starts the same walk on another tree. */
    @SuppressWarnings("ReferenceEquality") // Storing the same object again would cost the collector's barrier.
    public void restart(Nodes tree, long layerMask) {
        if (nodes != tree) {
            nodes = tree;
        }
        mask = tree.layers.length == 0 ? -1L : layerMask;
        stack[0] = tree.children[0];
        stack[1] = 0;
        top = tree.isEmpty() || !hasLayer(0) ? 0 : 2;
    }

    /** The next leaf's code, or {@link #DONE}. A moving box goes no further than {@code limit}. */
    public int next(double limit) {
        if (top == 0) {
            return DONE;
        }
        return mode == CAST ? nextMet(bits(above(limit))) : mode == OVERLAP ? nextOverlapped() : nextReached();
    }

    private int nextOverlapped() {
        float[] boxes = nodes.boxes;
        int[] children = nodes.children;
        int[] waiting = stack;
        int size = top;
        while (size > 0) {
            size -= 2;
            int node = waiting[size];
            while (node >= 0) {
                int slot = 2 * node;
                boolean left = overlaps(boxes, 6 * slot) && hasLayer(slot);
                boolean right = overlaps(boxes, 6 * slot + 6) && hasLayer(slot + 1);
                if (!left && !right) {
                    break;
                }
                if (left && right) {
                    waiting = room(waiting, size);
                    waiting[size] = children[slot + 1];
                    size += 2;
                }
                node = children[left ? slot : slot + 1];
            }
            if (node < 0) {
                top = size;
                return ~node;
            }
        }
        top = 0;
        return DONE;
    }

    private int nextMet(int limit) {
        float[] boxes = nodes.boxes;
        int[] children = nodes.children;
        int[] waiting = stack;
        int size = top;
        while (size > 0) {
            size -= 2;
            if (waiting[size + 1] > limit) {
                continue;
            }
            int node = waiting[size];
            while (node >= 0) {
                int slot = 2 * node;
                int left = entry(boxes, 6 * slot, limit);
                int right = entry(boxes, 6 * slot + 6, limit);
                if (mask != -1L) {
                    left = hasLayer(slot) ? left : Integer.MAX_VALUE;
                    right = hasLayer(slot + 1) ? right : Integer.MAX_VALUE;
                }
                if ((left & right) == Integer.MAX_VALUE) {
                    break;
                }
                int first = children[slot];
                int second = children[slot + 1];
                int swap = (first ^ second) & ((right - left) >> 31);
                int further = Math.max(left, right);
                waiting = room(waiting, size);
                waiting[size] = second ^ swap;
                waiting[size + 1] = further;
                size += 2 & ((further - Integer.MAX_VALUE) >> 31);
                node = first ^ swap;
            }
            if (node < 0) {
                top = size;
                return ~node;
            }
        }
        top = 0;
        return DONE;
    }

    private int nextReached() {
        float[] boxes = nodes.boxes;
        int[] children = nodes.children;
        while (top > 0) {
            top -= 2;
            int node = stack[top];
            while (node >= 0) {
                int slot = 2 * node;
                int left = distance(boxes, 6 * slot);
                int right = distance(boxes, 6 * slot + 6);
                if (Math.min(left, right) > reach) {
                    break;
                }
                int first = children[slot];
                int second = children[slot + 1];
                int swap = (first ^ second) & ((right - left) >> 31);
                room(stack, top)[top] = second ^ swap;
                top += 2 & ~((reach - Math.max(left, right)) >> 31);
                node = first ^ swap;
            }
            if (node < 0) {
                return ~node;
            }
        }
        return DONE;
    }

    private boolean overlaps(float[] b, int at) {
        return (bits(b[at + 5] - lowZ)
                        | bits(highX - b[at])
                        | bits(highY - b[at + 1])
                        | bits(highZ - b[at + 2])
                        | bits(b[at + 3] - lowX)
                        | bits(b[at + 4] - lowY))
                >= 0;
    }

    /** The bits of how far the box goes before it meets a slot's, or the greatest int if it does not within the limit. */
    private int entry(float[] b, int at, int limit) {
        int enter = Math.max(
                Math.max(bits((b[at + nearX] - highX) * inverseX), bits((b[at + nearY] - highY) * inverseY)),
                Math.max(bits((b[at + nearZ] - highZ) * inverseZ), 0));
        int exit = Math.min(
                Math.min(bits((b[at + 3 - nearX] - lowX) * inverseX), bits((b[at + 5 - nearY] - lowY) * inverseY)),
                Math.min(bits((b[at + 7 - nearZ] - lowZ) * inverseZ), limit));
        return (enter | ((exit | (exit + ROUNDING_BITS - enter)) >> 31)) & Integer.MAX_VALUE;
    }

    /** The bits of the square of twice the distance from the ball's centre to a slot's box. */
    private int distance(float[] b, int at) {
        float z = twiceOutside(b[at + 2] - lowZ, lowZ - b[at + 5]);
        float x = twiceOutside(b[at] - lowX, lowX - b[at + 3]);
        float y = twiceOutside(b[at + 1] - lowY, lowY - b[at + 4]);
        return bits(x * x + y * y + z * z);
    }

    private static float twiceOutside(float below, float above) {
        return (below + Math.abs(below)) + (above + Math.abs(above));
    }

    private boolean hasLayer(int slot) {
        return mask == -1L || (nodes.layers[slot] & mask) != 0;
    }

    private int[] room(int[] waiting, int size) {
        if (size + 1 < waiting.length) {
            return waiting;
        }
        stack = Arrays.copyOf(waiting, 2 * waiting.length);
        return stack;
    }

    private static float below(double value) {
        return (float) (value - PAD - ROUNDING * Math.abs(value));
    }

    private static float above(double value) {
        return (float) (value + PAD + ROUNDING * Math.abs(value));
    }

    private static float invert(float value) {
        return Math.abs(value) < 1 / HUGE ? HUGE : 1 / value;
    }

    private static int bits(float value) {
        return Float.floatToRawIntBits(value);
    }

    private static float flipped(float value, int flips) {
        return Float.intBitsToFloat(bits(value) ^ flips);
    }
}
