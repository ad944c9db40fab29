package dev.plumbline.inspectors.form;

import dev.plumbline.inspectors.ui.TextEntry;
import dev.plumbline.inspectors.ui.Ui;
import dev.plumbline.scene.field.Unit;
import dev.plumbline.scene.text.Words;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;

/** A number with its unit. A click types in it, a sideways drag or the up and down keys change it by steps. */
final class NumberField {
    private static final double DRAG_START_PIXELS = 4;
    private static final double PIXELS_A_STEP = 3;
    /** What fits a third of a row. */
    private static final int NARROW_CHARACTERS = 6;

    private final HBox box = Ui.styled(new HBox(), "number-field");
    private final TextEntry entry;
    private final TextField text;
    private final Unit unit;
    private final Sink<Double> sink;
    private final boolean narrow;
    private List<Double> values = List.of(0.0);

    private Gesture gesture = Gesture.NONE;
    private double lastX;
    private double draggedSteps;
    private double acceptedOffset;

    private enum Gesture {
        NONE,
        PRESSED,
        DRAGGING,
        CANCELLED
    }

    /** With an axis, the field is one of several in a row, and leaves the unit to them. */
    NumberField(String axis, Unit unit, Sink<Double> sink) {
        this.unit = unit;
        this.sink = sink;
        narrow = !axis.isEmpty();
        entry = new TextEntry(
                typed -> sink.commit(old -> Arithmetic.read(typed, unit).apply(old)), sink::cancel);
        text = entry.field();
        text.setPrefColumnCount(1);
        text.setMinWidth(0);
        HBox.setHgrow(text, Priority.ALWAYS);
        box.getChildren().add(text);
        if (narrow) {
            box.getStyleClass().addAll("axis", "axis-" + axis.toLowerCase(Locale.ROOT));
            box.getChildren().add(0, Ui.whole(Ui.label(axis, "axis-name")));
            text.setAccessibleText(axis);
        } else {
            box.getChildren().add(Ui.whole(Ui.label(unit.symbol(), "unit")));
        }
        Tooltip tip = Ui.tooltip("Type a number or a sum, or drag sideways. Shift takes finer steps.");
        text.setTooltip(tip);
        text.focusedProperty().addListener((property, was, focused) -> {
            // While typing, it would cover the reason for a refusal.
            text.setTooltip(focused ? null : tip);
            if (!entry.isEdited()) {
                show(values);
            }
        });
        text.addEventFilter(KeyEvent.KEY_PRESSED, this::key);
        box.addEventFilter(MouseEvent.MOUSE_PRESSED, this::press);
        box.addEventFilter(MouseEvent.MOUSE_DRAGGED, this::drag);
        box.addEventFilter(MouseEvent.MOUSE_RELEASED, this::release);
    }

    Input<Double> input() {
        return new Input<>(box, this::show);
    }

    private void show(List<Double> shown) {
        values = shown;
        boolean mixed = Input.mixed(shown);
        // A trace may leave a velocity unknown.
        boolean unknown = !mixed && shown.get(0).isNaN();
        entry.show(
                mixed || unknown ? "" : format(shown.get(0)),
                mixed ? Input.MIXED : unknown ? narrow ? "?" : "unknown" : "");
    }

    private String format(double value) {
        int room = text.isFocused() && gesture != Gesture.DRAGGING ? 24 : narrow ? NARROW_CHARACTERS : 12;
        int decimals = 6;
        while (decimals > 0 && Words.number(value, decimals).length() > room) {
            decimals--;
        }
        return Words.number(value, decimals);
    }

    private void key(KeyEvent event) {
        if (event.getCode() == KeyCode.ESCAPE && gesture == Gesture.DRAGGING) {
            gesture = Gesture.CANCELLED;
            sink.cancel();
            event.consume();
        } else if (event.getCode() == KeyCode.UP || event.getCode() == KeyCode.DOWN) {
            if (entry.commit()) {
                sink.commit(plus(step(event.isShiftDown()) * (event.getCode() == KeyCode.UP ? 1 : -1)));
            }
            event.consume();
        }
    }

    private void press(MouseEvent event) {
        // Once the text has the caret, a drag over it selects text, as anywhere else.
        boolean inText = text.isFocused() && text.getBoundsInParent().contains(event.getX(), event.getY());
        if (event.getButton() == MouseButton.PRIMARY && !inText) {
            gesture = Gesture.PRESSED;
            lastX = event.getScreenX();
            draggedSteps = 0;
            acceptedOffset = 0;
            text.requestFocus();
            event.consume();
        }
    }

    private void drag(MouseEvent event) {
        if (gesture == Gesture.NONE) {
            return;
        }
        event.consume();
        double moved = event.getScreenX() - lastX;
        if (gesture == Gesture.PRESSED && Math.abs(moved) >= DRAG_START_PIXELS) {
            gesture = Gesture.DRAGGING;
        }
        if (gesture == Gesture.DRAGGING) {
            lastX = event.getScreenX();
            double step = step(event.isShiftDown());
            draggedSteps += moved / PIXELS_A_STEP * step / unit.step();
            double offset = Math.rint(draggedSteps * unit.step() / step) * step;
            if (offset != acceptedOffset && sink.send(Sink.Stage.PREVIEW, "", plus(offset))) {
                acceptedOffset = offset;
            }
        }
    }

    private void release(MouseEvent event) {
        Gesture ended = gesture;
        gesture = Gesture.NONE;
        if (ended == Gesture.PRESSED) {
            text.selectAll();
        } else if (ended != Gesture.NONE) {
            if (ended == Gesture.DRAGGING) {
                sink.commit(plus(acceptedOffset));
            }
            // Without the caret, the next drag changes the number again, and Ctrl+Z reaches the editor.
            box.requestFocus();
        }
        if (ended != Gesture.NONE) {
            event.consume();
        }
    }

    private double step(boolean fine) {
        return fine && unit != Unit.COUNT ? unit.step() / 10 : unit.step();
    }

    /** Adds in decimal, so that 0.1 and a step of 0.05 are saved as 0.15. */
    private static UnaryOperator<Double> plus(double offset) {
        BigDecimal exact = new BigDecimal(Words.number(offset, 6));
        return old -> BigDecimal.valueOf(old).add(exact).doubleValue();
    }
}
