package dev.plumbline.inspectors.properties;

import dev.plumbline.core.BodyType;
import dev.plumbline.debug.Run;
import dev.plumbline.inspectors.Selection;
import dev.plumbline.inspectors.Workbench;
import dev.plumbline.inspectors.form.Controls;
import dev.plumbline.inspectors.form.DocumentSink;
import dev.plumbline.inspectors.form.Form;
import dev.plumbline.inspectors.form.Input;
import dev.plumbline.inspectors.form.Rows;
import dev.plumbline.inspectors.form.Sink;
import dev.plumbline.inspectors.ui.Kinds;
import dev.plumbline.inspectors.ui.Panel;
import dev.plumbline.inspectors.ui.Present;
import dev.plumbline.inspectors.ui.Renaming;
import dev.plumbline.inspectors.ui.Ui;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.ColliderGroup;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Instance;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Items;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.edit.AddedBodies;
import dev.plumbline.scene.edit.Deletion;
import dev.plumbline.scene.edit.FitTarget;
import dev.plumbline.scene.edit.GroupEdits;
import dev.plumbline.scene.edit.Ids;
import dev.plumbline.scene.edit.PrefabEdits;
import dev.plumbline.scene.edit.Refusal;
import dev.plumbline.scene.edit.SceneItems;
import dev.plumbline.scene.field.SceneFields;
import dev.plumbline.scene.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextInputControl;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;

/** The fields of the selection, a page for each kind of thing in it, or those of the scene when nothing is selected. */
public final class PropertiesPanel extends Panel {
    private final Sink<Scene> document;
    private final FontIcon icon = Ui.icon(Ui.BLANK_ICON);
    private final Label title = Ui.named(Ui.label("", "heading"), "properties-title");
    private final List<Page<?>> pages = new ArrayList<>();
    private final OverrideList overrides;
    private final VBox content;
    private final RunChanges runChanges;
    private final Input<String> name;
    private final Input<Scene> sceneFields;
    /** The selection that the fields hold, which a value that is still being typed belongs to. */
    private Selection shown = Selection.NONE;

    private boolean locked;

    public PropertiesPanel(Workbench workbench) {
        super(workbench, "properties");
        document = new DocumentSink(workbench);
        SceneLists lists = new SceneLists(
                () -> Present.inFields(workbench), workbench.view().pickedPart());
        pages.add(new Page<>("body", BodyForms.body(lists), this::bodies, AddedBodies::withAll));
        pages.add(new Page<>("instance", ItemForms.instance(lists), Scene::instances, PropertiesPanel::withInstances));
        pages.add(new Page<>("character", ItemForms.character(lists), Scene::characters, SceneItems::withAll));
        pages.add(new Page<>("joint", JointForms.joint(lists), Scene::joints, SceneItems::withAll));
        pages.add(new Page<>("query", ItemForms.query(lists), Scene::queries, SceneItems::withAll));
        pages.add(new Page<>(
                "marker", new TableForm<>(SceneFields.MARKER, lists).form(), Scene::markers, SceneItems::withAll));
        pages.add(new Page<>("behaviour", BehaviourForms.behaviour(lists), Scene::behaviours, SceneItems::withAll));
        pages.add(new Page<>(
                "group", new TableForm<>(SceneFields.GROUP, lists).form(), Scene::groups, PropertiesPanel::withGroups));
        name = Rows.row("Name", "Its id. Whatever refers to it follows a change.", Controls.text(""))
                .create(this::rename);
        sceneFields = Rows.column(
                        SceneForms.scene(lists).when(scene -> shown.isEmpty()),
                        SceneForms.streaming(lists).when(this::showsStreamedGroup))
                .create(document);

        overrides = new OverrideList(workbench);
        content = Ui.page(name.node(), overrides.node());
        pages.forEach(page -> content.getChildren().add(page.box));
        content.getChildren().add(sceneFields.node());
        runChanges = new RunChanges(workbench, content);
        ScrollPane scroll = Ui.scrolling(content);

        root.getChildren().addAll(Ui.bar(icon, title), Ui.tall(scroll), new LiveState(workbench).node());
        Ui.whileShown(
                root,
                this::refresh,
                workbench.document(),
                workbench.selection(),
                workbench.view().pluginLoads());
        Ui.whileShown(root, this::showTick, workbench.playback().frame());
        workbench.playback().debug().sought().addListener((property, before, setting) -> {
            if (setting != null && setting.id() != null) {
                // By then the window has brought this panel forward.
                Platform.runLater(() -> FieldFinder.reveal(scroll, setting.key()));
            }
        });
    }

    private void showTick() {
        if (locked || !workbench.playback().can(Run.Ability.EDIT)) {
            refresh();
        } else {
            runChanges.show(false);
        }
    }

    private void refresh() {
        if (!shown.equals(workbench.selection().get())
                && root.isFocusWithin()
                && root.getScene().getFocusOwner() instanceof TextInputControl) {
            // Leaving the field hands what was typed to the things that it was typed for.
            root.requestFocus();
        }
        shown = workbench.selection().get();
        Frame frame = workbench.playback().frame().getValue();
        boolean recorded = !workbench.playback().can(Run.Ability.EDIT);
        Scene scene = recorded && frame != null
                ? RecordedItems.posed(Present.scene(workbench), frame, shown.ids())
                : workbench.scene();
        List<String> counts = new ArrayList<>();
        pages.forEach(page -> page.show(scene, counts));
        pages.forEach(page -> Ui.show(page.heading, counts.size() > 1));
        Item only = shown.size() == 1 ? Ids.find(scene, shown.ids().iterator().next()) : null;
        // The row stays where nothing can be renamed, so that the rows below it do not move.
        Ui.show(name.node(), !shown.isEmpty());
        name.node().setDisable(only == null || scene.instanceOf(only.id()) != null);
        if (!shown.isEmpty()) {
            name.show().accept(shown.ids().stream().limit(2).toList());
        }
        if (only != null) {
            title.setText((only instanceof Instance instance
                            ? "Instance of " + instance.prefab()
                            : Words.capital(Kinds.describe(only)))
                    + (scene.instanceOf(only.id()) == null ? "" : " " + only.id())
                    + (scene.find(only.id()) == null ? ", added during the run" : ""));
        } else if (shown.isEmpty()) {
            title.setText("Scene");
        } else {
            title.setText(
                    !counts.isEmpty()
                            ? String.join(", ", counts)
                            : recorded ? Words.things(shown.ids()) : "Made from code");
        }
        Ui.setIcon(icon, only != null ? Kinds.icon(only) : shown.isEmpty() ? "earth" : "select-group");
        sceneFields.show().accept(List.of(scene));
        overrides.show(content);
        runChanges.show(true);
        if (recorded || locked) {
            FormNodes.lock(content, recorded);
        }
        locked = recorded;
    }

    private boolean rename(Sink.Stage stage, String step, UnaryOperator<String> change) {
        if (stage == Sink.Stage.COMMIT) {
            String id = shown.ids().iterator().next();
            Renaming.thing(workbench, id, change.apply(id));
        }
        return true;
    }

    private boolean showsStreamedGroup(Scene scene) {
        return shown.ids().stream()
                .filter(scene.groups()::has)
                .anyMatch(id -> scene.groups().require(id).streamed());
    }

    /** The selected bodies, which may be ones that actions add. */
    private Items<Body> bodies(Scene scene) {
        return shown.ids().stream().allMatch(id -> scene.find(id) != null)
                ? scene.bodies()
                : Items.of(Stream.concat(
                                shown.ids().stream().filter(scene.bodies()::has).map(scene.bodies()::require),
                                scene.addedBodies().stream())
                        .toList());
    }

    /** Another prefab is a replacement, which sorts out the overrides and whatever names the old parts. */
    private static Scene withInstances(Scene scene, List<Instance> instances) {
        List<String> replaced = instances.stream()
                .filter(instance -> !instance.prefab()
                        .equals(scene.instances().require(instance.id()).prefab()))
                .map(Item::id)
                .toList();
        if (replaced.isEmpty()) {
            return SceneItems.withAll(scene, instances);
        }
        Deletion replacement =
                PrefabEdits.replace(scene, replaced, instances.get(0).prefab());
        if (!replacement.consequences().isEmpty()) {
            throw new Refusal(
                    String.join(" ", replacement.consequences()) + " To do that, replace it from the Prefabs panel.");
        }
        return replacement.scene();
    }

    private static Scene withGroups(Scene scene, List<ColliderGroup> groups) {
        Scene edited = SceneItems.withAll(scene, groups);
        for (ColliderGroup group : groups) {
            edited = GroupEdits.setStreamed(edited, group.id(), group.streamed());
        }
        return edited;
    }

    /** The form of one kind of thing, over all the selected ones of that kind. */
    private final class Page<T extends Item> {
        private final Label heading = Ui.label("", "heading", "page-heading");
        private final VBox box = Ui.fields();
        private final String noun;
        private final Function<Scene, Items<T>> items;
        private final BiFunction<Scene, List<T>, Scene> write;
        private final Input<T> input;

        Page(String noun, Form<T> form, Function<Scene, Items<T>> items, BiFunction<Scene, List<T>, Scene> write) {
            this.noun = noun;
            this.items = items;
            this.write = write;
            input = form.when(item -> true).create(this::send);
            box.getChildren().addAll(heading, input.node());
        }

        private boolean send(Sink.Stage stage, String step, UnaryOperator<T> change) {
            List<T> now = selected(workbench.scene());
            String whose = now.size() == 1 ? now.get(0).id() : Words.count(now.size(), noun);
            return document.send(stage, step + " of " + whose, scene -> {
                List<T> before = selected(scene);
                List<T> after = before.stream().map(change).toList();
                for (int i = 0; i < after.size(); i++) {
                    if (before.get(i) instanceof Body was
                            && after.get(i) instanceof Body body
                            && body.type() == BodyType.DYNAMIC
                            && !body.reference()
                            && FitTarget.hasMesh(scene, was)) {
                        workbench.offerFit();
                        throw new Refusal(
                                "A body with a mesh must be static or kinematic. The fit tool makes it dynamic, with convex parts.");
                    }
                }
                return after.equals(before) ? scene : write.apply(scene, after);
            });
        }

        private List<T> selected(Scene scene) {
            Items<T> all = items.apply(scene);
            return shown.ids().stream().filter(all::has).map(all::require).toList();
        }

        void show(Scene scene, List<String> counts) {
            List<T> selected = selected(scene);
            Ui.show(box, !selected.isEmpty());
            if (!selected.isEmpty()) {
                heading.setText(Words.count(selected.size(), noun));
                counts.add(heading.getText());
                input.show().accept(selected);
            }
        }
    }
}
