package dev.plumbline.core.internal.state;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A column of immutable objects. */
public final class Refs<T> extends Column {
    private @Nullable Object[] values = new Object[0];

    private final boolean ofGame;

    Refs(boolean ofGame) {
        super(1);
        this.ofGame = ofGame;
    }

    /** Whether it holds the game's objects, which a saved world cannot. */
    public boolean isOfGame() {
        return ofGame;
    }

    /** For loading. An object of the wrong class fails where it is read. */
    public void setUnchecked(int row, @Nullable Object value) {
        values[row] = value;
    }

    public T get(int row) {
        return Objects.requireNonNull(find(row));
    }

    @SuppressWarnings("unchecked") // Only set() and a load fill the array.
    public @Nullable T find(int row) {
        return (T) values[row];
    }

    @SuppressWarnings("ReferenceEquality") // Storing the same object again would cost the collector's barrier.
    public void set(int row, @Nullable T value) {
        if (values[row] != value) {
            values[row] = value;
        }
    }

    @Override
    Object array() {
        return values;
    }

    @Override
    void resize(int rows) {
        values = Arrays.copyOf(values, rows);
    }

    @Override
    void wipe(int row) {
        values[row] = null;
    }

    @Override
    long hash(long seed, int rows) {
        return seed;
    }

    @Override
    Object page(int from, int to, @Nullable Object earlier) {
        return earlier instanceof Object[] old && old.length == to - from && holds(old, from)
                ? old
                : Arrays.copyOfRange(values, from, to);
    }

    @SuppressWarnings("ReferenceEquality") // A game's object may equal another and still not stand in for it.
    private boolean holds(Object[] page, int from) {
        for (int i = 0; i < page.length; i++) {
            if (values[from + i] != page[i]) {
                return false;
            }
        }
        return true;
    }

    @Override
    int bytesPerValue() {
        return Integer.BYTES;
    }
}
