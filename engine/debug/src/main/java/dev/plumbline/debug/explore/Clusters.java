package dev.plumbline.debug.explore;

import dev.plumbline.core.Vec3;
import dev.plumbline.core.internal.algorithm.UnionFind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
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
        int[] parents = UnionFind.apart(items.size());
        Map<Block, List<Point>> blocks = new HashMap<>();
        for (int i = 0; i < items.size(); i++) {
            for (Vec3 at : points.apply(items.get(i))) {
                Point point = new Point(i, at, reach.applyAsDouble(items.get(i)));
                for (int around = 0; around < 27; around++) {
                    for (Point other : blocks.getOrDefault(block(at, side, around), List.of())) {
                        if (at.distanceTo(other.at) <= Math.max(point.reach, other.reach)) {
                            UnionFind.join(parents, other.item, i);
                        }
                    }
                }
                blocks.computeIfAbsent(block(at, side, 13), key -> new ArrayList<>())
                        .add(point);
            }
        }
        return UnionFind.sets(parents, items);
    }

    /** The members of a group, from the one nearest to its middle outwards. */
    static <T> List<T> fromMiddle(List<T> group, Function<T, Vec3> position) {
        Vec3 middle = Vec3.mean(group.stream().map(position).toList());
        return group.stream()
                .sorted(Comparator.comparingDouble(item -> position.apply(item).distanceTo(middle)))
                .toList();
    }

    private static Block block(Vec3 at, double side, int around) {
        return new Block(
                (long) Math.floor(at.x() / side) + around % 3 - 1,
                (long) Math.floor(at.y() / side) + around / 3 % 3 - 1,
                (long) Math.floor(at.z() / side) + around / 9 - 1);
    }
}
