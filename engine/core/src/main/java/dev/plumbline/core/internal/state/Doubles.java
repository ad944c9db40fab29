package dev.plumbline.core.internal.state;

import dev.plumbline.core.internal.math.Hashing;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A column of doubles. Read {@link #values} again after a row is added, since it may have moved. */
public final class Doubles extends Column {
    public double[] values = new double[0];

    Doubles(int stride) {
        super(stride);
    }

    @Override
    Object array() {
        return values;
    }

    @Override
    void resize(int rows) {
        values = Arrays.copyOf(values, rows * stride);
    }

    @Override
    void wipe(int row) {
        Arrays.fill(values, row * stride, (row + 1) * stride, 0);
    }

    @Override
    long hash(long seed, int rows) {
        return Hashing.mix(seed, values, rows * stride);
    }

    @Override
    Object page(int from, int to, @Nullable Object earlier) {
        return SparsePage.of(values, from, to, earlier);
    }

    @Override
    int bytesPerValue() {
        return Double.BYTES;
    }
}
