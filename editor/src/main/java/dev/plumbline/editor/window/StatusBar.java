package dev.plumbline.editor.window;

import dev.plumbline.core.BodyType;
import dev.plumbline.debug.Run;
import dev.plumbline.editor.document.Documents;
import dev.plumbline.editor.model.Editor;
import dev.plumbline.editor.model.Notices;
import dev.plumbline.editor.run.Runner;
import dev.plumbline.editor.tool.Driver;
import dev.plumbline.editor.tool.Tools;
import dev.plumbline.inspectors.ui.Ui;
import dev.plumbline.inspectors.ui.Worker;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Items;
import dev.plumbline.scene.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import javafx.animation.Animation;
import javafx.animation.PauseTransition;
import javafx.beans.InvalidationListener;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/** The bottom line: what was just done or can be done next, long work with its Cancel, and the state of the scene. */
final class StatusBar {
    private static final String DRIVING = "The keys become input to this run, which can be scrubbed, kept or dropped.";
    private static final Duration NOTICE_TIME = Duration.seconds(4);
    private static final Duration PROBLEM_TIME = Duration.seconds(12);

    private final Editor editor;
    private final Tools tools;
    private final Driver driver;
    private final Documents documents;
    private final Label message = Ui.growing(Ui.named(new Label(), "status-message"));
    private final Label state = Ui.whole(Ui.named(new Label(), "status-state"));
    private final Label work = Ui.whole(Ui.named(new Label(), "status-work"));
    private final ProgressBar progress = new ProgressBar();
    private final Button cancel = Ui.named(Ui.button("Cancel", "Stop this work", this::cancel), "cancel-work");
    private final HBox busy = Ui.whole(Ui.styled(new HBox(work, progress, cancel), "work"));
    private final PauseTransition fresh = new PauseTransition();
    private BooleanSupplier toolsHidden = () -> false;

    StatusBar(Editor editor, Tools tools, Driver driver, Documents documents) {
        this.editor = editor;
        this.tools = tools;
        this.driver = driver;
        this.documents = documents;
        fresh.setOnFinished(event -> refresh());
        // A long message, such as all that a cut left out, does not fit the bar.
        Tooltip whole = Ui.tooltip("");
        whole.textProperty().bind(message.textProperty());
        message.tooltipProperty()
                .bind(Bindings.when(message.textProperty().isEmpty())
                        .then((Tooltip) null)
                        .otherwise(whole));
        editor.notices().latest().addListener(changed -> {
            fresh.stop();
            fresh.setDuration(editor.notices().latest().getValue().problem() ? PROBLEM_TIME : NOTICE_TIME);
            fresh.play();
            refresh();
        });
        InvalidationListener refresher = changed -> refresh();
        editor.jobs().running().addListener(refresher);
        editor.session().changed().addListener(refresher);
        editor.playback().seeking().addListener(refresher);
        editor.playback().lastTick().addListener(refresher);
    }

    Region node() {
        return Ui.styled(new HBox(message, busy, state), "status-bar");
    }

    /** Says when the tools are out of reach, so that no hint is given for them. */
    void withoutHintsWhile(BooleanSupplier condition) {
        toolsHidden = condition;
    }

    private String hint() {
        if (toolsHidden.getAsBoolean()) {
            return "";
        }
        return driver.isDriving() ? DRIVING : tools.hint();
    }

    void refresh() {
        Notices.Notice notice = editor.notices().latest().getValue();
        boolean noticed = fresh.getStatus() == Animation.Status.RUNNING && !tools.busy();
        message.setText(noticed ? notice.text() : hint());
        Ui.mark(message, "problem", noticed && notice.problem());
        Runner run = editor.playback();
        List<Worker.Job<?>> jobs = editor.jobs().running();
        int seeking = run.seeking().get();
        Ui.show(busy, !jobs.isEmpty() || seeking > 0);
        progress.progressProperty().unbind();
        if (jobs.isEmpty()) {
            work.setText("Simulating to tick " + seeking);
            progress.setProgress(run.lastTick().getValue() / Math.max(1.0, seeking));
        } else {
            work.setText(jobs.get(0).title());
            progress.progressProperty().bind(jobs.get(0).progress());
        }
        cancel.setDisable(!jobs.isEmpty() && !jobs.get(0).canCancel());
        state.setText(state(run));
    }

    /** The document's bodies, and past tick 0 with those that the run has added and without those that it has removed. */
    private int bodies(@Nullable Frame frame) {
        Items<Body> own = editor.scene().bodies();
        if (frame == null || frame.tick() == 0) {
            return own.size();
        }
        long added =
                frame.addedBodies().keySet().stream().filter(id -> !own.has(id)).count();
        long gone = frame.removedBodies().stream()
                .filter(id -> own.has(id) && !frame.addedBodies().containsKey(id))
                .count();
        return (int) (own.size() + added - gone);
    }

    private String state(Runner run) {
        Frame frame = run.frame().getValue();
        List<String> parts = new ArrayList<>(List.of(Words.count(bodies(frame), "body")));
        if (frame != null && frame.tick() > 0) {
            parts.add(frame.bodies().values().stream()
                            .filter(body -> body.type() == BodyType.DYNAMIC && !body.asleep())
                            .count()
                    + " awake");
        }
        if (!run.can(Run.Ability.EDIT)) {
            parts.add(
                    run.gameStatus().getValue() == null
                            ? frame != null && frame.traceEngine() != null
                                    ? ("trace from " + Words.line(frame.traceEngine())).replaceFirst(" from $", "")
                                    : "recording"
                            : "game");
            return String.join("  ·  ", parts);
        } else if (frame != null && frame.tick() > 0) {
            parts.add(Words.fixed(run.stepMillis(), 2) + " ms a tick");
        }
        parts.add(
                editor.session().changed().get() ? "unsaved changes" : documents.file() == null ? "no file" : "saved");
        return String.join("  ·  ", parts);
    }

    private void cancel() {
        // The button is about to go, and the keyboard would go to the window's first field.
        Stream.ofNullable(cancel.getScene().lookup("#viewport")).forEach(Node::requestFocus);
        editor.jobs().running().stream()
                .findFirst()
                .ifPresentOrElse(Worker.Job::cancel, editor.playback()::stopSeeking);
    }
}
