package dev.plumbline.scene.fit;

import dev.plumbline.core.Bounds;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Rounding;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.geometry.Leaf;
import dev.plumbline.scene.geometry.Meshes;
import dev.plumbline.scene.geometry.PrimitiveFit;
import dev.plumbline.scene.surface.OuterFaces;
import dev.plumbline.scene.surface.Polygon;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds a box, sphere, capsule or cylinder that may stand for a piece. */
final class Primitives {
    /**
     * A primitive may have this many times the volume of a hull that would also do. A looser one is a worse likeness,
     * and leaves lips where a ramp or a terrain goes from one part to the next.
     */
    private static final double LOOSEST = 1.25;

    /** The largest faces of the art, and of the hull, that suggest axes. */
    private static final int FACES_TRIED = 8;

    private static final int MOST_POINTS = 3000;

    /** {@code outside} gives how far a point in the part's own frame is outside it, and is negative within. */
    private record Candidate(ShapeDef.Child part, double volume, ToDoubleFunction<Vec3> outside) {}

    private final Judge judge;

    Primitives(Judge judge) {
        this.judge = judge;
    }

    /** The smallest one that will do. */
    ShapeDef.@Nullable Child fit(Piece piece) {
        boolean needed = !judge.hullCovers(piece);
        List<Vec3> points = thinned(Piece.corners(piece.faces()));
        List<Polygon> largest = largest(piece.faces());
        ShapeDef.Child box = PrimitiveFit.box(mesh(
                Judge.both(piece.hull().corners, thinned(piece.hull().outline)),
                Judge.both(largest, largest(piece.hull().faces))));
        List<Candidate> candidates = new ArrayList<>();
        if (box.shape() instanceof ShapeDef.Box around) {
            candidates.add(box(around.size(), box.pose()));
            candidates.add(flush(around.size(), box.pose(), piece.faces()));
        }
        List<Vec3> axes = new ArrayList<>(
                List.of(box.pose().axis(0), box.pose().axis(1), box.pose().axis(2)));
        axes.add(largest.get(0).normal());
        axes.add(PrimitiveFit.capsule(mesh(points, List.of())).pose().axis(1));
        addRound(points, axes, 0, candidates);
        candidates.sort(Comparator.comparingDouble(Candidate::volume));
        if (needed) {
            // Facets dip inside the round shape through their corners, so a smaller one can be nearer to them.
            addRound(points, axes, judge.tolerance / 2, candidates);
        }
        List<Vec3> covered = Judge.both(piece.hull().outline, piece.trim());
        for (Candidate candidate : candidates) {
            if ((needed || candidate.volume <= LOOSEST * piece.hull().volume) && willDo(candidate, covered)) {
                return candidate.part;
            }
        }
        return null;
    }

    /** Candidates are made from a sample of dense art, and then checked against all of it. */
    private static List<Vec3> thinned(List<Vec3> points) {
        if (points.size() <= MOST_POINTS) {
            return points;
        }
        return new Random(0)
                .ints(MOST_POINTS, 0, points.size())
                .mapToObj(points::get)
                .toList();
    }

    private boolean willDo(Candidate candidate, List<Vec3> covered) {
        Pose pose = candidate.part.pose();
        Pose into = pose.inverse();
        ToDoubleFunction<Vec3> outside = point -> candidate.outside.applyAsDouble(into.apply(point));
        if (covered.stream().anyMatch(point -> outside.applyAsDouble(point) > judge.tolerance - judge.detail)) {
            return false;
        }
        Leaf leaf = new Leaf(candidate.part.shape(), pose);
        // A few corners turn most candidates down, before many faces are made.
        for (Polygon face : OuterFaces.of(leaf, Double.POSITIVE_INFINITY)) {
            if (judge.forbids(face.corners().get(0))) {
                return false;
            }
        }
        double inset = leaf.shape() instanceof ShapeDef.Box ? 0 : judge.tolerance / 10;
        return judge.isClear(OuterFaces.of(leaf, inset), point -> outside.applyAsDouble(point) <= 0, inset);
    }

    /** The box with each side drawn in to the art's largest face near it, so that a stud does not raise a floor. */
    private Candidate flush(Vec3 size, Pose pose, List<Polygon> faces) {
        double[] out = new double[6];
        for (int side = 0; side < 6; side++) {
            Vec3 normal = pose.axis(side / 2).times(side % 2 == 0 ? 1 : -1);
            double half = size.get(side / 2) / 2;
            Map<Double, Double> areas = new TreeMap<>(Map.of(0.0, 0.0));
            for (Polygon face : faces) {
                double depth =
                        half - face.corners().get(0).minus(pose.position()).dot(normal);
                if (face.normal().dot(normal) > 1 - 1e-6 && depth < Math.min(judge.tolerance, half / 2)) {
                    areas.merge(Rounding.toDecimals(depth, 5), face.area(), Double::sum);
                }
            }
            out[side] = half
                    - Collections.max(areas.entrySet(), Map.Entry.comparingByValue())
                            .getKey();
        }
        Bounds box = new Bounds(new Vec3(-out[1], -out[3], -out[5]), new Vec3(out[0], out[2], out[4]));
        return box(box.size(), pose.times(Pose.at(box.centre())));
    }

    private static Candidate box(Vec3 size, Pose pose) {
        ShapeDef.Child part = PartShapes.box(size, pose.position(), pose.rotation());
        Vec3 half = ((ShapeDef.Box) part.shape()).size().times(0.5);
        return new Candidate(
                part,
                size.x() * size.y() * size.z(),
                point -> outside(point.abs().minus(half)));
    }

    /** The distance from a box, given how far a point is beyond each pair of its faces. */
    private static double outside(Vec3 beyond) {
        return beyond.maxComponent() < 0
                ? beyond.maxComponent()
                : beyond.map(d -> Math.max(0, d)).length();
    }

    /** Adds the sphere, and the cylinder and capsule along each axis, that hold the points but for an inset. */
    private void addRound(List<Vec3> points, List<Vec3> axes, double inset, List<Candidate> candidates) {
        Vec3 mean = Vec3.mean(points);
        Candidate sphere = null;
        List<Vec3> tried = new ArrayList<>();
        for (Vec3 axis : axes) {
            if (axis.length() == 0
                    || tried.stream().anyMatch(other -> other.cross(axis).length() < 1e-5)) {
                continue;
            }
            tried.add(axis);
            Quat turn = Quat.between(Vec3.Y, axis);
            List<Vec3> local = points.stream().map(turn.inverse()::rotate).toList();
            Bounds bounds = Bounds.around(local);
            // The middle of the bounds is off the axis of an odd number of sides, and the mean off that of uneven ones.
            Vec3 other = turn.inverse().rotate(mean).with(1, bounds.centre().y());
            Vec3 middle = most(local, other, Primitives::offAxis) < most(local, bounds.centre(), Primitives::offAxis)
                    ? other
                    : bounds.centre();
            Vec3 centre = turn.rotate(middle);
            double radius = Rounding.tidy(most(local, middle, Primitives::offAxis) - inset);
            double height = Rounding.tidy(bounds.size().y());
            if (radius < judge.detail || height < judge.detail) {
                continue;
            }
            candidates.add(new Candidate(
                    PartShapes.along(new ShapeDef.Cylinder(radius, height), centre, axis),
                    Math.PI * radius * radius * height,
                    p -> outside(new Vec3(offAxis(p) - radius, Math.abs(p.y()) - height / 2, -radius))));
            double shaft = Rounding.tidy(most(local, middle, p -> Math.abs(p.y()) - capHeight(radius + inset, p)));
            if (shaft > judge.detail) {
                candidates.add(capsule(
                        new ShapeDef.Capsule(radius, Rounding.tidy(2 * (shaft + radius))),
                        radius,
                        shaft,
                        centre,
                        axis));
            }
            double ball = Rounding.tidy(most(local, middle, Vec3::length) - inset);
            Candidate around = capsule(new ShapeDef.Sphere(ball), ball, 0, centre, Vec3.Y);
            sphere = sphere == null || around.volume < sphere.volume ? around : sphere;
        }
        if (sphere != null) {
            candidates.add(sphere);
        }
    }

    private static Candidate capsule(ShapeDef shape, double radius, double halfShaft, Vec3 centre, Vec3 axis) {
        return new Candidate(
                PartShapes.along(shape, centre, axis),
                Math.PI * radius * radius * (2 * halfShaft + 4 * radius / 3),
                p -> p.with(1, Math.max(0, Math.abs(p.y()) - halfShaft)).length() - radius);
    }

    private static double capHeight(double radius, Vec3 point) {
        return Math.sqrt(Math.max(0, radius * radius - point.x() * point.x() - point.z() * point.z()));
    }

    private static double offAxis(Vec3 point) {
        return point.with(1, 0).length();
    }

    private static double most(List<Vec3> points, Vec3 origin, ToDoubleFunction<Vec3> measure) {
        double most = 0;
        for (Vec3 point : points) {
            most = Math.max(most, measure.applyAsDouble(point.minus(origin)));
        }
        return most;
    }

    private static List<Polygon> largest(List<Polygon> faces) {
        double[] areas = faces.stream().mapToDouble(Polygon::area).toArray();
        return IntStream.range(0, areas.length)
                .boxed()
                .sorted(Comparator.comparingDouble(i -> -areas[i]))
                .limit(FACES_TRIED)
                .map(faces::get)
                .toList();
    }

    /** The points as a mesh, with a triangle from each of the faces. */
    private static ShapeDef.Mesh mesh(List<Vec3> points, List<Polygon> faces) {
        List<Vec3> all = new ArrayList<>();
        faces.forEach(face -> all.addAll(face.corners().subList(0, 3)));
        int[] triangles = IntStream.range(0, all.size()).toArray();
        all.addAll(points);
        return Meshes.welded(Vec3.flatten(all), triangles);
    }
}
