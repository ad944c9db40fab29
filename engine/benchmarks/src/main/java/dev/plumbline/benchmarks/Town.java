package dev.plumbline.benchmarks;

import dev.plumbline.core.Collider;
import dev.plumbline.core.ColliderSet;
import dev.plumbline.core.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/**
 * A ring of square regions of 100 boxes each, half of which are resident. Streaming drops the oldest region and loads
 * the next, which is somewhere else and has not been touched for a whole lap.
 */
final class Town {
    private static final int BOXES = 100;
    private static final int REGIONS_ACROSS = 40;
    private static final double REGION_SIDE = 32;

    private final List<List<Collider>> regions = new ArrayList<>();
    private final int resident;
    private long oldest;

    Town(int resident) {
        this.resident = resident;
        SplittableRandom random = new SplittableRandom(1);
        for (int region = 0; region < 2 * resident; region++) {
            List<Collider> boxes = new ArrayList<>(BOXES);
            for (int i = 0; i < BOXES; i++) {
                Vec3 min = pointIn(region, random);
                Vec3 size = new Vec3(random.nextDouble(0.5, 3), random.nextDouble(0.5, 3), random.nextDouble(0.5, 3));
                boxes.add(Collider.box(min, min.plus(size)));
            }
            regions.add(boxes);
        }
    }

    /** A new set of the regions that are resident now. */
    ColliderSet build() {
        ColliderSet set = new ColliderSet();
        for (long group = oldest; group < oldest + resident; group++) {
            set.add(group, regions.get(regionOf(group)));
        }
        return set;
    }

    /** The colliders of the first regions to be resident. */
    List<Collider> colliders() {
        return regions.subList(0, resident).stream().flatMap(List::stream).toList();
    }

    /** One group out and one in. */
    void stream(ColliderSet set) {
        set.remove(oldest);
        set.add(oldest + resident, regions.get(regionOf(oldest + resident)));
        oldest++;
    }

    Vec3 residentPoint(SplittableRandom random) {
        return pointIn(regionOf(oldest + random.nextInt(resident)), random);
    }

    private int regionOf(long group) {
        return (int) (group % regions.size());
    }

    private static Vec3 pointIn(int region, SplittableRandom random) {
        int row = region / REGIONS_ACROSS;
        return new Vec3(
                REGION_SIDE * (region % REGIONS_ACROSS + random.nextDouble()),
                random.nextDouble(6),
                REGION_SIDE * (row + random.nextDouble()));
    }
}
