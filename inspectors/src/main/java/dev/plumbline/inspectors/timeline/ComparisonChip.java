package dev.plumbline.inspectors.timeline;

import dev.plumbline.core.Vec3;
import dev.plumbline.debug.Difference;
import dev.plumbline.inspectors.DebugState;
import dev.plumbline.inspectors.Palette;
import dev.plumbline.inspectors.Workbench;
import dev.plumbline.inspectors.ui.Ui;
import java.util.List;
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
        Ui.whole(verdict);
        box = Ui.whole(Ui.line(
                verdict, Ui.tool("drop-comparison", "close", "Stop comparing", workbench.playback()::dropComparison)));
        Ui.tint(box, Palette.OTHER_RUN);
    }

    Region node() {
        return box;
    }

    void refresh() {
        DebugState.Comparison comparison =
                workbench.playback().debug().comparison().get();
        Ui.show(box, comparison != null);
        if (comparison != null) {
            Difference difference = comparison.difference();
            verdict.setText(
                    comparison.through() < 0
                            ? "No tick shared yet"
                            : difference == null
                                    ? "Same to " + comparison.through() + (comparison.hasGaps() ? ", gaps aside" : "")
                                    : "Differs at " + difference.tick());
            Ui.tip(verdict, difference == null ? "Compared with " + comparison.name() : comparison.text());
        }
    }

    private void goThere() {
        DebugState.Comparison comparison =
                workbench.playback().debug().comparison().get();
        Difference difference = comparison == null ? null : comparison.difference();
        if (comparison != null && difference != null) {
            workbench.playback().pauseAt(difference.tick());
            workbench.select(difference.id());
            Vec3 place = comparison.place();
            if (place != null) {
                workbench.frameInViewport(place);
            } else {
                workbench.frameInViewport(List.of(difference.id()));
            }
        } else if (comparison != null) {
            workbench.playback().pauseAt(comparison.through());
        }
    }
}
