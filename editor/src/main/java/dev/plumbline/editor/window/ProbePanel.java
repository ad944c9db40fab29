package dev.plumbline.editor.window;

import dev.plumbline.editor.run.Runner;
import dev.plumbline.editor.tool.Probe;
import dev.plumbline.inspectors.Panels;
import dev.plumbline.inspectors.ui.Ui;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The probe's hits, above the same fields that any query has. */
final class ProbePanel {
    private static final int MOST_ROWS = 8;

    private ProbePanel() {}

    static Region of(Runner runner, Probe probe) {
        Label hits = Ui.named(Ui.styled(new Label(), "probe-hits"), "probe-hits");
        hits.setMinHeight(Region.USE_PREF_SIZE);
        Region fields = Panels.PROPERTIES.create(probe);
        VBox panel = new VBox(hits, Ui.tall(fields));
        Ui.whileShown(panel, () -> hits.setText(listed(runner.probed().getValue())), runner.probed());
        return panel;
    }

    private static String listed(Frame.@Nullable QueryResult result) {
        if (result == null) {
            return "Drag in the viewport to ask a query.";
        }
        List<String> rows = new ArrayList<>();
        result.touches().stream().limit(MOST_ROWS).forEach(hit -> rows.add(row("○ touch", hit)));
        if (result.touches().size() > MOST_ROWS) {
            rows.add("and " + (result.touches().size() - MOST_ROWS) + " more touches");
        }
        Stream.ofNullable(result.block()).forEach(hit -> rows.add(row("■ block", hit)));
        return rows.isEmpty() ? "It meets nothing." : String.join("\n", rows);
    }

    private static String row(String kind, Frame.QueryHit hit) {
        return kind + "   " + hit.body() + "   " + Words.metres(hit.distance(), 2);
    }
}
