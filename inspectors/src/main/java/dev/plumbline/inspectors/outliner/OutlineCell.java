package dev.plumbline.inspectors.outliner;

import dev.plumbline.inspectors.Palette;
import dev.plumbline.inspectors.ViewState;
import dev.plumbline.inspectors.Workbench;
import dev.plumbline.inspectors.ui.Kinds;
import dev.plumbline.inspectors.ui.Lists;
import dev.plumbline.inspectors.ui.NameCell;
import dev.plumbline.inspectors.ui.Ui;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.ColliderGroup;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Instance;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneCharacter;
import dev.plumbline.scene.edit.OverrideEdits;
import dev.plumbline.scene.prefab.PartNames;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.javafx.FontIcon;

/** One row of the outliner: its fold, icon, name, state, eye and lock. */
final class OutlineCell {
    /** In pixels. */
    private static final double INDENT = 10;

    private static final int MOST_INDENTS = 6;

    private final Workbench workbench;
    private final Outline outline;
    private final FontIcon icon = Ui.icon(Ui.BLANK_ICON, "kind");
    private final Label state = Ui.whole(Ui.label("", "count"));
    private final Region indent = Ui.whole(new Region());
    private final Label overridden = Ui.whole(Ui.label("", "overridden"));
    private final NameCell name;
    private final Button fold;
    private final Button eye;
    private final Button lock;
    private final HBox box;
    private Outline.Row row = new Outline.Row("", true, 0, 0);

    OutlineCell(Workbench workbench, Outline outline, NameCell.Session renaming, Consumer<Outline.Row> toggleFold) {
        this.workbench = workbench;
        this.outline = outline;
        ViewState view = workbench.view();
        name = new NameCell(renaming);
        overridden.setGraphic(Ui.icon("pencil"));
        Ui.tip(overridden, "It differs from its prefab. Properties lists how.");
        fold = Ui.styled(
                Lists.rowButton("chevron-down", "Fold or unfold (Left, Right)", () -> toggleFold.accept(row)), "fold");
        eye = Ui.styled(
                Lists.rowButton(
                        "eye-outline", "Hide or show", () -> ViewState.toggle(view.hidden(), List.of(row.name()))),
                "eye",
                "switch");
        lock = Ui.styled(
                Lists.rowButton(
                        "lock-open-variant-outline",
                        "Lock against picking and moving in the viewport",
                        () -> ViewState.toggle(view.locked(), List.of(row.name()))),
                "lock",
                "switch");
        box = Ui.styled(Ui.line(indent, fold, icon, name.node(), overridden, state, lock, eye), "outline-row");
        for (Button button : List.of(eye, lock)) {
            button.managedProperty().bind(button.visibleProperty());
        }
        box.hoverProperty().addListener((property, was, over) -> showSwitches());
    }

    HBox node() {
        return box;
    }

    void show(Outline.Row shown, boolean dropTarget) {
        row = shown;
        Scene scene = workbench.scene();
        Item item = row.heading() ? null : outline.find(row.name());
        String layer =
                item instanceof Body body ? body.layer() : item instanceof SceneCharacter one ? one.layer() : null;
        String group = item == null ? null : PartNames.groupOf(item);
        Frame frame = workbench.playback().frame().getValue();
        boolean unloaded = item instanceof ColliderGroup
                && frame != null
                && !frame.loadedGroups().contains(row.name());

        Ui.show(indent, row.depth() > 1);
        indent.setPrefWidth(INDENT * Math.min(row.depth() - 1, MOST_INDENTS));
        fold.setVisible(row.folds());
        Ui.setIcon(fold, outline.isOpen(row) ? "chevron-down" : "chevron-right");
        Ui.setIcon(icon, item == null ? Ui.BLANK_ICON : Kinds.icon(item));
        icon.setManaged(item != null);
        Ui.tint(box, layer == null ? null : Palette.layer(scene, layer));
        boolean part = item != null && scene.instanceOf(item.id()) != null;
        boolean differs = item != null && OverrideEdits.has(scene, item.id());
        name.show(row.name().substring(part ? outline.prefixOf(row.name()).length() : 0), !row.heading() && !part);
        Ui.show(overridden, differs);
        Ui.show(state, row.folds() && !(item instanceof Instance));
        state.setText(unloaded ? "unloaded" : String.valueOf(row.members()));
        box.setAccessibleText(
                item == null ? row.name() : row.name() + ", " + Kinds.describe(item) + (differs ? ", overridden" : ""));
        Ui.mark(box, "title", row.heading());
        Ui.mark(box, "member", !row.isTop());
        Ui.mark(box, "drop", dropTarget);
        Ui.mark(box, "picked", item != null && workbench.selection().get().contains(row.name()));
        Ui.mark(box, "dimmed", item != null && !workbench.view().isVisible(row.name(), group, layer));
        showSwitches();
    }

    /** A switch that is off shows only under the pointer, which leaves the room to the name. */
    private void showSwitches() {
        boolean hidden = workbench.view().hidden().get().contains(row.name());
        boolean locked = workbench.view().locked().get().contains(row.name());
        Ui.setIcon(eye, hidden ? "eye-off" : "eye-outline");
        Ui.setIcon(lock, locked ? "lock" : "lock-open-variant-outline");
        eye.setVisible(!row.heading() && (hidden || box.isHover()));
        lock.setVisible(!row.heading() && (locked || box.isHover()));
    }
}
