package dev.plumbline.editor.window;

import dev.plumbline.editor.command.Command;
import dev.plumbline.editor.command.Commands;
import dev.plumbline.inspectors.ui.Ui;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.Region;

/** Makes buttons that stand for commands, and keeps them showing each command's state. */
final class Buttons {
    private final Commands commands;
    private final List<Runnable> refreshers = new ArrayList<>();

    Buttons(Commands commands) {
        this.commands = commands;
    }

    /** With a Material Design icon, by name, and with no text if that is empty. */
    ToggleButton of(String title, String icon, String text) {
        Command command = commands.titled(title);
        BooleanSupplier checked = Objects.requireNonNullElse(command.checked(), () -> false);
        return of(command, icon, text, checked);
    }

    ToggleButton of(Command command, String icon, String text, BooleanSupplier checked) {
        ToggleButton button = Ui.styled(new ToggleButton(text, Ui.icon(icon)), "tool");
        String keys = command.keys().isEmpty()
                ? ""
                : "   " + ShortcutSheet.spell(command.keys().get(0));
        button.setId(command.title().toLowerCase(Locale.ROOT).replace(' ', '-'));
        Ui.tip(button, command.title() + keys);
        button.setAccessibleText(command.title());
        // Each has a key, and the keyboard stays with the viewport.
        button.setFocusTraversable(false);
        button.setMinWidth(Region.USE_PREF_SIZE);
        button.setOnAction(event -> {
            commands.run(command);
            refresh();
        });
        onRefresh(() -> {
            button.setSelected(checked.getAsBoolean());
            button.setDisable(!command.enabled().getAsBoolean());
        });
        return button;
    }

    /** A drop-down list of values for a setting. */
    <T> MenuButton choice(
            String id,
            String help,
            Supplier<List<T>> values,
            Function<T, String> text,
            Supplier<T> current,
            Consumer<T> choose) {
        MenuButton button = Ui.named(Ui.tip(Ui.styled(new MenuButton(), "tool"), help), id);
        button.setFocusTraversable(false);
        button.setMnemonicParsing(false);
        button.setMaxWidth(180);
        button.setOnShowing(event -> button.getItems()
                .setAll(values.get().stream()
                        .map(value -> Ui.item(text.apply(value), () -> {
                            choose.accept(value);
                            refresh();
                        }))
                        .toList()));
        onRefresh(() -> button.setText(text.apply(current.get())));
        return button;
    }

    /** A drop-down list of the switches in one of the menus. */
    MenuButton menu(String id, String help, String icon, String path) {
        MenuButton button = Ui.named(Ui.tip(Ui.styled(new MenuButton("", Ui.icon(icon)), "tool"), help), id);
        button.setAccessibleText(help);
        button.setFocusTraversable(false);
        button.setOnShowing(event -> button.getItems()
                .setAll(commands.all().stream()
                        .filter(command -> command.menu().equals(path))
                        .map(this::item)
                        .toList()));
        return button;
    }

    private MenuItem item(Command command) {
        boolean on = Objects.requireNonNull(command.checked()).getAsBoolean();
        return Ui.check(command.title(), on, () -> commands.run(command));
    }

    Commands commands() {
        return commands;
    }

    void onRefresh(Runnable refresher) {
        refreshers.add(refresher);
    }

    void refresh() {
        refreshers.forEach(Runnable::run);
    }
}
