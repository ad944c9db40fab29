package dev.plumbline.core.internal.collision;

import dev.plumbline.core.internal.math.V3;
import java.util.Arrays;

/**
 * The planes on which a sweep rests as it starts, and along or away from which it moves. Whatever lies wholly behind one
 * of them cannot stop it, which carries it over the joins of triangles and of flush bodies.
 */
public final class RestPlanes {
    private double[] planes = new double[6 * 8];
    private int count;
    private int usable;
    private final V3 point = new V3();
    private final V3 normal = new V3();
    private final V3 scratch = new V3();

    public void clear() {
        count = 0;
        usable = 0;
    }

    /** Brings the planes found so far into use, so that a pass never depends on the order in which it finds them. */
    public boolean adopt() {
        usable = count;
        return count > 0;
    }

    void add(V3 onPlane, V3 unitNormal) {
        if (usable > 0) {
            return;
        }
        if (6 * count == planes.length) {
            planes = Arrays.copyOf(planes, 2 * planes.length);
        }
        onPlane.store(planes, 6 * count);
        unitNormal.store(planes, 6 * count++ + 3);
    }

    boolean cover(Parts parts) {
        for (int i = 0; i < usable; i++) {
            if (parts.isBehind(point.load(planes, 6 * i), normal.load(planes, 6 * i + 3), scratch)) {
                return true;
            }
        }
        return false;
    }
}
