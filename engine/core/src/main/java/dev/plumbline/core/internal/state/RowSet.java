package dev.plumbline.core.internal.state;

import java.util.BitSet;

/** Some of a table's rows, as a list that is part of the state. Removing one moves the last into its place. */
public final class RowSet {
    private final Table list;
    private final Ints rows;
    /** Each row's place in the list plus one, or zero. */
    private final Ints places;

    public RowSet(State state, Table of) {
        list = state.table();
        rows = list.ints(1);
        places = of.ints(1);
        state.require(() -> isSound(of));
    }

    public int size() {
        return list.size();
    }

    public int get(int place) {
        return rows.values[place];
    }

    public boolean contains(int row) {
        return places.values[row] != 0;
    }

    public void add(int row) {
        if (!contains(row)) {
            int place = list.add();
            rows.values[place] = row;
            places.values[row] = place + 1;
        }
    }

    public void remove(int row) {
        if (contains(row)) {
            int last = get(size() - 1);
            rows.values[places.values[row] - 1] = last;
            places.values[last] = places.values[row];
            places.values[row] = 0;
            list.truncate(size() - 1);
        }
    }

    private boolean isSound(Table of) {
        BitSet used = of.usedRows();
        int members = 0;
        for (int row = 0; row < of.size(); row++) {
            if (contains(row)) {
                members++;
                if (!used.get(row) || places.values[row] > size() || get(places.values[row] - 1) != row) {
                    return false;
                }
            }
        }
        return members == size() && list.firstFree == Table.NONE;
    }
}
