package dev.plumbline.inspectors.properties;

import dev.plumbline.debug.Run;
import dev.plumbline.inspectors.Playback;
import dev.plumbline.inspectors.Workbench;
import dev.plumbline.inspectors.form.Rows;
import dev.plumbline.inspectors.ui.Present;
import dev.plumbline.inspectors.ui.Ui;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.action.ActionWords;
import dev.plumbline.scene.edit.Ids;
import dev.plumbline.scene.field.Field;
import dev.plumbline.scene.field.ItemKind;
import dev.plumbline.scene.field.SceneFields;
import dev.plumbline.scene.field.Table;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;

/** Says under each field of a scene what the run has made of it by the tick under the cursor, if that is anything else. */
final class RunChanges {
    private final Workbench workbench;
    private final Node form;
    private final List<Label> shown = new ArrayList<>();
    private Map<String, String> said = Map.of();

    RunChanges(Workbench workbench, Node form) {
        this.workbench = workbench;
        this.form = form;
    }

    /** @param rebuilt whether the form's rows may have changed */
    void show(boolean rebuilt) {
        Map<String, String> changes = changes();
        if (changes.equals(said) && !rebuilt) {
            return;
        }
        said = changes;
        shown.forEach(label -> ((Pane) label.getParent()).getChildren().remove(label));
        shown.clear();
        if (changes.isEmpty()) {
            return;
        }
        Set<String> placed = new HashSet<>();
        FormNodes.shown(form).forEach(node -> {
            String text = node instanceof Pane ? changes.get(String.valueOf(node.getId())) : null;
            if (text != null && placed.add(node.getId())) {
                Label note = Ui.tip(
                        Ui.styled(Ui.note(text), "run-change"),
                        "What the run has made of it by the tick under the cursor. The field holds its start.");
                ((Pane) node).getChildren().add(note);
                shown.add(note);
            }
        });
    }

    /** By the id of a field's row. */
    private Map<String, String> changes() {
        Playback playback = workbench.playback();
        Map<String, String> changes = new HashMap<>();
        if (!playback.can(Run.Ability.EDIT)
                || playback.frame().getValue() == null
                || workbench.selected().size() > 1) {
            return changes;
        }
        Scene start = playback.frameScene();
        Scene now = Present.scene(workbench);
        if (!workbench.hasSelection()) {
            compare(SceneFields.SETTINGS, start.settings(), now.settings(), changes);
            return changes;
        }
        String id = workbench.selected().iterator().next();
        Item before = Ids.find(start, id);
        Item after = now.find(id);
        if (before != null && after != null && before.getClass() == after.getClass()) {
            compare(ItemKind.of(before).table(), before, after, changes);
        }
        return changes;
    }

    private static <T> void compare(Table<T> table, Object before, Object after, Map<String, String> changes) {
        T now = table.type().cast(after);
        for (Field<T, ?> field : table.differences(table.type().cast(before), now)) {
            Object value = field.get(now);
            // These differ only in the frame that they are given in.
            if (Set.of("position", "rotation", "anchor", "anchorB", "axis", "origin", "direction")
                    .contains(field.key())) {
                continue;
            }
            String text = "Now: "
                    + (value == null
                            ? field.key().equals("mask") ? "all layers" : field.absence()
                            : ActionWords.value(field.type(), value));
            changes.put(Rows.id(field.label()), text);
            if (field.key().equals("mass")) {
                // A form has the row of only one of the two.
                changes.put(Rows.id("Density"), text);
            } else if (field.key().equals("density")) {
                changes.putIfAbsent(Rows.id("Mass"), text);
            }
        }
    }
}
