package dev.plumbline.debug.why;

import dev.plumbline.core.BodyDef;
import dev.plumbline.core.BodyId;
import dev.plumbline.core.BodySet;
import dev.plumbline.core.Bounds;
import dev.plumbline.core.Gap;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Shape;
import dev.plumbline.core.Vec3;
import java.util.stream.Stream;

/** A shape at a pose. */
record Placed(Shape shape, Pose pose) {
    Bounds bounds() {
        return shape.bounds().transformed(pose);
    }

    /** The furthest that any of its points is from its origin. */
    double reach() {
        return shape.bounds()
                .min()
                .abs()
                .zip(shape.bounds().max().abs(), Math::max)
                .length();
    }

    Gap gapTo(Placed other) {
        BodySet both = new BodySet();
        return both.gap(addTo(both), other.addTo(both));
    }

    /** Whether a step of this many metres along some axis would take it clear of the other. */
    boolean onlyGrazes(Placed other, double metres) {
        return Stream.of(Vec3.Y, Vec3.X, Vec3.Z)
                .flatMap(axis -> Stream.of(axis.times(metres), axis.times(-metres)))
                .anyMatch(step -> new Placed(shape, new Pose(pose.position().plus(step), pose.rotation()))
                                .gapTo(other)
                                .distance()
                        > 0);
    }

    BodyId addTo(BodySet set) {
        BodyId body = set.add(BodyDef.of(shape));
        set.place(body, pose.position(), pose.rotation());
        return body;
    }
}
