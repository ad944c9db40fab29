package dev.plumbline.inspectors.timeline;

import dev.plumbline.debug.GameTicks;
import dev.plumbline.inspectors.Playback;
import dev.plumbline.inspectors.form.Controls;
import dev.plumbline.inspectors.form.Input;
import dev.plumbline.inspectors.form.Sink;
import dev.plumbline.inspectors.ui.Ui;
import dev.plumbline.scene.edit.Refusal;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;

/** The game's own number for the tick under the cursor, and its versions. It takes no room unless they say something. */
final class GameTickBar {
    private final Playback playback;
    private final Input<Integer> number;
    private final Label version = Ui.named(Ui.label("", "muted"), "tick-version");
    private final Button earlier =
            Ui.tool("earlier-version", "chevron-left", "Go to the version of this tick that ran before", () -> go(-1));
    private final Button later =
            Ui.tool("later-version", "chevron-right", "Go to the version of this tick that ran next", () -> go(1));
    private final ToggleButton finalOnly = Ui.toggle(
            "final-only",
            "Final only",
            "Playing, stepping and the log pass over the ticks that rollbacks discarded",
            false);
    private boolean crowded;
    private final HBox box;
    private List<Integer> shown = List.of();

    /** A refused tick is explained through {@code complain}. */
    GameTickBar(Playback playback, Consumer<String> complain) {
        this.playback = playback;
        finalOnly.selectedProperty().bindBidirectional(playback.debug().finalOnly());
        number = Controls.count().create((stage, name, change) -> {
            GameTicks ticks = playback.debug().status().get().gameTicks();
            try {
                complain.accept("");
                if (ticks != null && stage == Sink.Stage.COMMIT) {
                    int wanted = change.apply(ticks.gameTick(playback.tick()));
                    ticks.finalVersion(wanted)
                            .ifPresentOrElse(
                                    playback::pauseAt,
                                    () -> complain.accept(
                                            "The recording has no final version of the game's tick " + wanted));
                }
                return true;
            } catch (Refusal refusal) {
                complain.accept(refusal.reason());
                return false;
            }
        });
        number.node().focusWithinProperty().addListener((property, was, within) -> {
            if (within) {
                playback.playing().set(false);
            }
        });
        Label title = Ui.tip(
                Ui.label("Game", "muted"), "The game's own number for this tick, which goes back at each rollback");
        box = Ui.whole(Ui.line(Ui.whole(title), Ui.named(number.node(), "game-tick"), earlier, later, finalOnly));
    }

    Region node() {
        return box;
    }

    /** Says which version is shown. Unlike the controls, it may be cut short. */
    Region words() {
        return version;
    }

    /** Whether the words give way to something else in their bar. */
    void makeRoom(boolean needed) {
        crowded = needed;
        refresh();
    }

    private void go(int direction) {
        int place = shown.indexOf(playback.tick()) + direction;
        if (place >= 0 && place < shown.size()) {
            playback.debug().finalOnly().set(false);
            playback.pauseAt(shown.get(place));
        }
    }

    void refresh() {
        GameTicks ticks = playback.debug().status().get().gameTicks();
        Ui.show(box, ticks != null);
        Ui.show(version, ticks != null && !crowded);
        if (ticks == null) {
            return;
        }
        int tick = playback.tick();
        number.show().accept(List.of(ticks.gameTick(tick)));
        shown = ticks.versions(ticks.gameTick(tick));
        int place = shown.indexOf(tick);
        version.setText(ticks.discarded() == 0 ? "" : words(ticks, tick, place));
        earlier.setDisable(place <= 0);
        later.setDisable(place == shown.size() - 1);
        Stream.of(earlier, later, finalOnly).forEach(node -> Ui.show(node, ticks.discarded() > 0));
    }

    private String words(GameTicks ticks, int tick, int place) {
        if (shown.size() == 1) {
            return ticks.isDiscarded(tick) ? "Discarded" : "Ran once";
        }
        return (ticks.isDiscarded(tick) ? "Discarded" : "Final") + ", version " + (place + 1) + " of " + shown.size();
    }
}
