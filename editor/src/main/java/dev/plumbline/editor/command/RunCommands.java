package dev.plumbline.editor.command;

import dev.plumbline.editor.run.Runner;
import dev.plumbline.editor.tool.Driver;
import java.util.function.BooleanSupplier;

/** The Simulate menu. */
record RunCommands(Runner run, Driver driver) {
    private static final String MENU = "Simulate";

    void addTo(Commands commands) {
        BooleanSupplier hasInput = () -> !run.liveInput().getValue().isEmpty();
        commands.add(
                Command.toggling(MENU, "Play", run.playing()).on("Space"),
                Command.of(MENU, "Step back", () -> run.step(-1)).on("Comma"),
                Command.of(MENU, "Step forward", () -> run.step(1)).on("Period"),
                Command.of(MENU, "Back a second", () -> run.step(-second())).on("Shift+Comma"),
                Command.of(MENU, "Forward a second", () -> run.step(second())).on("Shift+Period"),
                Command.of(MENU, "Back to editing", this::backToEditing).on("Shift+Space"));
        commands.add(
                Command.of(MENU, "Drive a character", this::toggleDriving)
                        .on("Shortcut+Enter")
                        .when(driver::isPossible)
                        .checkedIf(driver::isDriving),
                Command.of(MENU, "Keep the live input", run::keepLiveInput).when(hasInput),
                Command.of(MENU, "Drop the live input", run::dropLiveInput).when(hasInput));
    }

    private void backToEditing() {
        driver.leave();
        run.rewind();
    }

    private void toggleDriving() {
        if (driver.isDriving()) {
            driver.leave();
        } else {
            driver.start();
        }
    }

    private int second() {
        return (int) Math.ceil(run.frameScene().settings().tickRate());
    }
}
