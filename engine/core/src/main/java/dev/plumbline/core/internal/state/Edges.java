package dev.plumbline.core.internal.state;

import java.util.BitSet;

/**
 * Rows that join two bodies, listed at each of them. An edge is a row as seen from one of its ends: twice the row, plus
 * the side.
 */
public final class Edges {
    public static final int NONE = Table.NONE;

    public final Table table;

    private final Ints ends;
    /** Links are stored plus one, so that a row of zeros has none. */
    private final Ints next;

    private final Ints previous;
    private final Ints heads;

    public Edges(State state, Table bodies) {
        table = state.table();
        ends = table.ints(2);
        next = table.ints(2);
        previous = table.ints(2);
        heads = bodies.ints(1);
        state.require(() -> isSound(bodies));
    }

    /** Adds a row. The second end may be {@link #NONE}. */
    public int add(int a, int b) {
        int row = table.add();
        link(2 * row, a);
        link(2 * row + 1, b);
        return row;
    }

    public void remove(int row) {
        unlink(2 * row);
        unlink(2 * row + 1);
        table.free(row);
    }

    public int a(int row) {
        return ends.values[2 * row];
    }

    public int b(int row) {
        return ends.values[2 * row + 1];
    }

    public int first(int body) {
        return heads.values[body] - 1;
    }

    public int next(int edge) {
        return next.values[edge] - 1;
    }

    /** The body at the far end of an edge. */
    public int other(int edge) {
        return ends.values[edge ^ 1];
    }

    public static int row(int edge) {
        return edge >> 1;
    }

    public static int side(int edge) {
        return edge & 1;
    }

    private void link(int edge, int body) {
        ends.values[edge] = body;
        if (body != NONE) {
            int following = first(body);
            next.values[edge] = following + 1;
            if (following != NONE) {
                previous.values[following] = edge + 1;
            }
            heads.values[body] = edge + 1;
        }
    }

    private void unlink(int edge) {
        int body = ends.values[edge];
        if (body == NONE) {
            return;
        }
        int before = previous.values[edge] - 1;
        int after = next(edge);
        if (before == NONE) {
            heads.values[body] = after + 1;
        } else {
            next.values[before] = after + 1;
        }
        if (after != NONE) {
            previous.values[after] = before + 1;
        }
    }

    /** Whether each end of each row is listed once, at its own body. */
    private boolean isSound(Table bodies) {
        BitSet unlisted = new BitSet();
        table.usedRows().stream().forEach(row -> unlisted.set(2 * row, 2 * row + (b(row) == NONE ? 1 : 2)));
        for (int body = 0; body < bodies.size(); body++) {
            int before = NONE;
            for (int edge = first(body); edge != NONE; edge = next(edge)) {
                if (!unlisted.get(edge)
                        || ends.values[edge] != body
                        || other(edge) == body
                        || previous.values[edge] != before + 1) {
                    return false;
                }
                unlisted.clear(edge);
                before = edge;
            }
        }
        return unlisted.isEmpty();
    }
}
