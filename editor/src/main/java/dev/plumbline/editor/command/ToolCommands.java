package dev.plumbline.editor.command;

import dev.plumbline.editor.model.Snapping;
import dev.plumbline.editor.model.ToolSettings;
import dev.plumbline.editor.tool.Tool;
import dev.plumbline.editor.tool.Tools;
import dev.plumbline.scene.edit.Block;
import dev.plumbline.scene.edit.Raising;
import dev.plumbline.scene.edit.SculptBrush;
import dev.plumbline.scene.text.Words;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import javafx.beans.property.ObjectProperty;

/** Chooses the tool and what it snaps to. */
public final class ToolCommands {
    /** The grid steps on offer, in metres. */
    public static final List<Double> STEPS = List.of(0.01, 0.05, 0.1, 0.25, 0.5, 1.0, 2.0, 4.0);

    private static final String MENU = "Tools";

    private final ToolSettings settings;
    private final Tools tools;

    ToolCommands(ToolSettings settings, Tools tools) {
        this.settings = settings;
        this.tools = tools;
    }

    public static String titleOf(Tool tool) {
        return Words.capital(Words.of(tool)) + " tool";
    }

    public static String titleOf(SculptBrush.Mode mode) {
        boolean holes = mode == SculptBrush.Mode.CUT || mode == SculptBrush.Mode.FILL;
        return Words.capital(Words.of(mode)) + (holes ? " holes in terrain" : " terrain");
    }

    void addTo(Commands commands) {
        Snapping snapping = settings.snapping();
        commands.add(Arrays.stream(Tool.values())
                .map(tool -> Command.of(MENU, titleOf(tool), () -> tools.tool().set(tool))
                        .on(tool.key())
                        .checkedIf(() -> tools.tool().get() == tool)));
        commands.add(Arrays.stream(Block.values())
                .map(block -> Command.of(MENU + "/Draw", "Draw " + block.title().toLowerCase(Locale.ROOT), () -> {
                    tools.block().set(block);
                    tools.tool().set(Tool.DRAW);
                })));
        commands.add(Arrays.stream(Raising.values())
                .map(form -> Command.of(
                        MENU + "/Draw", "Draw polygon " + form.title().toLowerCase(Locale.ROOT), () -> {
                            tools.raising().set(form);
                            tools.tool().set(Tool.POLYGON);
                        })));
        commands.add(Command.of(MENU, "Apply the clip", tools.clip()::apply).when(tools.clip()::canApply));
        ObjectProperty<SculptBrush> brush = tools.sculptor().brush();
        commands.add(Arrays.stream(SculptBrush.Mode.values())
                .map(mode -> Command.of(MENU + "/Sculpt", titleOf(mode), () -> {
                            brush.set(brush.get().withMode(mode));
                            tools.tool().set(Tool.SCULPT);
                        })
                        .checkedIf(() -> brush.get().mode() == mode)));
        commands.add(
                Command.of(
                                MENU + "/Sculpt",
                                "Smaller brush",
                                () -> tools.sculptor().resize(0.8))
                        .on("Shift+Open Bracket"),
                Command.of(
                                MENU + "/Sculpt",
                                "Larger brush",
                                () -> tools.sculptor().resize(1.25))
                        .on("Shift+Close Bracket"));
        commands.add(Command.of(MENU, "Apply the fit", tools.fit()::apply)
                .on("Shift+Enter")
                .when(tools.fit()::canApply));
        commands.add(Command.of(MENU, "Keep the probe as a query", tools.probe()::keep)
                .on("Enter")
                .when(() -> tools.probe().query() != null));
        commands.add(
                Command.toggling(MENU, "Local axes", settings.localAxes()).on("X"),
                Command.toggling(MENU, "Snap to the grid", snapping.toGrid()).on("G"),
                Command.toggling(MENU, "Snap to corners", snapping.toVertex()).on("Shift+V"),
                Command.toggling(MENU, "Snap to surfaces", snapping.toSurface()).on("Shift+S"),
                Command.of(MENU, "Finer grid", () -> step(-1)).on("Open Bracket"),
                Command.of(MENU, "Coarser grid", () -> step(1)).on("Close Bracket"));
    }

    private void step(int by) {
        int index = STEPS.indexOf(settings.snapping().step().get()) + by;
        settings.snapping().step().set(STEPS.get(Math.max(0, Math.min(STEPS.size() - 1, index))));
    }
}
