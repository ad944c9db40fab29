package dev.plumbline.inspectors.chart;

import dev.plumbline.debug.Run;
import dev.plumbline.inspectors.Palette;
import dev.plumbline.inspectors.Playback;
import dev.plumbline.inspectors.Workbench;
import dev.plumbline.inspectors.ui.Panel;
import dev.plumbline.inspectors.ui.Progress;
import dev.plumbline.inspectors.ui.RowList;
import dev.plumbline.inspectors.ui.Study;
import dev.plumbline.inspectors.ui.Ui;
import dev.plumbline.inspectors.ui.Worker;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.edit.Takeover;
import dev.plumbline.scene.script.Watchdog;
import dev.plumbline.scene.text.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The time of each phase along the timeline, the counts behind it, and what costs most. */
public final class ProfilePanel extends Panel {
    private static final double LEAST_SECONDS = 10;

    /** The first tick sets the world up, and can cost a hundred later ones. It would hide their spikes. */
    private static final int FIRST_ORDINARY_TICK = 2;

    private final Label status = Ui.status("profile-status");
    private final Label problem = Ui.problem();
    private final Worker worker = new Worker();
    private final Button start =
            Ui.barButton("start-profile", "", "Time the run so far, or its first ten seconds", this::startOrStop);
    private final ToggleGroup views = new ToggleGroup();
    private final ToggleButton phases = view("Phases", "The time of each phase of a tick");
    private final ToggleButton counts = view("Counts", "Awake bodies, pairs and contacts");
    private final ToggleButton things = view("Costliest", "The queries, bodies and characters that take most time");
    private final RowList<Profile.Cost> now = costList("costliest-now");
    private final RowList<Profile.Cost> overall = costList("costliest-overall");
    private final HBox lists = Ui.sides(
            column("At this tick", now),
            Ui.styled(column("Mean of all ticks. Pick one to go to its worst.", overall), "aside"));
    private final Chart chart;
    private final Study<RecordedProfile.Found> recorded;
    private final Progress progress = new Progress(share -> refresh());
    private @Nullable Profile profile;
    private Scene profiled = Scene.empty();
    private String summary = "";

    public ProfilePanel(Workbench workbench) {
        super(workbench, "profile");
        chart = new Chart(workbench.playback());
        recorded = new Study<>(workbench.playback());
        phases.setSelected(true);
        workbench.view().openings().addListener((property, before, count) -> {
            worker.cancel();
            profile = null;
            profiled = Scene.empty();
        });
        workbench.view().pluginLoads().addListener((property, before, count) -> {
            // What was timed, or is being timed, ran the old code.
            if (!workbench.scene().behaviours().isEmpty()) {
                profiled = Scene.empty();
                problem.setText("");
                if (worker.isBusy()) {
                    worker.cancel();
                    startOrStop();
                }
                refresh();
            }
        });
        now.onPick(this::goTo);
        overall.onPick(this::goTo);
        root.getChildren()
                .addAll(
                        Ui.bar(start, phases, counts, things, status),
                        problem,
                        Ui.named(chart.node(), "profile-chart"),
                        lists);
        Ui.whileShown(
                root,
                this::refresh,
                workbench.document(),
                workbench.playback().frame(),
                recorded.answer(),
                views.selectedToggleProperty());
    }

    private ToggleButton view(String text, String help) {
        ToggleButton toggle = Ui.toggle("profile-" + text.toLowerCase(Locale.ROOT), text, help, false);
        toggle.setToggleGroup(views);
        toggle.setOnAction(event -> toggle.setSelected(true));
        return toggle;
    }

    private static RowList<Profile.Cost> costList(String id) {
        return new RowList<>(id, () -> {
            Label kind = Ui.label("", "purpose", "muted");
            Label name = Ui.growing(Ui.label("", "name"));
            Label time = Ui.whole(Ui.label("", "figure"));
            return new RowList.Row<>(Ui.line(kind, name, time), cost -> {
                kind.setText(cost.kind());
                name.setText(cost.id());
                time.setText(Words.fixed(cost.micros(), 1) + " µs");
            });
        });
    }

    private static VBox column(String title, RowList<Profile.Cost> list) {

        return Ui.growing(new VBox(Ui.label(title, "note", "row"), Ui.tall(list.node())));
    }

    private void goTo(Profile.Cost cost) {
        workbench.playback().pauseAt(cost.tick());
        workbench.select(cost.id());
    }

    private void fail(String why) {
        problem.setText(Words.sentence(why));
        refresh();
    }

    private void startOrStop() {
        problem.setText("");
        if (worker.isBusy()) {
            worker.cancel();
        } else {
            Playback playback = workbench.playback();
            Scene document = workbench.scene();
            Scene scene = Takeover.merged(document, playback.liveInput().getValue());
            int ticks = Math.max(playback.lastTick().getValue(), (int)
                    Math.ceil(LEAST_SECONDS * scene.settings().tickRate()));
            playback.playing().set(false);
            progress.accept(0);
            worker.next(
                    "profile",
                    cancellation -> Watchdog.call(() -> new Profile(scene, ticks, progress)),
                    done -> {
                        profile = done;
                        profiled = document;
                        summary = summarize(done);
                        refresh();
                    },
                    this::fail);
        }
        refresh();
    }

    private static String summarize(Profile done) {
        double mean = IntStream.rangeClosed(FIRST_ORDINARY_TICK, done.ticks())
                .mapToDouble(done::microsAt)
                .average()
                .orElse(0);
        int worst = IntStream.rangeClosed(FIRST_ORDINARY_TICK, done.ticks())
                .boxed()
                .max(Comparator.comparingDouble(done::microsAt))
                .orElse(1);
        return Profile.summary(done.ticks(), mean, done.microsAt(worst), worst) + " The start took "
                + Words.fixed(done.microsAt(1), 1) + " µs.";
    }

    private void refresh() {
        boolean simulated = workbench.playback().can(Run.Ability.EDIT);
        Stream.of(start, things).forEach(control -> Ui.show(control, simulated));
        if (!simulated && things.isSelected()) {
            phases.setSelected(true);
        }
        Ui.show(lists, things.isSelected());
        Ui.show(chart.node(), !things.isSelected());
        chart.setStacked(!counts.isSelected());
        if (simulated) {
            recorded.stop();
            showMeasured(profile);
        } else {
            recorded.ask("timings", RecordedProfile::new);
            RecordedProfile.Found found = recorded.resultOr(RecordedProfile.Found.NOTHING);
            status.setText(recorded.status(found.summary()));
            plot(
                    found.micros(),
                    found.counts(),
                    found.firstOrdinary(),
                    "This recording holds no timings. Take a tick out as a scene to profile it.");
        }
    }

    private void showMeasured(@Nullable Profile shown) {
        start.setText(worker.isBusy() ? "Cancel" : "Profile");
        boolean current = profiled.equals(workbench.scene());
        status.setText(
                worker.isBusy()
                        ? "Timing… " + progress.percent()
                        : shown == null ? "" : summary + (current ? "" : " The scene has changed since."));
        now.show(
                shown == null
                        ? List.of()
                        : shown.costliestAt(workbench.playback().tick()));
        overall.show(shown == null ? List.of() : shown.overall());
        plot(
                shown == null ? Map.of() : shown.micros(),
                shown == null ? Map.of() : shown.counts(),
                FIRST_ORDINARY_TICK,
                "Profile runs the scene three times, and keeps the fastest time of each tick.");
    }

    private void plot(
            Map<String, Samples> micros, Map<String, Samples> counted, int firstOrdinary, String placeholder) {
        List<Chart.Curve> curves = new ArrayList<>();
        (counts.isSelected() ? counted : micros)
                .forEach((name, samples) -> curves.add(
                        new Chart.Curve(name, counts.isSelected() ? "" : "µs", Palette.curve(curves.size()), samples)));
        chart.fitFrom(counts.isSelected() ? 0 : firstOrdinary);
        chart.show(curves, placeholder);
    }
}
