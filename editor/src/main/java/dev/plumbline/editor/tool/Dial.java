package dev.plumbline.editor.tool;

import dev.plumbline.core.Vec3;
import dev.plumbline.editor.viewport.camera.Camera;

/** Reads an angle about an axis from the pointer, counting whole turns. */
final class Dial {
    private final Camera camera;
    private final Vec3 centre;
    private final Vec3 axis;
    private final double radius;
    private final Pointer pressed;
    private final boolean edgeOn;
    private final Vec3 spoke;
    private double degrees;

    Dial(Camera camera, Vec3 centre, Vec3 axis, double radius, Pointer pressed) {
        this.camera = camera;
        this.centre = centre;
        this.axis = axis;
        this.radius = radius;
        this.pressed = pressed;
        Vec3 sight = camera.sightOf(centre);
        Vec3 met = pressed.ray().onPlane(centre, axis);
        edgeOn = met == null || Math.abs(sight.dot(axis)) < 0.2;
        spoke = (met == null || edgeOn ? axis.cross(axis.cross(sight)) : met.minus(centre)).normalized();
    }

    /** From the centre to where the ring was grabbed. */
    Vec3 spoke() {
        return spoke.times(radius);
    }

    double read(Pointer pointer) {
        if (edgeOn) {
            // The ring is a line on the screen, and the pointer rolls its near side along.
            Vec3 tangent = axis.cross(spoke);
            double pixels = (pointer.at().x() - pressed.at().x()) * tangent.dot(camera.right())
                    - (pointer.at().y() - pressed.at().y()) * tangent.dot(camera.up());
            return Math.toDegrees(pixels * camera.metresPerPixel(centre) / radius);
        }
        Vec3 met = pointer.ray().onPlane(centre, axis);
        if (met != null) {
            Vec3 now = met.minus(centre);
            double angle = Math.toDegrees(Math.atan2(spoke.cross(now).dot(axis), spoke.dot(now)));
            degrees += Math.IEEEremainder(angle - degrees, 360);
        }
        return degrees;
    }
}
