package dev.plumbline.inspectors.ui;

import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.input.ScrollEvent;

/** Which ticks the timeline shows, and where. Unless it is zoomed, it shows the whole run with room to go on. */
public final class TimeScale {
    /** In pixels: the tracks' names, and the room after the last tick. */
    public static final double GUTTER = 64;

    private static final double END_MARGIN = 14;
    private static final double NOTCH_PIXELS = 40;
    private static final double FEWEST_TICKS = 10;
    private static final double SHORTEST_RUN_SECONDS = 10;

    /** How much one key press, or one notch of a wheel, zooms. */
    public static final double ZOOM_STEP = 1.3;

    private final IntegerProperty changes = new SimpleIntegerProperty();
    private int origin;
    private double width = 1;
    private double whole = FEWEST_TICKS;
    private double start;
    private double length = FEWEST_TICKS;
    private boolean zoomed;

    /** Counts the changes of what is in view, for the timeline and the charts under it to follow together. */
    public ObservableValue<Number> changes() {
        return changes;
    }

    public void setWidth(double pixels) {
        width = Math.max(1, pixels - GUTTER - END_MARGIN);
    }

    /** The whole grows by doubling, so that the ruler stands still while the scene plays. */
    public void fit(int first, int lastUsed, double tickRate) {
        origin = first;
        whole = Math.max(FEWEST_TICKS, Math.ceil(SHORTEST_RUN_SECONDS * tickRate));
        while (origin + whole <= lastUsed) {
            whole *= 2;
        }
        place(start, zoomed ? length : whole);
    }

    /** For a run that will not grow. */
    public void fitExactly(int first, int last) {
        origin = first;
        whole = Math.max(FEWEST_TICKS, last - first);
        place(start, zoomed ? length : whole);
    }

    public double x(double tick) {
        return GUTTER + (tick - start) / length * width;
    }

    /** The nearest tick that is in view. */
    public int tickAt(double x) {
        return (int) Math.round(start + Math.max(0, Math.min(1, (x - GUTTER) / width)) * length);
    }

    public int first() {
        return (int) Math.ceil(start);
    }

    public int last() {
        return (int) Math.floor(start + length);
    }

    /** A factor over 1 shows fewer ticks. What is at {@code x} stays there. */
    public void zoom(double factor, double x) {
        double share = Math.max(0, Math.min(1, (x - GUTTER) / width));
        double next = Math.max(FEWEST_TICKS, Math.min(whole, length / factor));
        place(start + share * (length - next), next);
    }

    /** The wheel zooms about the pointer, and a sideways scroll pans. */
    public void scroll(ScrollEvent event) {
        zoom(Math.pow(ZOOM_STEP, event.getDeltaY() / NOTCH_PIXELS), event.getX());
        pan(-event.getDeltaX());
    }

    public void showAll() {
        place(origin, whole);
    }

    public void pan(double pixels) {
        place(start + pixels / width * length, length);
    }

    /** Turns the page if the tick is out of view. */
    public void reveal(int tick) {
        if (tick < start || tick > start + length) {
            place(tick - length * (tick < start ? 0.9 : 0.1), length);
        }
    }

    /** The least round number of ticks that are at least this far apart. */
    public long step(double pixels) {
        for (long power = 1; ; power *= 10) {
            for (long digit : new long[] {1, 2, 5}) {
                if (digit * power / length * width >= pixels) {
                    return digit * power;
                }
            }
        }
    }

    private void place(double from, double ticks) {
        double oldStart = start;
        double oldLength = length;
        length = Math.min(ticks, whole);
        start = Math.max(origin, Math.min(from, origin + whole - length));
        zoomed = length < whole;
        if (start != oldStart || length != oldLength) {
            changes.set(changes.get() + 1);
        }
    }
}
