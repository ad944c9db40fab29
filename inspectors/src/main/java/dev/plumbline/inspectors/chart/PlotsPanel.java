package dev.plumbline.inspectors.chart;

import dev.plumbline.inspectors.Palette;
import dev.plumbline.inspectors.Scan;
import dev.plumbline.inspectors.Workbench;
import dev.plumbline.inspectors.ui.Panel;
import dev.plumbline.inspectors.ui.Present;
import dev.plumbline.inspectors.ui.Study;
import dev.plumbline.inspectors.ui.Ui;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.text.Words;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;

/** Plots the selected things, and those that are pinned, against the timeline's cursor. */
public final class PlotsPanel extends Panel {
    private static final int MOST_SELECTED = 4;

    private record Series(String id, Measure measure) {}

    private final Map<Measure, ToggleButton> measures = new EnumMap<>(Measure.class);
    private final Set<Series> pinned = new LinkedHashSet<>();
    private final Label status = Ui.status("plots-status");
    private final Button pin =
            Ui.barButton("pin-plots", "Pin", "Keep these curves when the selection changes", this::pin);
    private final Button unpin = Ui.barButton("unpin-plots", "Unpin all", "Plot only the selection", this::unpin);
    private final Study<Map<Series, Samples>> study;
    private final Chart chart;

    public PlotsPanel(Workbench workbench) {
        super(workbench, "plots");
        study = new Study<>(workbench.playback());
        chart = new Chart(workbench.playback());
        workbench.view().openings().addListener((property, before, now) -> {
            pinned.clear();
            study.stop();
        });
        HBox bar = Ui.bar();
        for (Measure measure : Measure.values()) {
            boolean usual = measure == Measure.Y || measure == Measure.SPEED || measure == Measure.DISTANCE;
            String help = measure == Measure.DISTANCE
                    ? "How far a selected query gets before it is blocked"
                    : "Plot " + measure.key;
            ToggleButton toggle = Ui.toggle("plot-" + Words.of(measure), measure.button, help, usual);
            toggle.setOnAction(event -> refresh());
            measures.put(measure, toggle);
            bar.getChildren().add(toggle);
        }
        bar.getChildren().addAll(status, pin, unpin);
        root.getChildren().addAll(bar, Ui.named(chart.node(), "plot"));
        Ui.whileShown(root, this::refresh, workbench.selection(), workbench.document(), study.answer());
    }

    /** Whatever is no body, character or other thing of the scene is taken for a query made from code. */
    private List<Series> ofSelection() {
        Scene scene = workbench.scene();
        Frame frame = workbench.playback().frame().getValue();
        List<Series> all = new ArrayList<>();
        for (String id : workbench.selected().stream().limit(MOST_SELECTED).toList()) {
            boolean thing = frame != null && Present.isThing(scene, frame, id);
            boolean query = !thing && (scene.queries().has(id) || scene.find(id) == null);
            measures.forEach((measure, toggle) -> {
                if (toggle.isSelected() && (measure == Measure.DISTANCE ? query : thing)) {
                    all.add(new Series(id, measure));
                }
            });
        }
        return all;
    }

    private void pin() {
        pinned.addAll(ofSelection());
        refresh();
    }

    private void unpin() {
        pinned.clear();
        refresh();
    }

    private void refresh() {
        List<Series> shown = Stream.concat(pinned.stream(), ofSelection().stream())
                .distinct()
                .toList();
        Set<String> ids = shown.stream().map(Series::id).collect(Collectors.toSet());
        if (ids.isEmpty()) {
            study.stop();
        } else {
            study.ask(ids, () -> new Sampling(ids));
        }
        Map<Series, Samples> samples = study.resultOr(Map.of());
        chart.show(
                IntStream.range(0, shown.size())
                        .mapToObj(i -> new Chart.Curve(
                                shown.get(i).id() + "." + shown.get(i).measure().key,
                                shown.get(i).measure().unit,
                                Palette.curve(i),
                                samples.getOrDefault(shown.get(i), Samples.NONE)))
                        .toList(),
                "Select a body, a character or a query to plot it.");
        status.setText(ids.isEmpty() ? "" : study.status(""));
        pin.setDisable(pinned.containsAll(shown));
        unpin.setDisable(pinned.isEmpty());
    }

    /** It takes every measure, so that turning one on does not go through the run again. */
    private static final class Sampling implements Scan<Map<Series, Samples>> {
        private final Map<Series, Samples.Builder> builders = new HashMap<>();

        Sampling(Set<String> ids) {
            ids.forEach(id -> Stream.of(Measure.values())
                    .forEach(measure -> builders.put(new Series(id, measure), new Samples.Builder())));
        }

        @Override
        public void take(Scene scene, Frame frame) {
            builders.forEach((series, builder) ->
                    builder.add(frame.tick(), series.measure().of(scene, frame, series.id())));
        }

        @Override
        public Map<Series, Samples> result() {
            return builders.entrySet().stream()
                    .collect(Collectors.toMap(
                            Map.Entry::getKey, entry -> entry.getValue().build()));
        }
    }
}
