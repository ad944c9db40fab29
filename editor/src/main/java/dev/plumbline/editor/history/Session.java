package dev.plumbline.editor.history;

import dev.plumbline.inspectors.Selection;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.edit.EditGate;
import dev.plumbline.scene.edit.EditResult;
import dev.plumbline.scene.edit.Ids;
import dev.plumbline.scene.edit.InPlace;
import dev.plumbline.scene.parent.Parents;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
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
    /** With more instances than this, the others follow a drag in a prefab only when it ends. */
    private static final int MOST_PREVIEWED = 500;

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
    private final ReadOnlyObjectWrapper<@Nullable InPlace> inPlace = new ReadOnlyObjectWrapper<>();
    private Scene committed = document.get();
    private Scene working = committed;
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

    /** What is shown: the last step's scene, or a preview on top of it. While a prefab is edited in place, it is the working scene. */
    public ReadOnlyObjectProperty<Scene> document() {
        return document.getReadOnlyProperty();
    }

    /** The scene after the last step, which is the one to save. */
    public Scene committed() {
        return committed;
    }

    /** The prefab that is being edited in place, if any. */
    public ReadOnlyObjectProperty<@Nullable InPlace> inPlace() {
        return inPlace.getReadOnlyProperty();
    }

    /** From now on edits go to a prefab, or with null to the scene again. That is no undo step. */
    public void editInPlace(@Nullable InPlace prefab, Selection selected) {
        inPlace.set(prefab);
        settle(noStep(committed), selected);
    }

    /** From now on edits go to the scene, and what it has of the selection stays selected. */
    public void leavePrefab() {
        editInPlace(null, selection.get());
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
        inPlace.set(null);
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
     * @return what else went from the scene, because a prefab that is edited in place lost a part
     * @throws dev.plumbline.scene.edit.Refusal if it does not pass the {@link EditGate}
     */
    public List<String> edit(String name, Scene given, Selection wanted) {
        InPlace.Stored stored = stored(new EditResult(given, List.copyOf(wanted.ids())));
        Scene edited = stored.scene();
        Selection selected = Selection.of(stored.ids());
        if (edited.equals(committed)) {
            settle(noStep(edited), selected);
            return List.of();
        }
        EditGate.check(committed, edited);
        done.push(new Step(++lastStep, name, committed, selection.get(), edited, selected));
        undone.clear();
        settle(new Change(lastStep, name, false, committed, edited), selected);
        return stored.consequences();
    }

    /** Shows an edit without taking a step. It passes the gate too. */
    public void preview(Scene given) {
        InPlace prefab = inPlace.get();
        boolean alone = prefab != null && committed.instances().size() > MOST_PREVIEWED;
        Scene edited = alone
                ? Parents.follow(working, given)
                : stored(new EditResult(given, List.of())).scene();
        EditGate.check(alone ? working : committed, edited);
        previewing = true;
        if (!alone) {
            follower.accept(noStep(edited));
        }
        document.set(prefab == null || alone ? edited : prefab.shown(edited));
    }

    /** What an edit makes of the document. One that was made from the document itself has the opened instance in it. */
    private InPlace.Stored stored(EditResult edit) {
        InPlace prefab = inPlace.get();
        if (prefab == null || prefab.isIn(edit.scene())) {
            return new InPlace.Stored(Parents.follow(committed, edit.scene()), edit.ids(), List.of());
        }
        Scene edited = Parents.follow(working, edit.scene());
        return edited.equals(working)
                ? new InPlace.Stored(committed, edit.ids(), List.of())
                : prefab.stored(committed, new EditResult(edited, edit.ids()));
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
        InPlace prefab = inPlace.get();
        working = prefab != null && prefab.isIn(scene) ? prefab.shown(scene) : scene;
        if (prefab != null && !prefab.isIn(scene)) {
            inPlace.set(null);
        }
        follower.accept(change);
        // Listeners must never see an id that the document lacks, so the selection shrinks first and grows last.
        select(selection.get(), working);
        document.set(working);
        select(selected, working);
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
