package dev.plumbline.inspectors.chart;

import dev.plumbline.debug.Run;
import dev.plumbline.inspectors.Palette;
import dev.plumbline.inspectors.Scan;
import dev.plumbline.inspectors.Workbench;
import dev.plumbline.inspectors.form.Picker;
import dev.plumbline.inspectors.ui.Panel;
import dev.plumbline.inspectors.ui.Present;
import dev.plumbline.inspectors.ui.Study;
import dev.plumbline.inspectors.ui.Ui;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.text.JournalWords;
import dev.plumbline.scene.text.Words;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;

/** Plots the selected things, those that are pinned and the game's chosen values, against the timeline's cursor. */
public final class PlotsPanel extends Panel {
    private static final int MOST_SELECTED = 4;

    private record Series(String id, Measure measure) {}

    private final Map<Measure.Choice, ToggleButton> choices = new EnumMap<>(Measure.Choice.class);
    private final Set<String> chosenValues = new LinkedHashSet<>();
    private final Study<ValueSampling.Found> values;
    private final Picker<String> valuePicker;

    /** Those of the last study, so that the list stays while the next one starts. */
    private List<String> valueNames = List.of();

    /** Kept from when each was last in the scene, since a joint may be gone at the cursor. */
    private final Map<Series, String> units = new HashMap<>();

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
        values = new Study<>(workbench.playback());
        valuePicker = new Picker<>(
                () -> valueNames,
                JournalWords::line,
                name -> chosenValues.contains(name) ? Picker.Tick.YES : Picker.Tick.NO,
                this::choose,
                true);
        valuePicker.addShortcut("None", () -> {
            chosenValues.clear();
            refresh();
        });
        chart = new Chart(workbench.playback());
        workbench.view().openings().addListener((property, before, now) -> {
            pinned.clear();
            study.stop();
            chosenValues.clear();
            units.clear();
            valueNames = List.of();
            values.stop();
        });
        HBox bar = Ui.bar(
                Ui.named(Ui.whole(Ui.tip(valuePicker.button(), "Choose among the game's values")), "plot-values"));
        valuePicker.button().setPrefWidth(Region.USE_COMPUTED_SIZE);
        for (Measure.Choice choice : Measure.Choice.values()) {
            ToggleButton toggle = Ui.toggle("plot-" + Words.of(choice), choice.button, choice.help, choice.usual);
            toggle.setOnAction(event -> refresh());
            choices.put(choice, toggle);
            bar.getChildren().add(toggle);
        }
        bar.getChildren().addAll(status, pin, unpin);
        root.getChildren().addAll(bar, Ui.named(chart.node(), "plot"));
        Ui.whileShown(
                root, this::refresh, workbench.selection(), workbench.document(), study.answer(), values.answer());
    }

    /** Whatever is no joint, body, character or other thing of the scene is taken for a query made from code. */
    private Map<String, Measure.Subject> subjects() {
        Scene scene = workbench.scene();
        Frame frame = workbench.playback().frame().getValue();
        Map<String, Measure.Subject> subjects = new LinkedHashMap<>();
        Stream<String> others = workbench.selectedWithParts().stream()
                .filter(id -> scene.joints().has(id) || scene.queries().has(id));
        for (String id : Stream.concat(workbench.selectedMainBodies().stream(), others)
                .distinct()
                .limit(MOST_SELECTED)
                .toList()) {
            if (scene.joints().has(id) || (frame != null && frame.joints().containsKey(id))) {
                subjects.put(id, Measure.Subject.JOINT);
            } else if (frame != null && Present.isThing(scene, frame, id)) {
                subjects.put(id, Measure.Subject.THING);
            } else if (scene.queries().has(id) || scene.find(id) == null) {
                subjects.put(id, Measure.Subject.QUERY);
            }
        }
        return subjects;
    }

    private List<Series> ofSelection() {
        List<Series> all = new ArrayList<>();
        subjects()
                .forEach((id, subject) -> Stream.of(Measure.values())
                        .filter(measure -> measure.choice.subject == subject
                                && Objects.requireNonNull(choices.get(measure.choice))
                                        .isSelected())
                        .forEach(measure -> all.add(new Series(id, measure))));
        return all;
    }

    private void choose(String value) {
        if (!chosenValues.remove(value)) {
            chosenValues.add(value);
        }
        refresh();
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
        List<Chart.Curve> curves = new ArrayList<>();
        for (Series series : shown) {
            Samples figures = samples.getOrDefault(series, Samples.NONE);
            // A joint without a motor, or a motor without a target, needs no empty lane.
            if (series.measure().choice.subject != Measure.Subject.JOINT || figures.hasAny()) {
                curves.add(new Chart.Curve(
                        series.id() + "." + series.measure().key, unit(series), Palette.curve(curves.size()), figures));
            }
        }
        addValues(curves);
        chart.show(
                curves,
                "Select a body, a character, a joint or a query to plot it"
                        + (valueNames.isEmpty() ? "." : ", or choose among the game's values."));
        Set<Measure.Subject> subjects = Set.copyOf(subjects().values());
        choices.forEach((choice, toggle) -> Ui.show(
                toggle,
                subjects.isEmpty() ? choice.subject == Measure.Subject.THING : subjects.contains(choice.subject)));
        status.setText(!chosenValues.isEmpty() ? values.status("") : ids.isEmpty() ? "" : study.status(""));
        pin.setDisable(pinned.containsAll(shown));
        unpin.setDisable(pinned.isEmpty());
    }

    private String unit(Series series) {
        Scene scene = workbench.playback().frameScene();
        if (scene.joints().has(series.id())) {
            units.put(series, series.measure().unit(scene, series.id()));
        }
        return units.getOrDefault(series, series.measure().unit(workbench.scene(), series.id()));
    }

    /** Each has a lane of its own, since nothing is known of its unit. */
    private void addValues(List<Chart.Curve> curves) {
        if (workbench.playback().can(Run.Ability.EDIT)
                && workbench.scene().behaviours().isEmpty()) {
            values.stop();
            valueNames = List.of();
            chosenValues.clear();
        } else {
            Set<String> wanted = Set.copyOf(chosenValues);
            values.ask(wanted, () -> new ValueSampling(wanted));
        }
        ValueSampling.Found found = values.resultOr(ValueSampling.Found.NOTHING);
        valueNames = found.names().size() >= valueNames.size() ? found.names() : valueNames;
        valuePicker.show(chosenValues.isEmpty() ? "Values" : Words.count(chosenValues.size(), "value"), false);
        Ui.show(valuePicker.button(), !valueNames.isEmpty());
        for (String name : chosenValues) {
            ValueSampling.Track track = found.tracks().get(name);
            if (track != null) {
                curves.add(new Chart.Curve(
                        JournalWords.line(name),
                        "",
                        Palette.curve(curves.size()),
                        track.numbers(),
                        "value " + name,
                        track));
            }
        }
    }

    /** It takes every measure, so that turning one on does not go through the run again. */
    private static final class Sampling implements Scan<Map<Series, Samples>> {
        private final Map<Series, Samples.Builder> builders = new HashMap<>();

        private List<Action.Effect> actions = List.of();

        Sampling(Set<String> ids) {
            ids.forEach(id -> Stream.of(Measure.values())
                    .forEach(measure -> builders.put(new Series(id, measure), new Samples.Builder())));
        }

        @Override
        public void takeActions(List<Action.Effect> done) {
            actions = done;
        }

        @Override
        public void take(Scene scene, Frame frame) {
            builders.forEach((series, builder) ->
                    builder.add(frame.tick(), series.measure().of(scene, frame, actions, series.id())));
        }

        @Override
        public Map<Series, Samples> result() {
            return builders.entrySet().stream()
                    .collect(Collectors.toMap(
                            Map.Entry::getKey, entry -> entry.getValue().build()));
        }
    }
}
