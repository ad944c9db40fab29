package dev.plumbline.debug.explore;

import dev.plumbline.core.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/** Groups things that lie near each other, directly or by way of others. */
final class Clusters {
    private record Block(long x, long y, long z) {}

    private record Point(int item, Vec3 at, double reach) {}

    private Clusters() {}

    /**
     * Two are near if some of their points are within the larger of their reaches. Groups and their members keep the items' order.
     */
    static <T> List<List<T>> of(List<T> items, Function<T, List<Vec3>> points, ToDoubleFunction<T> reach) {
        double side = items.stream().mapToDouble(reach).max().orElse(1);
        int[] leaders = new int[items.size()];
        Arrays.setAll(leaders, i -> i);
        Map<Block, List<Point>> blocks = new HashMap<>();
        for (int i = 0; i < items.size(); i++) {
            for (Vec3 at : points.apply(items.get(i))) {
                Point point = new Point(i, at, reach.applyAsDouble(items.get(i)));
                for (int around = 0; around < 27; around++) {
                    for (Point other : blocks.getOrDefault(block(at, side, around), List.of())) {
                        if (at.distanceTo(other.at) <= Math.max(point.reach, other.reach)) {
                            leaders[leader(leaders, i)] = leader(leaders, other.item);
                        }
                    }
                }
                blocks.computeIfAbsent(block(at, side, 13), key -> new ArrayList<>())
                        .add(point);
            }
        }
        Map<Integer, List<T>> groups = new LinkedHashMap<>();
        for (int i = 0; i < items.size(); i++) {
            groups.computeIfAbsent(leader(leaders, i), key -> new ArrayList<>()).add(items.get(i));
        }
        return List.copyOf(groups.values());
    }

    /** The members of a group, from the one nearest to its middle outwards. */
    static <T> List<T> fromMiddle(List<T> group, Function<T, Vec3> position) {
        Vec3 middle = group.stream().map(position).reduce(Vec3.ZERO, Vec3::plus).times(1.0 / group.size());
        return group.stream()
                .sorted(Comparator.comparingDouble(item -> position.apply(item).distanceTo(middle)))
                .toList();
    }

    private static int leader(int[] leaders, int item) {
        int at = item;
        while (leaders[at] != at) {
            leaders[at] = leaders[leaders[at]];
            at = leaders[at];
        }
        return at;
    }

    private static Block block(Vec3 at, double side, int around) {
        return new Block(
                (long) Math.floor(at.x() / side) + around % 3 - 1,
                (long) Math.floor(at.y() / side) + around / 3 % 3 - 1,
                (long) Math.floor(at.z() / side) + around / 9 - 1);
    }
}
