package dev.plumbline.debug.recording;

import dev.plumbline.core.internal.algorithm.Bisection;
import dev.plumbline.debug.TickGap;
import dev.plumbline.scene.text.Words;
import java.util.List;
import java.util.Optional;

/** Questions about all the gaps of a run, which are in order. */
public final class TickGaps {
    private TickGaps() {}

    /** The first that takes in any tick from one through another. */
    public static Optional<TickGap> firstIn(List<TickGap> gaps, int from, int until) {
        int at = Bisection.first(gaps.size(), i -> gaps.get(i).until() >= from);
        return at < gaps.size() && gaps.get(at).from() <= until && from <= until
                ? Optional.of(gaps.get(at))
                : Optional.empty();
    }

    /** The first gap in words, and how much the others lack. Empty if there are none. */
    public static String text(List<TickGap> gaps) {
        if (gaps.size() < 2) {
            return gaps.isEmpty() ? "" : gaps.get(0).text();
        }
        List<TickGap> later = gaps.subList(1, gaps.size());
        return gaps.get(0).text() + ", and "
                + later.stream().mapToInt(TickGap::ticks).sum() + " more in " + Words.count(later.size(), "later gap");
    }
}
