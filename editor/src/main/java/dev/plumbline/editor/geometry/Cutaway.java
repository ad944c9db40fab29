package dev.plumbline.editor.geometry;

import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * What is left out of the view, so that the inside of a level can be seen.
 *
 * @param meshBacks whether the backs of a mesh's triangles are shown. Without them a roofed level is a doll's house
 */
public record Cutaway(@Nullable Section section, boolean meshBacks) {
    public static final Cutaway NOTHING = new Cutaway(null, true);

    /** How far a point is into the part that the section cuts away; negative if it is shown. */
    public double beyond(Vec3 point) {
        return section == null ? -1 : section.beyond(point);
    }

    /** The same, given in a frame. */
    public Cutaway inside(Pose frame) {
        return new Cutaway(section == null ? null : section.inside(frame), meshBacks);
    }
}
