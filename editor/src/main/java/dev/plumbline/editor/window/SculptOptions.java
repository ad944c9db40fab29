package dev.plumbline.editor.window;

import dev.plumbline.editor.command.ToolCommands;
import dev.plumbline.editor.tool.Tool;
import dev.plumbline.editor.tool.Tools;
import dev.plumbline.scene.edit.SculptBrush;
import dev.plumbline.scene.field.Unit;
import dev.plumbline.scene.text.Words;
import java.util.function.BooleanSupplier;
import javafx.beans.property.ObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.ToggleButton;

/** The sculpt tool's modes, radius and strength. */
final class SculptOptions {
    private SculptOptions() {}

    static void addTo(OptionsRow row, Buttons buttons, Tools tools) {
        ObjectProperty<SculptBrush> brush = tools.sculptor().brush();
        BooleanSupplier held = () -> tools.holds(Tool.SCULPT);
        for (SculptBrush.Mode mode : SculptBrush.Mode.values()) {
            ToggleButton button = buttons.of(ToolCommands.titleOf(mode), "brush", Words.capital(Words.of(mode)));
            button.setGraphic(null);
            row.add(held, button);
        }
        Node strength = row.number(
                "sculpt-strength",
                "Strength",
                "How fast the ground changes, up to 1.",
                Unit.NONE,
                () -> brush.get().strength(),
                share -> brush.set(brush.get().withStrength(share)));
        buttons.onRefresh(() -> strength.setDisable(!brush.get().mode().hasStrength()));
        row.add(
                held,
                row.number(
                        "sculpt-radius",
                        "Radius",
                        "Of the brush, as seen from above.",
                        Unit.METRES,
                        () -> brush.get().radius(),
                        metres -> brush.set(brush.get().withRadius(metres))),
                strength);
    }
}
