package dev.plumbline.editor.command;

import dev.plumbline.inspectors.ui.Keyboard;
import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import javafx.beans.property.BooleanProperty;
import javafx.scene.input.KeyCombination;
import org.jspecify.annotations.Nullable;

/**
 * Something that the user can ask for. The menus, the keys, the palette and the shortcut sheet are all made from these.
 *
 * @param menu where it is listed, such as {@code Arrange/Align}
 * @param title unique among the commands
 * @param keys the first is the one that menus show
 * @param checked whether it is on, or null if it is not a switch
 * @param detail what to add to the title just now, such as the name of the step to undo
 */
public record Command(
        String menu,
        String title,
        List<KeyCombination> keys,
        BooleanSupplier enabled,
        @Nullable BooleanSupplier checked,
        Supplier<String> detail,
        Runnable action) {
    public static Command of(String menu, String title, Runnable action) {
        return new Command(menu, title, List.of(), () -> true, null, () -> "", action);
    }

    /** One that turns a setting on and off. */
    public static Command toggling(String menu, String title, BooleanProperty setting) {
        return of(menu, title, () -> setting.set(!setting.get())).checkedIf(setting::get);
    }

    /** Each is written as for {@link KeyCombination#valueOf}: {@code Shortcut+Shift+Z}. */
    public Command on(String... combinations) {
        List<KeyCombination> parsed =
                Arrays.stream(combinations).map(KeyCombination::valueOf).toList();
        return new Command(
                menu, title, Keyboard.IS_MAC ? MacKeys.of(parsed) : parsed, enabled, checked, detail, action);
    }

    public Command when(BooleanSupplier condition) {
        return new Command(menu, title, keys, condition, checked, detail, action);
    }

    public Command checkedIf(BooleanSupplier condition) {
        return new Command(menu, title, keys, enabled, condition, detail, action);
    }

    public Command detailed(Supplier<String> more) {
        return new Command(menu, title, keys, enabled, checked, more, action);
    }

    public String label() {
        return (title + " " + detail.get()).strip();
    }
}
