package dev.plumbline.debug.why;

import dev.plumbline.core.BodyDef;
import dev.plumbline.core.BodyId;
import dev.plumbline.core.BodySet;
import dev.plumbline.core.Bounds;
import dev.plumbline.core.Gap;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Shape;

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

    BodyId addTo(BodySet set) {
        BodyId body = set.add(BodyDef.of(shape));
        set.place(body, pose.position(), pose.rotation());
        return body;
    }
}
