package dev.plumbline.plugins.support;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.Pose;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Rounding;
import org.jspecify.annotations.Nullable;

/** What every importer does to the bodies that it makes. */
public final class Bodies {
    private Bodies() {}

    /** The body at a pose, without the noise that a file's transforms have added to it. */
    public static Body placed(Body body, Pose pose) {
        return body.withPosition(Rounding.denoise(pose.position())).withRotation(Rounding.denoise(pose.rotation()));
    }

    /** Null stands for the world, which is not dynamic. */
    public static boolean isDynamic(@Nullable Body body) {
        return body != null && body.type() == BodyType.DYNAMIC;
    }
}
