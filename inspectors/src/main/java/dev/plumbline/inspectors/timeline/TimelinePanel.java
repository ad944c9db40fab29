package dev.plumbline.inspectors.timeline;

import dev.plumbline.debug.Difference;
import dev.plumbline.debug.Run;
import dev.plumbline.inspectors.DebugState;
import dev.plumbline.inspectors.Playback;
import dev.plumbline.inspectors.RunStatus;
import dev.plumbline.inspectors.Workbench;
import dev.plumbline.inspectors.ui.Panel;
import dev.plumbline.inspectors.ui.TimeScale;
import dev.plumbline.inspectors.ui.Ui;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.text.Words;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** The transport, the scrubber and the actions. */
public final class TimelinePanel extends Panel {
    /** In pixels: what the bar needs for a game's ticks and a comparison, with all its words. */
    private static final double ROOMY = 1200;

    private final TimeScale scale;
    private final Transport transport;
    private final ComparisonChip comparison;
    private final Label notice = Ui.named(Ui.styled(Ui.note(""), "banner"), "timeline-notice");
    private final Label hint = Ui.status("timeline-hint");
    private final Label liveCount = Ui.whole(Ui.label("", "warning"));
    private final ActionEditing editing;
    private final Tracks tracks;
    private final GameTickBar gameTick;
    private final Scrubber scrubber;
    private final HBox live;
    private final Button actions;
    private @Nullable ActionEditor editor;
    private int shownTick;

    public TimelinePanel(Workbench workbench) {
        super(workbench, "timeline");
        Playback playback = workbench.playback();
        DebugState debug = playback.debug();
        scale = debug.scale();
        comparison = new ComparisonChip(workbench);
        gameTick = new GameTickBar(playback, hint::setText);
        editing = new ActionEditing(workbench);
        tracks = new Tracks(workbench, scale, editing::index);
        scrubber = new Scrubber(playback, scale, tracks, editing, this::openEditor);
        scrubber.hint().addListener((property, was, text) -> hint.setText(text));
        // The bar has room for one of the two.
        hint.textProperty().addListener((property, was, text) -> gameTick.makeRoom(!text.isEmpty()));
        live = Ui.whole(Ui.line(
                liveCount,
                Ui.named(
                        Ui.button("Keep", "Put the live input into the scene, as actions", playback::keepLiveInput),
                        "keep-input"),
                Ui.named(
                        Ui.button(
                                "Drop", "Forget the live input, and run the scene without it", playback::dropLiveInput),
                        "drop-input")));
        actions = Ui.barButton(
                "actions",
                "",
                "Add and edit actions. On their track, drag one to move it, and Shift-drag to repeat it.",
                () -> openEditor(root.getWidth()));
        actions.setGraphic(Ui.icon("rhombus-medium"));
        Region sheet = Ui.named(Ui.styled(tracks.sheet().node(), Ui.FIRST_FOCUS), "scrubber");
        sheet.setAccessibleText("Timeline");
        sheet.setAccessibleHelp(
                "Left and Right step, Page Up and Page Down go to a mark, plus and minus zoom, and Enter edits the actions.");
        transport = new Transport(workbench, hint::setText);
        root.getChildren()
                .addAll(
                        Ui.bar(
                                transport.node(),
                                gameTick.node(),
                                gameTick.words(),
                                hint,
                                comparison.node(),
                                live,
                                actions),
                        sheet,
                        notice);
        scale.changes().addListener((property, before, now) -> tracks.sheet().repaint());
        root.setMinHeight(Region.USE_PREF_SIZE);
        Ui.whileShown(
                root,
                this::refresh,
                root.widthProperty(),
                workbench.document(),
                playback.frame(),
                playback.lastTick(),
                playback.marks(),
                playback.liveInput(),
                editing.chosen(),
                debug.loop(),
                debug.bookmarks(),
                debug.comparison(),
                debug.stop(),
                debug.finalOnly(),
                debug.status());
    }

    private void openEditor(double x) {
        if (!workbench.playback().can(Run.Ability.EDIT)) {
            return;
        }
        if (editor == null) {
            editor = new ActionEditor(workbench, editing);
        }
        editor.open(root, x);
    }

    /** Why this tick is special, if it is, or else what is wrong with the recording. */
    private static String notice(DebugState debug, int tick) {
        DebugState.Stop stop = debug.stop().get();
        DebugState.Comparison compared = debug.comparison().get();
        Difference difference = compared == null ? null : compared.difference();
        if (stop != null && stop.tick() == tick) {
            String warning = debug.status().get().warning();
            return warning.isEmpty() ? stop.text() : Words.sentence(stop.text()) + " " + warning;
        } else if (compared != null && difference != null && difference.tick() == tick) {
            return "The first difference: " + compared.text();
        }
        RunStatus status = debug.status().get();
        return status.gaps().stream()
                .filter(gap -> gap.until() == tick - 1 || gap.from() == tick + 1)
                .map(gap -> "A gap: " + gap.text() + ".")
                .findFirst()
                .orElse(status.warning());
    }

    private void refresh() {
        Playback playback = workbench.playback();
        Scene scene = workbench.scene();
        Frame frame = playback.frame().getValue();
        comparison.refresh();
        DebugState debug = playback.debug();
        boolean tight =
                debug.comparison().get() != null && debug.status().get().gameTicks() != null && root.getWidth() < ROOMY;
        transport.makeRoom(tight);
        gameTick.refresh();
        tracks.fitTracks();
        notice.setText(notice(playback.debug(), playback.tick()));
        Ui.show(notice, !notice.getText().isEmpty());
        Ui.show(actions, playback.can(Run.Ability.EDIT));
        if (!scrubber.isDragging()) {
            int lastAction =
                    scene.actions().stream().mapToInt(Action::tick).max().orElse(0);
            int last = playback.lastTick().getValue();
            if (!playback.can(Run.Ability.GROW)) {
                scale.fitExactly(playback.debug().firstTick(), last);
            } else {
                scale.fit(
                        playback.debug().firstTick(),
                        Math.max(lastAction, last),
                        scene.settings().tickRate());
            }
            if (frame != null && frame.tick() != shownTick) {
                shownTick = frame.tick();
                scale.reveal(shownTick);
            }
        }
        int input = playback.liveInput().getValue().size();
        Ui.show(live, input > 0);
        liveCount.setText("Live input: " + Words.count(input, "action"));
        actions.setText(
                scene.actions().isEmpty()
                        ? "Actions…"
                        : Words.count(scene.actions().size(), "action") + "…");
        tracks.sheet().repaint();
    }
}
