package dev.plumbline.editor.viewport.render3d;

import dev.plumbline.core.Bounds;
import dev.plumbline.editor.art.ArtSet;
import dev.plumbline.editor.geometry.Cutaway;
import dev.plumbline.editor.viewport.camera.Camera;
import dev.plumbline.editor.viewport.content.ArtView;
import dev.plumbline.editor.viewport.content.Colouring;
import dev.plumbline.editor.viewport.content.Extents;
import dev.plumbline.editor.viewport.content.Moment;
import dev.plumbline.editor.viewport.content.Picture;
import dev.plumbline.editor.viewport.content.Showing;
import dev.plumbline.inspectors.Selection;
import dev.plumbline.inspectors.ViewState;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Scene;
import java.util.Map;
import javafx.scene.Group;
import javafx.scene.SnapshotParameters;
import javafx.scene.image.Image;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;

/** Small pictures of small scenes, lit as in the viewport. */
public final class Thumbnails {
    private Thumbnails() {}

    /**
     * A square picture, on a clear background, of a scene's art, or of its colliders if it has none. It is taken on the UI
     * thread. Null if the scene shows nothing, or the computer offers no 3D.
     *
     * @param art from {@link ArtSet#of}, which is slow and belongs on another thread
     */
    public static @Nullable Image of(Scene scene, ArtSet art, int pixels) {
        Picture picture = new Picture(new ViewState());
        ArtView view = new ArtView(Showing.ART, scene.bodies().stream().anyMatch(Body::reference), art, Map.of());
        picture.update(new Moment(scene, null, scene, Selection.NONE, Colouring.LAYER_AND_TYPE, view));
        Bounds bounds = Extents.ofAll(picture);
        if (bounds == null || !LitView.isSupported()) {
            return null;
        }
        Camera camera = Camera.HOME.resized(pixels, pixels);
        // The sphere around the bounds just fills the view.
        double distance = bounds.size().length() / 2 / Math.sin(Math.toRadians(Camera.FIELD_OF_VIEW / 2));
        LitView lit = new LitView(picture);
        boolean built = false;
        while (!built) {
            built = lit.show(camera.lookingAt(bounds.centre(), distance), Cutaway.NOTHING);
        }
        SnapshotParameters clear = new SnapshotParameters();
        clear.setFill(Color.TRANSPARENT);
        // Lights work only in a scene.
        Group root = new Group(lit.node());
        return new javafx.scene.Scene(root).getRoot().snapshot(clear, null);
    }
}
