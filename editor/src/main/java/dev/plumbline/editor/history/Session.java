package dev.plumbline.editor.history;

import dev.plumbline.inspectors.Selection;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.edit.EditGate;
import dev.plumbline.scene.edit.Ids;
import dev.plumbline.scene.parent.Parents;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/** The open document with its selection and its history. A scene is immutable, so an undo step is two scenes. */
public final class Session {
    /** The number of a change that is no undo step: a preview, its end, or another document. */
    public static final long NO_STEP = 0;

    /**
     * The document is about to become {@code after}.
     *
     * @param step the undo step that it crosses, whose number is the same for the edit, its undo and its redo
     * @param before the document on this side of the step, with no preview
     */
    public record Change(long step, String name, boolean undo, Scene before, Scene after) {}

    private record Step(
            long number, String name, Scene before, Selection selectedBefore, Scene after, Selection selectedAfter) {}

    private final ReadOnlyObjectWrapper<Scene> document = new ReadOnlyObjectWrapper<>(Scene.empty());
    private final ObjectProperty<Selection> selection = new SimpleObjectProperty<>(Selection.NONE);
    private final ReadOnlyBooleanWrapper changed = new ReadOnlyBooleanWrapper();
    private final Deque<Step> done = new ArrayDeque<>();
    private final Deque<Step> undone = new ArrayDeque<>();
    private Scene committed = document.get();
    private @Nullable Scene saved = committed;
    private boolean previewing;
    private long lastStep = NO_STEP;
    private Consumer<Change> follower = change -> {};

    /** Says who keeps what lies outside the document in step with it. It hears before the document's listeners. */
    public void onChange(Consumer<Change> listener) {
        follower = listener;
    }

    /** The number that the next undo step will have. */
    public long nextStep() {
        return lastStep + 1;
    }

    /** What is shown: the last step's scene, or a preview on top of it. */
    public ReadOnlyObjectProperty<Scene> document() {
        return document.getReadOnlyProperty();
    }

    /** The scene after the last step, which is the one to save. */
    public Scene committed() {
        return committed;
    }

    public ObjectProperty<Selection> selection() {
        return selection;
    }

    /** Whether the scene differs from the one that was last opened or saved. */
    public ReadOnlyBooleanProperty changed() {
        return changed.getReadOnlyProperty();
    }

    public boolean previewing() {
        return previewing;
    }

    /** Starts again with no history. A scene that is not {@code stored} anywhere counts as changed. */
    public void open(Scene scene, boolean stored) {
        done.clear();
        undone.clear();
        saved = stored ? scene : null;
        settle(noStep(scene), Selection.NONE);
    }

    /** Notes what the document's file holds. Null means nothing that the window knows: then all of it is unsaved. */
    public void markSaved(@Nullable Scene scene) {
        saved = scene;
        changed.set(!committed.equals(scene));
    }

    /**
     * Takes one step, and selects these things. An edit that changes nothing is no step.
     *
     * @throws dev.plumbline.scene.edit.Refusal if it does not pass the {@link EditGate}
     */
    public void edit(String name, Scene given, Selection selected) {
        Scene edited = Parents.follow(committed, given);
        if (edited.equals(committed)) {
            settle(noStep(edited), selected);
            return;
        }
        EditGate.check(committed, edited);
        done.push(new Step(++lastStep, name, committed, selection.get(), edited, selected));
        undone.clear();
        settle(new Change(lastStep, name, false, committed, edited), selected);
    }

    /** Shows an edit without taking a step. It passes the gate too. */
    public void preview(Scene given) {
        Scene edited = Parents.follow(committed, given);
        EditGate.check(committed, edited);
        previewing = true;
        follower.accept(noStep(edited));
        document.set(edited);
    }

    public void cancelPreview() {
        if (previewing) {
            settle(noStep(committed), selection.get());
        }
    }

    /** The names of the steps that can be undone, latest first. */
    public Stream<String> undoable() {
        return done.stream().map(Step::name);
    }

    public Stream<String> redoable() {
        return undone.stream().map(Step::name);
    }

    public void undo() {
        Step step = done.poll();
        if (step != null) {
            undone.push(step);
            settle(new Change(step.number(), step.name(), true, committed, step.before()), step.selectedBefore());
        }
    }

    public void redo() {
        Step step = undone.poll();
        if (step != null) {
            done.push(step);
            settle(new Change(step.number(), step.name(), false, committed, step.after()), step.selectedAfter());
        }
    }

    private Change noStep(Scene scene) {
        return new Change(NO_STEP, "", false, committed, scene);
    }

    private void settle(Change change, Selection selected) {
        Scene scene = change.after();
        previewing = false;
        committed = scene;
        follower.accept(change);
        // Listeners must never see an id that the document lacks, so the selection shrinks first and grows last.
        select(selection.get(), scene);
        document.set(scene);
        select(selected, scene);
        changed.set(!scene.equals(saved));
    }

    private void select(Selection wanted, Scene scene) {
        Selection present = Selection.of(
                wanted.ids().stream().filter(id -> Ids.isTaken(scene, id)).toList());
        if (!present.equals(selection.get())) {
            selection.set(present);
        }
    }
}
