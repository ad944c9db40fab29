package dev.plumbline.inspectors.problems;

import dev.plumbline.debug.audit.Finding;
import dev.plumbline.inspectors.ui.TextSearch;
import dev.plumbline.scene.text.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The findings that the panel lists, and a count of each sort that it leaves out.
 *
 * @param open how many are neither accepted nor muted
 * @param muted how many would be open if their kind were not muted
 * @param filtered how many the search or the chosen kind leaves out
 */
record Listing(List<Line> lines, int open, int accepted, int muted, int filtered) {
    /** Stands for every kind. */
    static final String ALL = "";

    /** A finding, or with none the heading of {@code count} findings of a kind. */
    record Line(String kind, @Nullable Finding finding, int count) {
        /** In metres, and infinite unless they are about the same fault of the same things. */
        double distanceTo(Line other) {
            if (kind.equals(other.kind) && finding == null && other.finding == null) {
                return 0;
            }
            return kind.equals(other.kind)
                            && finding != null
                            && other.finding != null
                            && finding.ids().equals(other.finding.ids())
                    ? finding.position().distanceTo(other.finding.position())
                    : Double.POSITIVE_INFINITY;
        }
    }

    /** What the user asks to see. {@code folded} has the kinds whose headings are closed. */
    record Filter(
            String kind,
            String search,
            Set<String> muted,
            boolean withMuted,
            boolean withAccepted,
            boolean grouped,
            Set<String> folded) {}

    /** The worst come first in {@code all}. They keep that order, and a group stands where its worst does. */
    static Listing of(List<Finding> all, Predicate<Finding> isAccepted, Filter filter) {
        List<Finding> shown = new ArrayList<>();
        int accepted = 0;
        int muted = 0;
        int filtered = 0;
        for (Finding finding : all) {
            boolean wanted = true;
            if (isAccepted.test(finding)) {
                accepted++;
                wanted = filter.withAccepted();
            } else if (filter.muted().contains(finding.kind())) {
                muted++;
                wanted = filter.withMuted();
            }
            if (wanted && matches(finding, filter)) {
                shown.add(finding);
            } else if (wanted) {
                filtered++;
            }
        }
        List<Line> lines = filter.grouped() ? grouped(shown, filter.folded()) : plain(shown);
        return new Listing(lines, all.size() - accepted - muted, accepted, muted, filtered);
    }

    private static boolean matches(Finding finding, Filter filter) {
        String words = String.join(" ", finding.kind(), finding.text(), String.join(" ", finding.ids()));
        return (filter.kind().equals(ALL) || filter.kind().equals(finding.kind()))
                && TextSearch.matchesAll(words, filter.search());
    }

    private static List<Line> plain(List<Finding> findings) {
        return findings.stream()
                .map(finding -> new Line(finding.kind(), finding, 1))
                .toList();
    }

    private static List<Line> grouped(List<Finding> findings, Set<String> folded) {
        Map<String, List<Finding>> groups = findings.stream()
                .collect(Collectors.groupingBy(Finding::kind, LinkedHashMap::new, Collectors.toList()));
        List<Line> lines = new ArrayList<>();
        groups.forEach((kind, members) -> {
            lines.add(new Line(kind, null, members.size()));
            lines.addAll(folded.contains(kind) ? List.of() : plain(members));
        });
        return lines;
    }

    String summary() {
        return Words.count(open, "finding") + (filtered > 0 ? ", " + filtered + " filtered out" : "") + ".";
    }

    String whyEmpty() {
        return open + muted == 0 ? "Nothing has been found." : "All that was found is muted or filtered out.";
    }

    /** The number of the line that stands for an earlier one, whose finding may have moved. -1 if there is none. */
    int nearest(Line earlier) {
        return IntStream.range(0, lines.size())
                .filter(i -> Double.isFinite(lines.get(i).distanceTo(earlier)))
                .boxed()
                .min(Comparator.comparingDouble(i -> lines.get(i).distanceTo(earlier)))
                .orElse(-1);
    }
}
