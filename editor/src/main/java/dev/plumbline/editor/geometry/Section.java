package dev.plumbline.editor.geometry;

import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;

/** A plane that cuts the view open. What lies further along {@code normal} than {@code offset} is not shown. */
public record Section(Vec3 normal, double offset) {
    /** How far a point is into the part that is cut away; negative if it is shown. */
    public double beyond(Vec3 point) {
        return point.dot(normal) - offset;
    }

    /** The same plane, given in a frame. */
    public Section inside(Pose frame) {
        return new Section(frame.rotation().inverse().rotate(normal), -beyond(frame.position()));
    }
}
