package dev.plumbline.core.internal.solver;

import dev.plumbline.core.internal.state.IntList;
import java.util.Arrays;

/**
 * The plan of a sparse factorisation: the order in which a graph's nodes are eliminated, and the links that this adds.
 * The node with the fewest links goes first (minimum degree), so a tree gains no link and costs time in proportion to its
 * size, and a loop gains few. Several graphs lie one after another, each with its own range of nodes and of links.
 */
final class Elimination {
    static final int NONE = -1;

    private static final int MAX_DEGREE = 64;

    /** A graph may cost this many products of blocks for each node, and a little more if it is small. */
    private static final int WORK_PER_NODE = 60;

    private static final int FREE_WORK = 3000;

    /** The nodes in the order of their elimination, and each node's place in that. */
    final IntList sequence = new IntList();

    final IntList places = new IntList();

    /** By place, where its sides start in {@link #sides}, and then the count of all. */
    final IntList firstSides = new IntList();

    /** Place by place, the sides that lead to later nodes. A side is a link seen from one end: twice it, plus 0 or 1. */
    final IntList sides = new IntList();

    /** By place, where it starts in {@link #crossings}. */
    final IntList firstCrossings = new IntList();

    /** For each of a place's sides and each side before it, the link between their two far nodes. */
    final IntList crossings = new IntList();

    private final IntList ends = new IntList();
    private final IntList nextSides = new IntList();
    private final IntList heads = new IntList();
    /** By node: its links, and those that lead to nodes that are still there. */
    private final IntList lengths = new IntList();

    private final IntList degrees = new IntList();
    /** For each degree, a stack of the nodes that had it at some time: a node, and then the entry below. */
    private final int[] tops = new int[MAX_DEGREE + 1];

    private final IntList entries = new IntList();
    private long work;

    Elimination() {
        firstSides.add(0);
        firstCrossings.add(0);
    }

    void clear() {
        drop(0, 0);
    }

    int nodeCount() {
        return heads.size();
    }

    int linkCount() {
        return ends.size() / 2;
    }

    int addNode() {
        heads.add(NONE);
        lengths.add(0);
        degrees.add(0);
        places.add(NONE);
        return heads.size() - 1;
    }

    /** The link between two nodes, which is added if there is none. */
    int link(int a, int b) {
        int from = lengths.get(a) <= lengths.get(b) ? a : b;
        for (int side = heads.get(from); side != NONE; side = nextSides.get(side)) {
            if (far(side) == a + b - from) {
                return side >> 1;
            }
        }
        addSide(a);
        addSide(b);
        return linkCount() - 1;
    }

    int far(int side) {
        return ends.get(side ^ 1);
    }

    /** Plans the last graph, which starts at this node and link. If that would cost too much, it drops the graph. */
    boolean plan(int firstNode, int firstLink) {
        Arrays.fill(tops, NONE);
        entries.clear();
        for (int node = firstNode; node < nodeCount(); node++) {
            queue(node);
        }
        work = FREE_WORK + (long) WORK_PER_NODE * (nodeCount() - firstNode);
        while (sequence.size() < nodeCount()) {
            int node = leastLinked();
            if (node == NONE || work < 0) {
                drop(firstNode, firstLink);
                return false;
            }
            eliminate(node);
        }
        return true;
    }

    private void addSide(int node) {
        nextSides.add(heads.get(node));
        heads.set(node, ends.size());
        ends.add(node);
        lengths.set(node, lengths.get(node) + 1);
        degrees.set(node, degrees.get(node) + 1);
    }

    private void queue(int node) {
        int degree = degrees.get(node);
        if (degree <= MAX_DEGREE) {
            entries.add(node);
            entries.add(tops[degree]);
            tops[degree] = entries.size() - 2;
        }
    }

    private int leastLinked() {
        for (int degree = 0; degree <= MAX_DEGREE; degree++) {
            while (tops[degree] != NONE) {
                int node = entries.get(tops[degree]);
                tops[degree] = entries.get(tops[degree] + 1);
                if (places.get(node) == NONE && degrees.get(node) == degree) {
                    return node;
                }
            }
        }
        return NONE;
    }

    private void eliminate(int node) {
        places.set(node, sequence.size());
        sequence.add(node);
        int first = sides.size();
        for (int side = heads.get(node); side != NONE; side = nextSides.get(side)) {
            if (places.get(far(side)) == NONE) {
                sides.add(side);
            }
        }
        for (int i = first; i < sides.size(); i++) {
            for (int k = first; k < i; k++) {
                crossings.add(link(far(sides.get(i)), far(sides.get(k))));
            }
            work -= i - first + 1;
        }
        for (int i = first; i < sides.size(); i++) {
            int other = far(sides.get(i));
            degrees.set(other, degrees.get(other) - 1);
            queue(other);
        }
        firstSides.add(sides.size());
        firstCrossings.add(crossings.size());
    }

    private void drop(int firstNode, int firstLink) {
        sequence.resize(firstNode);
        places.resize(firstNode);
        heads.resize(firstNode);
        lengths.resize(firstNode);
        degrees.resize(firstNode);
        ends.resize(2 * firstLink);
        nextSides.resize(2 * firstLink);
        firstSides.resize(firstNode + 1);
        firstCrossings.resize(firstNode + 1);
        sides.resize(firstSides.get(firstNode));
        crossings.resize(firstCrossings.get(firstNode));
    }
}
