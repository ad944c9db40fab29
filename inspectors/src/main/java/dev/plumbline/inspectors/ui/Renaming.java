package dev.plumbline.inspectors.ui;

import dev.plumbline.inspectors.Selection;
import dev.plumbline.inspectors.ViewState;
import dev.plumbline.inspectors.Workbench;
import dev.plumbline.scene.edit.EditGate;
import dev.plumbline.scene.edit.Ids;
import dev.plumbline.scene.edit.LayerEdits;
import java.util.List;
import java.util.Set;
import javafx.beans.property.ObjectProperty;

/** Renames as one undo step, and keeps the thing selected, hidden or locked. A wrong name throws a refusal. */
public final class Renaming {
    private Renaming() {}

    public static void thing(Workbench workbench, String from, String typed) {
        String to = typed.strip();
        if (!to.equals(from)) {
            Selection before = workbench.selection().get();
            workbench.edit(
                    "Rename " + from + " to " + to,
                    EditGate.apply(workbench.scene(), scene -> Ids.rename(scene, from, to)));
            ViewState view = workbench.view();
            List.of(view.hidden(), view.locked(), view.isolated()).forEach(set -> follow(set, from, to));
            if (before.contains(from)) {
                workbench.select(before.ids().stream()
                        .map(id -> id.equals(from) ? to : id)
                        .toList());
            }
        }
    }

    public static void layer(Workbench workbench, String from, String typed) {
        String to = typed.strip();
        if (!to.equals(from)) {
            workbench.edit(
                    "Rename layer " + from + " to " + to,
                    EditGate.apply(workbench.scene(), scene -> LayerEdits.rename(scene, from, to)));
            follow(workbench.view().hiddenLayers(), from, to);
        }
    }

    /** The old name stays in the set, for when the rename is undone. */
    private static void follow(ObjectProperty<Set<String>> set, String from, String to) {
        if (set.get().contains(from) != set.get().contains(to)) {
            ViewState.toggle(set, List.of(to));
        }
    }
}
