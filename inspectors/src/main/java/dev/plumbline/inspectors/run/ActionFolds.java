package dev.plumbline.inspectors.run;

import dev.plumbline.core.Vec3;
import dev.plumbline.scene.text.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Folds a crowd of like actions that begin at one tick, such as a wind on every crate, into one line of the log. */
final class ActionFolds {
    /** The kind of a line that stands for several. */
    static final String KIND = "actions";

    private static final int LEAST = 4;

    private record Crowd(int tick, String manner) {
        static Crowd of(LogEntry entry) {
            return new Crowd(entry.tick(), entry.how());
        }
    }

    private final Set<Crowd> unfolded = new HashSet<>();

    /** Its lines are listed one by one from now on. */
    void unfold(LogEntry folded) {
        unfolded.add(Crowd.of(folded));
    }

    void foldAll() {
        unfolded.clear();
    }

    /** A folded line stands where the first of its lines stood. */
    List<LogEntry> fold(List<LogEntry> entries) {
        Map<Crowd, List<LogEntry>> crowds =
                entries.stream().filter(LogEntry::isAction).collect(Collectors.groupingBy(Crowd::of));
        crowds.entrySet().removeIf(crowd -> crowd.getValue().size() < LEAST || unfolded.contains(crowd.getKey()));
        Set<Crowd> listed = new HashSet<>();
        List<LogEntry> lines = new ArrayList<>();
        for (LogEntry entry : entries) {
            List<LogEntry> crowd = entry.isAction() ? crowds.get(Crowd.of(entry)) : null;
            if (crowd == null) {
                lines.add(entry);
            } else if (listed.add(Crowd.of(entry))) {
                lines.add(folded(crowd));
            }
        }
        return lines;
    }

    private static LogEntry folded(List<LogEntry> crowd) {
        LogEntry strongest = crowd.stream()
                .max(Comparator.comparingDouble(LogEntry::impulse))
                .orElseThrow();
        String note = crowd.size() + " × " + strongest.how()
                + (strongest.impulse() > 0
                        ? ", the strongest " + Words.number(strongest.impulse(), 2) + " N·s on " + strongest.pair()
                        : "");
        return new LogEntry(
                strongest.tick(),
                crowd.stream().mapToInt(LogEntry::until).max().orElseThrow(),
                KIND,
                crowd.stream().flatMap(entry -> entry.ids().stream()).distinct().toList(),
                List.of(),
                strongest.how(),
                0,
                0,
                note,
                List.of(),
                Vec3.ZERO,
                null,
                null);
    }
}
