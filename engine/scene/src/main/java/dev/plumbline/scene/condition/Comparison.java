package dev.plumbline.scene.condition;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The signs between two numbers. */
enum Comparison {
    LESS("<"),
    AT_MOST("<="),
    MORE(">"),
    AT_LEAST(">="),
    EQUAL("=="),
    UNEQUAL("!=");

    static final List<Comparison> ALL = List.of(values());
    static final List<String> SIGNS =
            ALL.stream().map(comparison -> comparison.sign).toList();

    final String sign;

    Comparison(String sign) {
        this.sign = sign;
    }

    /** Whether it holds for any two samples, one from each side. If so, those for which it holds give their ids. */
    Truth between(Amount left, Amount right, TickView tick, Set<String> matched) {
        List<Sample> lefts = left.samples().apply(tick);
        List<Sample> rights = right.samples().apply(tick);
        Side leftSide = new Side(left.deciding(lefts));
        Side rightSide = new Side(right.deciding(rights));
        Truth truth = leftSide.samples.stream().map(a -> against(a, rightSide)).reduce(Truth.FALSE, Truth::or);
        if (truth == Truth.TRUE) {
            collect(lefts, rightSide, matched);
            mirrored().collect(rights, leftSide, matched);
        }
        return truth;
    }

    private void collect(List<Sample> samples, Side other, Set<String> matched) {
        samples.stream()
                .filter(sample -> !sample.ids().isEmpty() && against(sample, other) == Truth.TRUE)
                .forEach(sample -> matched.addAll(sample.ids()));
    }

    private Truth against(Sample a, Side other) {
        Truth truth = this == EQUAL && other.has(a) ? Truth.TRUE : Truth.FALSE;
        for (Sample b : other.extremes) {
            truth = truth.or(between(a, b));
        }
        return truth;
    }

    private Truth between(Sample a, Sample b) {
        if (this == UNEQUAL) {
            return EQUAL.between(a, b).not();
        } else if (a.text() != null || b.text() != null) {
            return this == EQUAL ? Truth.of(Objects.equals(a.text(), b.text())) : Truth.UNKNOWN;
        }
        return switch (this) {
            case LESS -> a.most() < b.least() ? Truth.TRUE : a.least() >= b.most() ? Truth.FALSE : Truth.UNKNOWN;
            case MORE -> LESS.between(b, a);
            case AT_MOST -> LESS.between(b, a).not();
            case AT_LEAST -> LESS.between(a, b).not();
            case EQUAL, UNEQUAL -> AT_MOST.between(a, b).and(AT_LEAST.between(a, b));
        };
    }

    /** The sign that means the same with the sides exchanged. */
    private Comparison mirrored() {
        return switch (this) {
            case LESS -> MORE;
            case MORE -> LESS;
            case AT_MOST -> AT_LEAST;
            case AT_LEAST -> AT_MOST;
            case EQUAL, UNEQUAL -> this;
        };
    }

    /** The samples of one side, kept so that a pattern on each side does not compare every thing with every other. */
    private static final class Side {
        private static final int FEW = 4;

        final List<Sample> samples;

        /** Any sign but == holds against one of these if it holds against any sample. */
        final List<Sample> extremes;

        private @Nullable Set<Double> numbers;

        Side(List<Sample> samples) {
            this.samples = samples;
            extremes = samples.size() <= FEW
                    ? samples
                    : Stream.concat(
                                    Stream.of(
                                                    exact().min(Comparator.comparingDouble(Sample::least)),
                                                    exact().max(Comparator.comparingDouble(Sample::least)),
                                                    samples.stream()
                                                            .filter(each -> !each.isExact())
                                                            .findAny())
                                            .flatMap(Optional::stream),
                                    samples.stream().filter(each -> each.text() != null))
                            .toList();
        }

        private Stream<Sample> exact() {
            return samples.stream().filter(each -> each.isExact() && each.text() == null);
        }

        boolean has(Sample sample) {
            if (numbers == null) {
                // Adding 0 turns -0 into 0, which a set of Double would tell apart.
                numbers = exact().map(each -> each.least() + 0.0).collect(Collectors.toSet());
            }
            return sample.isExact() && sample.text() == null && numbers.contains(sample.least() + 0.0);
        }
    }
}
