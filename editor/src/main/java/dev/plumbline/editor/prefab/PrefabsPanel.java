package dev.plumbline.editor.prefab;

import dev.plumbline.editor.command.Commands;
import dev.plumbline.editor.exchange.KitCommands;
import dev.plumbline.editor.model.Editor;
import dev.plumbline.editor.tool.Pointer;
import dev.plumbline.editor.tool.Tools;
import dev.plumbline.editor.viewport.camera.Pixel;
import dev.plumbline.editor.viewport.render3d.ThumbnailQueue;
import dev.plumbline.inspectors.ui.Menus;
import dev.plumbline.inspectors.ui.Modals;
import dev.plumbline.inspectors.ui.Panel;
import dev.plumbline.inspectors.ui.TextSearch;
import dev.plumbline.inspectors.ui.Ui;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.text.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputDialog;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The scene's prefabs as pictures. A click takes one in hand to place it, and a drag drops one in the viewport. */
public final class PrefabsPanel extends Panel {
    /** More tiles than this are slow to lay out, and a search finds the others. */
    private static final int MOST_SHOWN = 300;

    private final Editor editor;
    private final Tools tools;
    private final Region viewport;
    private final PrefabCommands prefabs;
    private final ThumbnailQueue pictures = new ThumbnailQueue(2 * PrefabTile.PIXELS);
    private final Map<String, PrefabTile> tiles = new HashMap<>();
    private final TextField search = Ui.named(Ui.search("Search"), "prefab-search");
    private final FlowPane flow = Ui.styled(new FlowPane(), "tiles");
    private final Label status = Ui.status("prefab-status");
    private final Label empty = Ui.note("");
    private List<?> picturedFrom = List.of();
    private boolean dragging;

    public PrefabsPanel(Editor editor, Tools tools, Commands commands, Region viewport) {
        super(editor, "prefabs");
        this.editor = editor;
        this.tools = tools;
        this.viewport = viewport;
        prefabs = new PrefabCommands(editor);
        search.getStyleClass().add(Ui.FIRST_FOCUS);
        Ui.tip(search, "Words of a prefab's name. Enter takes the first match in hand.");
        search.setOnAction(event -> matches().stream().findFirst().ifPresent(this::take));
        root.getChildren()
                .addAll(
                        Ui.bar(
                                search,
                                status,
                                Ui.barButton(
                                        "make-prefab",
                                        "Make a prefab",
                                        "Turn what is selected into a prefab",
                                        () -> attempt(prefabs::make)),
                                Ui.barButton(
                                        "import-kit",
                                        KitCommands.IMPORT,
                                        "Make a prefab of each model in a folder",
                                        () -> commands.run(commands.titled(KitCommands.IMPORT)))),
                        Ui.tall(Ui.scrolling(flow)));
        editor.viewport().art().onChange(files -> {
            tiles.values().forEach(PrefabTile::forgetPicture);
            picturedFrom = List.of();
            if (Ui.isShown(root)) {
                refresh();
            }
        });
        Ui.whileShown(
                root,
                this::refresh,
                editor.document(),
                search.textProperty(),
                tools.stamp().prefab());
    }

    private List<String> matches() {
        return editor.scene().prefabs().keySet().stream()
                .filter(name -> TextSearch.matchesAll(name, search.getText()))
                .sorted(String.CASE_INSENSITIVE_ORDER)
                .toList();
    }

    private void refresh() {
        if (editor.session().previewing()) {
            return;
        }
        Scene scene = editor.session().committed();
        Map<String, Integer> counts = new HashMap<>();
        scene.instances().forEach(instance -> counts.merge(instance.prefab(), 1, Integer::sum));
        tiles.keySet().retainAll(scene.prefabs().keySet());
        List<String> found =
                matches().stream().filter(scene.prefabs()::containsKey).toList();
        List<?> from = List.of(scene.prefabs(), scene.shapes(), found);
        boolean changed = !from.equals(picturedFrom);
        picturedFrom = from;
        List<Node> shown = new ArrayList<>();
        for (String name : found.subList(0, Math.min(found.size(), MOST_SHOWN))) {
            PrefabTile tile = tiles.computeIfAbsent(name, this::newTile);
            tile.show(
                    counts.getOrDefault(name, 0),
                    name.equals(tools.stamp().prefab().getValue()));
            if (changed) {
                tile.picture(scene, pictures);
            }
            shown.add(tile.node());
        }
        empty.setText(
                scene.prefabs().isEmpty()
                        ? "No prefabs yet. Make one from the selection, or import a folder of models as a kit."
                        : "Nothing matches.");
        List<Node> children = shown.isEmpty() ? List.of(empty) : shown;
        if (!flow.getChildren().equals(children)) {
            flow.getChildren().setAll(children);
        }
        status.setText(
                found.size() > MOST_SHOWN
                        ? "The first " + MOST_SHOWN + " of " + found.size() + ". Search for the others."
                        : scene.prefabs().isEmpty()
                                ? ""
                                : Words.count(scene.prefabs().size(), "prefab") + ", "
                                        + Words.count(scene.instances().size(), "instance"));
    }

    private PrefabTile newTile(String name) {
        PrefabTile tile = new PrefabTile(name);
        VBox node = tile.node();
        node.setOnMouseDragged(event -> drag(name, event));
        node.setOnMouseReleased(event -> release(name, event));
        node.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ENTER || event.getCode() == KeyCode.SPACE) {
                take(name);
                event.consume();
            }
        });
        Menus.onRequest(node, () -> menu(name));
        return tile;
    }

    private void take(@Nullable String name) {
        tools.stamp().take(name);
        viewport.requestFocus();
    }

    private @Nullable Pointer inViewport(MouseEvent event) {
        Point2D at = viewport.screenToLocal(event.getScreenX(), event.getScreenY());
        if (at == null || !viewport.contains(at)) {
            return null;
        }
        Pixel pixel = new Pixel(at.getX(), at.getY());
        return new Pointer(pixel, editor.viewport().camera().get().ray(pixel), false, event.isShortcutDown(), false);
    }

    private void drag(String name, MouseEvent event) {
        Pointer pointer = event.isPrimaryButtonDown() ? inViewport(event) : null;
        if (pointer == null) {
            tools.leave(false);
            return;
        }
        if (!dragging) {
            dragging = true;
            tools.stamp().take(name);
        }
        tools.move(pointer);
    }

    private void release(String name, MouseEvent event) {
        if (event.getButton() != MouseButton.PRIMARY) {
            return;
        }
        Pointer pointer = dragging ? inViewport(event) : null;
        if (pointer != null && tools.stamp().isInHand()) {
            tools.stamp().place(pointer);
        }
        take(dragging || name.equals(tools.stamp().prefab().getValue()) ? null : name);
        dragging = false;
    }

    private List<MenuItem> menu(String name) {
        MenuItem replace =
                Ui.item("Replace the selected instances with it", () -> attempt(() -> prefabs.replaceWith(name)));
        replace.setDisable(prefabs.instances().isEmpty());
        return List.of(
                Ui.item(
                        "Edit the prefab",
                        () -> attempt(() -> {
                            take(null);
                            prefabs.open(name);
                        })),
                Ui.item("Select its instances", () -> prefabs.selectAll(Set.of(name))),
                replace,
                new SeparatorMenuItem(),
                Ui.item("Rename…", () -> rename(name)),
                Ui.item("Delete", () -> attempt(() -> prefabs.delete(name))));
    }

    private void rename(String name) {
        TextInputDialog dialog = new TextInputDialog(name);
        Modals.setUp(dialog, root.getScene().getWindow(), "Rename the prefab " + name);
        dialog.setOnHidden(event -> {
            String typed = dialog.getResult();
            if (typed != null) {
                attempt(() -> prefabs.rename(name, typed.strip()));
            }
        });
        dialog.show();
    }

    private void attempt(Runnable action) {
        editor.notices().attempt(action);
    }
}
