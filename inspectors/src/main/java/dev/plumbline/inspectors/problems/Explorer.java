package dev.plumbline.inspectors.problems;

import dev.plumbline.debug.audit.Audit;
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
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;

/** Has a character explore the level in the background, on all cores. */
final class Explorer {
    private final Workbench workbench;
    private final Runnable changed;
    private final Worker worker = new Worker();
    private final Consumer<String> failed;
    private final Progress progress;
    private final Button start = Ui.barButton(
            "explore", "", "Find everywhere that the character can walk, jump, crouch and fall to", this::startOrStop);
    private final Input<String> picker;
    private final HBox box;
    private Scene explored = Scene.empty();
    private String character = "";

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
            changed.run();
        });
        Ui.named(picker.node(), "explorer").setMinWidth(120);
        workbench.view().openings().addListener((property, before, now) -> {
            worker.cancel();
            explored = Scene.empty();
        });
        box = Ui.whole(Ui.line(start, picker.node()));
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
        Scene now = workbench.scene();
        return now.withAccepted(explored.accepted())
                .withChecks(explored.checks())
                .equals(explored);
    }

    /** Brings its controls up to date, and says how things stand. */
    String refresh() {
        List<String> all = characters();
        Exploration last = workbench.view().exploration().get();
        character = all.contains(character) || all.isEmpty() ? character : all.get(0);
        picker.show().accept(List.of(character));
        start.setText(worker.isBusy() ? "Cancel" : "Explore");
        start.setDisable(all.isEmpty() && !worker.isBusy());
        Ui.show(picker.node(), all.size() > 1);
        if (worker.isBusy()) {
            return "Exploring… " + progress.percent();
        } else if (last == null) {
            return all.isEmpty() ? "Exploring needs a character." : "Not explored yet.";
        }
        return isCurrent()
                ? last.character() + " stood at " + Words.count(last.places(), "place") + "."
                : "The level has changed since it was explored.";
    }

    private void startOrStop() {
        if (worker.isBusy()) {
            worker.cancel();
        } else {
            Scene scene = workbench.scene();
            String id = character;
            progress.accept(0);
            worker.next(
                    "exploring",
                    cancellation ->
                            Audit.explore(scene, id, Runtime.getRuntime().availableProcessors(), progress),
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
