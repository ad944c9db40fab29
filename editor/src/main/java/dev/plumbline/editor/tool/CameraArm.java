package dev.plumbline.editor.tool;

import dev.plumbline.core.Vec3;
import dev.plumbline.editor.model.ViewportModel;
import dev.plumbline.editor.viewport.camera.Camera;
import dev.plumbline.editor.viewport.camera.Ray;
import dev.plumbline.editor.viewport.content.Spot;
import org.jspecify.annotations.Nullable;

/** Keeps a following camera in front of scenery that would hide what it follows, and lets it out again afterwards. */
final class CameraArm {
    /** In metres. */
    private static final double SHORTEST = 1.5;

    private static final double CLEARANCE = 0.3;
    /** The share of the way back out that it goes with each picture. */
    private static final double EASING = 0.15;

    private final ViewportModel viewport;
    private double wanted;
    private double length;

    CameraArm(ViewportModel viewport) {
        this.viewport = viewport;
        wanted = viewport.camera().get().distance();
        length = wanted;
    }

    Camera holding(Camera camera, Vec3 target) {
        // Whatever else has changed the distance is the user's zoom.
        wanted *= camera.distance() / length;
        Camera free = camera.lookingAt(target, wanted);
        // The back of a mesh is not drawn, so only a look from the eye tells whether anything is in the way.
        Spot front = scenery(new Ray(free.eye(), free.forward()));
        Spot back = front != null && free.depth(front.point()) < wanted
                ? scenery(new Ray(target, free.forward().times(-1)))
                : null;
        double room = back == null
                ? wanted
                : Math.min(wanted, Math.max(SHORTEST, back.point().distanceTo(target) - CLEARANCE));
        Camera held = camera.lookingAt(target, Math.min(room, camera.distance() + (room - camera.distance()) * EASING));
        length = held.distance();
        return held;
    }

    private @Nullable Spot scenery(Ray ray) {
        return viewport.picker()
                .surface(ray, placed -> !placed.moves() && !placed.look().seeThrough());
    }
}
