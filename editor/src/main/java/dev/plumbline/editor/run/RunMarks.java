package dev.plumbline.editor.run;

import dev.plumbline.inspectors.TimelineMark;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;

/** The timeline's marks in tick order: what happened, and the checks that failed, which are found apart. */
final class RunMarks {
    final ObjectProperty<List<TimelineMark>> all = new SimpleObjectProperty<>(List.of());

    private List<TimelineMark> happenings = List.of();
    private List<TimelineMark> failures = List.of();

    void setHappenings(List<TimelineMark> marks) {
        happenings = marks;
        merge();
    }

    void setFailures(List<TimelineMark> marks) {
        failures = marks;
        merge();
    }

    private void merge() {
        all.set(
                failures.isEmpty()
                        ? happenings
                        : Stream.concat(happenings.stream(), failures.stream())
                                .sorted(Comparator.comparingInt(TimelineMark::tick))
                                .toList());
    }
}
