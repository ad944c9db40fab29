package dev.plumbline.editor.viewport;

import dev.plumbline.editor.model.ViewportModel;
import dev.plumbline.editor.model.Views;
import dev.plumbline.editor.viewport.camera.Camera;
import dev.plumbline.editor.viewport.content.HeightBands;
import dev.plumbline.editor.viewport.content.Paints;
import dev.plumbline.editor.viewport.render3d.LitView;
import dev.plumbline.editor.viewport.sketch.Grid;
import dev.plumbline.editor.viewport.sketch.Ink;
import dev.plumbline.editor.viewport.sketch.Note;
import dev.plumbline.editor.viewport.sketch.Sketch;
import dev.plumbline.inspectors.ui.Ui;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.scene.canvas.Canvas;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** The layers of one view: the grid behind, lit solids, and a canvas in front. It takes no input. */
final class ViewPane {
    private final ViewportModel model;
    private final Pane pane = Ui.styled(new Pane(), "view");
    private final Canvas back = new Canvas();
    private final Canvas front = new Canvas();
    private final @Nullable LitView lit;
    private HeightBands bands = HeightBands.NONE;
    private List<?> gridDrawnFor = List.of();

    ViewPane(ViewportModel model, boolean solid) {
        this.model = model;
        lit = solid ? new LitView(model.picture()) : null;
        Stream.of(back, lit == null ? null : lit.node(), front)
                .filter(Objects::nonNull)
                .forEach(layer -> {
                    layer.setManaged(false);
                    pane.getChildren().add(layer);
                });
        pane.setManaged(false);
        pane.setMouseTransparent(true);
    }

    Region node() {
        return pane;
    }

    void place(Views.Cell cell) {
        pane.resizeRelocate(cell.x(), cell.y(), cell.width(), cell.height());
    }

    /** Draws the grid and the solids. It returns false while there is more to build. */
    boolean showLevel(Camera camera) {
        boolean light = model.light().get();
        boolean built = true;
        if (lit != null) {
            bands = model.shows(Note.HEIGHTS) ? HeightBands.seenBy(camera, model.picker()) : HeightBands.NONE;
            lit.light(light, bands, camera);
            lit.shade(model.shows(Note.SHADOWS) && !camera.flat() ? model.picker() : null, model.cutaway());
            lit.colourTerrainFor(model.terrainWalker());
            lit.paint(model.decals().values(), model.cutaway());
            built = lit.show(camera, model.cutaway());
        }
        List<?> gridWanted = List.of(camera, model.shows(Note.GRID), light);
        if (!gridWanted.equals(gridDrawnFor)) {
            gridDrawnFor = gridWanted;
            Sketch behind = new Sketch(camera, new CanvasPen(back, camera, light));
            if (model.shows(Note.GRID)) {
                Grid.draw(behind, light ? Ink.mixed(Ink.MUTED, Ink.DARK, 0.3) : Ink.MUTED);
            }
        }
        return built;
    }

    List<Paints.Key> legend() {
        return bands.legend(model.light().get());
    }

    /** Clears the canvas in front. */
    CanvasPen pen(Camera camera) {
        return new CanvasPen(front, camera, model.light().get());
    }

    void close() {
        if (lit != null) {
            lit.close();
        }
    }
}
