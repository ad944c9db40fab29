package dev.plumbline.scene.condition;

import dev.plumbline.scene.text.Words;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one side of a comparison is for one thing or pair. A number is a range, so that one that is not known, or only
 * known to be at least so much, compares as far as it can.
 *
 * @param text not null for a text, which has no range
 * @param ids those that patterns stood for
 */
record Sample(double least, double most, @Nullable String text, List<String> ids) {
    /** NaN is a number that is not known. */
    static Sample of(double value, List<String> ids) {
        return Double.isNaN(value)
                ? new Sample(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY, null, ids)
                : new Sample(value, value, null, ids);
    }

    static Sample of(double value, Subject subject, String id) {
        return of(value, subject.stoodFor(id));
    }

    /** A number, a text, or a truth, which counts as 1 or 0. */
    static Sample ofValue(Object value, List<String> ids) {
        if (value instanceof Number number) {
            return of(number.doubleValue(), ids);
        }
        return value instanceof Boolean truth ? of(truth ? 1 : 0, ids) : new Sample(0, 0, value.toString(), ids);
    }

    /** The largest of some numbers that are never negative, or 0 for none. */
    static Sample largest(List<Sample> samples) {
        return new Sample(
                samples.stream().mapToDouble(Sample::least).reduce(0, Math::max),
                samples.stream().mapToDouble(Sample::most).reduce(0, Math::max),
                null,
                List.of());
    }

    boolean isExact() {
        return least == most;
    }

    String described() {
        if (text != null) {
            return Words.quote(text);
        }
        return isExact() ? Words.number(least) : least > 0 ? "at least " + Words.number(least) : "not known";
    }
}
