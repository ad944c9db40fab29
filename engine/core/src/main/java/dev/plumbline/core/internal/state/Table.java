package dev.plumbline.core.internal.state;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Rows of state in columns of primitive arrays. A row keeps its index for life, and freed rows are used again. Every
 * column is made here, so that snapshots and the hash can miss none.
 */
public final class Table {
    public static final int NONE = -1;

    final List<Column> columns = new ArrayList<>();
    private final Ints nextFree = ints(1);
    private int capacity;
    int size;
    int firstFree = NONE;

    Table() {}

    public Ints ints(int stride) {
        return register(new Ints(stride));
    }

    public Longs longs(int stride) {
        return register(new Longs(stride));
    }

    public Doubles doubles(int stride) {
        return register(new Doubles(stride));
    }

    /** A column of immutable objects. The hash skips it, so what matters about them must stand in another too. */
    public <T> Refs<T> refs() {
        return register(new Refs<>(false));
    }

    /** A column of the game's objects. Snapshots hold them, and the hash and saved worlds do not. */
    public <T> Refs<T> gameRefs() {
        return register(new Refs<>(true));
    }

    public List<Column> columns() {
        return Collections.unmodifiableList(columns);
    }

    private <C extends Column> C register(C column) {
        column.resize(capacity);
        columns.add(column);
        return column;
    }

    /** One more than the greatest index that has been in use. */
    public int size() {
        return size;
    }

    /** A row of zeros. Columns may move to larger arrays. */
    public int add() {
        int row = firstFree;
        if (row == NONE) {
            reserve(size + 1);
            row = size++;
        } else {
            firstFree = nextFree.values[row];
        }
        wipe(row);
        return row;
    }

    public void free(int row) {
        wipe(row);
        nextFree.values[row] = firstFree;
        firstFree = row;
    }

    /** Adds rows to a table that is used as a list. They are not wiped, so the caller must write every value. */
    public void extend(int rows) {
        reserve(size + rows);
        size += rows;
    }

    /** Drops the rows from {@code newSize} on, in a table that is used as a list. */
    public void truncate(int newSize) {
        size = newSize;
    }

    public int firstFree() {
        return firstFree;
    }

    /** The free rows, in the order in which they will be used again. */
    public int[] freeRows() {
        return IntStream.iterate(firstFree, row -> row != NONE, row -> nextFree.values[row])
                .limit(size + 1L)
                .toArray();
    }

    public BitSet usedRows() {
        BitSet used = new BitSet();
        used.set(0, size);
        IntStream.of(freeRows()).forEach(used::clear);
        return used;
    }

    /** Takes another size. The caller must then write every value. */
    public void reset(int newSize, int newFirstFree) {
        reserve(newSize);
        size = newSize;
        firstFree = newFirstFree;
    }

    /** Whether the list of free rows ends, and stays within the table. */
    boolean isSound() {
        int[] free = freeRows();
        return free.length <= size && IntStream.of(free).allMatch(row -> row >= 0 && row < size);
    }

    private void wipe(int row) {
        for (int i = 0; i < columns.size(); i++) {
            columns.get(i).wipe(row);
        }
    }

    void reserve(int rows) {
        if (rows > capacity) {
            capacity = Math.max(16, rows + rows / 2);
            for (Column column : columns) {
                column.resize(capacity);
            }
        }
    }
}
