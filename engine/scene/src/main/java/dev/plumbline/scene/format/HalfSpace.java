package dev.plumbline.scene.format;

import dev.plumbline.core.Vec3;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.brush.Polyhedron;
import dev.plumbline.scene.surface.Plane;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The points p with normal · p ≤ offset. Level editors' files give a convex solid as a list of these.
 *
 * @param normal of unit length, pointing out of the solid
 */
public record HalfSpace(Vec3 normal, double offset) {
    /**
     * What all of them share, about its own middle: a box if it is one, and otherwise a hull. Null if that is nothing, or
     * reaches further than 1,000 km from the origin.
     */
    public static ShapeDef.@Nullable Child solid(List<HalfSpace> sides) {
        Polyhedron solid = Polyhedron.behind(
                sides.stream().map(side -> new Plane(side.normal, side.offset)).toList());
        return solid == null ? null : solid.toShape();
    }
}
