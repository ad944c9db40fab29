package dev.plumbline.examples.bullet;

import dev.plumbline.core.Bounds;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Items;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneQuery;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.Simulation;
import dev.plumbline.scene.geometry.Leaves;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.stream.IntStream;

/** Casts the same random rays in our engine and in another. */
final class Rays {
    static final double TOLERANCE = 0.002;

    /**
     * @param alike those that both miss, or that end within the tolerance of each other
     * @param grazing those that end further apart, where the first to stop is within the tolerance of the other's surface
     * @param wrong the rest, in words
     */
    record Tally(int hits, int alike, int grazing, List<String> wrong) {}

    private Rays() {}

    static Tally compare(Stage<?> stage, int count) {
        return compare(stage, count, TOLERANCE);
    }

    static Tally compare(Stage<?> stage, int count, double tolerance) {
        Scene source = stage.level().scene().flattened();
        // Rays are to meet every body, whatever its mask, and there are no characters in the other engine.
        List<Body> bodies = source.bodies().stream()
                .filter(body -> !body.reference()
                        && (body.group() == null || stage.level().isLoaded(body.group())))
                .map(body -> Body.of(body.id(), body.shape())
                        .withPosition(body.startPosition())
                        .withRotation(body.startRotation()))
                .toList();
        return compare(
                Scene.empty().withShapes(source.shapes()).withBodies(Items.of(bodies)), stage::ray, count, tolerance);
    }

    /** The tolerance is in metres. */
    static Tally compare(Scene scene, BiFunction<Vec3, Vec3, Stage.Struck> engine, int count, double tolerance) {
        List<Body> bodies = scene.bodies().stream().toList();
        Simulation ours = Simulation.of(scene);
        Random random = new Random(19);
        int hits = 0;
        int alike = 0;
        int grazing = 0;
        List<String> wrong = new ArrayList<>();
        while (alike + grazing + wrong.size() < count) {
            Bounds bounds = Leaves.inWorld(scene, bodies.get(random.nextInt(bodies.size())))
                    .bounds();
            Vec3 aim = bounds.min().plus(bounds.size().map(side -> side * random.nextDouble()));
            Vec3 way = Vec3.ZERO.map(zero -> random.nextGaussian()).normalized();
            double length = 2 + 18 * random.nextDouble();
            Vec3 from = aim.minus(way.times(length * random.nextDouble()));
            if (isNear(ours, from, 0.02 + 2 * tolerance, null)) {
                // Bullet does not see a shape that a ray starts in.
                continue;
            }
            Frame.QueryHit mine = ours.ask(SceneQuery.of("ray", SceneQuery.Type.RAY)
                            .withOrigin(from)
                            .withDirection(way)
                            .withDistance(length))
                    .block();
            Stage.Struck theirs = engine.apply(from, from.plus(way.times(length)));
            double ourEnd = mine == null ? length : mine.distance();
            double theirEnd = theirs == null ? length : theirs.distance();
            hits += mine == null ? 0 : 1;
            if (Math.abs(ourEnd - theirEnd) <= tolerance) {
                alike++;
            } else if (theirEnd < ourEnd
                    ? isNear(ours, from.plus(way.times(theirEnd)), tolerance, theirs.body())
                    : clips(ours, from, way, Math.min(theirEnd - tolerance, ourEnd + 0.05), tolerance)) {
                grazing++;
            } else {
                wrong.add("from " + from + " along " + way + ": ours " + (mine == null ? null : mine.body()) + " at "
                        + ourEnd + ", theirs " + theirs);
            }
        }
        return new Tally(hits, alike, grazing, wrong);
    }

    private static boolean isNear(Simulation ours, Vec3 point, double radius, String body) {
        return ours
                .ask(SceneQuery.of("near", SceneQuery.Type.OVERLAP)
                        .withOrigin(point)
                        .withShape(new ShapeDef.Sphere(radius)))
                .touches()
                .stream()
                .anyMatch(hit -> body == null || hit.body().equals(body));
    }

    /** Whether our ray only clips what it hits: moved aside by the tolerance, it goes on for this distance. */
    private static boolean clips(Simulation ours, Vec3 from, Vec3 way, double distance, double tolerance) {
        return IntStream.range(0, 12)
                .anyMatch(i -> ours.ask(SceneQuery.of("ray", SceneQuery.Type.RAY)
                                        .withOrigin(from.plus(Quat.aboutAxis(way, 30 * i)
                                                .rotate(way.perpendicular().normalized())
                                                .times(tolerance)))
                                        .withDirection(way)
                                        .withDistance(distance))
                                .block()
                        == null);
    }
}
