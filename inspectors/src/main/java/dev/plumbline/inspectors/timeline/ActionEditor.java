package dev.plumbline.inspectors.timeline;

import dev.plumbline.inspectors.Workbench;
import dev.plumbline.inspectors.form.Input;
import dev.plumbline.inspectors.properties.ActionForms;
import dev.plumbline.inspectors.ui.RowList;
import dev.plumbline.inspectors.ui.Ui;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.action.ActionKind;
import dev.plumbline.scene.action.ActionKinds;
import dev.plumbline.scene.text.Words;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.Popup;
import javafx.stage.PopupWindow;

/** The list of all actions and the fields of the chosen one, in a pop-up over the timeline. */
final class ActionEditor {
    /** In pixels. */
    private static final double WIDTH = 602;

    private static final double HEIGHT = 300;
    private static final double LIST_WIDTH = 250;

    private final ActionEditing editing;
    private final Popup popup = new Popup();
    private final RowList<Integer> list = new RowList<>("action-list", this::newRow);
    private final Label problem = Ui.problem();
    private final Input<Action> fields;
    private final Button duplicate;
    private final Button delete;

    ActionEditor(Workbench workbench, ActionEditing editing) {
        this.editing = editing;
        fields = ActionForms.action(workbench::scene).when(action -> true).create(editing::send);
        MenuButton add = Ui.named(
                Ui.whole(Ui.tip(new MenuButton("Add"), "Add an action at the cursor, for the selection")),
                "add-action");
        for (ActionKind<?> kind : ActionKinds.ALL) {
            if (kind.isOnlyRecorded()) {
                continue;
            }
            add.getItems()
                    .add(Ui.item(Words.capital(kind.title()), () -> Ui.attempt(problem, () -> editing.add(kind))));
        }
        duplicate = Ui.tool(
                "duplicate-action",
                "content-copy",
                "Copy the action to the cursor",
                () -> Ui.attempt(problem, editing::duplicate));
        delete = Ui.tool("delete-action", "delete-outline", "Delete the action", editing::delete);
        list.node()
                .setPlaceholder(Ui.note(
                        "An action moves, adds, removes or steers something at a tick. The scene has none yet."));
        list.node().setMinWidth(LIST_WIDTH);
        list.onCursor(() -> editing.chosen().set(Objects.requireNonNullElse(list.current(), -1)));
        list.onOpen(index -> workbench.playback().seek(editing.all().get(index).tick()));
        list.onDelete(editing::delete);

        HBox sides = new HBox(
                list.node(), Ui.styled(Ui.growing(Ui.scrolling(Ui.styled(new VBox(fields.node()), "page"))), "aside"));
        sides.setMinHeight(0);
        VBox root = Ui.styled(Ui.panel("action-editor"), "drop-down");
        root.getChildren()
                .addAll(
                        Ui.bar(
                                Ui.label("Actions", "heading"),
                                add,
                                duplicate,
                                delete,
                                Ui.gap(),
                                Ui.tool("close-actions", "close", "Close (Esc)", popup::hide)),
                        problem,
                        Ui.tall(sides));
        root.setPrefSize(WIDTH, HEIGHT);
        Ui.holdKeys(root);
        popup.getContent().add(root);
        // Esc in a field takes back what was typed, and only otherwise closes this.
        popup.setHideOnEscape(false);
        root.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE && !(event.getTarget() instanceof TextInputControl)) {
                popup.hide();
                event.consume();
            }
        });
        popup.setAutoHide(true);
        popup.setConsumeAutoHidingEvents(false);
        popup.setOnHiding(event -> list.node().requestFocus());
        Ui.whileShown(root, this::refresh, workbench.document(), editing.chosen());
    }

    /** Opens it above the timeline, as near to {@code x} there as fits. */
    void open(Region timeline, double x) {
        if (editing.index() < 0 && !editing.all().isEmpty()) {
            editing.chosen().set(0);
        }
        Point2D corner = timeline.localToScreen(
                Math.max(4, Math.min(x - WIDTH / 2, timeline.getWidth() - WIDTH - 4)), -HEIGHT - 4);
        popup.setAnchorLocation(PopupWindow.AnchorLocation.CONTENT_TOP_LEFT);
        popup.show(timeline.getScene().getWindow(), corner.getX(), corner.getY());
        refresh();
        list.node().requestFocus();
    }

    private RowList.Row<Integer> newRow() {
        Label ticks = Ui.whole(Ui.label("", "index"));
        Label what = Ui.growing(Ui.label("", "name"));
        return new RowList.Row<>(Ui.line(ticks, what), index -> {
            if (index < editing.all().size()) {
                ticks.setText(ActionEditing.ticks(editing.all().get(index)));
                what.setText(ActionEditing.describe(editing.all().get(index)));
            }
        });
    }

    private void refresh() {
        if (!popup.isShowing()) {
            return;
        }
        List<Action> actions = editing.all();
        int index = editing.index();
        list.show(IntStream.range(0, actions.size())
                .boxed()
                .sorted(Comparator.comparingInt(i -> actions.get(i).tick()))
                .toList());
        list.setCursor(list.items().indexOf(index));
        problem.setText("");
        duplicate.setDisable(index < 0);
        delete.setDisable(index < 0);
        Ui.show(fields.node(), index >= 0);
        if (index >= 0) {
            list.reveal(list.cursor());
            fields.show().accept(List.of(actions.get(index)));
        }
    }
}
