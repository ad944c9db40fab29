package dev.plumbline.benchmarks;

import dev.plumbline.core.Bounds;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.Shapes;
import dev.plumbline.scene.fit.Fit;
import dev.plumbline.scene.fit.FitSettings;
import dev.plumbline.scene.fit.Fitter;
import dev.plumbline.scene.geometry.Leaf;
import dev.plumbline.scene.geometry.Leaves;
import dev.plumbline.scene.geometry.Tessellator;
import dev.plumbline.scene.geometry.Triangle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import vhacd4.Vhacd4;
import vhacd4.Vhacd4Hull;
import vhacd4.Vhacd4Parameters;

/**
 * Colliders from art, beside V-HACD 4. The peer runs first, with its defaults, and the error that it leaves is the
 * tolerance of the fit. {@link SampledError} measures both.
 */
final class FitReport {
    private static final Tessellator ROUND = new Tessellator(64);

    /** The ball grows with a model of more radii than this, so that the measure's grid fits in memory. */
    private static final double MOST_RADII = 120;

    private record Result(int parts, double error, double seconds) {}

    private FitReport() {}

    /**
     * Returns whether every model met the targets.
     *
     * @param kept a folder in which the peer's results are kept, and found again in a later run
     */
    static boolean print(long seed, List<Path> files, @Nullable Path kept) throws IOException {
        Natives.load(BulletTrial.LIBRARY);
        Map<String, ShapeDef.Mesh> models = FitModels.generated(new Random(seed));
        // The JVM compiles the fit meanwhile.
        models.values().forEach(model -> Fitter.fit(model, FitSettings.DEFAULT.withTolerance(0.1), share -> {}));
        for (Path file : files) {
            FitModels.read(file)
                    .forEach((name, mesh) -> models.put(models.containsKey(name) ? file + ": " + name : name, mesh));
        }
        System.out.printf("  %-28s %24s %24s %10s%n", "", "V-HACD 4", "Plumbline", "");
        System.out.printf(
                "  %-28s%s%s %10s%n",
                "model", "   parts  error, m  time, s", "   parts  error, m  time, s", "own error");
        int met = 0;
        for (Map.Entry<String, ShapeDef.Mesh> model : models.entrySet()) {
            met += compare(model.getKey(), model.getValue(), kept) ? 1 : 0;
        }
        System.out.printf(
                "  %d of %d meet the target: at most half the parts, at no greater error, in no more time%n",
                met, models.size());
        return met == models.size();
    }

    private static boolean compare(String name, ShapeDef.Mesh model, @Nullable Path kept) throws IOException {
        double size = Bounds.around(Vec3.listOf(model.vertices())).size().maxComponent();
        double probe = Math.max(FitSettings.DEFAULT.probe(), size / MOST_RADII);
        SampledError measure = new SampledError(new Leaf(model, Pose.IDENTITY).triangles(ROUND), probe);
        Result peer = peer(model, measure, kept);
        FitSettings settings =
                FitSettings.DEFAULT.withProbe(probe).withTolerance(Math.max(FitSettings.LEAST_TOLERANCE, peer.error));
        long start = System.nanoTime();
        Fit fit = Fitter.fit(model, settings, share -> {});
        double seconds = (System.nanoTime() - start) / 1e9;
        Result ours =
                new Result(fit.parts().size(), measure.of(triangles(Leaves.of(fit.shape(), Pose.IDENTITY))), seconds);
        // One part cannot be halved.
        boolean met =
                ours.parts <= Math.max(1, peer.parts / 2) && ours.error <= peer.error && ours.seconds <= peer.seconds;
        System.out.printf(
                Locale.ROOT,
                "  %-28s%s%s %10.4f%s%n",
                name,
                columns(peer),
                columns(ours),
                fit.error(),
                met ? "" : "   missed");
        return met;
    }

    private static String columns(Result result) {
        return String.format(Locale.ROOT, " %7d %9.4f %8.2f", result.parts, result.error, result.seconds);
    }

    private static Result peer(ShapeDef.Mesh model, SampledError measure, @Nullable Path kept) throws IOException {
        Path file = kept == null
                ? null
                : Files.createDirectories(kept).resolve(Integer.toHexString(model.hashCode()) + ".txt");
        if (file != null && Files.exists(file)) {
            String[] words = Files.readString(file).split(" ", -1);
            return new Result(Integer.parseInt(words[0]), Double.parseDouble(words[1]), Double.parseDouble(words[2]));
        }
        double[] xyz = model.vertices();
        float[] positions = new float[xyz.length];
        for (int i = 0; i < xyz.length; i++) {
            positions[i] = (float) xyz[i];
        }
        Vhacd4Parameters parameters = new Vhacd4Parameters();
        parameters.setAsync(false);
        long start = System.nanoTime();
        List<Vhacd4Hull> hulls = Vhacd4.compute(positions, model.triangles(), parameters);
        double seconds = (System.nanoTime() - start) / 1e9;
        List<Leaf> leaves = new ArrayList<>();
        hulls.forEach(hull -> leaves.add(new Leaf(solid(hull.clonePositions()), Pose.IDENTITY)));
        Result result = new Result(hulls.size(), measure.of(triangles(leaves)), seconds);
        if (file != null) {
            Files.writeString(file, result.parts + " " + result.error + " " + result.seconds);
        }
        return result;
    }

    /** The peer makes flat hulls of flat faces, which get half a millimetre of thickness here. */
    private static ShapeDef solid(float[] points) {
        ShapeDef.Hull hull = new ShapeDef.Hull(
                IntStream.range(0, points.length).mapToDouble(i -> points[i]).toArray());
        try {
            Shapes.build(hull);
            return hull;
        } catch (IllegalArgumentException flat) {
            return new ShapeDef.Hull(Vec3.flatten(Vec3.listOf(hull.points()).stream()
                    .flatMap(point -> Bounds.ofSize(new Vec3(5e-4, 5e-4, 5e-4)).corners().stream()
                            .map(point::plus))
                    .toList()));
        }
    }

    private static List<List<Triangle>> triangles(List<Leaf> leaves) {
        return leaves.stream().map(leaf -> leaf.triangles(ROUND)).toList();
    }
}
