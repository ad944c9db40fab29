package dev.plumbline.inspectors.timeline;

import dev.plumbline.inspectors.Playback;
import dev.plumbline.inspectors.Workbench;
import dev.plumbline.inspectors.edit.Refusal;
import dev.plumbline.inspectors.form.Controls;
import dev.plumbline.inspectors.form.Input;
import dev.plumbline.inspectors.form.Sink;
import dev.plumbline.inspectors.ui.Ui;
import dev.plumbline.inspectors.ui.Words;
import dev.plumbline.scene.Frame;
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
    private final Input<Double> speed;
    private final Input<Integer> tick;
    private final HBox box;
    /** The tick at which a drag on the number began, or -1. */
    private int dragStart = -1;

    /** A refused tick is explained through {@code complain}. */
    Transport(Workbench workbench, Consumer<String> complain) {
        this.workbench = workbench;
        playback = workbench.playback();
        play = Ui.named(
                Ui.styled(
                        Ui.iconButton(
                                "play",
                                "Play or pause (Space)",
                                () -> playback.playing().set(!playback.playing().get())),
                        "play"),
                "play");
        speed = Controls.choice(() -> SPEEDS, Transport::speedName).create((stage, name, change) -> {
            playback.speed().set(change.apply(playback.speed().get()));
            return true;
        });
        tick = Controls.count().create((stage, name, change) -> {
            try {
                complain.accept("");
                int from = dragStart >= 0 ? dragStart : now();
                if (stage != Sink.Stage.CANCEL) {
                    go(change.apply(from));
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
                Ui.named(Ui.iconButton("skip-backward", "Go to the start", () -> go(0)), "to-start"),
                Ui.named(Ui.iconButton("step-backward", "One tick back (comma)", () -> go(now() - 1)), "step-back"),
                play,
                Ui.named(Ui.iconButton("step-forward", "One tick on (period)", () -> go(now() + 1)), "step-on"),
                Ui.named(
                        Ui.iconButton(
                                "skip-forward",
                                "Go to the last tick that has been simulated",
                                () -> go(playback.lastTick().getValue())),
                        "to-end"),
                Ui.named(speed.node(), "speed"),
                Ui.whole(Ui.label("Tick", "muted")),
                Ui.named(tick.node(), "tick"),
                total));
        Ui.whileShown(box, this::refresh, playback.frame(), playback.lastTick(), playback.playing(), playback.speed());
    }

    Region node() {
        return box;
    }

    private void refresh() {
        Ui.setIcon(play, playback.playing().get() ? "pause" : "play");
        speed.show().accept(List.of(playback.speed().get()));
        tick.show().accept(List.of(now()));
        total.setText("of " + playback.lastTick().getValue() + " · "
                + Words.fixed(now() / workbench.document().getValue().settings().tickRate(), 2) + " s");
    }

    private void go(int to) {
        playback.playing().set(false);
        playback.seek(Math.max(0, to));
    }

    private int now() {
        Frame frame = playback.frame().getValue();
        return frame == null ? 0 : frame.tick();
    }

    private static String speedName(double speed) {
        return (speed < 1 ? "1/" + Words.number(1 / speed, 2) : Words.number(speed, 2)) + "×";
    }
}
