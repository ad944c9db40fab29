package dev.plumbline.scene.brush;

import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.ShapeDef;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Arches and curved walls, as compounds about their middle. Neighbouring parts share their corners. */
public final class Arcs {
    private Arcs() {}

    /**
     * An arch that fills a box and spans its X: half an ellipse, on two legs if the box is more than half as high as wide.
     * The thickness is at most half of the smaller radius.
     */
    public static ShapeDef arch(Vec3 size, double thickness, int segments) {
        double half = size.x() / 2;
        double rise = size.y() - half < Polyhedron.SLIVER ? size.y() : half;
        double spring = size.y() / 2 - rise;
        double thick = Math.min(thickness, Math.min(half, rise) / 2);
        // With an odd number of segments no corner is at the crown, and the arch would fall short of the box.
        double crown = StrictMath.sin(Math.PI * (segments - segments % 2) / (2 * segments));
        List<List<Vec3>> joints = new ArrayList<>();
        for (int i = 0; i <= segments; i++) {
            double cos = StrictMath.cos(Math.PI * i / segments);
            double sin = StrictMath.sin(Math.PI * i / segments) / crown;
            joints.add(List.of(
                    new Vec3(half * cos, spring + rise * sin, -size.z() / 2),
                    new Vec3((half - thick) * cos, spring + (rise - thick) * sin, -size.z() / 2)));
        }
        if (rise < size.y()) {
            UnaryOperator<List<Vec3>> foot =
                    joint -> joint.stream().map(at -> at.with(1, -size.y() / 2)).toList();
            joints.add(foot.apply(joints.get(segments)));
            joints.add(0, foot.apply(joints.get(0)));
        }
        return between(joints, Vec3.Z.times(size.z()));
    }

    /**
     * A wall about Y that begins on X, and goes counter-clockwise seen from above if the degrees are positive. The radius
     * is that of its outside, and the thickness at most half of that. No segment turns more than a quarter.
     */
    public static ShapeDef curvedWall(double radius, double height, double thickness, double degrees, int segments) {
        int count = Math.max(segments, (int) Math.ceil(Math.abs(degrees) / 90));
        double inner = Math.max(radius - thickness, radius / 2);
        return between(
                IntStream.rangeClosed(0, count)
                        .mapToObj(i -> List.of(
                                onCircle(radius, degrees * i / count, -height / 2),
                                onCircle(inner, degrees * i / count, -height / 2)))
                        .toList(),
                Vec3.Y.times(height));
    }

    /** The point so many degrees about Y from X. */
    public static Vec3 onCircle(double radius, double degrees, double y) {
        return Quat.aboutAxis(Vec3.Y, degrees).rotate(Vec3.X.times(radius)).with(1, y);
    }

    /** How far about Y from X a point is. */
    public static double degreesOf(Vec3 point) {
        return Math.toDegrees(StrictMath.atan2(-point.z(), point.x()));
    }

    private static ShapeDef between(List<List<Vec3>> joints, Vec3 depth) {
        List<ShapeDef.Child> parts = new ArrayList<>();
        for (int i = 1; i < joints.size(); i++) {
            List<Vec3> plan = Stream.concat(joints.get(i - 1).stream(), joints.get(i).stream())
                    .toList();
            Stream.ofNullable(Polyhedron.swept(plan, depth)).forEach(part -> parts.add(part.toShape()));
        }
        return new ShapeDef.Compound(parts);
    }
}
