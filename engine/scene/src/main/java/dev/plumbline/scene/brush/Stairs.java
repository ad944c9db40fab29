package dev.plumbline.scene.brush;

import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Rotation;
import dev.plumbline.scene.Rounding;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A flight of stairs, about its middle. A scene holds it as a plain compound, and {@link #of} finds its numbers again in
 * the parts. So stairs stay stairs through files, prefabs and packs, until one of their parts is changed.
 */
public sealed interface Stairs {
    /** The highest step that stairs get, in metres. The default character climbs 0.35. */
    double RISE = 0.25;

    int MOST_STEPS = 500;

    double height();

    /** The stairs as a compound of so many steps. */
    ShapeDef.Compound shape(int steps);

    /** With as many steps as keep each at most {@link #RISE} high. */
    default ShapeDef.Compound shape() {
        return shape(steps());
    }

    default int steps() {
        return (int) Math.max(2, Math.min(MOST_STEPS, Math.ceil(height() / RISE - 1e-6)));
    }

    /** How deep a step is where it is walked on, in metres. */
    double tread();

    /** As in "12 steps, 0.25 m high and 0.3 m deep". */
    default String summary() {
        return Words.count(steps(), "step") + ", " + Words.dimension(height() / steps()) + " high and "
                + Words.dimension(tread()) + " deep";
    }

    /** The stairs that a shape is, whatever their number of steps, or null if it is none. */
    static @Nullable Stairs of(ShapeDef shape) {
        if (!(shape instanceof ShapeDef.Compound compound)
                || compound.children().size() < 2) {
            return null;
        }
        List<ShapeDef.Child> parts = compound.children();
        ShapeDef last = parts.get(parts.size() - 1).shape();
        if (last instanceof ShapeDef.Box top) {
            Stairs straight =
                    new Straight(top.size().with(0, Rounding.tidy(top.size().x() * parts.size())));
            return matches(straight.shape(parts.size()), parts) ? straight : null;
        }
        int steps = parts.size() - 1;
        List<Vec3> first = numbers(parts.get(0));
        List<Vec3> highest = numbers(parts.get(steps - 1));
        if (last instanceof ShapeDef.Cylinder post && first.size() == 7 && highest.size() == 7) {
            // The first step gives the number of whole turns, and the last the exact angle.
            double end = Arcs.degreesOf(highest.get(3));
            double turn = end + 360 * Math.rint((steps * Arcs.degreesOf(first.get(3)) - end) / 360);
            Stairs spiral = new Spiral(first.get(2).x(), post.height(), Rounding.toDecimals(turn, 1), post.radius());
            return matches(spiral.shape(steps), parts) ? spiral : null;
        }
        return null;
    }

    private static boolean matches(ShapeDef.Compound made, List<ShapeDef.Child> parts) {
        return IntStream.range(0, parts.size()).allMatch(i -> {
            ShapeDef.Child part = parts.get(i);
            List<Vec3> wanted = numbers(made.children().get(i));
            List<Vec3> found = numbers(part);
            return part.rotation().equals(Rotation.NONE)
                    && wanted.size() == found.size()
                    && IntStream.range(0, found.size())
                            .allMatch(k -> wanted.get(k).distanceTo(found.get(k)) < Polyhedron.SLIVER);
        });
    }

    /** A part's position, and then its sizes or its points. */
    private static List<Vec3> numbers(ShapeDef.Child part) {
        List<Vec3> numbers = new ArrayList<>(List.of(part.position()));
        if (part.shape() instanceof ShapeDef.Box box) {
            numbers.add(box.size());
        } else if (part.shape() instanceof ShapeDef.Hull hull) {
            numbers.addAll(Vec3.listOf(hull.points()));
        } else if (part.shape() instanceof ShapeDef.Cylinder post) {
            numbers.add(new Vec3(post.radius(), post.height(), 0));
        }
        return numbers;
    }

    /** Solid steps that fill a box, and climb along X. */
    record Straight(Vec3 size) implements Stairs {
        @Override
        public double height() {
            return size.y();
        }

        @Override
        public double tread() {
            return size.x() / steps();
        }

        @Override
        public ShapeDef.Compound shape(int steps) {
            double run = size.x() / steps;
            List<ShapeDef.Child> children = new ArrayList<>();
            for (int i = 0; i < steps; i++) {
                double top = size.y() * (i + 1) / steps;
                // With more digits than other edits give, the steps add up to the whole length and leave no crack.
                children.add(new ShapeDef.Child(
                        new ShapeDef.Box(Rounding.denoise(new Vec3(run, top, size.z()))),
                        Rounding.denoise(new Vec3((i + 0.5) * run - size.x() / 2, (top - size.y()) / 2, 0)),
                        Rotation.NONE));
            }
            return new ShapeDef.Compound(children);
        }
    }

    /**
     * Wedges about a post on Y. The first begins on X, and each reaches down behind the one before it.
     *
     * @param degrees the whole turn, to a tenth. It is counter-clockwise seen from above if positive
     * @param post the radius of the post
     */
    record Spiral(double radius, double height, double degrees, double post) implements Stairs {
        /** A wider wedge would lose too much of the circle to its straight rim. */
        private static final double WIDEST_DEGREES = 30;

        @Override
        public int steps() {
            return Math.max(Stairs.super.steps(), (int) Math.ceil(Math.abs(degrees) / WIDEST_DEGREES));
        }

        @Override
        public double tread() {
            return Math.toRadians(Math.abs(degrees)) / steps() * (radius + post) / 2;
        }

        @Override
        public ShapeDef.Compound shape(int steps) {
            List<ShapeDef.Child> children = new ArrayList<>();
            for (int i = 0; i < steps; i++) {
                List<Vec3> points = new ArrayList<>();
                for (int level : new int[] {Math.max(0, i - 1), i + 1}) {
                    double y = height * level / steps - height / 2;
                    points.add(Vec3.Y.times(y));
                    points.add(Arcs.onCircle(radius, degrees * i / steps, y));
                    points.add(Arcs.onCircle(radius, degrees * (i + 1) / steps, y));
                }
                points.replaceAll(Rounding::tidy);
                children.add(new ShapeDef.Child(new ShapeDef.Hull(Vec3.flatten(points)), Vec3.ZERO, Rotation.NONE));
            }
            children.add(new ShapeDef.Child(
                    new ShapeDef.Cylinder(Rounding.tidy(post), Rounding.tidy(height)), Vec3.ZERO, Rotation.NONE));
            return new ShapeDef.Compound(children);
        }
    }
}
