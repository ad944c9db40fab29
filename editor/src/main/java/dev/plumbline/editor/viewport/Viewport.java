package dev.plumbline.editor.viewport;

import dev.plumbline.editor.model.ViewportModel;
import dev.plumbline.editor.model.Views;
import dev.plumbline.editor.tool.Driver;
import dev.plumbline.editor.tool.Pointer;
import dev.plumbline.editor.tool.Tools;
import dev.plumbline.editor.viewport.camera.Camera;
import dev.plumbline.editor.viewport.content.Paints;
import dev.plumbline.editor.viewport.overlay.Corners;
import dev.plumbline.editor.viewport.overlay.DisagreementDrawing;
import dev.plumbline.editor.viewport.overlay.GroundPaint;
import dev.plumbline.editor.viewport.overlay.Overlay;
import dev.plumbline.editor.viewport.overlay.Trails;
import dev.plumbline.editor.viewport.sketch.Note;
import dev.plumbline.editor.viewport.sketch.Sketch;
import dev.plumbline.inspectors.ui.Ui;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneCharacter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.animation.AnimationTimer;
import javafx.beans.property.BooleanProperty;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;

/**
 * The one, two or four views of the level. It paints once a pulse at most. An empty pane lies over the active view and has the
 * keyboard, so that a pixel of that pane is a pixel of the active camera.
 */
public final class Viewport {
    private final ViewportModel model;
    private final Views views;
    private final Tools tools;
    private final boolean solid;
    private final Pane area = new Pane();
    private final Pane pane = new Pane();
    private final List<ViewPane> panes = new ArrayList<>();
    private final Input input;
    private final Trails trails;
    private final GroundPaint ground;
    private final DisagreementDrawing disagreement;
    private final List<Runnable> afterPaint = new ArrayList<>();
    private final List<Region> covers = new ArrayList<>();
    private final AnimationTimer timer = new AnimationTimer() {
        @Override
        public void handle(long now) {
            boolean flying = input.pulse(now);
            paint();
            if (!dirty && !flying) {
                stop();
            }
        }
    };
    private boolean dirty = true;

    /** @param solid whether to draw in 3D, and not as a wireframe */
    public Viewport(ViewportModel model, Tools tools, Driver driver, BooleanProperty middleOrbits, boolean solid) {
        this.model = model;
        this.tools = tools;
        this.solid = solid;
        views = model.views();
        trails = new Trails(model);
        ground = new GroundPaint(model);
        disagreement = new DisagreementDrawing(model);
        input = new Input(area, pane, model, tools, driver, new Navigation(model, driver, middleOrbits));
        area.getChildren().add(pane);
        area.setMinSize(0, 0);
        pane.setId("viewport");
        pane.setAccessibleText("Viewport");
        pane.setFocusTraversable(true);
        pane.setManaged(false);
        area.layoutBoundsProperty()
                .addListener((property, before, now) -> views.resize(now.getWidth(), now.getHeight()));
        views.count().addListener((property, before, now) -> {
            tools.cancel();
            tools.leave(false);
            model.repaint();
        });
        model.onRepaint(() -> {
            dirty = true;
            coverActiveView();
            timer.start();
        });
        timer.start();
    }

    private void coverActiveView() {
        Views.Cell cell = views.cell(views.active());
        pane.resizeRelocate(cell.x(), cell.y(), cell.width(), cell.height());
        Ui.mark(pane, "one-of-several", views.size() > 1);
    }

    /** All the views. */
    public Region area() {
        return area;
    }

    /** The pane over the active view. */
    public Region node() {
        return pane;
    }

    /** Calls this on a click of the right button. */
    public void onMenu(Consumer<Pointer> open) {
        input.onMenu(open);
    }

    /** Starts to drive, if a key that a panel did not use is one that steers. Says whether it was. */
    public boolean takeSteering(KeyEvent event) {
        return input.takeSteering(event);
    }

    /** Keeps labels out from under a control that floats over the view. Add those that are higher up first. */
    public void keepClearOf(Region cover) {
        covers.add(cover);
    }

    public void afterPaint(Runnable watcher) {
        afterPaint.add(watcher);
    }

    /** Whether what is drawn is up to date. */
    public boolean isPainted() {
        return !dirty;
    }

    /** Draws what has changed. */
    private void paint() {
        if (!dirty) {
            return;
        }
        boolean current = model.picture().catchUp();
        ground.update();
        disagreement.update();
        while (panes.size() > views.size()) {
            ViewPane closed = panes.remove(panes.size() - 1);
            closed.close();
            area.getChildren().remove(closed.node());
        }
        while (panes.size() < views.size()) {
            ViewPane opened = new ViewPane(model, solid);
            area.getChildren().add(0, opened.node());
            panes.add(opened);
        }
        boolean built = true;
        for (int i = 0; i < panes.size(); i++) {
            int view = i;
            panes.get(view).place(views.cell(view));
            built &= panes.get(view).showLevel(views.camera(view));
            views.draw(view, () -> drawOver(view));
        }
        dirty = !built || !current;
        afterPaint.forEach(Runnable::run);
    }

    private void drawOver(int view) {
        Camera camera = views.camera(view);
        ViewPane shown = panes.get(view);
        CanvasPen pen = shown.pen(camera);
        Sketch sketch = new Sketch(camera, pen);
        Pointer pointer = tools.busy() || view != views.active() ? null : tools.pointer();
        Overlay overlay = new Overlay(model, sketch, pointer);
        if (!solid) {
            overlay.drawWireframe();
        }
        trails.draw(sketch);
        overlay.draw(tools);
        Corners.drawAxes(sketch);
        Corners.drawColours(
                sketch,
                Stream.concat(shown.legend().stream(), view == 0 ? colours() : Stream.empty())
                        .toList());
        if (pointer != null && !disagreement.explain(sketch, camera.ray(pointer.at()))) {
            ground.explain(sketch, camera.ray(pointer.at()));
        }
        if (view == 0) {
            drawLegend(sketch);
        }
        if (views.size() > 1) {
            Corners.drawFrame(sketch);
        }
        pen.finish(Stream.concat(
                        covers.stream()
                                .filter(Node::isVisible)
                                .map(cover -> shown.node().sceneToLocal(cover.localToScene(cover.getLayoutBounds())))
                                .map(box ->
                                        new Rectangle2D(box.getMinX(), box.getMinY(), box.getWidth(), box.getHeight())),
                        Stream.of(Corners.axesBox(camera)))
                .toList());
    }

    private Stream<Paints.Key> colours() {
        SceneCharacter walker = model.terrainWalker();
        return Stream.of(
                        disagreement.legend(),
                        walker == null ? List.<Paints.Key>of() : Paints.legendOfGround(walker),
                        model.picture().moment().paints().legend(),
                        ground.legend())
                .flatMap(List::stream);
    }

    private void drawLegend(Sketch sketch) {
        Scene scene = model.workbench().scene();
        Corners.drawLegend(
                sketch,
                (!scene.queries().isEmpty() && model.shows(Note.QUERIES))
                        || tools.probe().query() != null,
                !scene.characters().isEmpty()
                        && model.shows(Note.CHARACTER_CASTS)
                        && model.playback().tick() > 0);
    }
}
