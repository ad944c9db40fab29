package dev.plumbline.editor.window;

import dev.plumbline.editor.model.Editor;
import dev.plumbline.editor.tool.ClipTool;
import dev.plumbline.editor.tool.Tool;
import dev.plumbline.editor.tool.Tools;
import dev.plumbline.scene.edit.Block;
import dev.plumbline.scene.edit.DrawOptions;
import dev.plumbline.scene.edit.Raising;
import dev.plumbline.scene.field.Unit;
import java.util.List;
import javafx.beans.property.ObjectProperty;

/** The options of the tools that draw, clip and turn brushes. */
record BrushOptions(Editor editor, Tools tools, Buttons buttons) {
    void addTo(OptionsRow row) {
        ObjectProperty<DrawOptions> drawing = editor.toolSettings().drawing();
        row.add(
                () -> tools.holds(Tool.POLYGON),
                buttons.choice(
                        "raising",
                        "What the polygon becomes",
                        () -> List.of(Raising.values()),
                        Raising::title,
                        tools.raising()::get,
                        tools.raising()::set));
        row.add(
                () -> tools.holds(Tool.DRAW, Tool.POLYGON),
                row.text(
                        "draw-name",
                        "Name",
                        "What new names begin with, as in hall-wall-north",
                        () -> drawing.get().name(),
                        name -> drawing.set(drawing.get().withName(name))));
        row.add(
                () -> draws(Block.ARCH, Block.CURVED_WALL, Block.SPIRAL_STAIRS)
                        || (tools.holds(Tool.POLYGON) && tools.raising().get() != Raising.SOLID),
                row.number(
                        "draw-thickness",
                        "Thickness",
                        "Of floors, walls and arches, or the radius of a spiral's post",
                        Unit.METRES,
                        () -> drawing.get().thickness(),
                        metres -> drawing.set(drawing.get().withThickness(metres))));
        row.add(
                () -> draws(Block.CURVED_WALL, Block.SPIRAL_STAIRS),
                row.number(
                        "draw-turn",
                        "Turn",
                        "Counter-clockwise from where the drag ends, or clockwise if negative",
                        Unit.DEGREES,
                        () -> drawing.get().degrees(),
                        degrees -> drawing.set(drawing.get().withDegrees(degrees))));
        row.add(
                () -> draws(Block.ARCH, Block.CURVED_WALL),
                row.count(
                        "draw-segments",
                        "Segments",
                        "How many straight pieces make the curve",
                        () -> drawing.get().segments(),
                        count -> drawing.set(drawing.get().withSegments(count))));
        row.add(
                () -> tools.holds(Tool.CLIP),
                buttons.choice(
                        "clip-side",
                        "What stays   Tab",
                        () -> List.of(ClipTool.Side.values()),
                        ClipTool.Side::title,
                        tools.clip().side()::get,
                        tools.clip().side()::set),
                buttons.of("Apply the clip", "check", "Clip"));
        row.add(() -> tools.holds(Tool.ROTATE, Tool.SCALE), buttons.of("Clear the pivot", "close", "Clear the pivot"));
    }

    private boolean draws(Block... blocks) {
        return tools.holds(Tool.DRAW) && List.of(blocks).contains(tools.block().get());
    }
}
