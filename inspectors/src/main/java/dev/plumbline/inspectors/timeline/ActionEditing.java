package dev.plumbline.inspectors.timeline;

import dev.plumbline.inspectors.Workbench;
import dev.plumbline.inspectors.form.DocumentSink;
import dev.plumbline.inspectors.form.Sink;
import dev.plumbline.inspectors.ui.Deleting;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.action.ActionKind;
import dev.plumbline.scene.action.ActionKinds;
import dev.plumbline.scene.edit.ActionEdits;
import dev.plumbline.scene.edit.Deletion;
import dev.plumbline.scene.edit.Ids;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;

/** Which of the document's actions is chosen, and the edits of it. */
final class ActionEditing {
    private final Workbench workbench;
    private final Sink<Scene> document;
    private final IntegerProperty chosen = new SimpleIntegerProperty(-1);

    ActionEditing(Workbench workbench) {
        this.workbench = workbench;
        document = new DocumentSink(workbench);
    }

    static String describe(Action action) {
        return (ActionKinds.of(action.effect()).word() + " " + action.effect().target()).strip();
    }

    static String ticks(Action action) {
        if (action.atLoad()) {
            return "load";
        }
        return action.tick() + (action.until() > action.tick() ? "–" + action.until() : "");
    }

    List<Action> all() {
        return workbench.scene().actions();
    }

    IntegerProperty chosen() {
        return chosen;
    }

    /** The chosen action's place in the document, or -1. An undo may have taken it away. */
    int index() {
        return chosen.get() < all().size() ? chosen.get() : -1;
    }

    /** Adds one at the cursor, for the selection if that suits. Tick 0 is the scene as loaded, so there it goes to 1. */
    void add(ActionKind<?> kind) {
        document.send(
                Sink.Stage.COMMIT,
                "Add a " + kind.word() + " action",
                scene -> ActionEdits.add(scene, kind, workbench.playback().tick(), workbench.selectedWithParts()));
        chosen.set(all().size() - 1);
    }

    /** Copies the chosen action to the cursor. */
    void duplicate() {
        Action action = all().get(index());
        int tick = Math.max(1, workbench.playback().tick());
        Action moved = action.withTicks(tick, tick + action.until() - action.tick());
        document.send(Sink.Stage.COMMIT, "Duplicate " + describe(action), scene -> {
            Action copy = action.effect() instanceof Action.Add add
                    ? moved.withEffect(add.withTarget(Ids.fresh(scene, add.target())))
                    : moved;
            return scene.withActions(
                    Stream.concat(scene.actions().stream(), Stream.of(copy)).toList());
        });
        chosen.set(all().size() - 1);
    }

    void delete() {
        if (index() >= 0) {
            Deleting.confirm(
                    workbench, "Delete " + describe(all().get(index())), Deletion.ofAction(workbench.scene(), index()));
        }
    }

    /** A {@link Sink} of the chosen action. A new name for a body that it adds is followed by what refers to it. */
    boolean send(Sink.Stage stage, String name, UnaryOperator<Action> change) {
        int index = index();
        if (index < 0) {
            return false;
        }
        return document.send(stage, name + " of " + describe(all().get(index)), scene -> {
            Action old = scene.actions().get(index);
            Action changed = change.apply(old);
            if (old.effect() instanceof Action.Add add
                    && !add.target().equals(changed.effect().target())) {
                return Ids.rename(scene, add.target(), changed.effect().target());
            }
            List<Action> actions = new ArrayList<>(scene.actions());
            actions.set(index, changed);
            return changed.equals(old) ? scene : scene.withActions(actions);
        });
    }
}
