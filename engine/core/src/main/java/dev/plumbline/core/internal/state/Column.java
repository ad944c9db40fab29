package dev.plumbline.core.internal.state;

import org.jspecify.annotations.Nullable;

/** One array of a table, with the same number of values for each row. */
public abstract class Column {
    public final int stride;

    Column(int stride) {
        this.stride = stride;
    }

    abstract Object array();

    abstract void resize(int rows);

    abstract void wipe(int row);

    abstract long hash(long seed, int rows);

    /** A copy of some values: {@code earlier} itself if that holds the same, so that snapshots share it. */
    abstract Object page(int from, int to, @Nullable Object earlier);

    abstract int bytesPerValue();
}
