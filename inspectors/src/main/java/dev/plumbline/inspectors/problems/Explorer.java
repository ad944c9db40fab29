package dev.plumbline.inspectors.problems;

import dev.plumbline.debug.audit.Auditor;
import dev.plumbline.debug.audit.Exploration;
import dev.plumbline.debug.audit.Finding;
import dev.plumbline.inspectors.Workbench;
import dev.plumbline.inspectors.form.Controls;
import dev.plumbline.inspectors.form.Input;
import dev.plumbline.inspectors.ui.Progress;
import dev.plumbline.inspectors.ui.Ui;
import dev.plumbline.inspectors.ui.Worker;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.text.Words;
import java.util.List;
import java.util.function.Consumer;
import javafx.animation.Animation;
import javafx.animation.PauseTransition;
import javafx.scene.control.Button;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/** Has a character explore the level in the background, and once it has, again after each edit. */
final class Explorer {
    /** Edits that come sooner after each other than this, as those of a drag do, are explored together. */
    private static final Duration PAUSE = Duration.millis(300);

    private final Workbench workbench;
    private final Runnable changed;
    private final Worker worker = new Worker();
    private final Consumer<String> failed;
    private final Progress progress;
    private final Button start = Ui.barButton(
            "explore", "", "Find everywhere that the character can walk, jump, crouch and fall to", this::startOrStop);
    private final ToggleButton follow =
            Ui.toggle("follow-edits", "Follow edits", "After each edit, explore again what it can have changed", true);
    private final PauseTransition pause = new PauseTransition(PAUSE);
    private final Input<String> picker;
    private final HBox box;
    private Scene explored = Scene.empty();
    private String character = "";
    private Auditor auditor = new Auditor();

    /** The level that was last asked for, or null if none has been since the document was opened or the user cancelled. */
    private @Nullable Scene wanted;

    /** @param changed is told of progress and of the end */
    Explorer(Workbench workbench, Runnable changed, Consumer<String> complain) {
        this.workbench = workbench;
        this.changed = changed;
        failed = why -> {
            complain.accept(Words.sentence(why));
            changed.run();
        };
        progress = new Progress(share -> changed.run());
        picker = Controls.chooser(this::characters, id -> id, id -> {
            character = id;
            exploreSoon();
            changed.run();
        });
        Ui.named(picker.node(), "explorer").setMinWidth(120);
        workbench.view().openings().addListener((property, before, now) -> {
            stop();
            explored = Scene.empty();
            auditor = new Auditor();
        });
        workbench.document().addListener((property, before, now) -> {
            if (wanted != null && !isSameLevel(wanted)) {
                exploreSoon();
            }
        });
        follow.setOnAction(event -> {
            pause.stop();
            wanted = workbench.view().exploration().get() == null ? wanted : explored;
            if (!isCurrent()) {
                exploreSoon();
            }
            changed.run();
        });
        // It leaves a processor for the window, in which the user is still at work.
        pause.setOnFinished(event -> explore(Math.max(1, Runtime.getRuntime().availableProcessors() - 1)));
        box = Ui.whole(Ui.line(start, follow, picker.node()));
    }

    Region node() {
        return box;
    }

    private List<String> characters() {
        return workbench.scene().characters().stream().map(Item::id).toList();
    }

    List<Finding> findings() {
        Exploration last = workbench.view().exploration().get();
        return last == null ? List.of() : last.findings();
    }

    /** Whether the level is still the one that was explored. Accepting a finding or keeping a check leaves it so. */
    boolean isCurrent() {
        return isSameLevel(explored);
    }

    private boolean isSameLevel(Scene other) {
        return workbench
                .scene()
                .withAccepted(other.accepted())
                .withChecks(other.checks())
                .equals(other);
    }

    private boolean isBusy() {
        return worker.isBusy() || pause.getStatus() == Animation.Status.RUNNING;
    }

    /** Brings its controls up to date, and says how things stand. */
    String refresh() {
        List<String> all = characters();
        Exploration last = workbench.view().exploration().get();
        character = all.contains(character) || all.isEmpty() ? character : all.get(0);
        picker.show().accept(List.of(character));
        start.setText(isBusy() ? "Cancel" : "Explore");
        start.setDisable(all.isEmpty() && !isBusy());
        Ui.show(follow, last != null);
        Ui.show(picker.node(), all.size() > 1);
        if (isBusy()) {
            return "Exploring… " + progress.percent();
        } else if (last == null) {
            return all.isEmpty() ? "Exploring needs a character." : "Not explored yet.";
        }
        return isCurrent()
                ? last.character() + " stood at " + Words.count(last.places(), "place") + "."
                : "The level has changed since it was explored.";
    }

    private void startOrStop() {
        if (isBusy()) {
            stop();
            changed.run();
        } else {
            explore(Runtime.getRuntime().availableProcessors());
        }
    }

    private void stop() {
        pause.stop();
        worker.cancel();
        wanted = null;
    }

    private void exploreSoon() {
        if (wanted != null && follow.isSelected()) {
            wanted = workbench.scene();
            worker.cancel();
            progress.accept(0);
            pause.playFromStart();
        }
    }

    private void explore(int threads) {
        Scene scene = workbench.scene();
        String id = scene.characters().has(character) ? character : null;
        Auditor remembering = auditor;
        wanted = scene;
        progress.accept(0);
        if (!scene.characters().isEmpty()) {
            worker.next(
                    "exploring",
                    cancellation -> remembering.explore(scene, id, threads, progress),
                    exploration -> {
                        explored = scene;
                        workbench.view().exploration().set(exploration);
                        changed.run();
                    },
                    failed);
        }
        changed.run();
    }
}
