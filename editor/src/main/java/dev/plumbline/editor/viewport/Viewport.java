package dev.plumbline.editor.viewport;

import dev.plumbline.editor.model.ViewportModel;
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
import dev.plumbline.editor.viewport.render3d.LitView;
import dev.plumbline.editor.viewport.sketch.Grid;
import dev.plumbline.editor.viewport.sketch.Ink;
import dev.plumbline.editor.viewport.sketch.Note;
import dev.plumbline.editor.viewport.sketch.Sketch;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneCharacter;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.animation.AnimationTimer;
import javafx.beans.property.BooleanProperty;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.canvas.Canvas;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** The view of the level: the grid behind, lit solids, and lines and labels in front. It paints once a pulse at most. */
public final class Viewport {
    private final ViewportModel model;
    private final Tools tools;
    private final Pane pane = new Pane();
    private final Canvas back = new Canvas();
    private final Canvas front = new Canvas();
    private final @Nullable LitView lit;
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
    private List<?> gridDrawnFor = List.of();
    private boolean dirty = true;

    /** @param solid whether to draw in 3D, and not as a wireframe */
    public Viewport(ViewportModel model, Tools tools, Driver driver, BooleanProperty middleOrbits, boolean solid) {
        this.model = model;
        this.tools = tools;
        trails = new Trails(model);
        ground = new GroundPaint(model);
        disagreement = new DisagreementDrawing(model);
        lit = solid ? new LitView(model.picture()) : null;
        input = new Input(pane, model, tools, driver, new Navigation(model, driver, middleOrbits));
        Stream.of(back, lit == null ? null : lit.node(), front)
                .filter(Objects::nonNull)
                .forEach(layer -> {
                    layer.setManaged(false);
                    layer.setMouseTransparent(true);
                    pane.getChildren().add(layer);
                });
        pane.setId("viewport");
        pane.setAccessibleText("Viewport");
        pane.setFocusTraversable(true);
        pane.setMinSize(0, 0);
        pane.layoutBoundsProperty()
                .addListener((property, before, now) ->
                        model.camera().set(model.camera().get().resized(now.getWidth(), now.getHeight())));
        model.onRepaint(() -> {
            dirty = true;
            timer.start();
        });
        timer.start();
    }

    public Region node() {
        return pane;
    }

    /** Calls this on a click of the right button. */
    public void onMenu(Consumer<Pointer> open) {
        input.onMenu(open);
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
        Camera camera = model.camera().get();
        SceneCharacter walker = model.terrainWalker();
        boolean current = model.picture().catchUp();
        ground.update();
        disagreement.update();
        if (lit != null) {
            lit.shade(model.shows(Note.SHADOWS) ? model.picker() : null, model.cutaway());
            lit.colourTerrainFor(walker);
            lit.paint(model.decals().values(), model.cutaway());
        }
        dirty = (lit != null && !lit.show(camera, model.cutaway())) || !current;
        List<?> gridWanted = List.of(camera, model.shows(Note.GRID));
        if (!gridWanted.equals(gridDrawnFor)) {
            gridDrawnFor = gridWanted;
            Sketch behind = new Sketch(camera, new CanvasPen(back, camera));
            if (model.shows(Note.GRID)) {
                Grid.draw(behind, Ink.MUTED);
            }
        }
        CanvasPen pen = new CanvasPen(front, camera);
        Sketch sketch = new Sketch(camera, pen);
        Overlay overlay = new Overlay(model, sketch);
        if (lit == null) {
            overlay.drawWireframe();
        }
        trails.draw(sketch);
        overlay.draw(tools);
        Scene scene = model.workbench().scene();
        Corners.drawAxes(sketch);
        Corners.drawColours(
                sketch,
                Stream.of(
                                disagreement.legend(),
                                walker == null ? List.<Paints.Key>of() : Paints.legendOfGround(walker),
                                model.picture().moment().paints().legend(),
                                ground.legend())
                        .flatMap(List::stream)
                        .toList());
        Pointer pointer = tools.pointer();
        if (pointer != null && !tools.busy() && !disagreement.explain(sketch, camera.ray(pointer.at()))) {
            ground.explain(sketch, camera.ray(pointer.at()));
        }
        Corners.drawLegend(
                sketch,
                (!scene.queries().isEmpty() && model.shows(Note.QUERIES))
                        || tools.probe().query() != null,
                !scene.characters().isEmpty()
                        && model.shows(Note.CHARACTER_CASTS)
                        && model.playback().tick() > 0);
        pen.finish(covers.stream()
                .filter(Node::isVisible)
                .map(cover -> pane.sceneToLocal(cover.localToScene(cover.getLayoutBounds())))
                .map(box -> new Rectangle2D(box.getMinX(), box.getMinY(), box.getWidth(), box.getHeight()))
                .toList());
        afterPaint.forEach(Runnable::run);
    }
}
