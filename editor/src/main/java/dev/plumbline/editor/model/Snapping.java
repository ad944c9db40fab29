package dev.plumbline.editor.model;

import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Rounding;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;

/** What drags snap to. */
public final class Snapping {
    private final BooleanProperty toGrid = new SimpleBooleanProperty(true);
    private final BooleanProperty toVertex = new SimpleBooleanProperty();
    private final BooleanProperty toSurface = new SimpleBooleanProperty();
    private final ObjectProperty<Double> step = new SimpleObjectProperty<>(0.25);
    private final ObjectProperty<Double> angle = new SimpleObjectProperty<>(15.0);

    /** Whether lengths and angles go in steps. */
    public BooleanProperty toGrid() {
        return toGrid;
    }

    public BooleanProperty toVertex() {
        return toVertex;
    }

    public BooleanProperty toSurface() {
        return toSurface;
    }

    /** In metres. */
    public ObjectProperty<Double> step() {
        return step;
    }

    /** In degrees. */
    public ObjectProperty<Double> angle() {
        return angle;
    }

    /** A length on the grid, or to the millimetre when snapping is off. */
    public double length(double metres, boolean inverted) {
        return rounded(metres, toGrid.get() != inverted ? step.get() : 0.001);
    }

    public double turn(double degrees, boolean inverted) {
        return rounded(degrees, toGrid.get() != inverted ? angle.get() : 0.1);
    }

    /** Slides a point to the grid along a surface, without leaving it. */
    public Vec3 onSurface(Vec3 point, Vec3 normal, boolean inverted) {
        Vec3 snapped = point.map(value -> length(value, inverted));
        int axis = normal.longestAxis();
        double lift = point.minus(snapped).dot(normal) / normal.get(axis);
        return snapped.with(axis, snapped.get(axis) + lift);
    }

    private static double rounded(double value, double unit) {
        return Rounding.tidy(Math.rint(value / unit) * unit);
    }
}
