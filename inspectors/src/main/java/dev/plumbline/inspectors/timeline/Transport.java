package dev.plumbline.inspectors.timeline;

import dev.plumbline.inspectors.DebugState;
import dev.plumbline.inspectors.Playback;
import dev.plumbline.inspectors.Workbench;
import dev.plumbline.inspectors.form.Controls;
import dev.plumbline.inspectors.form.Input;
import dev.plumbline.inspectors.form.Sink;
import dev.plumbline.inspectors.ui.TimeScale;
import dev.plumbline.inspectors.ui.Ui;
import dev.plumbline.scene.edit.Refusal;
import dev.plumbline.scene.text.Words;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;

/** The buttons that play and step, the speed, and the number of the tick. */
final class Transport {
    private static final List<Double> SPEEDS = List.of(1 / 16.0, 1 / 8.0, 1 / 4.0, 1 / 2.0, 1.0, 2.0, 4.0, 8.0, 16.0);

    private final Workbench workbench;
    private final Playback playback;
    private final Label total = Ui.named(Ui.whole(Ui.label("", "muted", "run-length")), "run-length");
    private final Button play;
    private final Button reverse;
    private final Button loop;
    private final Button bookmark;
    private final Input<Double> speed;
    private final Input<Integer> tick;
    private final HBox box;
    /** The tick at which a drag on the number began, or -1. */
    private int dragStart = -1;

    /** A refused tick is explained through {@code complain}. */
    Transport(Workbench workbench, Consumer<String> complain) {
        this.workbench = workbench;
        playback = workbench.playback();
        play = Ui.styled(
                Ui.tool(
                        "play",
                        "play",
                        "Play or pause (Space)",
                        () -> playback.playing().set(!playback.playing().get())),
                "play");
        DebugState debug = playback.debug();
        reverse = Ui.styled(Ui.tool("reverse", "play", "Play backwards (J)", playback::toggleBackwards), "reverse");
        loop = Ui.tool(
                "loop",
                "repeat",
                "Loop the ticks in view. Shift-drag on the ruler for another range.",
                () -> debug.loop().set(debug.loop().get() != null ? null : ticksInView()));
        bookmark = Ui.tool(
                "bookmark", "bookmark-outline", "Bookmark this tick (N)", () -> debug.toggleBookmark(playback.tick()));
        speed = Controls.chooser(() -> SPEEDS, Transport::speedName, playback.speed()::set);
        tick = Controls.count().create((stage, name, change) -> {
            try {
                complain.accept("");
                int from = dragStart >= 0 ? dragStart : playback.tick();
                if (stage != Sink.Stage.CANCEL) {
                    playback.pauseAt(change.apply(from));
                }
                dragStart = stage == Sink.Stage.PREVIEW ? from : -1;
                return true;
            } catch (Refusal refusal) {
                complain.accept(refusal.reason());
                return false;
            }
        });
        // Typing a tick while the number runs would be overwritten at once.
        tick.node().focusWithinProperty().addListener((property, was, within) -> {
            if (within) {
                playback.playing().set(false);
            }
        });
        speed.node().setAccessibleHelp("Playback speed");
        box = Ui.whole(Ui.line(
                Ui.tool("to-start", "skip-backward", "Go to the start", () -> playback.pauseAt(0)),
                Ui.tool("step-back", "step-backward", "One tick back (comma)", () -> step(-1)),
                reverse,
                play,
                Ui.tool("step-on", "step-forward", "One tick on (period)", () -> step(1)),
                Ui.tool(
                        "to-end",
                        "skip-forward",
                        "Go to the last tick that has been simulated",
                        () -> playback.pauseAt(playback.lastTick().getValue())),
                loop,
                bookmark,
                Ui.named(speed.node(), "speed"),
                Ui.whole(Ui.label("Tick", "muted")),
                Ui.named(tick.node(), "tick"),
                total));
        Ui.whileShown(
                box,
                this::refresh,
                playback.frame(),
                playback.lastTick(),
                playback.playing(),
                playback.speed(),
                debug.backwards(),
                debug.loop(),
                debug.bookmarks());
    }

    /** Whether the run's length gives way to something else in its bar. */
    void makeRoom(boolean needed) {
        Ui.show(total, !needed);
    }

    Region node() {
        return box;
    }

    private DebugState.Range ticksInView() {
        TimeScale scale = playback.debug().scale();
        int last = playback.lastTick().getValue();
        return new DebugState.Range(scale.first(), last > scale.first() ? Math.min(last, scale.last()) : scale.last());
    }

    private void refresh() {
        DebugState debug = playback.debug();
        Ui.mark(reverse, "on", debug.backwards().get());
        Ui.mark(loop, "on", debug.loop().get() != null);
        Ui.setIcon(bookmark, debug.bookmarks().getValue().contains(playback.tick()) ? "bookmark" : "bookmark-outline");
        Ui.setIcon(play, playback.playing().get() ? "pause" : "play");
        speed.show().accept(List.of(playback.speed().get()));
        tick.show().accept(List.of(playback.tick()));
        total.setText("of " + playback.lastTick().getValue() + " · "
                + Words.fixed(playback.tick() / workbench.scene().settings().tickRate(), 2) + " s");
    }

    private void step(int by) {
        playback.pauseAt(playback.tick() + by);
    }

    private static String speedName(double speed) {
        return (speed < 1 ? "1/" + Words.number(1 / speed, 2) : Words.number(speed, 2)) + "×";
    }
}
