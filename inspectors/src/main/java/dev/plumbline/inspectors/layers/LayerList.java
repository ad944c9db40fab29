package dev.plumbline.inspectors.layers;

import dev.plumbline.debug.Run;
import dev.plumbline.inspectors.Palette;
import dev.plumbline.inspectors.ViewState;
import dev.plumbline.inspectors.Workbench;
import dev.plumbline.inspectors.ui.Deleting;
import dev.plumbline.inspectors.ui.Lists;
import dev.plumbline.inspectors.ui.Menus;
import dev.plumbline.inspectors.ui.NameCell;
import dev.plumbline.inspectors.ui.Present;
import dev.plumbline.inspectors.ui.Renaming;
import dev.plumbline.inspectors.ui.RowList;
import dev.plumbline.inspectors.ui.Ui;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Items;
import dev.plumbline.scene.Layer;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneCharacter;
import dev.plumbline.scene.edit.Ids;
import dev.plumbline.scene.edit.LayerEdits;
import dev.plumbline.scene.text.Words;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.control.Button;
import javafx.scene.control.ColorPicker;
import javafx.scene.control.Label;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** The layers, each with its colour, the number of things on it, and an eye. */
final class LayerList {
    private static final int VISIBLE_ROWS = 5;

    private final Workbench workbench;
    private final RowList<Layer> list = new RowList<>("layer-list", this::newRow, "boxed");
    private final ColorPicker colour =
            Ui.named(Ui.whole(Ui.tip(new ColorPicker(), "The chosen layer’s colour")), "layer-colour");
    private final Label count = Ui.growing(Ui.label("", "muted"));
    private final Map<String, Integer> members = new HashMap<>();
    private final NameCell.Session renaming;
    private final VBox box;
    private Scene counted = Scene.empty();

    LayerList(Workbench workbench) {
        this.workbench = workbench;
        renaming = new NameCell.Session(list, (from, to) -> Renaming.layer(workbench, from, to));
        list.onCursor(this::showColour);
        list.onOpen(layer -> rename());
        list.onKey(KeyCode.F2, this::rename);
        list.onDelete(this::delete);
        colour.setAccessibleText("Layer colour");
        colour.setOnAction(event -> recolour());
        Menus.onRequest(
                list.node(),
                () -> List.of(
                        Ui.item("Rename", this::rename),
                        Ui.item("Select what is on it", () -> workbench.select(LayerEdits.members(scene(), chosen()))),
                        Ui.item("Put the selection on it", this::assign),
                        Ui.check(
                                "Hidden",
                                workbench.view().hiddenLayers().get().contains(chosen()),
                                () -> toggleEye(chosen())),
                        new SeparatorMenuItem(),
                        Ui.item("Delete", this::delete)));
        HBox tools = Ui.line(
                count,
                colour,
                Ui.tool("assign-layer", "layers-plus", "Put the selection on the chosen layer", this::assign),
                Ui.tool("add-layer", "plus", "Add a layer", this::add),
                Ui.tool("delete-layer", "minus", "Delete the chosen layer", this::delete));
        box = Ui.fields(tools, list.node(), renaming.problem());
        Ui.whileShown(box, this::refresh, workbench.document(), workbench.view().hiddenLayers());
        Ui.whileShown(
                box,
                () -> {
                    boolean editable = workbench.playback().can(Run.Ability.EDIT);
                    tools.getChildren().stream().skip(1).forEach(tool -> Ui.show(tool, editable));
                    if (!editable) {
                        refresh();
                    }
                },
                workbench.playback().frame());
    }

    Region node() {
        return box;
    }

    private RowList.Row<Layer> newRow() {
        Region swatch = Ui.styled(new Region(), "swatch");
        NameCell name = new NameCell(renaming);
        Label things = Ui.whole(Ui.label("", "count"));
        StringProperty shown = new SimpleStringProperty("");
        Button eye = Ui.styled(
                Lists.rowButton("eye-outline", "Hide or show what is on this layer", () -> toggleEye(shown.get())),
                "eye");
        swatch.setOnMouseClicked(event -> colour.show());
        HBox line = Ui.line(swatch, name.node(), things, eye);
        return new RowList.Row<>(line, layer -> {
            boolean hidden = workbench.view().hiddenLayers().get().contains(layer.name());
            shown.set(layer.name());
            name.show(layer.name(), true);
            things.setText(String.valueOf(members.getOrDefault(layer.name(), 0)));
            Ui.tint(line, Palette.layer(scene(), layer.name()));
            Ui.setIcon(eye, hidden ? "eye-off" : "eye-outline");
            Ui.mark(line, "dimmed", hidden);
        });
    }

    private void refresh() {
        Scene scene = scene();
        recount(counted.bodies(), scene.bodies(), Body::layer);
        recount(counted.characters(), scene.characters(), SceneCharacter::layer);
        counted = scene;
        int cursor = list.cursor();
        list.show(scene.layers());
        list.fitRows(VISIBLE_ROWS);
        list.setCursor(Math.max(0, Math.min(cursor, scene.layers().size() - 1)));
        count.setText(Words.count(scene.layers().size(), "layer"));
        showColour();
    }

    /** Looks only at what changed, so that dragging one body costs the same in any scene. */
    private <T extends Item> void recount(Items<T> before, Items<T> now, Function<T, String> layer) {
        Items.Changes<T> changes = now.changesSince(before);
        Stream.concat(changes.removed().stream(), changes.changed().stream())
                .forEach(item -> members.merge(layer.apply(before.require(item.id())), -1, Integer::sum));
        Stream.concat(changes.added().stream(), changes.changed().stream())
                .forEach(item -> members.merge(layer.apply(item), 1, Integer::sum));
    }

    private void showColour() {
        renaming.problem().setText("");
        colour.setValue(Palette.layer(scene(), chosen()));
    }

    private void recolour() {
        String hex = Ui.hex(colour.getValue());
        if (!hex.equals(Ui.hex(Palette.layer(scene(), chosen())))) {
            workbench.edit("Change the colour of layer " + chosen(), LayerEdits.recolor(scene(), chosen(), hex));
        }
    }

    private void add() {
        Ui.attempt(renaming.problem(), () -> {
            String name = Ids.fresh("layer", scene().layerNames()::contains);
            workbench.edit("Add layer " + name, LayerEdits.add(scene(), name));
            list.setCursor(scene().layers().size() - 1);
            showColour();
            rename();
        });
    }

    private void rename() {
        if (!workbench.playback().can(Run.Ability.EDIT)) {
            return;
        }
        box.getScene().getRoot().layout();
        list.reveal(list.cursor());
        renaming.begin(chosen());
    }

    private void delete() {
        Ui.attempt(
                renaming.problem(),
                () -> Deleting.confirm(workbench, "Delete layer " + chosen(), LayerEdits.delete(scene(), chosen())));
    }

    private void assign() {
        Ui.attempt(
                renaming.problem(),
                () -> workbench.edit(
                        "Put on layer " + chosen(), LayerEdits.assign(scene(), workbench.selected(), chosen())));
    }

    private void toggleEye(String layer) {
        ViewState.toggle(workbench.view().hiddenLayers(), List.of(layer));
    }

    private String chosen() {
        Layer layer = list.current();
        return layer == null ? Layer.DEFAULT_NAME : layer.name();
    }

    private Scene scene() {
        return Present.inFields(workbench);
    }
}
