package dev.plumbline.editor.tool;

import dev.plumbline.core.Bounds;
import dev.plumbline.core.Vec3;
import dev.plumbline.editor.model.ViewportModel;
import dev.plumbline.editor.viewport.camera.Camera;
import dev.plumbline.editor.viewport.camera.Ray;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.SceneCharacter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Borrows the editing camera to follow a character, on an arm that shortens to stay out of walls. */
final class ChaseCamera {
    /** How far behind the character the camera starts, in metres. */
    private static final double DISTANCE = 8;

    /** In metres. It is wider than the camera's near plane, so that plane cuts no wall. */
    private static final double CLEARANCE = 0.15;

    /** The share of the way back out that it goes with each picture. */
    private static final double EASING = 0.15;

    private final ViewportModel viewport;
    private @Nullable Camera borrowed;
    private int view;
    private boolean chasing;
    private double wanted = DISTANCE;
    private double length = DISTANCE;

    ChaseCamera(ViewportModel viewport) {
        this.viewport = viewport;
        viewport.workbench().view().openings().addListener((property, before, now) -> borrowed = null);
        // Once the user has moved on from where a chase ended, that is the editing camera.
        viewport.views().onMove(moved -> borrowed = chasing || moved != view ? borrowed : null);
    }

    void start() {
        viewport.views().preferPerspective();
        Camera camera = viewport.camera().get();
        if (borrowed == null || view != viewport.views().active()) {
            borrowed = camera;
            view = viewport.views().active();
        }
        chasing = true;
        wanted = DISTANCE;
        length = DISTANCE;
        viewport.camera().set(camera.inPerspective().lookingAt(camera.target(), DISTANCE));
    }

    /** Leaves the camera where it is, to look at what has happened there. */
    void halt() {
        chasing = false;
    }

    /** Puts the camera back where it was before the chase, and says whether there was one. */
    boolean giveBack() {
        Camera editing = borrowed;
        borrowed = null;
        chasing = false;
        if (editing != null) {
            viewport.views().set(view, editing);
        }
        return editing != null;
    }

    /** Draws back to show a fall from its brink down, since a character in the void says nothing of where it fell. */
    void showFall(Vec3 brink, Vec3 end) {
        Bounds fall = Bounds.around(List.of(brink, end)).expanded(new Vec3(2, 2, 2));
        viewport.views().set(view, viewport.views().camera(view).framing(fall));
    }

    void follow(SceneCharacter character, Frame.CharacterState state) {
        Camera camera = viewport.views().camera(view);
        Vec3 chest = state.position().plus(character.up().normalized().times(state.height() * 0.6));
        // Height is followed loosely, so that stairs do not shake the view. The target stays inside the character.
        double slack = state.height() * 0.25;
        double lag = Math.max(-slack, Math.min(slack, (camera.target().y() - chest.y()) * 0.75));
        Vec3 target = chest.with(1, chest.y() + lag);
        // Whatever else has changed the distance is the user's zoom.
        wanted *= camera.distance() / length;
        double room = viewport.picker().room(new Ray(target, camera.forward().negated()), wanted, CLEARANCE);
        Camera held = camera.lookingAt(target, Math.min(room, camera.distance() + (room - camera.distance()) * EASING));
        length = held.distance();
        viewport.views().set(view, held);
    }
}
