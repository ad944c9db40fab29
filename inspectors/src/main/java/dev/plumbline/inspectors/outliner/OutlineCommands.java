package dev.plumbline.inspectors.outliner;

import dev.plumbline.inspectors.Selection;
import dev.plumbline.inspectors.ViewState;
import dev.plumbline.inspectors.Workbench;
import dev.plumbline.inspectors.ui.Deleting;
import dev.plumbline.inspectors.ui.Menus;
import dev.plumbline.inspectors.ui.Ui;
import dev.plumbline.scene.ColliderGroup;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.edit.EditGate;
import dev.plumbline.scene.edit.GroupEdits;
import dev.plumbline.scene.edit.Ids;
import dev.plumbline.scene.edit.ParentEdits;
import dev.plumbline.scene.edit.SceneItems;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import org.jspecify.annotations.Nullable;

/** What the outliner does to the selection, and the menu that offers it. */
record OutlineCommands(Workbench workbench, Label problem, Consumer<String> rename) {
    void newGroup() {
        String id = Ids.fresh(scene(), "group");
        edit("Make the group " + id, scene -> GroupEdits.create(scene, id, workbench.selected()));
        workbench.select(id);
        rename.accept(id);
    }

    void moveToGroup(@Nullable String group) {
        if (workbench.selected().stream().noneMatch(this::canBeGrouped)) {
            problem.setText("Only bodies, markers and instances go into a group.");
        } else {
            edit(
                    group == null ? "Take out of the group" : "Move to " + group,
                    scene -> GroupEdits.move(
                            hasChild() ? ParentEdits.set(scene, workbench.selected(), null) : scene,
                            workbench.selected(),
                            group));
        }
    }

    void setParent(@Nullable String parent) {
        edit(
                parent == null ? "Take off the parent" : "Put on " + parent,
                scene -> ParentEdits.set(scene, workbench.selected(), parent));
    }

    /** Whether something selected rides on something that is not. */
    private boolean hasChild() {
        return workbench.selected().stream()
                .flatMap(id -> Stream.ofNullable(scene().bodies().find(id)))
                .anyMatch(body -> body.parent() != null && !workbench.selected().contains(body.parent()));
    }

    void isolate() {
        workbench.view().toggleIsolation(workbench.selected());
    }

    List<MenuItem> menu() {
        List<MenuItem> items = new ArrayList<>();
        ViewState view = workbench.view();
        Set<String> ids = workbench.selected();
        if (ids.size() == 1) {
            items.add(Ui.item("Rename", () -> rename.accept(ids.iterator().next())));
        }
        if (!ids.isEmpty()) {
            items.add(Ui.item("Frame the selection", () -> workbench.frameInViewport(ids)));
            items.add(Ui.check(
                    "Hidden", view.hidden().get().containsAll(ids), () -> ViewState.toggle(view.hidden(), ids)));
            items.add(Ui.check(
                    "Locked", view.locked().get().containsAll(ids), () -> ViewState.toggle(view.locked(), ids)));
            items.add(Ui.check("Isolated", view.isIsolating(), this::isolate));
            items.add(new SeparatorMenuItem());
        }
        boolean members = ids.stream().anyMatch(this::canBeGrouped);
        items.add(Ui.item(members ? "Group the selection" : "New group", this::newGroup));
        if (members && !scene().groups().isEmpty()) {
            List<MenuItem> groups = new ArrayList<>(List.of(Ui.item("(none)", () -> moveToGroup(null))));
            scene().groups().forEach(group -> groups.add(Ui.item(group.id(), () -> moveToGroup(group.id()))));
            items.add(Menus.sub("Move to group", groups));
        }
        String last = ids.stream().reduce((first, second) -> second).orElse("");
        if (ids.size() > 1
                && (scene().bodies().has(SceneItems.mainBody(scene(), last))
                        || scene().characters().has(last))) {
            items.add(Ui.item("Put on " + last, () -> setParent(last)));
        }
        if (hasChild()) {
            items.add(Ui.item("Take off the parent", () -> setParent(null)));
        }
        if (ids.size() == 1 && scene().find(ids.iterator().next()) instanceof ColliderGroup group) {
            items.addAll(groupItems(group));
        }
        if (!ids.isEmpty()) {
            items.add(new SeparatorMenuItem());
            items.add(Ui.item("Delete", () -> Deleting.things(workbench, ids)));
        }
        return items;
    }

    private List<MenuItem> groupItems(ColliderGroup group) {
        String id = group.id();
        return List.of(
                Ui.check(
                        "Loaded at the start",
                        group.loaded(),
                        () -> edit(
                                (group.loaded() ? "Unload " : "Load ") + id,
                                scene -> scene.with(group.withLoaded(!group.loaded())))),
                Ui.check(
                        "Streamed",
                        group.streamed(),
                        () -> edit(
                                "Change streaming of " + id,
                                scene -> GroupEdits.setStreamed(scene, id, !group.streamed()))),
                Ui.item(
                        "Select its members",
                        () -> workbench
                                .selection()
                                .set(Selection.of(GroupEdits.withMembers(scene(), List.of(id)))
                                        .toggled(id))),
                Ui.item(
                        "Ungroup",
                        () -> Deleting.confirm(workbench, "Ungroup " + id, GroupEdits.dissolve(scene(), id))));
    }

    private void edit(String name, UnaryOperator<Scene> change) {
        Ui.attempt(problem, () -> {
            Scene edited = EditGate.apply(scene(), change);
            if (!edited.equals(scene())) {
                workbench.edit(name, edited);
            }
        });
    }

    private boolean canBeGrouped(String id) {
        return scene().bodies().has(id)
                || scene().markers().has(id)
                || scene().instances().has(id);
    }

    private Scene scene() {
        return workbench.scene();
    }
}
