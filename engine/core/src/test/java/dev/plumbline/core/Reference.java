package dev.plumbline.core;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Slow geometry that shares no code with the engine. A convex set is known only by its farthest point in each
 * direction, and every answer rests on a separating plane, so a fault here cannot hide a fault there.
 */
final class Reference {
    static final double MISS = Double.POSITIVE_INFINITY;

    /** A convex set: the function from a direction to its farthest point that way. */
    interface Convex extends UnaryOperator<Vec3> {
        default Convex moved(Vec3 by) {
            return direction -> apply(direction).plus(by);
        }

        default Convex placed(Vec3 position, Quat rotation) {
            Quat back = new Quat(-rotation.x(), -rotation.y(), -rotation.z(), rotation.w());
            return direction -> rotation.rotate(apply(back.rotate(direction))).plus(position);
        }

        /** Scaled about a point inside it. */
        default Convex scaled(double factor) {
            Vec3 sum = Vec3.ZERO;
            for (Vec3 axis : List.of(Vec3.X, Vec3.Y, Vec3.Z)) {
                sum = sum.plus(apply(axis)).plus(apply(axis.times(-1)));
            }
            Vec3 centre = sum.times(1.0 / 6);
            return direction -> apply(direction).minus(centre).times(factor).plus(centre);
        }

        /** How far the set reaches along a unit direction. */
        default double reach(Vec3 direction) {
            return apply(direction).dot(direction);
        }
    }

    /** A plane with this unit normal, pointing at the first set, keeps the two this far apart. */
    record Gap(double distance, Vec3 normal) {}

    private Reference() {}

    static Convex point(Vec3 point) {
        return direction -> point;
    }

    static Convex hull(List<Vec3> points) {
        return direction -> {
            Vec3 best = points.get(0);
            for (Vec3 point : points) {
                best = point.dot(direction) > best.dot(direction) ? point : best;
            }
            return best;
        };
    }

    static Convex box(Vec3 size) {
        return d -> new Vec3(
                Math.copySign(size.x() / 2, d.x()),
                Math.copySign(size.y() / 2, d.y()),
                Math.copySign(size.z() / 2, d.z()));
    }

    /** The distance between two sets, which is 0 if they overlap. */
    static Gap gap(Convex a, Convex b) {
        Gap best = new Gap(0, Vec3.ZERO);
        List<Vec3> simplex = new ArrayList<>(List.of(a.apply(Vec3.X).minus(b.apply(Vec3.X))));
        Vec3 nearest = simplex.get(0);
        for (int round = 0; round < 100 && nearest.length() > best.distance() + 1e-8 && simplex.size() < 4; round++) {
            Vec3 normal = nearest.normalized();
            Vec3 next = a.apply(normal.times(-1)).minus(b.apply(normal));
            if (next.dot(normal) > best.distance()) {
                best = new Gap(next.dot(normal), normal);
            }
            Vec3 before = nearest;
            nearest = shrink(simplex, next);
            if (nearest.length() >= before.length()) {
                break;
            }
        }
        return best;
    }

    static double gap(Convex a, List<Convex> parts) {
        return parts.stream().mapToDouble(part -> gap(a, part).distance()).min().orElseThrow();
    }

    /** How far a moves along a unit direction until it is within the margin of b, or {@link #MISS}. */
    static double cast(Convex a, Vec3 direction, double limit, Convex b, double margin) {
        double travelled = 0;
        while (travelled <= limit) {
            Gap gap = gap(a.moved(direction.times(travelled)), b);
            if (gap.distance() < margin + 1e-7) {
                return travelled;
            }
            double closing = -gap.normal().dot(direction);
            if (closing <= 0) {
                break;
            }
            travelled += (gap.distance() - margin) / closing;
        }
        return MISS;
    }

    /** Tries every face of the simplex that has the new point, keeps the nearest, and returns its nearest point. */
    private static Vec3 shrink(List<Vec3> simplex, Vec3 added) {
        Vec3 nearest = added;
        List<Vec3> kept = List.of();
        for (int subset = 1; subset < 1 << simplex.size(); subset++) {
            List<Vec3> others = new ArrayList<>();
            for (int i = 0; i < simplex.size(); i++) {
                if ((subset >> i & 1) != 0) {
                    others.add(simplex.get(i));
                }
            }
            Vec3 point = project(added, others);
            if (point != null && point.length() < nearest.length()) {
                nearest = point;
                kept = others;
            }
        }
        simplex.clear();
        simplex.addAll(kept);
        simplex.add(added);
        return nearest;
    }

    /** The origin's projection on the span of the points, or null if that is outside their hull. */
    private static Vec3 project(Vec3 base, List<Vec3> others) {
        Vec3 u = others.get(0).minus(base);
        if (others.size() == 1) {
            double along = -base.dot(u) / u.dot(u);
            return along >= 0 && along <= 1 ? base.plus(u.times(along)) : null;
        }
        Vec3 v = others.get(1).minus(base);
        Vec3 w = others.size() == 3 ? others.get(2).minus(base) : u.cross(v).normalized();
        double volume = u.cross(v).dot(w);
        double alongU = -base.dot(v.cross(w)) / volume;
        double alongV = -base.dot(w.cross(u)) / volume;
        double alongW = others.size() == 3 ? -base.dot(u.cross(v)) / volume : 0;
        if (!(Math.abs(volume) > 1e-18 && alongU >= 0 && alongV >= 0 && alongW >= 0 && alongU + alongV + alongW <= 1)) {
            return null;
        }
        return others.size() == 3 ? Vec3.ZERO : w.times(base.dot(w));
    }
}
