package dev.plumbline.editor.prefab;

import dev.plumbline.debug.Run;
import dev.plumbline.editor.command.Command;
import dev.plumbline.editor.command.Commands;
import dev.plumbline.editor.model.Editor;
import dev.plumbline.inspectors.Selection;
import dev.plumbline.inspectors.ui.Deleting;
import dev.plumbline.scene.Instance;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.edit.Ids;
import dev.plumbline.scene.edit.InPlace;
import dev.plumbline.scene.edit.OverrideEdits;
import dev.plumbline.scene.edit.PrefabEdits;
import dev.plumbline.scene.edit.Refusal;
import dev.plumbline.scene.edit.SceneItems;
import dev.plumbline.scene.text.Words;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The Prefab menu. */
public record PrefabCommands(Editor editor) {
    public static final String FINISH = "Finish editing the prefab";

    private static final String MENU = "Prefab";

    public void addTo(Commands commands) {
        commands.add(
                Command.of(MENU, "Make a prefab", this::make)
                        .on("Shortcut+Shift+G")
                        .when(editor::hasSelection),
                Command.of(MENU, "Edit the prefab", () -> open(instances().get(0)))
                        .on("Shift+E")
                        .when(() -> instances().size() == 1),
                Command.of(MENU, FINISH, this::finish).when(this::isOpen));
        commands.add(
                Command.of(
                                MENU,
                                "Apply the overrides",
                                () -> overrides("Apply the overrides of ", OverrideEdits::apply))
                        .when(this::hasOverrides),
                Command.of(MENU, "Revert the overrides", () -> overrides("Revert ", OverrideEdits::revert))
                        .when(this::hasOverrides),
                Command.of(MENU, "Unlink", this::unlink).when(() -> !instances().isEmpty()),
                Command.of(
                                MENU,
                                "Select all of the same prefab",
                                () -> selectAll(instances().stream()
                                        .map(Instance::prefab)
                                        .collect(Collectors.toSet())))
                        .when(() -> !instances().isEmpty()));
    }

    /** The selected instances, and those of the selected parts. */
    List<Instance> instances() {
        return SceneItems.instances(editor.scene(), editor.selected());
    }

    private List<String> instanceIds() {
        return instances().stream().map(Item::id).toList();
    }

    private boolean isOpen() {
        return editor.session().inPlace().get() != null;
    }

    private boolean hasOverrides() {
        return editor.selected().stream().anyMatch(id -> OverrideEdits.has(editor.scene(), id));
    }

    void make() {
        String first = editor.selected().stream()
                .findFirst()
                .orElseThrow(() -> new Refusal("Select what the prefab is to hold."));
        String wanted = editor.scene().instances().has(first) ? "assembly" : Ids.lastName(first);
        String name = Ids.fresh(wanted, editor.scene().prefabs()::containsKey);
        editor.edit("Make the prefab " + name, PrefabEdits.make(editor.scene(), editor.selected(), name));
    }

    /** Opens the selected instance of a prefab, or else its first. */
    void open(String prefab) {
        Instance instance = Stream.concat(instances().stream(), editor.session().committed().instances().stream())
                .filter(each -> each.prefab().equals(prefab)
                        && editor.session().committed().instances().has(each.id()))
                .findFirst()
                .orElseThrow(() -> new Refusal("A prefab is edited where it stands. Place " + prefab + " first."));
        open(instance);
        editor.frameInViewport(editor.session().committed().partsOf(instance.id()).stream()
                .map(Item::id)
                .toList());
    }

    private void open(Instance instance) {
        if (!editor.playback().can(Run.Ability.EDIT)) {
            throw new Refusal("A recording cannot be changed.");
        } else if (!editor.session().committed().instances().has(instance.id())) {
            throw new Refusal(
                    instance.id() + " is inside a prefab. Place " + instance.prefab() + " on its own to edit it.");
        }
        editor.playback().rewind();
        InPlace opened = new InPlace(instance.id());
        // A part stays selected, which shows where the prefab is.
        List<String> parts = Stream.concat(
                        editor.selected().stream(),
                        editor.session().committed().partsOf(instance.id()).stream()
                                .map(Item::id))
                .filter(opened::holds)
                .limit(1)
                .toList();
        editor.session().editInPlace(opened, Selection.of(parts));
    }

    private void finish() {
        InPlace opened = Objects.requireNonNull(editor.session().inPlace().get());
        editor.session().editInPlace(null, Selection.of(opened.instance()));
    }

    private void overrides(String verb, BiFunction<Scene, String, Scene> edit) {
        editor.edit(
                verb + Words.things(editor.selected()), OverrideEdits.forEach(editor.scene(), editor.selected(), edit));
    }

    private void unlink() {
        editor.edit("Unlink " + Words.items(instances()), PrefabEdits.unlink(editor.scene(), instanceIds()));
    }

    void selectAll(Set<String> prefabs) {
        editor.select(editor.scene().instances().stream()
                .filter(instance -> prefabs.contains(instance.prefab()))
                .map(Item::id)
                .toList());
    }

    void replaceWith(String prefab) {
        Deleting.confirm(
                editor,
                "Replace " + Words.items(instances()) + " by " + prefab,
                PrefabEdits.replace(editor.scene(), instanceIds(), prefab));
    }

    void rename(String from, String to) {
        editor.edit(
                "Rename the prefab " + from + " to " + to,
                PrefabEdits.rename(editor.session().committed(), from, to));
    }

    void delete(String prefab) {
        if (isOpen()) {
            finish();
        }
        Deleting.confirm(editor, "Delete the prefab " + prefab, PrefabEdits.delete(editor.scene(), prefab));
    }
}
