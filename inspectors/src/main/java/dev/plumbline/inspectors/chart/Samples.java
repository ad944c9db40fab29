package dev.plumbline.inspectors.chart;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;

/** A figure for each tick from a first one on, NaN where there is none. Immutable. */
final class Samples {
    static final Samples NONE = new Samples(0, new double[0], 0);

    private final int first;
    private final double[] values;
    private final int size;

    private Samples(int first, double[] values, int size) {
        this.first = first;
        this.values = values;
        this.size = size;
    }

    /** Of some that all have the same ticks. */
    static Samples sum(List<Samples> parts) {
        Samples any = parts.get(0);
        double[] sums = new double[any.size];
        parts.forEach(part -> Arrays.setAll(sums, i -> sums[i] + part.values[i]));
        return new Samples(any.first, sums, any.size);
    }

    int first() {
        return first;
    }

    int last() {
        return first + size - 1;
    }

    double at(int tick) {
        return tick < first || tick > last() ? Double.NaN : values[tick - first];
    }

    boolean hasAny() {
        return Arrays.stream(values, 0, size).anyMatch(Double::isFinite);
    }

    /** The least and the greatest figure from one tick through another. */
    DoubleSummaryStatistics over(int from, int to) {
        DoubleSummaryStatistics range = new DoubleSummaryStatistics();
        for (int tick = Math.max(from, first); tick <= Math.min(to, last()); tick++) {
            if (Double.isFinite(values[tick - first])) {
                range.accept(values[tick - first]);
            }
        }
        return range;
    }

    /** It only ever appends, so what it has handed out can share its array. */
    static final class Builder {
        private double[] values = new double[64];
        private int first;
        private int size;

        void add(int tick, double value) {
            first = size == 0 ? tick : first;
            int at = tick - first;
            values = at < values.length ? values : Arrays.copyOf(values, 2 * at);
            // The ticks of a gap have no figure.
            Arrays.fill(values, size, at, Double.NaN);
            values[at] = value;
            size = at + 1;
        }

        Samples build() {
            return new Samples(first, values, size);
        }
    }
}
