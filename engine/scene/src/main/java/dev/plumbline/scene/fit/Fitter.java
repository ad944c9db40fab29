package dev.plumbline.scene.fit;

import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Rotation;
import dev.plumbline.scene.Rounding;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.geometry.Leaves;
import dev.plumbline.scene.geometry.Welder;
import dev.plumbline.scene.surface.Departure;
import dev.plumbline.scene.surface.Polygon;
import dev.plumbline.scene.surface.Reach;
import dev.plumbline.scene.surface.Shells;
import dev.plumbline.scene.surface.Surface;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Makes a collider of few convex parts from art. The same art and settings always give the same parts.
 *
 * <p>Only places that a ball can get to count, as in Andrews, "Navigation-Driven Approximate Convex Decomposition"
 * (2024). The work is on the art's faces and not on voxels, so it needs no inside, and keeps flat sides where they are.
 *
 * <ol>
 *   <li>{@link Shells} separates the art's loose parts.
 *   <li>{@link Splitter} cuts each until the {@link Judge} accepts one convex part for every piece.
 *   <li>{@link Merger} joins the pieces that it can.
 *   <li>{@link Primitives} replaces hulls by boxes and round shapes.
 *   <li>{@link Levelling} flattens the hulls that small bumps have made into tents.
 *   <li>The finished collider is measured against the art, in both directions.
 * </ol>
 */
public final class Fitter {
    /** Tries with a tighter tolerance, when the measure finds a fit outside the true one. */
    private static final int RETRIES = 4;

    /** Merging leaves more than one piece in this many, so cutting can stop when it has so many times the cap. */
    private static final int MOST_MERGED = 8;

    /** Art of so few parts is quick to fit a second time, with all its shells as one. */
    private static final int FEW_PARTS = 16;

    private final FitSettings settings;
    private final Reach reach;
    private final List<List<Polygon>> shells;
    private final DoubleConsumer progress;

    /** The share of the work that is done, and where the present try starts and ends. */
    private double done;

    private double from;
    private double to;

    private Fitter(ShapeDef.Mesh art, FitSettings settings, List<Vec3> starts, DoubleConsumer progress) {
        this.settings = settings;
        this.progress = progress;
        reach = reach(art, settings, starts);
        shells = new Shells(reach.walls().faces()).shells();
    }

    /**
     * Fits a collider to art.
     *
     * @param progress is told the share that is done, often, and may throw to cancel
     * @throws IllegalArgumentException if no triangle has an area
     */
    public static Fit fit(ShapeDef.Mesh art, FitSettings settings, DoubleConsumer progress) {
        return fit(art, settings, List.of(), progress);
    }

    /** The same, where the ball also starts at some points, so that a closed space around one stays hollow. */
    public static Fit fit(ShapeDef.Mesh art, FitSettings settings, List<Vec3> starts, DoubleConsumer progress) {
        Fit fit = new Fitter(art, settings, starts, progress).run();
        progress.accept(1);
        return fit;
    }

    /** A mesh of fewer triangles that is within the tolerance of the art, as a fit of one part. */
    public static Fit simplified(ShapeDef.Mesh art, FitSettings settings, DoubleConsumer progress) {
        Fitter fitter = new Fitter(art, settings, List.of(), progress);
        double allowed = settings.tolerance();
        for (int tries = 0; tries <= RETRIES; tries++, allowed *= 0.7) {
            fitter.startTry(0.85);
            Judge judge = new Judge(fitter.reach, settings, allowed, fitter::pulse);
            ShapeDef.Mesh mesh = new Simplifier(art, faces -> judge.isClear(faces, point -> false, 0))
                    .simplify(0.9 * allowed, fitter::advance);
            Fit fit = fitter.measured(
                    List.of(new ShapeDef.Child(mesh, Vec3.ZERO, Rotation.NONE)), settings.tolerance(), false);
            if (fit.error() <= settings.tolerance()) {
                return fit;
            }
        }
        return new Fit(List.of(new ShapeDef.Child(art, Vec3.ZERO, Rotation.NONE)), 0, Vec3.ZERO, false);
    }

    /** At most so many corners whose hull holds all these points, which must not be flat. It grows only as it must. */
    public static List<Vec3> enclosing(List<Vec3> points, int maxPoints) {
        if (points.size() <= maxPoints) {
            return points;
        }
        Hull hull = new Hull(points, Vec3.Y, maxPoints, 0, 0);
        Vec3 centre = Vec3.mean(hull.corners);
        double growth = hull.faces.stream()
                .map(Polygon::plane)
                .flatMapToDouble(
                        plane -> points.stream().mapToDouble(point -> 1 - plane.height(point) / plane.height(centre)))
                .max()
                .orElse(1);
        return hull.corners.stream().map(corner -> centre.lerp(corner, growth)).toList();
    }

    /** One hull around all of the art, with at most the settings' points. It may be far outside the tolerance. */
    public static Fit hull(ShapeDef.Mesh art, FitSettings settings, Runnable pulse) {
        Fitter fitter = new Fitter(art, settings, List.of(), share -> pulse.run());
        Judge judge = new Judge(fitter.reach, settings, settings.tolerance(), pulse);
        Hull hull = judge.piece(fitter.reach.walls().faces()).hull();
        return fitter.measured(List.of(PartShapes.hull(hull.corners)), settings.tolerance(), false);
    }

    /**
     * The largest departure between art and any collider in the same frame, as a fit measures it.
     *
     * @param pulse is run now and then, and may throw to cancel
     */
    public static Departure measure(ShapeDef.Mesh art, Leaves collider, FitSettings settings, Runnable pulse) {
        return measure(reach(art, settings, List.of()), collider, settings.tolerance(), pulse);
    }

    private static Departure measure(Reach reach, Leaves collider, double scale, Runnable pulse) {
        double precision = Math.min(scale, reach.walls().bounds().size().maxComponent()) / 50;
        return Departure.between(reach, Surface.outsideOf(collider, precision), precision, pulse);
    }

    private static Reach reach(ShapeDef.Mesh art, FitSettings settings, List<Vec3> starts) {
        Surface surface = new Surface(oneSided(Polygon.of(art)));
        // A ball of no size would get through every crack between two triangles.
        double least = Math.min(settings.tolerance(), surface.bounds().size().maxComponent()) / 10;
        Reach reach = new Reach(surface, Math.max(settings.probe(), least), starts);
        // Closed rooms are found by asking about places in them.
        Surface.samples(surface.faces(), 64)
                .forEach(sample -> reach.touches(sample.point(), sample.face().normal()));
        return reach;
    }

    /** Art that has nearly every face twice, to show from both sides, has no shells until one of each is left out. */
    private static List<Polygon> oneSided(List<Polygon> faces) {
        Welder corners = new Welder();
        // A triangle is numbered as the point whose coordinates are the numbers of its corners, in rising order.
        Welder triangles = new Welder();
        List<Polygon> once = new ArrayList<>();
        int[] numbers = new int[3];
        for (Polygon face : faces) {
            for (int i = 0; i < 3; i++) {
                Vec3 corner = face.corners().get(i);
                numbers[i] = corners.vertex(corner.x(), corner.y(), corner.z());
            }
            Arrays.sort(numbers);
            if (triangles.vertex(numbers[0], numbers[1], numbers[2]) == once.size()) {
                once.add(face);
            }
        }
        return once.size() <= 0.55 * faces.size() ? once : faces;
    }

    private Fit run() {
        Fit best = null;
        double allowed = settings.tolerance();
        for (int tries = 0; tries <= RETRIES; tries++) {
            List<ShapeDef.Child> parts = parts(allowed);
            if (parts == null) {
                return best == null ? capped() : new Fit(best.parts(), best.error(), best.worst(), true);
            }
            Fit fit = measured(parts, settings.tolerance(), false);
            best = best == null || fit.error() < best.error() ? fit : best;
            if (fit.error() <= settings.tolerance()) {
                break;
            }
            // A tolerance above the ball's radius lets a part fill a deep slit that the ball gets into.
            allowed = tries == 1 ? Math.min(0.8 * allowed, reach.radius()) : 0.8 * allowed;
        }
        return Objects.requireNonNull(best);
    }

    /** Looks for the least tolerance that so few parts can keep. */
    private Fit capped() {
        double tooTight = settings.tolerance();
        double enough = 4 * Math.max(tooTight, reach.walls().bounds().size().length());
        List<ShapeDef.Child> best = Objects.requireNonNull(parts(enough));
        while (enough > 1.1 * tooTight && settings.maxParts() > 1) {
            double between = Math.sqrt(tooTight * enough);
            List<ShapeDef.Child> parts = parts(between);
            if (parts == null) {
                tooTight = between;
            } else {
                enough = between;
                best = parts;
            }
        }
        return measured(best, settings.tolerance(), true);
    }

    private Fit measured(List<ShapeDef.Child> parts, double scale, boolean capped) {
        Departure worst = measure(reach, Leaves.of(new ShapeDef.Compound(parts), Pose.IDENTITY), scale, this::pulse);
        double error = Rounding.tidy(worst.distance());
        return new Fit(parts, error, Rounding.tidy(worst.point()), capped && error > settings.tolerance());
    }

    /** The parts for a tolerance, or null if they are too many. */
    private @Nullable List<ShapeDef.Child> parts(double allowed) {
        startTry(settings.maxParts() < FitSettings.MOST_PARTS ? 0.3 : 0.85);
        Judge judge = new Judge(reach, settings, allowed, this::pulse);
        Piece whole = judge.piece(reach.walls().faces());
        List<Piece> pieces = List.of(whole);
        if (!judge.accepts(whole, List.of())) {
            int most = MOST_MERGED * settings.maxParts() + 2 * shells.size() + 64;
            pieces = new Splitter(judge).split(shells, most, share -> advance(0.4 * share));
            if (pieces.size() > most) {
                return null;
            }
            pieces = pieces.isEmpty()
                    ? List.of(whole)
                    : new Merger(judge, pieces).merge(share -> advance(0.4 + 0.6 * share));
        }
        if (shells.size() > 1
                && pieces.size() > 2
                && pieces.size() <= FEW_PARTS
                && whole.faces().size() <= Splitter.FEW_FACES) {
            // Shells may belong together, as do the outside and the inside of a closed room.
            List<Piece> together = new Splitter(judge).split(List.of(whole.faces()), 2 * pieces.size(), share -> {});
            if (!together.isEmpty() && together.size() < pieces.size()) {
                pieces = together;
            }
        }
        if (pieces.size() > settings.maxParts()) {
            return null;
        }
        return pieces.stream()
                .map(piece -> {
                    pulse();
                    ShapeDef.Child primitive = judge.primitives().fit(piece);
                    return primitive != null ? primitive : PartShapes.hull(Levelling.hullOf(piece, judge).corners);
                })
                .toList();
    }

    /** The number of tries is not known, so each takes a share of the progress that is left. */
    private void startTry(double share) {
        from = done;
        to = done + (1 - done) * share;
    }

    private void advance(double share) {
        done = Math.max(done, from + share * (to - from));
        pulse();
    }

    private void pulse() {
        progress.accept(done);
    }
}
