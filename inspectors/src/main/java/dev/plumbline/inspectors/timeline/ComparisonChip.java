package dev.plumbline.inspectors.timeline;

import dev.plumbline.debug.Difference;
import dev.plumbline.inspectors.DebugState;
import dev.plumbline.inspectors.Palette;
import dev.plumbline.inspectors.Selection;
import dev.plumbline.inspectors.Workbench;
import dev.plumbline.inspectors.ui.Ui;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;

/** Says where the earlier or compared run first differs, and goes there. It takes no room while there is none. */
final class ComparisonChip {
    private final Workbench workbench;
    private final Button verdict;
    private final HBox box;

    ComparisonChip(Workbench workbench) {
        this.workbench = workbench;
        verdict = Ui.named(Ui.button("", "", this::goThere), "comparison");
        verdict.setGraphic(Ui.icon("ghost-outline", "kind"));
        verdict.setMinWidth(110);
        box = Ui.line(
                verdict,
                Ui.named(
                        Ui.iconButton("close", "Stop comparing", workbench.playback()::dropComparison),
                        "drop-comparison"));
        Ui.tint(box, Palette.OTHER_RUN);
    }

    Region node() {
        return box;
    }

    /** The sentence for the tick at which the runs part. */
    static String describe(DebugState.Comparison comparison, Difference difference) {
        return difference.id() + "’s " + difference.field() + " is " + difference.first() + ", against "
                + difference.second() + " in " + comparison.name();
    }

    void refresh() {
        DebugState.Comparison comparison =
                workbench.playback().debug().comparison().get();
        Ui.show(box, comparison != null);
        if (comparison != null) {
            Difference difference = comparison.difference();
            verdict.setText(
                    difference == null
                            ? "Same to " + Math.max(0, comparison.through())
                            : "Differs at " + difference.tick());
            verdict.getTooltip()
                    .setText(
                            difference == null
                                    ? "Compared with " + comparison.name()
                                    : describe(comparison, difference));
        }
    }

    private void goThere() {
        DebugState.Comparison comparison =
                workbench.playback().debug().comparison().get();
        Difference difference = comparison == null ? null : comparison.difference();
        if (difference != null) {
            workbench.playback().pauseAt(difference.tick());
            workbench.selection().set(Selection.of(difference.id()));
        } else if (comparison != null) {
            workbench.playback().pauseAt(comparison.through());
        }
    }
}
