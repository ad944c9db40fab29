package dev.plumbline.editor.viewport;

import dev.plumbline.core.Vec3;
import dev.plumbline.editor.model.ViewportModel;
import dev.plumbline.editor.tool.Driver;
import dev.plumbline.editor.viewport.camera.Camera;
import dev.plumbline.editor.viewport.camera.Pixel;
import dev.plumbline.editor.viewport.camera.Ray;
import dev.plumbline.editor.viewport.content.Spot;
import dev.plumbline.inspectors.ui.Keyboard;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import javafx.beans.property.BooleanProperty;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/** Moves the camera with the mouse, and flies it with the keys while the right button is down. */
public final class Navigation {
    /** What is done in the viewport without a command, for the shortcut sheet: the input, and what it does. */
    public static final List<Map.Entry<String, String>> GESTURES = List.of(
            Map.entry("Alt + left drag", "Orbit"),
            Map.entry("Middle drag", "Pan, or orbit if so chosen in the View menu"),
            Map.entry("Shift + middle drag", "Pan"),
            Map.entry("Wheel", "Zoom towards the pointer"),
            Map.entry("Right drag", "Look around"),
            Map.entry("Right button + W A S D Q E", "Fly, and with Shift fly faster"),
            Map.entry("Right click", "Add here, or choose among the things under the pointer"),
            Map.entry("Shift + click", "Add to the selection, or take out of it"),
            Map.entry("Click again", "Select the next thing behind"),
            Map.entry(Keyboard.SHORTCUT + " while dragging", "Invert grid snapping"),
            Map.entry("V while dragging", "Snap to corners"),
            Map.entry("Figures while dragging", "Type the size, distance or angle, then Enter"),
            Map.entry("Esc while dragging", "Cancel"),
            Map.entry("W A S D or arrows while playing", "Drive a character"),
            Map.entry("Space, C and Esc while driving", "Jump, crouch, and stop with the editing camera back"));

    private static final double ZOOM_PER_PIXEL = 0.0045;
    /** Flying crosses this share of the distance to the target in a second, within these speeds. */
    private static final double FLY_SHARE = 0.6;

    private static final double SLOWEST = 2;
    private static final double HURRY = 3;

    private final ViewportModel viewport;
    private final Driver driver;
    private final BooleanProperty middleOrbits;
    private @Nullable Drag drag;
    private Pixel last = new Pixel(0, 0);
    private Vec3 held = Vec3.ZERO;

    private enum Drag {
        ORBIT,
        PAN,
        LOOK
    }

    Navigation(ViewportModel viewport, Driver driver, BooleanProperty middleOrbits) {
        this.viewport = viewport;
        this.driver = driver;
        this.middleOrbits = middleOrbits;
    }

    /** Says whether the press begins a move of the camera. */
    boolean press(MouseEvent event, Pixel at) {
        Camera camera = viewport.camera().get();
        boolean driving = driver.isDriving();
        drag = switch (event.getButton()) {
            case PRIMARY -> event.isAltDown() || driving ? Drag.ORBIT : null;
            case MIDDLE -> middleOrbits.get() && !event.isShiftDown() ? Drag.ORBIT : Drag.PAN;
            case SECONDARY -> driving ? Drag.ORBIT : camera.flat() ? Drag.PAN : Drag.LOOK;
            default -> null;
        };
        last = at;
        held = under(last);
        return drag != null;
    }

    /** The surface at a pixel, or else the point there that is as far as the target. */
    private Vec3 under(Pixel pixel) {
        Camera camera = viewport.camera().get();
        Ray ray = camera.ray(pixel);
        Spot spot = camera.flat() ? null : viewport.picker().surface(ray, Set.of());
        return spot != null
                ? spot.point()
                : Objects.requireNonNullElse(ray.onPlane(camera.target(), camera.forward()), camera.target());
    }

    boolean isMoving() {
        return drag != null;
    }

    boolean isFlying() {
        return drag == Drag.LOOK;
    }

    void drag(Pixel to) {
        Camera camera = viewport.camera().get();
        double dx = to.x() - last.x();
        double dy = to.y() - last.y();
        last = to;
        if (drag == Drag.PAN) {
            viewport.camera().set(camera.panned(held, dx, dy));
        } else if (drag == Drag.ORBIT) {
            viewport.camera().set(camera.orbited(camera.target(), dx, dy));
        } else if (drag == Drag.LOOK) {
            viewport.camera().set(camera.orbited(camera.eye(), dx / 2, dy / 2));
        }
    }

    void release() {
        drag = null;
    }

    void zoom(Pixel at, double wheelPixels) {
        Camera camera = viewport.camera().get();
        Vec3 towards = driver.isDriving() ? camera.target() : under(at);
        // The target goes to the depth of what is zoomed at, so that orbiting then turns about that.
        double depth = camera.depth(towards);
        viewport.camera()
                .set(camera.lookingAt(camera.eye().plus(camera.forward().times(depth)), depth)
                        .zoomed(towards, Math.exp(-wheelPixels * ZOOM_PER_PIXEL)));
    }

    /** Flies for some seconds: X is to the right, Y up and Z ahead. */
    void fly(Vec3 way, boolean hurry, double seconds) {
        Camera camera = viewport.camera().get();
        double speed = Math.max(SLOWEST, camera.distance() * FLY_SHARE) * (hurry ? HURRY : 1);
        Vec3 direction = camera.right()
                .times(way.x())
                .plus(Vec3.Y.times(way.y()))
                .plus(camera.forward().times(way.z()));
        viewport.camera().set(camera.moved(direction.normalized().times(speed * seconds)));
    }
}
