package dev.plumbline.debug;

import dev.plumbline.scene.text.Words;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Ticks in the middle of a run that it does not have, both ends included. Nothing is known of what happened in them. */
public record Gap(int from, int until) {
    public Gap {
        if (until < from) {
            throw new IllegalArgumentException("until must be at least " + from + ", but is " + until);
        }
    }

    /** The first of some gaps, which are in order, that takes in any tick from one through another. */
    public static Optional<Gap> firstIn(List<Gap> gaps, int from, int until) {
        // Nothing compares as equal, so the search ends at the first gap that is not over before the range.
        int at = -1
                - Collections.binarySearch(gaps, new Gap(from, from), (gap, key) -> gap.until() < key.from() ? -1 : 1);
        return at < gaps.size() && gaps.get(at).from() <= until && from <= until
                ? Optional.of(gaps.get(at))
                : Optional.empty();
    }

    public int ticks() {
        return until - from + 1;
    }

    /** The words that every panel and command uses, such as "ticks 40 to 71 are missing". */
    public String text() {
        return from == until ? "tick " + from + " is missing" : "ticks " + from + " to " + until + " are missing";
    }

    /** The same for all of a run's gaps. Empty if there are none. */
    public static String text(List<Gap> gaps) {
        if (gaps.size() < 2) {
            return gaps.isEmpty() ? "" : gaps.get(0).text();
        }
        List<Gap> later = gaps.subList(1, gaps.size());
        return gaps.get(0).text() + ", and "
                + later.stream().mapToInt(Gap::ticks).sum() + " more in " + Words.count(later.size(), "later gap");
    }
}
