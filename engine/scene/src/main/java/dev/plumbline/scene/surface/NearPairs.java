package dev.plumbline.scene.surface;

import dev.plumbline.core.Bounds;
import dev.plumbline.core.Vec3;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Finds which of many boxes meet, by sweeping along the axis on which they spread most. */
public final class NearPairs {
    private NearPairs() {}

    /** For each box, the numbers of the others that it meets. */
    public static List<List<Integer>> of(List<Bounds> boxes) {
        List<List<Integer>> met = new ArrayList<>();
        boxes.forEach(box -> met.add(new ArrayList<>()));
        int axis = boxes.stream()
                .reduce(Bounds::union)
                .map(all -> all.size().longestAxis())
                .orElse(0);
        int[] order = IntStream.range(0, boxes.size())
                .boxed()
                .sorted(Comparator.comparingDouble(i -> boxes.get(i).min().get(axis)))
                .mapToInt(Integer::intValue)
                .toArray();
        for (int i = 0; i < order.length; i++) {
            Bounds box = boxes.get(order[i]);
            for (int j = i + 1;
                    j < order.length
                            && boxes.get(order[j]).min().get(axis) <= box.max().get(axis);
                    j++) {
                if (box.overlaps(boxes.get(order[j]))) {
                    met.get(order[i]).add(order[j]);
                    met.get(order[j]).add(order[i]);
                }
            }
        }
        return met;
    }

    /** The widest gap between two boxes along any axis. It is negative if they overlap. */
    public static double gap(Bounds a, Bounds b) {
        Vec3 ahead = b.min().minus(a.max());
        Vec3 behind = a.min().minus(b.max());
        return Math.max(ahead.maxComponent(), behind.maxComponent());
    }
}
