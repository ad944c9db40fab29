package dev.plumbline.editor.window;

import dev.plumbline.editor.command.Command;
import dev.plumbline.editor.command.Commands;
import dev.plumbline.editor.model.Editor;
import dev.plumbline.editor.tool.Clicks;
import dev.plumbline.editor.tool.Pointer;
import dev.plumbline.editor.tool.Tools;
import dev.plumbline.inspectors.ui.Ui;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.Observable;
import javafx.geometry.Point2D;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.layout.Region;

/** Makes the menu bar and the viewport's menu from the commands. */
final class Menus {
    private static final List<String> ORDER =
            List.of("File", "Edit", "Add", "Arrange", "Prefab", "Tools", "View", "Simulate", "Debug", "Help");
    private static final int MOST_LISTED = 8;

    private final Commands commands;
    private final Editor editor;
    private final Tools tools;
    private final Map<String, Menu> inBar = new HashMap<>();
    private final ContextMenu popup = new ContextMenu();

    Menus(Commands commands, Editor editor, Tools tools) {
        this.commands = commands;
        this.editor = editor;
        this.tools = tools;
        // The aim is kept until the chosen item has used it.
        popup.setOnHidden(event -> Platform.runLater(() -> {
            if (!popup.isShowing()) {
                tools.pin(null);
            }
        }));
    }

    MenuBar bar() {
        MenuBar bar = new MenuBar();
        ORDER.forEach(name -> bar.getMenus().add(menu(name, inBar)));
        bar.setMinWidth(Region.USE_PREF_SIZE);
        for (List<Command> section : commands.sections()) {
            if (section instanceof Observable changing) {
                changing.addListener(changed -> refill(section));
            }
        }
        return bar;
    }

    private void refill(List<Command> section) {
        at(section.get(0).menu())
                .getItems()
                .setAll(section.stream()
                        .map(command -> item(command, new ArrayList<>()))
                        .toList());
    }

    /** The bar's menu at a path such as {@code File/Samples}. */
    Menu at(String path) {
        return Objects.requireNonNull(inBar.get(path), path);
    }

    private Menu menu(String name, Map<String, Menu> menus) {
        Menu top = new Menu(name);
        List<Runnable> refreshers = new ArrayList<>();
        menus.put(name, top);
        for (List<Command> section : commands.sections()) {
            for (int i = 0; i < section.size(); i++) {
                Command command = section.get(i);
                if (command.menu().equals(name) || command.menu().startsWith(name + "/")) {
                    Menu parent = menus.computeIfAbsent(command.menu(), path -> submenu(top, path));
                    if (i == 0 && !parent.getItems().isEmpty()) {
                        parent.getItems().add(new SeparatorMenuItem());
                    }
                    parent.getItems().add(item(command, refreshers));
                }
            }
        }
        top.addEventHandler(Menu.ON_SHOWING, event -> refreshers.forEach(Runnable::run));
        return top;
    }

    private static Menu submenu(Menu top, String path) {
        Menu menu = new Menu(path.substring(path.indexOf('/') + 1));
        List<MenuItem> items = top.getItems();
        if (!items.isEmpty() && !(items.get(items.size() - 1) instanceof Menu)) {
            items.add(new SeparatorMenuItem());
        }
        items.add(menu);
        return menu;
    }

    private MenuItem item(Command command, List<Runnable> refreshers) {
        BooleanSupplier checked = command.checked();
        MenuItem item = checked == null ? new MenuItem(command.title()) : new CheckMenuItem(command.title());
        item.setMnemonicParsing(false);
        command.keys().stream().findFirst().ifPresent(item::setAccelerator);
        item.setOnAction(event -> commands.run(command));
        refreshers.add(() -> {
            item.setText(command.label());
            item.setDisable(!command.enabled().getAsBoolean());
            if (checked != null && item instanceof CheckMenuItem check) {
                check.setSelected(checked.getAsBoolean());
            }
        });
        return item;
    }

    /** What can be done at a place: add there, select what is there, and the commonest edits. */
    void popUp(Region viewport, Pointer at) {
        List<MenuItem> items = new ArrayList<>(List.of(menu("Add", new HashMap<>())));
        Menu select = new Menu("Select");
        Clicks.under(editor, at).stream()
                .limit(MOST_LISTED)
                .forEach(id -> select.getItems().add(Ui.item(id, () -> editor.select(id))));
        select.setDisable(select.getItems().isEmpty());
        items.addAll(List.of(
                select, menu("Arrange", new HashMap<>()), menu("Prefab", new HashMap<>()), new SeparatorMenuItem()));
        List<Runnable> refreshers = new ArrayList<>();
        Stream.of("Rename…", "Duplicate", "Delete", "Frame the selection", "Hide", "Isolate")
                .forEach(title -> items.add(item(commands.titled(title), refreshers)));
        refreshers.forEach(Runnable::run);
        show(viewport, at, items);
    }

    void popUpAdd(Region viewport) {
        Menu add = menu("Add", new HashMap<>());
        List<MenuItem> items = List.copyOf(add.getItems());
        // An item that still belonged to that menu would not close this one.
        add.getItems().clear();
        show(viewport, tools.aim(), items);
    }

    private void show(Region viewport, Pointer at, List<MenuItem> items) {
        popup.hide();
        popup.getItems().setAll(items);
        tools.pin(at);
        Point2D place = viewport.localToScreen(at.at().x(), at.at().y());
        // Owned by the window, since a menu that is owned by a node stays open when that node is clicked.
        popup.show(viewport.getScene().getWindow(), place.getX(), place.getY());
    }
}
