package dev.plumbline.scene.fit;

import dev.plumbline.core.Bounds;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Rotation;
import dev.plumbline.scene.Rounding;
import dev.plumbline.scene.ShapeDef;
import java.util.List;

/** Writes fitted parts as a person would: with round numbers, and turned no more than they must be. */
public final class PartShapes {
    private PartShapes() {}

    /** The parts as one shape. It is a compound, unless one part can stand alone. */
    public static ShapeDef asShape(List<ShapeDef.Child> parts) {
        ShapeDef.Child first = parts.get(0);
        if (parts.size() == 1 && first.pose().isIdentity()) {
            return first.shape();
        } else if (parts.size() == 1 && first.shape() instanceof ShapeDef.Hull hull) {
            return new ShapeDef.Hull(Vec3.flatten(Vec3.listOf(hull.points()).stream()
                    .map(point -> Rounding.tidy(first.pose().apply(point)))
                    .toList()));
        }
        return new ShapeDef.Compound(parts);
    }

    /** A hull about its own middle, so that it can be turned and resized there. */
    public static ShapeDef.Child hull(List<Vec3> corners) {
        Vec3 centre = Rounding.toDecimals(Bounds.around(corners).centre(), 3);
        List<Vec3> local =
                corners.stream().map(p -> Rounding.tidy(p.minus(centre))).toList();
        return new ShapeDef.Child(new ShapeDef.Hull(Vec3.flatten(local)), centre, Rotation.NONE);
    }

    /** Of the 24 ways to write a box, the one whose axes are nearest to the art's. */
    static ShapeDef.Child box(Vec3 size, Vec3 centre, Quat turn) {
        Quat back = turn.inverse();
        Vec3 y = back.rotate(Vec3.Y).nearestAxis();
        Vec3 towardsX = back.rotate(Vec3.X);
        Vec3 x = towardsX.minus(y.times(towardsX.dot(y))).nearestAxis();
        Vec3 sides = new Vec3(
                size.dot(x.abs()), size.dot(y.abs()), size.dot(x.cross(y).abs()));
        return child(new ShapeDef.Box(Rounding.tidy(sides)), centre, Quat.fromAxes(turn.rotate(x), turn.rotate(y)));
    }

    /** A shape that is round about its Y axis. */
    static ShapeDef.Child along(ShapeDef shape, Vec3 centre, Vec3 axis) {
        return child(shape, centre, Quat.between(Vec3.Y, axis.y() < -1e-9 ? axis.negated() : axis));
    }

    private static ShapeDef.Child child(ShapeDef shape, Vec3 centre, Quat turn) {
        return new ShapeDef.Child(
                shape, Rounding.tidy(centre), Rotation.ofAngles(Rounding.toDecimals(turn.toAngles(), 4)));
    }
}
