package dev.plumbline.debug.rules;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.PairRuling;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import dev.plumbline.debug.audit.Finding;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.MotionPath;
import dev.plumbline.scene.Shapes;
import dev.plumbline.scene.geometry.Leaves;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;

/**
 * A kinematic body whose path takes it through scenery. What it is inside at either end of the path does not count: a
 * door slides into its wall, and a lift sinks into its floor.
 */
final class BlockedPaths implements Rule {
    /** In metres. */
    private static final double DEPTH = 0.05;

    private static final int MOST_SAMPLES = 400;

    /** The ruling on scenery that would stop the body if its path were swept. */
    private static final List<PairRuling.Rule> ONLY_SWEEPS_STOP = List.of(PairRuling.Rule.NO_DYNAMIC);

    @Override
    public void check(StartLayout layout, Consumer<Finding> found) {
        for (Body body : layout.solids(BodyType.KINEMATIC)) {
            MotionPath path = body.path();
            if (path == null || path.sweep() || path.keys().size() < 2) {
                continue;
            }
            List<MotionPath.Key> keys = path.keys();
            Set<String> known = new HashSet<>();
            for (MotionPath.Key end : List.of(keys.get(0), keys.get(keys.size() - 1))) {
                inside(layout, body, end, end, 0, StartLayout.RESTING_DEPTH)
                        .forEach(met -> known.add(met.body().id()));
            }
            Vec3 size = Shapes.build(layout.scene(), body.shape()).bounds().size();
            double stride = size.minComponent() / 2;
            for (int k = 1; k < keys.size(); k++) {
                MotionPath.Key from = keys.get(k - 1);
                MotionPath.Key to = keys.get(k);
                int samples = (int) Math.min(MOST_SAMPLES, 8 + from.position().distanceTo(to.position()) / stride);
                for (int i = 1; i <= samples; i++) {
                    for (StartLayout.BodyHit met : inside(layout, body, from, to, (double) i / samples, DEPTH)) {
                        String wall = met.body().id();
                        if (known.add(wall)) {
                            String text = "the path of " + body.id() + " runs through " + wall + ", between its keys "
                                    + k + " and " + (k + 1);
                            found.accept(Finding.of("blocked-path", text, met.point(), List.of(body.id(), wall)));
                        }
                    }
                }
            }
        }
    }

    private static List<StartLayout.BodyHit> inside(
            StartLayout layout, Body body, MotionPath.Key from, MotionPath.Key to, double share, double depth) {
        Pose pose =
                new Pose(from.position(), turnOf(body, from)).lerp(new Pose(to.position(), turnOf(body, to)), share);
        return layout.overlaps(
                Leaves.of(layout.scene(), body.shape(), pose),
                depth,
                other -> other.type() == BodyType.STATIC
                        && layout.ruling(body, other).rules().equals(ONLY_SWEEPS_STOP));
    }

    private static Quat turnOf(Body body, MotionPath.Key key) {
        return Objects.requireNonNullElse(key.rotation(), body.startRotation()).quat();
    }
}
