package dev.plumbline.scene.condition;

import dev.plumbline.scene.text.Words;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;

/**
 * One side of a comparison.
 *
 * @param samples one, or with a pattern one for each thing, or none for what is not in the world
 * @param largestDecides whether only the largest is compared, and 0 if there is none. The others then only supply ids
 */
record Amount(Function<TickView, List<Sample>> samples, boolean largestDecides) {
    static Amount of(Function<TickView, List<Sample>> samples) {
        return new Amount(samples, false);
    }

    static Amount constant(Object value) {
        List<Sample> samples = List.of(Sample.ofValue(value, List.of()));
        return of(tick -> samples);
    }

    List<Sample> deciding(List<Sample> all) {
        return largestDecides ? List.of(Sample.largest(all)) : all;
    }

    /** The rest of a sentence that begins with its text. */
    String describe(TickView tick) {
        List<Sample> all = samples.apply(tick);
        List<Sample> deciding = deciding(all);
        if (deciding.isEmpty()) {
            return " has no value";
        }
        Sample most =
                all.stream().max(Comparator.comparingDouble(Sample::least)).orElse(deciding.get(0));
        if (deciding.size() == 1) {
            return " is " + deciding.get(0).described() + whose(most);
        }
        Sample least =
                all.stream().min(Comparator.comparingDouble(Sample::most)).orElseThrow();
        return " is from " + least.described() + whose(least) + " to " + most.described() + whose(most);
    }

    private static String whose(Sample sample) {
        return whose(sample.ids());
    }

    static String whose(Collection<String> ids) {
        return ids.isEmpty() ? "" : " (" + Words.some(ids, 4) + ")";
    }
}
