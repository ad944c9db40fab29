package dev.plumbline.editor.viewport.render3d;

import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.editor.viewport.camera.Camera;
import javafx.geometry.Bounds;
import javafx.scene.shape.MeshView;

/** What a view can show. JavaFX prepares and draws every visible 3D node, even one that is out of view. */
record Frustum(Camera camera) {
    private static final Vec3 UNSCALED = new Vec3(1, 1, 1);

    /** In pixels. A line is drawn a little beyond its ends. */
    private static final double MARGIN = 2;

    /** False only if no part of a ball can reach a pixel. */
    boolean maySee(Vec3 centre, double radius) {
        double margin = MARGIN * camera.metresPerPixel(centre);
        if (camera.flat()) {
            // The long lens that stands in for a flat view sees a little more of what is further off.
            double depth = Math.abs(camera.depth(centre) - camera.distance()) + radius;
            margin += depth * Math.toRadians(LitView.FLAT_FIELD) * Math.max(1, camera.width() / camera.height());
        }
        return camera.maySee(centre, radius + margin);
    }

    /** Hides a mesh at a pose if it is out of view, and shows it if not. */
    void cull(MeshView view, Pose pose) {
        cull(view, pose, UNSCALED);
    }

    void cull(MeshView view, Pose pose, Vec3 scale) {
        Bounds box = view.getBoundsInLocal();
        Vec3 centre = new Vec3(box.getCenterX(), box.getCenterY(), box.getCenterZ());
        Vec3 size = new Vec3(box.getWidth(), box.getHeight(), box.getDepth());
        view.setVisible(!box.isEmpty()
                && maySee(pose.apply(centre.scaled(scale)), size.scaled(scale).length() / 2));
    }
}
