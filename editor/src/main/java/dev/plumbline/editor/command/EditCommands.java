package dev.plumbline.editor.command;

import dev.plumbline.core.Pose;
import dev.plumbline.editor.history.Session;
import dev.plumbline.editor.model.Editor;
import dev.plumbline.editor.model.ToolSettings;
import dev.plumbline.editor.tool.Clicks;
import dev.plumbline.editor.tool.PickedPart;
import dev.plumbline.editor.tool.Tools;
import dev.plumbline.inspectors.Panels;
import dev.plumbline.inspectors.Selection;
import dev.plumbline.inspectors.ui.Ui;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.SceneFiles;
import dev.plumbline.scene.edit.Copies;
import dev.plumbline.scene.edit.EditResult;
import dev.plumbline.scene.edit.GroupEdits;
import dev.plumbline.scene.edit.Ids;
import dev.plumbline.scene.edit.Moves;
import dev.plumbline.scene.edit.ParentEdits;
import dev.plumbline.scene.edit.PathEdits;
import dev.plumbline.scene.edit.Poses;
import dev.plumbline.scene.edit.Refusal;
import dev.plumbline.scene.edit.SceneItems;
import dev.plumbline.scene.text.Words;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.scene.input.Clipboard;
import org.jspecify.annotations.Nullable;

/** Undo, selection, duplicates and groups. */
final class EditCommands {
    private static final String MENU = "Edit";

    private final Editor editor;
    private final Tools tools;
    /** The first copy of the last duplicate, and where its original was. */
    private @Nullable String copy;

    private Pose original = Pose.IDENTITY;

    EditCommands(Editor editor, Tools tools) {
        this.editor = editor;
        this.tools = tools;
    }

    void addTo(Commands commands) {
        Session session = editor.session();
        commands.add(
                Command.of(MENU, "Undo", () -> travel("Undid", session.undoable(), session::undo))
                        .on("Shortcut+Z")
                        .when(() -> session.undoable().findAny().isPresent())
                        .detailed(() -> first(session.undoable())),
                Command.of(MENU, "Redo", () -> travel("Redid", session.redoable(), session::redo))
                        .on("Shortcut+Y", "Shortcut+Shift+Z")
                        .when(() -> session.redoable().findAny().isPresent())
                        .detailed(() -> first(session.redoable())));
        commands.add(
                Command.of(MENU, "Cut", this::cut).on("Shortcut+X").when(editor::hasSelection),
                Command.of(MENU, "Copy", this::copy).on("Shortcut+C").when(editor::hasSelection),
                Command.of(MENU, "Paste", this::paste).on("Shortcut+V"),
                Command.of(MENU, "Duplicate", this::duplicate).on("Shortcut+D").when(editor::hasSelection),
                Command.of(MENU, "Repeat duplicate and move", this::repeat)
                        .on("Shortcut+R", "Shortcut+Shift+D")
                        .when(() -> editor.hasSelection()
                                && copy != null
                                && editor.scene().find(copy) != null),
                Command.of(MENU, "Delete", this::delete)
                        .on("Delete", "Backspace")
                        .when(editor::hasSelection));
        commands.add(
                Command.of(MENU, "Select all", this::selectAll).on("Shortcut+A"),
                Command.of(MENU, "Select none", this::selectNone)
                        .on("Esc")
                        .when(() -> editor.hasSelection() || session.inPlace().get() != null),
                Command.of(MENU, "Group the selection", this::group)
                        .on("Shortcut+G")
                        .when(editor::hasSelection),
                Command.of(
                                MENU,
                                "Put on the last selected",
                                () -> setParent(List.copyOf(editor.selected())
                                        .get(editor.selected().size() - 1)))
                        .when(() -> editor.selected().size() > 1),
                Command.of(MENU, "Take off the parent", () -> setParent(null))
                        .when(() -> editor.selected().stream()
                                .anyMatch(
                                        id -> editor.scene().find(id) instanceof Body body && body.parent() != null)));
    }

    private void setParent(@Nullable String parent) {
        editor.edit(
                parent == null ? "Take off the parent" : "Put on " + parent,
                ParentEdits.set(editor.scene(), editor.selected(), parent));
    }

    private static String first(Stream<String> steps) {
        return steps.findFirst().orElse("");
    }

    private void travel(String verb, Stream<String> steps, Runnable go) {
        String name = first(steps);
        tools.cancel();
        go.run();
        editor.notices().say(verb + ": " + name);
    }

    private void copy() {
        Ui.copyToClipboard(SceneFiles.toJson(Copies.extracted(editor.scene(), editor.selected())));

        editor.notices().say("Copied " + Words.things(editor.selected()) + ".");
    }

    private void cut() {
        copy();
        Panels.delete(editor, editor.selected());
    }

    private void paste() {
        String text = Objects.requireNonNullElse(Clipboard.getSystemClipboard().getString(), "");
        try {
            EditResult outcome = Copies.pasted(editor.scene(), SceneFiles.parse(text, "the clipboard"));
            editor.edit("Paste " + Words.things(outcome.ids()), outcome);
        } catch (SceneException e) {
            throw new Refusal("The clipboard holds no scene: " + e.problems().get(0));
        }
    }

    private void duplicate() {
        PickedPart part = PickedPart.of(editor);
        if (part == null) {
            duplicate("Duplicate", Pose.IDENTITY);
        } else {
            new PartCommands(editor).duplicate(part);
        }
    }

    private void duplicate(String verb, Pose motion) {
        List<Item> originals = SceneItems.items(editor.scene(), editor.selected());
        if (originals.isEmpty()) {
            throw new Refusal("The selected group is empty.");
        }
        EditResult copies = Copies.duplicated(editor.scene(), editor.selected());
        copy = copies.ids().get(0);
        original = Poses.of(editor.scene(), originals.get(0));
        editor.edit(
                verb + " " + Words.things(editor.selected()),
                new EditResult(Moves.moved(copies.scene(), copies.ids(), motion), copies.ids()));
    }

    /** Whatever has moved and turned the last copy since it was made is done to the next. */
    private void repeat() {
        duplicate("Duplicate and move", Poses.of(editor.scene(), copy).times(original.inverse()));
    }

    private void delete() {

        PickedPart part = PickedPart.of(editor);
        if (part != null) {
            new PartCommands(editor).delete(part);
        } else if (editor.single() instanceof Body body && editor.toolSettings().pickedKeyOf(body) >= 0) {
            int key = editor.toolSettings().pickedKeyOf(body);
            editor.toolSettings().pickedKey().set(ToolSettings.NO_KEY);
            editor.edit("Delete a key of " + body.id(), editor.scene().with(PathEdits.keyRemoved(body, key)));
        } else {
            Panels.delete(editor, editor.selected());
        }
    }

    /** With nothing selected, it leaves the prefab that is being edited. */
    private void selectNone() {
        if (PickedPart.of(editor) != null) {
            new PartCommands(editor).pick(ToolSettings.NO_KEY);
        } else if (editor.hasSelection()) {
            editor.selection().set(Selection.NONE);
        } else {
            editor.session().editInPlace(null, Selection.NONE);
        }
    }

    private void selectAll() {
        editor.select(Clicks.selectable(editor).map(Item::id).toList());
    }

    private void group() {
        String id = Ids.fresh(editor.scene(), "group");
        editor.edit(
                "Make the group " + id,
                new EditResult(GroupEdits.create(editor.scene(), id, editor.selected()), List.of(id)));
    }
}
