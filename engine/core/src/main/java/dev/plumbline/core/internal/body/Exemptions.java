package dev.plumbline.core.internal.body;

import dev.plumbline.core.internal.state.Edges;
import dev.plumbline.core.internal.state.Ints;
import dev.plumbline.core.internal.state.State;
import dev.plumbline.core.internal.state.Table;

/** The single pairs of bodies that pass through each other, whatever their layers say, and why. */
public final class Exemptions {
    /** The game has told the world to ignore the pair. */
    public static final int IGNORED = 1;
    /** A contact filter has let the two pass, and they have not yet parted. */
    public static final int FILTERED = 1 << 1;

    public final Edges edges;
    private final Ints reasons;

    Exemptions(State state, Table bodies) {
        edges = new Edges(state, bodies);
        reasons = edges.table.ints(1);
    }

    public boolean exempts(int a, int b) {
        return find(a, b) != Edges.NONE;
    }

    public boolean exempts(int a, int b, int reason) {
        int row = find(a, b);
        return row != Edges.NONE && has(row, reason);
    }

    /** A free row has no reason. */
    public boolean has(int row, int reason) {
        return (reasons.values[row] & reason) != 0;
    }

    public void add(int a, int b, int reason) {
        int row = find(a, b);
        row = row == Edges.NONE ? edges.add(a, b) : row;
        reasons.values[row] |= reason;
    }

    public void remove(int a, int b, int reason) {
        int row = find(a, b);
        if (row != Edges.NONE) {
            reasons.values[row] &= ~reason;
            if (reasons.values[row] == 0) {
                edges.remove(row);
            }
        }
    }

    /** Forgets a body that is being removed. */
    public void drop(int body) {
        while (edges.first(body) != Edges.NONE) {
            edges.remove(Edges.row(edges.first(body)));
        }
    }

    /** Both lists are walked in step, so that a floor that thousands pass through costs no more than the other body. */
    private int find(int a, int b) {
        if (edges.table.size() == 0) {
            return Edges.NONE;
        }
        int ofA = edges.first(a);
        int ofB = edges.first(b);
        while (ofA != Edges.NONE && ofB != Edges.NONE) {
            if (edges.other(ofA) == b) {
                return Edges.row(ofA);
            } else if (edges.other(ofB) == a) {
                return Edges.row(ofB);
            }
            ofA = edges.next(ofA);
            ofB = edges.next(ofB);
        }
        return Edges.NONE;
    }
}
