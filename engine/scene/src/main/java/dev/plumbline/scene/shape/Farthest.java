package dev.plumbline.scene.shape;

import dev.plumbline.core.Vec3;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** Finds the point of some that is farthest out. Of several that are as far, it takes the first. */
public final class Farthest {
    private Farthest() {}

    public static Vec3 from(Vec3 origin, List<Vec3> points) {
        return points.get(indexBy(points, origin::distanceTo));
    }

    /** The distance must not be negative. */
    public static int indexBy(List<Vec3> points, ToDoubleFunction<Vec3> distance) {
        int best = 0;
        double most = -1;
        for (int i = 0; i < points.size(); i++) {
            double found = distance.applyAsDouble(points.get(i));
            if (found > most) {
                most = found;
                best = i;
            }
        }
        return best;
    }
}
