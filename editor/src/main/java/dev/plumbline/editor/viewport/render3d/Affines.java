package dev.plumbline.editor.viewport.render3d;

import dev.plumbline.core.Vec3;
import javafx.scene.transform.Affine;

/** Sets JavaFX transforms from vectors. */
final class Affines {
    private Affines() {}

    static void set(Affine affine, Vec3 x, Vec3 y, Vec3 z, Vec3 origin) {
        affine.setToTransform(
                x.x(), y.x(), z.x(), origin.x(), x.y(), y.y(), z.y(), origin.y(), x.z(), y.z(), z.z(), origin.z());
    }

    /** Scales about a point. */
    static void shrink(Affine affine, Vec3 towards, double factor) {
        set(affine, Vec3.X.times(factor), Vec3.Y.times(factor), Vec3.Z.times(factor), towards.times(1 - factor));
    }
}
