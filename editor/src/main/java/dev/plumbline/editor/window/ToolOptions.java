package dev.plumbline.editor.window;

import dev.plumbline.debug.Run;
import dev.plumbline.editor.model.Editor;
import dev.plumbline.editor.tool.Tool;
import dev.plumbline.editor.tool.Tools;
import dev.plumbline.inspectors.ui.Ui;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.SceneQuery;
import dev.plumbline.scene.edit.Block;
import dev.plumbline.scene.text.Words;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;

/** Lists the options of each tool, and where new things go. */
record ToolOptions(Editor editor, Tools tools, Buttons buttons) {
    private static final String NO_GROUP = "";

    Region row(Node viewport) {
        OptionsRow row = new OptionsRow(buttons, editor.notices(), viewport);
        Label name = Ui.named(new Label(), "tool-name");
        buttons.onRefresh(() -> name.setText(Words.capital(Words.of(tools.tool().get()))));
        row.add(() -> true, name);
        row.add(
                () -> tools.holds(Tool.MOVE, Tool.ROTATE, Tool.SCALE),
                buttons.of("Local axes", "axis-arrow", "Local axes"));
        row.add(
                () -> tools.holds(Tool.DRAW),
                buttons.choice(
                        "block",
                        "What to draw",
                        () -> List.of(Block.values()),
                        Block::title,
                        tools.block()::get,
                        tools.block()::set));
        row.add(
                () -> tools.holds(Tool.PROBE),
                buttons.choice(
                        "probe-type",
                        "The kind of query",
                        () -> List.of(SceneQuery.Type.values()),
                        Words::of,
                        tools.probe()::type,
                        tools.probe()::setType),
                buttons.of("Keep the probe as a query", "pin-outline", "Keep"));
        new BrushOptions(editor, tools, buttons).addTo(row);
        SculptOptions.addTo(row, buttons, tools);
        return Ui.styled(new HBox(Ui.growing(row.node()), targets()), "options-row");
    }

    private Region targets() {
        Node group = buttons.<String>choice(
                "target-group",
                "The group that new bodies and markers go into",
                () -> Stream.concat(
                                Stream.of(NO_GROUP),
                                editor.scene().groups().stream().map(Item::id))
                        .toList(),
                id -> id.equals(NO_GROUP) ? "no group" : id,
                () -> Objects.requireNonNullElse(
                        editor.toolSettings().targetGroup().get(), NO_GROUP),
                id -> editor.toolSettings().targetGroup().set(id.equals(NO_GROUP) ? null : id));
        Node layer = buttons.<String>choice(
                "target-layer",
                "The layer that new bodies go on",
                () -> editor.scene().layerNames(),
                name -> name,
                editor.toolSettings().targetLayer()::get,
                editor.toolSettings().targetLayer()::set);
        HBox targets = Ui.named(new HBox(new Label("Add to"), group, new Label("on"), layer), "targets");
        buttons.onRefresh(() -> Ui.show(
                targets,
                (!editor.scene().groups().isEmpty() || editor.scene().layers().size() > 1)
                        && editor.playback().can(Run.Ability.EDIT)));
        return Ui.whole(targets);
    }
}
