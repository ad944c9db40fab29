package dev.plumbline.debug.explore;

import dev.plumbline.core.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * One manoeuvre.
 *
 * @param runUp where it walks to before it jumps, if anywhere
 */
record Manoeuvre(Kind kind, Vec3 aim, @Nullable Vec3 runUp) {
    /** What it does about its aim. */
    enum Kind {
        /** Holds the direction of it, and lets go if the ground ends. */
        STEP,
        /** Holds that direction whatever happens. */
        PRESS,
        /** Steers for it until it is there or gets no nearer. */
        APPROACH,
        JUMP,
        /** Walks off an edge, and steers for it in the air. */
        DROP,
        /** Stands until its platform has taken it there. */
        RIDE
    }

    Manoeuvre(Kind kind, Vec3 aim) {
        this(kind, aim, null);
    }
}
