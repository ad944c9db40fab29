package dev.plumbline.scene.fit;

import dev.plumbline.core.Vec3;
import dev.plumbline.scene.ShapeDef;
import java.util.List;

/**
 * A collider that was made from art, in the art's frame.
 *
 * @param error the largest departure that was measured between the two, in metres
 * @param worst where that is
 * @param capped whether the most parts allowed were too few to keep the tolerance
 */
public record Fit(List<ShapeDef.Child> parts, double error, Vec3 worst, boolean capped) {
    public Fit {
        parts = List.copyOf(parts);
    }

    /** The parts as one shape. It is a compound, unless one part can stand alone. */
    public ShapeDef shape() {
        return PartShapes.asShape(parts);
    }
}
