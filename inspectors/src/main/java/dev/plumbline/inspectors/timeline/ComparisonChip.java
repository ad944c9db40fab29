package dev.plumbline.inspectors.timeline;

import dev.plumbline.debug.Difference;
import dev.plumbline.inspectors.DebugState;
import dev.plumbline.inspectors.Palette;
import dev.plumbline.inspectors.Workbench;
import dev.plumbline.inspectors.ui.Ui;
import dev.plumbline.scene.text.Words;
import java.util.regex.Pattern;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;

/** Says where the earlier or compared run first differs, and goes there. It takes no room while there is none. */
final class ComparisonChip {
    private static final Pattern LONG_NUMBER = Pattern.compile("-?\\d+\\.\\d{5,}(?:[eE]-?\\d+)?");

    private final Workbench workbench;
    private final Button verdict;
    private final HBox box;

    ComparisonChip(Workbench workbench) {
        this.workbench = workbench;
        verdict = Ui.named(Ui.button("", "", this::goThere), "comparison");
        verdict.setGraphic(Ui.icon("ghost-outline", "kind"));
        verdict.setMinWidth(110);
        box = Ui.line(
                verdict, Ui.tool("drop-comparison", "close", "Stop comparing", workbench.playback()::dropComparison));
        Ui.tint(box, Palette.OTHER_RUN);
    }

    Region node() {
        return box;
    }

    /** The sentence for the tick at which the runs part. */
    static String describe(DebugState.Comparison comparison, Difference difference) {
        String text = difference.id() + "’s " + difference.field() + " is "
                + brief(difference.first(), difference.second()) + ", against "
                + brief(difference.second(), difference.first()) + " in " + comparison.name() + ".";
        return (text + " " + Words.sentence(comparison.cause())).strip();
    }

    /** With its numbers cut to four decimals, unless that would hide how it differs from the other. */
    private static String brief(String value, String other) {
        return rounded(value).equals(rounded(other)) ? value : rounded(value);
    }

    private static String rounded(String json) {
        return LONG_NUMBER.matcher(json).replaceAll(number -> Words.number(Double.parseDouble(number.group()), 4));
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
            workbench.select(difference.id());
        } else if (comparison != null) {
            workbench.playback().pauseAt(comparison.through());
        }
    }
}
