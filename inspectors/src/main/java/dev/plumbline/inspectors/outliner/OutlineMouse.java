package dev.plumbline.inspectors.outliner;

import dev.plumbline.inspectors.Selection;
import dev.plumbline.inspectors.Workbench;
import dev.plumbline.inspectors.ui.Lists;
import dev.plumbline.inspectors.ui.RowList;
import dev.plumbline.scene.edit.ParentEdits;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.scene.Cursor;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.util.Duration;

/** Selecting rows with the mouse, and dragging them into a group or onto a parent. */
final class OutlineMouse {
    private static final double DRAG_START_PIXELS = 6;
    private static final Duration SCROLL_PERIOD = Duration.millis(60);

    private final Workbench workbench;
    private final Outline outline;
    private final RowList<Outline.Row> list;
    private final OutlineSelection selection;
    private final OutlineCommands commands;
    private final Timeline scroller = new Timeline(new KeyFrame(SCROLL_PERIOD, event -> scroll()));
    private int pressed = -1;
    private double pressedY;
    private double pointerY;
    private boolean dragging;
    private int target = -1;
    private int aimed = -1;

    OutlineMouse(
            Workbench workbench,
            Outline outline,
            RowList<Outline.Row> list,
            OutlineSelection selection,
            OutlineCommands commands) {
        this.workbench = workbench;
        this.outline = outline;
        this.list = list;
        this.selection = selection;
        this.commands = commands;
        scroller.setCycleCount(Animation.INDEFINITE);
        list.node().addEventFilter(MouseEvent.MOUSE_PRESSED, this::press);
        list.node().addEventFilter(MouseEvent.MOUSE_DRAGGED, this::drag);
        list.node().addEventFilter(MouseEvent.MOUSE_RELEASED, this::release);
        list.node().addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (dragging && event.getCode() == KeyCode.ESCAPE) {
                end();
                event.consume();
            }
        });
    }

    boolean isTarget(Outline.Row row) {
        return target >= 0
                && target < outline.rows().size()
                && outline.rows().get(target).equals(row);
    }

    private void press(MouseEvent event) {
        if (Lists.isOnControl(event)) {
            return;
        }
        event.consume();
        int index = Lists.rowAt(event);
        list.node().requestFocus();
        boolean plain = !event.isShiftDown() && !event.isShortcutDown();
        if (index < 0) {
            if (plain) {
                workbench.selection().set(Selection.NONE);
            }
        } else if (event.isShiftDown()) {
            selection.extendTo(index);
        } else if (event.isShortcutDown()) {
            selection.toggle(index);
        } else if (selection.has(index)) {
            // The others stay selected for a drag or a menu, until the button comes up.
            list.setCursor(index);
        } else {
            selection.only(index);
        }
        pressed = plain && event.getButton() == MouseButton.PRIMARY ? index : -1;
        pressedY = event.getY();
    }

    private void drag(MouseEvent event) {
        if (pressed < 0) {
            return;
        }
        event.consume();
        pointerY = event.getY();
        dragging |= selection.has(pressed) && Math.abs(pointerY - pressedY) >= DRAG_START_PIXELS;
        if (dragging) {
            scroller.play();
            aim(list.node().contains(event.getX(), pointerY) ? Lists.rowAt(event) : -1);
        }
    }

    /** A row that can carry all that is dragged takes it. Any other stands for its group. */
    private void aim(int index) {
        if (index == aimed) {
            return;
        }
        aimed = index;
        boolean carries = index >= 0
                && !outline.rows().get(index).isTop()
                && ParentEdits.allows(
                        workbench.scene(),
                        workbench.selected(),
                        outline.rows().get(index).name());
        target = index < 0 || carries ? index : outline.topOf(index);
        if (target >= 0) {
            Outline.Row row = outline.rows().get(target);
            target = row.heading() && !row.name().equals(Outline.UNGROUPED) ? -1 : target;
        }
        list.node().setCursor(target < 0 ? Cursor.CLOSED_HAND : Cursor.MOVE);
        list.refill();
    }

    private void scroll() {
        double beyond = Math.min(0, pointerY - Lists.ROW_HEIGHT / 2)
                + Math.max(0, pointerY + Lists.ROW_HEIGHT / 2 - list.node().getHeight());
        if (beyond != 0 && list.node().lookup(".virtual-flow") instanceof VirtualFlow<?> flow) {
            flow.scrollPixels(2 * beyond);
            aim(-1);
        }
    }

    private void release(MouseEvent event) {
        if (dragging && target >= 0) {
            Outline.Row row = outline.rows().get(target);
            if (row.isTop()) {
                commands.moveToGroup(row.heading() ? null : row.name());
            } else {
                commands.setParent(row.name());
            }
        } else if (!dragging && pressed >= 0) {
            selection.only(pressed);
        }
        end();
    }

    private void end() {
        scroller.stop();
        pressed = -1;
        aimed = -1;
        target = -1;
        dragging = false;
        list.node().setCursor(null);
        list.refill();
    }
}
