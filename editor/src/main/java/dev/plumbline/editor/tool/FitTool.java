package dev.plumbline.editor.tool;

import dev.plumbline.core.Vec3;
import dev.plumbline.debug.Run;
import dev.plumbline.editor.model.Editor;
import dev.plumbline.editor.viewport.content.Decal;
import dev.plumbline.editor.viewport.content.Spot;
import dev.plumbline.editor.viewport.sketch.Sketch;
import dev.plumbline.inspectors.ui.Worker;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.art.Models;
import dev.plumbline.scene.edit.FitTarget;
import dev.plumbline.scene.edit.SceneItems;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.ListChangeListener;
import org.jspecify.annotations.Nullable;

/**
 * Fits colliders to the selection in the background, again after every change, and shows them over the art. The document
 * changes only when they are applied.
 */
public final class FitTool {
    private static final String DECALS = "fit";

    /** How things stand, in words for the panel. */
    public record Status(String text, Stage stage) {}

    /** What can be done next. */
    public enum Stage {
        WAITING,
        WORKING,
        STOPPED,
        READY
    }

    private record Result(@Nullable FitPreview preview, List<Decal> decals, String text) {}

    private final Editor editor;
    private final Runnable leave;
    private final ObjectProperty<FitOptions> options = new SimpleObjectProperty<>(FitOptions.USUAL);
    private final ObjectProperty<Status> status = new SimpleObjectProperty<>(new Status("", Stage.WAITING));
    private final DoubleProperty progress = new SimpleDoubleProperty();
    private final List<Vec3> clicks = new ArrayList<>();
    private Worker.@Nullable Job<Result> job;
    private @Nullable FitPreview preview;
    private boolean active;

    /** {@code leave} puts the tool away. */
    FitTool(Editor editor, Runnable leave) {
        this.editor = editor;
        this.leave = leave;
        editor.document().addListener((property, before, now) -> startAgain());
        editor.selection().addListener((property, before, now) -> startAgain());
        options.addListener((property, before, now) -> {
            if (now.scope() != before.scope()) {
                startAgain();
            } else if (now.form() != before.form() || !now.settings().equals(before.settings())) {
                refit();
            }
        });
        editor.jobs().running().addListener((ListChangeListener<Object>) change -> {
            // The status bar can cancel the job too. One that has finished says so straight after this.
            if (job != null && !editor.jobs().running().contains(job)) {
                job = null;
                status.set(new Status("Stopped.", Stage.STOPPED));
            }
        });
    }

    public ObjectProperty<FitOptions> options() {
        return options;
    }

    public ObservableValue<Status> status() {
        return status;
    }

    /** The share of the fit in hand that is done. */
    public ObservableValue<Number> progress() {
        return progress;
    }

    void setActive(boolean on) {
        active = on;
        if (!on) {
            options.set(options.get().withDynamic(false).withScope(FitOptions.Scope.EVERYTHING));
        }
        startAgain();
    }

    /** Takes a click as a pick, if that is what clicks now mean. */
    boolean pick(Pointer at) {
        if (!active || options.get().scope() == FitOptions.Scope.EVERYTHING || !editor.hasSelection()) {
            return false;
        }
        Spot spot = editor.viewport().picker().surface(at.ray(), Set.of());
        if (spot != null) {
            clicks.add(spot.point());
            refit();
        }
        return true;
    }

    private void startAgain() {
        clicks.clear();
        refit();
    }

    public void stop() {
        if (job != null) {
            job.cancel();
        }
    }

    public void refit() {
        if (!active && job == null && !editor.viewport().decals().containsKey(DECALS)) {
            return;
        }
        stop();
        show(new Result(null, List.of(), "Select art, or bodies that have a mesh."));
        Scene scene = editor.scene();
        List<Body> bodies = SceneItems.bodies(scene, editor.selected()).stream()
                .filter(body -> !editor.isLocked(body))
                .toList();
        if (!active || bodies.isEmpty() || !editor.playback().can(Run.Ability.EDIT)) {
            return;
        }
        FitOptions wanted = options.get();
        List<Vec3> picks = List.copyOf(clicks);
        Worker.Job<Result> started = editor.jobs()
                .start(
                        "Fitting colliders",
                        report -> work(scene, bodies, wanted, picks, report),
                        this::show,
                        why -> show(new Result(null, List.of(), why)));
        job = started;
        progress.bind(started.progress());
        status.set(new Status("Fitting…", Stage.WORKING));
    }

    private static Result work(
            Scene scene, List<Body> bodies, FitOptions options, List<Vec3> picks, Worker.Progress report)
            throws IOException {
        List<FitTarget> targets = FitTarget.of(scene, bodies, new Models());
        if (targets.isEmpty()) {
            return new Result(null, List.of(), "Nothing that is selected is art, carries art or has a mesh.");
        }
        List<Decal> decals = new ArrayList<>();
        if (options.scope() != FitOptions.Scope.EVERYTHING) {
            targets = FacePicks.narrow(scene, targets, picks, options.scope(), decals);
            if (targets.isEmpty()) {
                return new Result(
                        null, List.of(), "Click the selected art to pick from it. A second click drops a pick.");
            }
        }
        FitPreview made = new FitPreview(scene, targets, options, report::reached);
        decals.addAll(made.decals());
        return new Result(made, List.copyOf(decals), made.summary());
    }

    private void show(Result result) {
        preview = result.preview;
        if (preview == null) {
            editor.viewport().decals().remove(DECALS);
        } else {
            editor.viewport().decals().put(DECALS, result.decals);
        }
        status.set(new Status(result.text, preview == null ? Stage.WAITING : Stage.READY));
        editor.viewport().repaint();
    }

    public boolean canApply() {
        return preview != null;
    }

    /** Puts the preview into the document as one undo step. While picking, the tool stays for the next pick. */
    public void apply() {
        FitPreview made = preview;
        if (made != null
                && editor.edit(made.name(), made.applied(options.get()))
                && options.get().scope() == FitOptions.Scope.EVERYTHING) {
            leave.run();
        }
    }

    void draw(Sketch sketch) {
        if (preview != null) {
            preview.draw(sketch);
        }
    }
}
