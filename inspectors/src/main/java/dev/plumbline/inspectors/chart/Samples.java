package dev.plumbline.inspectors.chart;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;

/** A figure for each tick from a first one on, NaN where there is none. A gap costs nothing, however long. Immutable. */
final class Samples {
    static final Samples NONE = new Samples(new int[1], new double[0], 0);

    private final int[] ticks;
    private final double[] values;
    private final int size;

    private Samples(int[] ticks, double[] values, int size) {
        this.ticks = ticks;
        this.values = values;
        this.size = size;
    }

    /** Of some that all have the same ticks. */
    static Samples sum(List<Samples> parts) {
        Samples any = parts.get(0);
        double[] sums = new double[any.size];
        parts.forEach(part -> Arrays.setAll(sums, i -> sums[i] + part.values[i]));
        return new Samples(any.ticks, sums, any.size);
    }

    int first() {
        return size == 0 ? 0 : ticks[0];
    }

    int last() {
        return size == 0 ? -1 : ticks[size - 1];
    }

    double at(int tick) {
        int place = placeFrom(tick);
        return place < size && ticks[place] == tick ? values[place] : Double.NaN;
    }

    /** The next tick that was sampled, or after the last, the one that follows. */
    int tickAfter(int tick) {
        int place = placeFrom(tick + 1);
        return place < size ? ticks[place] : tick + 1;
    }

    private int placeFrom(int tick) {
        int found = Arrays.binarySearch(ticks, 0, size, tick);
        return found < 0 ? -1 - found : found;
    }

    boolean hasAny() {
        return Arrays.stream(values, 0, size).anyMatch(Double::isFinite);
    }

    /** The least and the greatest figure from one tick through another. */
    DoubleSummaryStatistics over(int from, int to) {
        DoubleSummaryStatistics range = new DoubleSummaryStatistics();
        for (int place = placeFrom(from); place < size && ticks[place] <= to; place++) {
            if (Double.isFinite(values[place])) {
                range.accept(values[place]);
            }
        }
        return range;
    }

    /** It only ever appends, so what it has handed out can share its arrays. */
    static final class Builder {
        private int[] ticks = new int[64];
        private double[] values = new double[64];
        private int size;

        /** Ticks must rise. */
        void add(int tick, double value) {
            if (size == values.length) {
                ticks = Arrays.copyOf(ticks, 2 * size);
                values = Arrays.copyOf(values, 2 * size);
            }
            ticks[size] = tick;
            values[size++] = value;
        }

        Samples build() {
            return new Samples(ticks, values, size);
        }
    }
}
