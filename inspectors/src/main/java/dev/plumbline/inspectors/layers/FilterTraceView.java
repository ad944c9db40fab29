package dev.plumbline.inspectors.layers;

import dev.plumbline.debug.Run;
import dev.plumbline.inspectors.Workbench;
import dev.plumbline.inspectors.ui.Glyph;
import dev.plumbline.inspectors.ui.Present;
import dev.plumbline.inspectors.ui.Ui;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Scene;
import java.util.List;
import java.util.Objects;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;

/** The filter test of the two selected things: each direction, the matrix, and the outcome. */
final class FilterTraceView {
    private final Workbench workbench;
    private final VBox box = Ui.named(Ui.styled(new VBox(), "fields", "footer"), "filter-test");
    private @Nullable FilterTrace shown;

    FilterTraceView(Workbench workbench) {
        this.workbench = workbench;
        box.setMinHeight(Region.USE_PREF_SIZE);
        show(null);
        Ui.whileShown(
                box,
                this::refresh,
                workbench.document(),
                workbench.selection(),
                workbench.playback().frame());
    }

    Region node() {
        return box;
    }

    private void refresh() {
        List<String> ids = workbench.selectedMainBodies();
        Frame frame = workbench.playback().frame().getValue();
        boolean editable = workbench.playback().can(Run.Ability.EDIT);
        FilterTrace test = null;
        if (ids.size() == 2) {
            // An edit shows at once, while the run is still catching up with it.
            Scene scene = frame == null
                    ? workbench.scene()
                    : editable && frame.tick() == 0
                            ? frame.ruleChanges().applyTo(workbench.scene())
                            : Present.scene(workbench);
            test = FilterTrace.of(scene, frame, ids.get(0), ids.get(1));
        }
        if (!Objects.equals(test, shown)) {
            show(test);
        }
    }

    /** A fix changes the start, which is no use where the run has changed the thing since. */
    private boolean isAsInDocument(String id) {
        return workbench.playback().tick() == 0
                || Objects.equals(
                        workbench.scene().find(id), Present.scene(workbench).find(id));
    }

    private void show(@Nullable FilterTrace test) {
        shown = test;
        if (test == null) {
            box.getChildren().setAll(Ui.note("Select two things to test their filters."));
            return;
        }
        Label verdict = Ui.named(Ui.styled(Ui.note(test.verdict()), "verdict"), "filter-verdict");
        box.getChildren().setAll(Ui.line(Glyph.of(test.outcome()), Ui.growing(verdict)));
        for (FilterTrace.Step step : test.steps()) {
            FontIcon sign =
                    switch (step.allows()) {
                        case BLOCK -> Ui.icon("check", "good");
                        case TOUCH -> Ui.icon("circle-outline", "warning");
                        case IGNORE -> Ui.icon("close", "bad");
                    };
            HBox line = Ui.line(sign, Ui.growing(Ui.styled(Ui.note(step.text()), "step")));
            FilterTrace.Fix fix = step.fix();
            if (fix != null
                    && workbench.playback().can(Run.Ability.EDIT)
                    && isAsInDocument(fix.fixed().id())) {
                line.getChildren()
                        .add(Ui.whole(Ui.button(
                                "Fix",
                                fix.name(),
                                () -> workbench.edit(
                                        fix.name(), workbench.scene().with(fix.fixed())))));
            }
            box.getChildren().add(line);
        }
    }
}
