package dev.plumbline.scene.format;

import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.fit.Fit;
import dev.plumbline.scene.fit.FitSettings;
import dev.plumbline.scene.fit.Fitter;
import dev.plumbline.scene.work.WorkerThread;
import java.util.concurrent.CancellationException;

/**
 * A mesh as primitives and hulls, for an importer whose file has a mesh on a dynamic body.
 *
 * @param count how many parts the shape has
 * @param error the largest departure from the mesh that was measured, in metres
 */
public record ConvexParts(ShapeDef shape, int count, double error) {
    /**
     * Fits parts as the {@code fit} command does, wherever a ball with a radius of twice the tolerance can get to.
     *
     * @param tolerance in metres. Less than 0.1 mm counts as that
     * @throws IllegalArgumentException if no triangle has an area, or a figure is out of range
     * @throws CancellationException if the thread is interrupted
     */
    public static ConvexParts of(ShapeDef.Mesh mesh, double tolerance, int maxParts) {
        double metres = Math.max(FitSettings.LEAST_TOLERANCE, tolerance);
        FitSettings settings =
                FitSettings.DEFAULT.withTolerance(metres).withProbe(2 * metres).withMaxParts(maxParts);
        Fit fit = Fitter.fit(mesh, settings, share -> WorkerThread.stopIfInterrupted());
        return new ConvexParts(fit.shape(), fit.parts().size(), fit.error());
    }
}
