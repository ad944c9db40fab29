package dev.plumbline.scene.shape;

import dev.plumbline.core.Bounds;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Rotation;
import dev.plumbline.scene.Rounding;
import dev.plumbline.scene.ShapeDef;
import java.util.List;

/** The shape of a body that has a model. It stands in for the model wherever that is not read. */
public final class Placeholder {
    /** Metres. Flat art still needs a box that the engine can build. */
    private static final double THINNEST = 0.01;

    private Placeholder() {}

    /** The box for art with these bounds, to the millimetre. */
    public static ShapeDef around(Bounds bounds) {
        Vec3 centre = Rounding.toDecimals(bounds.centre(), 3);
        ShapeDef box = new ShapeDef.Box(Rounding.toDecimals(bounds.size(), 3).map(size -> Math.max(THINNEST, size)));
        return Pose.at(centre).isIdentity()
                ? box
                : new ShapeDef.Compound(List.of(new ShapeDef.Child(box, centre, Rotation.NONE)));
    }
}
