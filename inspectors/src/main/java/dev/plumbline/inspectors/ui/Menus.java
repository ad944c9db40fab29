package dev.plumbline.inspectors.ui;

import java.util.List;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;

/** Context menus that are made when they are asked for, by the right button or the keyboard. */
public final class Menus {
    private Menus() {}

    public static void onRequest(Node owner, Supplier<List<MenuItem>> items) {
        ContextMenu menu = new ContextMenu();
        owner.setOnContextMenuRequested(event -> {
            menu.hide();
            menu.getItems().setAll(items.get());
            if (!menu.getItems().isEmpty()) {
                // Owned by the window, it also closes on a click in the node that it came from.
                menu.show(owner.getScene().getWindow(), event.getScreenX(), event.getScreenY());
            }
            event.consume();
        });
    }

    public static Menu sub(String text, List<MenuItem> items) {
        Menu menu = new Menu(text);
        menu.setMnemonicParsing(false);
        menu.getItems().setAll(items);
        return menu;
    }
}
