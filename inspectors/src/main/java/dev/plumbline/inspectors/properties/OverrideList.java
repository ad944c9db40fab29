package dev.plumbline.inspectors.properties;

import dev.plumbline.debug.Run;
import dev.plumbline.inspectors.Workbench;
import dev.plumbline.inspectors.form.Rows;
import dev.plumbline.inspectors.ui.Ui;
import dev.plumbline.scene.Instance;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.edit.EditGate;
import dev.plumbline.scene.edit.OverrideEdits;
import dev.plumbline.scene.edit.SceneItems;
import dev.plumbline.scene.field.ItemKind;
import dev.plumbline.scene.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** Lists how the selected instance or part differs from its prefab, and reverts that or applies it to the prefab. */
final class OverrideList {
    private static final int MOST_LISTED = 40;

    private record Entry(String part, String key, String label) {}

    private final Workbench workbench;
    private final Label heading = Ui.named(Ui.note(""), "override-heading");
    private final Label problem = Ui.problem();
    private final VBox rows = Ui.fields();
    private final HBox all;
    private final Button whole;
    private final VBox box;
    private List<Entry> entries = List.of();

    OverrideList(Workbench workbench) {
        this.workbench = workbench;
        all = Ui.line(
                Ui.barButton(
                        "revert-all",
                        "Revert all",
                        "Take the prefab's values again",
                        () -> all("Revert ", OverrideEdits::revert)),
                Ui.barButton(
                        "apply-all",
                        "Apply all",
                        "Give these values to the prefab, and so to every instance",
                        () -> all("Apply the overrides of ", OverrideEdits::apply)));
        whole = Ui.barButton(
                "select-instance",
                "Select the instance",
                "Select the whole that this is a part of",
                () -> workbench.select(instances().stream().map(Item::id).toList()));
        box = Ui.styled(Ui.named(Ui.fields(heading, rows, Ui.line(all, whole), problem), "overrides"), "overrides");
    }

    VBox node() {
        return box;
    }

    private List<Instance> instances() {
        return SceneItems.instances(workbench.scene(), workbench.selected());
    }

    /** @param form holds the rows of the selection's fields, of which the overridden ones are marked */
    void show(Node form) {
        List<Instance> instances = instances();
        Item only = workbench.single();
        List<Entry> now = only == null || instances.isEmpty() ? List.of() : entries(instances.get(0), only);
        long changed = instances.stream()
                .filter(instance -> !instance.overrides().isEmpty())
                .count();
        Ui.show(box, !instances.isEmpty() && (only != null || changed > 0));
        Ui.show(all, only == null ? changed > 0 : !now.isEmpty());
        Ui.show(whole, only != null && !(only instanceof Instance));
        Ui.show(rows, !now.isEmpty());
        problem.setText("");
        if (only == null) {
            heading.setText("Overrides in " + Words.count(changed, "instance"));
        } else if (!instances.isEmpty()) {
            String prefab = instances.get(0).prefab();
            boolean editable = workbench.playback().can(Run.Ability.EDIT);
            heading.setText(
                    now.isEmpty()
                            ? only instanceof Instance
                                    ? "As the prefab " + prefab + " has it." + (editable ? " Shift+E edits that." : "")
                                    : "A part of the prefab " + prefab + "."
                                            + (editable ? " A change here is for this instance alone." : "")
                            : Words.count(now.size(), "override") + " of the prefab " + prefab);
        }
        if (!now.equals(entries)) {
            entries = now;
            rows.getChildren()
                    .setAll(now.stream().limit(MOST_LISTED).map(this::row).toList());
        }
        Set<String> marked = only instanceof Instance
                ? Set.of()
                : now.stream().map(entry -> Rows.id(entry.label())).collect(Collectors.toSet());
        form.lookupAll(".field")
                .forEach(row -> Ui.mark(row, "overridden", marked.contains(String.valueOf(row.getId()))));
    }

    private static List<Entry> entries(Instance instance, Item selected) {
        List<Entry> found = new ArrayList<>();
        instance.overrides().forEach((path, override) -> {
            String part = instance.id() + "/" + path;
            for (String key :
                    selected instanceof Instance || selected.id().equals(part) ? override.keys() : List.<String>of()) {
                String label = ItemKind.of(override.values()).table().field(key).label();
                found.add(new Entry(part, key, selected instanceof Instance ? path + ": " + label : label));
            }
        });
        return found;
    }

    private HBox row(Entry entry) {
        Label name = Ui.growing(Ui.label(entry.label(), "overridden"));
        name.setGraphic(Ui.icon("pencil"));
        String what = Words.ofKey(entry.key()) + " of " + entry.part();
        return Ui.line(
                name,
                Ui.barButton(
                        "revert-" + entry.key(),
                        "Revert",
                        "Take the prefab's value again",
                        () -> edit("Revert " + what, scene -> OverrideEdits.revert(scene, entry.part(), entry.key()))),
                Ui.barButton(
                        "apply-" + entry.key(),
                        "Apply",
                        "Give this value to the prefab, and so to every instance",
                        () -> edit("Apply " + what, scene -> OverrideEdits.apply(scene, entry.part(), entry.key()))));
    }

    private void all(String verb, BiFunction<Scene, String, Scene> change) {
        edit(
                verb + Words.things(workbench.selected()),
                scene -> OverrideEdits.forEach(scene, workbench.selected(), change));
    }

    private void edit(String name, UnaryOperator<Scene> change) {
        Ui.attempt(problem, () -> workbench.edit(name, EditGate.apply(workbench.scene(), change)));
    }
}
