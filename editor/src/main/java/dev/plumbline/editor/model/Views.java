package dev.plumbline.editor.model;

import dev.plumbline.core.Vec3;
import dev.plumbline.editor.viewport.camera.Camera;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/**
 * The one, two or four views of the level, each with its own camera. Tools and commands know only the camera of the
 * active view, which is the one that the pointer was last in, so each of them works in every view.
 */
public final class Views {
    /** Where the second, third and fourth views look from at first: the top, the front and the side. */
    private static final List<Vec3> SIDES = List.of(Vec3.Y, Vec3.Z, Vec3.X);

    private final List<Camera> cameras = new ArrayList<>(List.of(Camera.HOME));
    private final IntegerProperty count = new SimpleIntegerProperty(1);
    private final List<IntConsumer> movers = new ArrayList<>();
    private final Runnable repaint;
    private int active;
    private double width = Camera.HOME.width();
    private double height = Camera.HOME.height();
    private @Nullable Camera drawnThrough;

    private final ObjectProperty<Camera> camera = new SimpleObjectProperty<>(Camera.HOME) {
        @Override
        public Camera get() {
            Camera own = super.get();
            return drawnThrough == null ? own : drawnThrough;
        }

        @Override
        protected void invalidated() {
            store(active, super.get());
        }
    };

    /** A view's place in the viewport, in pixels. */
    public record Cell(double x, double y, double width, double height) {}

    Views(Runnable repaint) {
        this.repaint = repaint;
    }

    /** The active view's camera. */
    ObjectProperty<Camera> camera() {
        return camera;
    }

    public Camera camera(int view) {
        return cameras.get(view);
    }

    public int active() {
        return active;
    }

    public int size() {
        return cameras.size();
    }

    public ObservableValue<Number> count() {
        return count;
    }

    /** Tells of each view whose camera moves or turns. */
    public void onMove(IntConsumer listener) {
        movers.add(listener);
    }

    private void store(int view, Camera next) {
        Camera last = cameras.set(view, next);
        if (!last.eye().equals(next.eye()) || !last.target().equals(next.target())) {
            movers.forEach(listener -> listener.accept(view));
        }
        repaint.run();
    }

    /** Gives a view a camera, at the view's own size. A view that has been closed takes none. */
    public void set(int view, Camera next) {
        if (view < size()) {
            Camera sized = next.resized(cell(view).width(), cell(view).height());
            if (view == active) {
                camera.set(sized);
            } else {
                store(view, sized);
            }
        }
    }

    public void changeAll(UnaryOperator<Camera> change) {
        IntStream.range(0, size()).forEach(view -> set(view, change.apply(camera(view))));
    }

    public void activate(int view) {
        if (view != active) {
            active = view;
            camera.set(camera(view));
        }
    }

    /** Activates a view that is in perspective, if there is one. */
    public void preferPerspective() {
        if (camera(active).flat()) {
            IntStream.range(0, size())
                    .filter(view -> !camera(view).flat())
                    .findFirst()
                    .ifPresent(this::activate);
        }
    }

    /** Shows this many views. A single view is the one that was active, and new ones look at what that looks at. */
    public void split(int wanted) {
        Camera from = camera(active);
        if (wanted == 1) {
            cameras.set(0, from);
        }
        activate(active < wanted ? active : 0);
        cameras.subList(Math.min(wanted, size()), size()).clear();
        while (size() < wanted) {
            if (size() == 1) {
                cameras.set(0, from.inPerspective());
            }
            cameras.add(from.from(SIDES.get(size() - 1)));
        }
        // A narrower view draws back, so as to show as much across as before.
        double narrowed = Math.max(1, from.width() / from.height() / (cell(0).width() / cell(0).height()));
        changeAll(each -> each.lookingAt(each.target(), each.distance() * narrowed));
        count.set(wanted);
    }

    /** Puts each view back to the way that it first looks. */
    void startAgain() {
        IntStream.range(0, size())
                .forEach(view -> set(view, view == 0 ? Camera.HOME : Camera.HOME.from(SIDES.get(view - 1))));
    }

    /** Says how large the whole viewport is. */
    public void resize(double newWidth, double newHeight) {
        width = newWidth;
        height = newHeight;
        changeAll(same -> same);
    }

    public Cell cell(int view) {
        double left = size() == 1 ? width : Math.floor(width / 2);
        double top = size() <= 2 ? height : Math.floor(height / 2);
        boolean second = view % 2 == 1;
        boolean lower = view >= 2;
        return new Cell(
                second ? left : 0,
                lower ? top : 0,
                Math.max(1, second ? width - left : left),
                Math.max(1, lower ? height - top : top));
    }

    /** The view at a place in the viewport. */
    public int at(double x, double y) {
        Cell first = cell(0);
        return (size() > 1 && x >= first.width() ? 1 : 0) + (size() > 2 && y >= first.height() ? 2 : 0);
    }

    /** Draws a view. Meanwhile its camera stands in for the active one, so that handles are sized for it. */
    public void draw(int view, Runnable drawing) {
        drawnThrough = view == active ? null : camera(view);
        try {
            drawing.run();
        } finally {
            drawnThrough = null;
        }
    }

    /** Whether the view being drawn is not the pointer's, so that what is placed in pixels does not belong in it. */
    public boolean isDrawingAnother() {
        return drawnThrough != null;
    }
}
