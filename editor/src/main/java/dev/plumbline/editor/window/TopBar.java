package dev.plumbline.editor.window;

import dev.plumbline.editor.command.Commands;
import dev.plumbline.editor.command.ToolCommands;
import dev.plumbline.editor.model.Editor;
import dev.plumbline.editor.model.Snapping;
import dev.plumbline.editor.run.Runner;
import dev.plumbline.inspectors.ui.Ui;
import dev.plumbline.scene.text.Words;
import java.util.List;
import java.util.function.BooleanSupplier;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.MenuBar;
import javafx.scene.control.Separator;
import javafx.scene.control.ToolBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;

/** The row of menus, snapping and the two modes. */
final class TopBar {
    private static final List<Double> ANGLES = List.of(1.0, 5.0, 10.0, 15.0, 22.5, 30.0, 45.0, 90.0);

    private TopBar() {}

    static Region of(MenuBar menus, Editor editor, Commands commands, Buttons buttons, Region attach) {
        Snapping snapping = editor.toolSettings().snapping();
        Runner run = editor.playback();
        ToolBar bar = new ToolBar();
        List<Node> items = bar.getItems();
        BooleanSupplier simulating = () -> run.playing().get() || run.tick() > 0;
        items.addAll(List.of(
                new Separator(Orientation.VERTICAL),
                buttons.of("Snap to the grid", "grid", ""),
                buttons.choice(
                        "grid-step",
                        "Grid step   [ ]",
                        () -> ToolCommands.STEPS,
                        Words::dimension,
                        snapping.step()::get,
                        snapping.step()::set),
                buttons.choice(
                        "angle-step",
                        "Angle step",
                        () -> ANGLES,
                        Words::degrees,
                        snapping.angle()::get,
                        snapping.angle()::set),
                buttons.of("Snap to corners", "vector-square", ""),
                buttons.of("Snap to surfaces", "format-vertical-align-bottom", ""),
                Ui.gap(),
                attach,
                new Separator(Orientation.VERTICAL),
                buttons.of(
                        commands.titled("Back to editing"), "pencil-outline", "Edit", () -> !simulating.getAsBoolean()),
                buttons.of(commands.titled("Play"), "play-outline", "Simulate", simulating),
                buttons.of("Drive a character", "walk", "")));
        HBox.setHgrow(bar, Priority.ALWAYS);
        return Ui.styled(new HBox(menus, bar), "top-bar");
    }
}
