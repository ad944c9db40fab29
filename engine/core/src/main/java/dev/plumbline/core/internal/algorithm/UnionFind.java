package dev.plumbline.core.internal.algorithm;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Disjoint sets of numbers, in an array that gives each number's parent. A set's root is its own parent, and stands for
 * the set. Each search halves its path, which keeps later ones short.
 */
public final class UnionFind {
    private UnionFind() {}

    /** Parents for so many numbers, each in a set of its own. */
    public static int[] apart(int count) {
        return IntStream.range(0, count).toArray();
    }

    public static int root(int[] parents, int member) {
        int at = member;
        while (parents[at] != at) {
            parents[at] = parents[parents[at]];
            at = parents[at];
        }
        return at;
    }

    /** Joins two members' sets under the root of the first, and says whether they were apart. */
    public static boolean join(int[] parents, int first, int second) {
        int kept = root(parents, first);
        int joined = root(parents, second);
        parents[joined] = kept;
        return kept != joined;
    }

    /** The items of each set, given one item for each number. Sets and their members keep the items' order. */
    public static <T> List<List<T>> sets(int[] parents, List<T> items) {
        Map<Integer, List<T>> sets = new LinkedHashMap<>();
        for (int i = 0; i < parents.length; i++) {
            sets.computeIfAbsent(root(parents, i), root -> new ArrayList<>()).add(items.get(i));
        }
        return List.copyOf(sets.values());
    }
}
