package dev.plumbline.debug.trace;

import dev.plumbline.core.Vec3;
import dev.plumbline.scene.check.Limits;
import java.util.Set;

/** What the writer and the reader of traces agree on. */
public final class TraceFormat {
    public static final String EXTENSION = ".pltrace";

    static final String NAME = "plumbline-trace";
    static final int VERSION = 1;
    static final int LAST_TICK = 1_999_999_999;

    /** The keys of a body that are its state in a tick. The others say what it is. */
    static final Set<String> BODY_MOTION = Set.of("position", "rotation", "velocity", "angularVelocity");

    private TraceFormat() {}

    static boolean isInRange(double value) {
        return Math.abs(value) <= Limits.COORDINATE;
    }

    static boolean isInRange(Vec3 v) {
        return isInRange(v.x()) && isInRange(v.y()) && isInRange(v.z());
    }
}
