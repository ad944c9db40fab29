package dev.plumbline.inspectors.run;

import dev.plumbline.core.EventKind;
import dev.plumbline.inspectors.Palette;
import dev.plumbline.inspectors.Workbench;
import dev.plumbline.inspectors.ui.RowList;
import dev.plumbline.inspectors.ui.Ui;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.text.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;

/** Each sensor that has something inside it. It takes no room while there is none. */
final class SensorList {
    private static final int NAMES_LISTED = 12;

    private final RowList<Map.Entry<String, List<String>>> list =
            new RowList<>("sensor-list", SensorList::newRow, "aside");

    SensorList(Workbench workbench) {
        Ui.tip(list.node(), "What is inside each sensor. A double click or Enter selects it.");
        list.onOpen(sensor -> workbench.select(sensor.getValue()));
    }

    Region node() {
        return list.node();
    }

    void show(List<Frame.Event> events) {
        Map<String, List<String>> inside = new LinkedHashMap<>();
        for (Frame.Event event : events) {
            if (event.meeting() == Frame.Meeting.SENSOR && event.kind() != EventKind.EXIT) {
                inside.computeIfAbsent(event.a(), sensor -> new ArrayList<>()).add(event.b());
            }
        }
        list.show(List.copyOf(inside.entrySet()));
        Ui.show(list.node(), !inside.isEmpty());
    }

    private static RowList.Row<Map.Entry<String, List<String>>> newRow() {
        Label name = Ui.whole(Ui.label("", "name"));
        Label inside = Ui.growing(Ui.label("", "muted"));
        HBox line = Ui.line(Ui.icon("cube-scan", "kind"), name, inside);
        Ui.tint(line, Palette.SENSOR);
        return new RowList.Row<>(line, sensor -> {
            name.setText(sensor.getKey());
            inside.setText(sensor.getValue().size() + " inside: " + Words.some(sensor.getValue(), NAMES_LISTED));
        });
    }
}
