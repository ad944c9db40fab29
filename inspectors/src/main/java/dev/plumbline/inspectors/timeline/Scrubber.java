package dev.plumbline.inspectors.timeline;

import dev.plumbline.debug.Run;
import dev.plumbline.inspectors.DebugState;
import dev.plumbline.inspectors.Playback;
import dev.plumbline.inspectors.TimelineMark;
import dev.plumbline.inspectors.form.Sink;
import dev.plumbline.inspectors.ui.TimeScale;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.edit.Refusal;
import java.util.function.DoubleConsumer;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Cursor;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;

/** What the mouse and the keys do on the tracks: scrub, zoom, pan, and move actions in time. */
final class Scrubber {
    private static final double DRAG_START_PIXELS = 3;

    private static final int LONG_STEP = 10;

    private enum Gesture {
        NONE,
        SCRUB,
        PAN,
        LOOP,
        PRESS_ACTION,
        DRAG_ACTION
    }

    private final Playback playback;
    private final TimeScale scale;
    private final Tracks tracks;
    private final ActionEditing editing;
    private final DoubleConsumer openEditor;
    private final StringProperty hint = new SimpleStringProperty("");
    private Gesture gesture = Gesture.NONE;
    private double pressedX;
    private boolean stretching;

    Scrubber(Playback playback, TimeScale scale, Tracks tracks, ActionEditing editing, DoubleConsumer openEditor) {
        this.playback = playback;
        this.scale = scale;
        this.tracks = tracks;
        this.editing = editing;
        this.openEditor = openEditor;
        Region node = tracks.sheet().node();
        node.setOnMousePressed(this::press);
        node.setOnMouseDragged(this::drag);
        node.setOnMouseReleased(this::release);
        node.setOnMouseMoved(this::hover);
        node.setOnMouseExited(event -> hint.set(""));
        node.setOnKeyPressed(this::key);
        node.setOnScroll(event -> {
            scale.scroll(event);
            tracks.sheet().repaint();
        });
    }

    /** A few words about what is under the pointer. */
    ObservableValue<String> hint() {
        return hint;
    }

    /** The scale must not change under a drag. */
    boolean isDragging() {
        return gesture != Gesture.NONE;
    }

    private void press(MouseEvent event) {
        tracks.sheet().node().requestFocus();
        pressedX = event.getX();
        if (event.getButton() != MouseButton.PRIMARY) {
            gesture = Gesture.PAN;
            return;
        }
        if (event.isShiftDown() && event.getY() < Tracks.RULER) {
            gesture = Gesture.LOOP;
            playback.debug().loop().set(null);
            return;
        }
        int index = Tracks.isOnActions(event.getY()) ? tracks.actionAt(pressedX) : -1;
        boolean editable = playback.can(Run.Ability.EDIT);
        editing.chosen().set(editable ? index : -1);
        if (index >= 0 && !editable) {
            gesture = Gesture.SCRUB;
            playback.pauseAt(editing.all().get(index).tick());
        } else if (index >= 0) {
            Action action = editing.all().get(index);
            boolean onEnd = pressedX > scale.x(action.until()) - 4 && pressedX > scale.x(action.tick()) + 5;
            stretching = !(action.effect() instanceof Action.Add) && (onEnd || event.isShiftDown());
            gesture = Gesture.PRESS_ACTION;
        } else {
            TimelineMark mark = tracks.markAt(pressedX, event.getY());
            gesture = Gesture.SCRUB;
            playback.pauseAt(mark == null ? scale.tickAt(pressedX) : mark.tick());
        }
    }

    private void drag(MouseEvent event) {
        if (gesture == Gesture.PRESS_ACTION && Math.abs(event.getX() - pressedX) >= DRAG_START_PIXELS) {
            gesture = Gesture.DRAG_ACTION;
        }
        if (gesture == Gesture.SCRUB) {
            playback.pauseAt(scale.tickAt(event.getX()));
        } else if (gesture == Gesture.LOOP) {
            playback.debug().loop().set(DebugState.Range.between(scale.tickAt(pressedX), scale.tickAt(event.getX())));
        } else if (gesture == Gesture.PAN) {
            scale.pan(pressedX - event.getX());
            pressedX = event.getX();
            tracks.sheet().repaint();
        } else if (gesture == Gesture.DRAG_ACTION) {
            shift(Sink.Stage.PREVIEW, scale.tickAt(event.getX()) - scale.tickAt(pressedX));
        }
    }

    private void release(MouseEvent event) {
        Gesture ended = gesture;
        gesture = Gesture.NONE;
        if (ended == Gesture.DRAG_ACTION) {
            shift(Sink.Stage.COMMIT, scale.tickAt(event.getX()) - scale.tickAt(pressedX));
        } else if (ended == Gesture.PRESS_ACTION) {
            openEditor.accept(event.getX());
        }
    }

    private void shift(Sink.Stage stage, int ticks) {
        try {
            editing.send(stage, "Change the time", action -> {
                int by = Math.max(ticks, stretching ? action.tick() - action.until() : 1 - action.tick());
                return action.withTicks(action.tick() + (stretching ? 0 : by), action.until() + by);
            });
            describe(editing.index());
        } catch (Refusal refusal) {
            editing.send(Sink.Stage.CANCEL, "", action -> action);
            hint.set(refusal.reason());
        }
    }

    private void hover(MouseEvent event) {
        int index = Tracks.isOnActions(event.getY()) ? tracks.actionAt(event.getX()) : -1;
        TimelineMark mark = tracks.markAt(event.getX(), event.getY());
        tracks.sheet().node().setCursor(index >= 0 || mark != null ? Cursor.HAND : null);
        hint.set(mark == null ? "" : "Tick " + mark.tick() + ": " + mark.text());
        describe(index);
    }

    private void describe(int index) {
        if (index >= 0) {
            Action action = editing.all().get(index);
            hint.set("Tick " + ActionEditing.ticks(action) + ": " + ActionEditing.describe(action));
        }
    }

    private void key(KeyEvent event) {
        int tick = playback.tick();
        KeyCode code = event.getCode();
        if (event.isShortcutDown() || event.isAltDown()) {
            return;
        } else if (code == KeyCode.ESCAPE && gesture == Gesture.DRAG_ACTION) {
            gesture = Gesture.NONE;
            editing.send(Sink.Stage.CANCEL, "", action -> action);
            event.consume();
            return;
        }
        switch (code) {
            case LEFT, RIGHT ->
                playback.pauseAt(tick + (code == KeyCode.LEFT ? -1 : 1) * (event.isShiftDown() ? LONG_STEP : 1));
            case PAGE_UP, PAGE_DOWN ->
                TimelineMark.nearest(playback.marks().getValue(), tick, code == KeyCode.PAGE_UP ? -1 : 1, mark -> true)
                        .ifPresent(playback::pauseAt);
            case HOME -> playback.pauseAt(0);
            case END -> playback.pauseAt(playback.lastTick().getValue());
            case PLUS, EQUALS, ADD -> scale.zoom(TimeScale.ZOOM_STEP, scale.x(tick));
            case MINUS, SUBTRACT -> scale.zoom(1 / TimeScale.ZOOM_STEP, scale.x(tick));
            case DIGIT0 -> scale.showAll();
            case ENTER -> openEditor.accept(scale.x(tick));
            case DELETE, BACK_SPACE -> editing.delete();
            default -> {
                return;
            }
        }
        tracks.sheet().repaint();
        event.consume();
    }
}
