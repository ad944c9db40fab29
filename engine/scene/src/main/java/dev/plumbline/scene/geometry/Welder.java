package dev.plumbline.scene.geometry;

import java.util.Arrays;
import java.util.concurrent.ThreadLocalRandom;

/** Numbers points, so that corners at the same point share a vertex and the engine sees which triangles meet. */
public final class Welder {
    /** No file can be made whose points all fall into one slot. The result does not depend on it. */
    private final long seed = ThreadLocalRandom.current().nextLong();

    private double[] xyz = new double[3 * 8];

    /** Each holds a vertex's number plus 1, or 0. At most half are in use. */
    private int[] slots = new int[16];

    private int count;

    /** Starts with no vertices. */
    public Welder() {}

    /** The number of the vertex at this point. They count up as they are first seen. */
    public int vertex(double x, double y, double z) {
        if (3 * count == xyz.length) {
            grow();
        }
        int slot = slot(x, y, z);
        if (slots[slot] == 0) {
            xyz[3 * count] = x;
            xyz[3 * count + 1] = y;
            xyz[3 * count + 2] = z;
            slots[slot] = ++count;
        }
        return slots[slot] - 1;
    }

    /** The three coordinates of each vertex. */
    public double[] vertices() {
        return Arrays.copyOf(xyz, 3 * count);
    }

    private void grow() {
        xyz = Arrays.copyOf(xyz, 2 * xyz.length);
        slots = new int[2 * slots.length];
        for (int i = 0; i < count; i++) {
            slots[slot(xyz[3 * i], xyz[3 * i + 1], xyz[3 * i + 2])] = i + 1;
        }
    }

    private int slot(double x, double y, double z) {
        int mask = slots.length - 1;
        for (int slot = (int) (mix(mix(mix(seed, x), y), z) >>> 33) & mask; ; slot = (slot + 1) & mask) {
            int at = 3 * slots[slot] - 3;
            if (at < 0 || (xyz[at] == x && xyz[at + 1] == y && xyz[at + 2] == z)) {
                return slot;
            }
        }
    }

    private static long mix(long hash, double coordinate) {
        // Adding zero makes -0 the same as 0.
        long mixed = hash ^ Double.doubleToLongBits(coordinate + 0.0);
        mixed = (mixed ^ (mixed >>> 32)) * 0x9E3779B97F4A7C15L;
        return (mixed ^ (mixed >>> 29)) * 0xBF58476D1CE4E5B9L;
    }
}
