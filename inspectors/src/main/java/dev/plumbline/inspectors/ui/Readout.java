package dev.plumbline.inspectors.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** Named figures that cannot be edited. Its labels are reused, so that showing each frame costs little. */
public final class Readout {
    private record Line(HBox box, Label name, Label value) {}

    private final VBox box = Ui.styled(new VBox(), "readout");
    private final List<Line> lines = new ArrayList<>();

    public VBox node() {
        return box;
    }

    /** In the map's order. With no figures it takes no room. */
    public void show(Map<String, String> figures) {
        Ui.show(box, !figures.isEmpty());
        int used = 0;
        for (Map.Entry<String, String> figure : figures.entrySet()) {
            if (used == lines.size()) {
                Label name = Ui.label("", "field-label");
                Label value = Ui.growing(Ui.label("", "figure"));
                lines.add(new Line(Ui.line(name, value), name, value));
                box.getChildren().add(lines.get(used).box());
            }
            Line line = lines.get(used++);
            line.name().setText(figure.getKey());
            line.value().setText(figure.getValue());
        }
        for (int i = 0; i < lines.size(); i++) {
            Ui.show(lines.get(i).box(), i < used);
        }
    }
}
