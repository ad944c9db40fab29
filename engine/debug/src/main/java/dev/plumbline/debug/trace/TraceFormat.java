package dev.plumbline.debug.trace;

import dev.plumbline.core.Vec3;
import dev.plumbline.scene.check.Limits;
import dev.plumbline.scene.json.TraceJson;
import java.util.Set;

/** What the writer and the reader of traces agree on. */
public final class TraceFormat {
    public static final String EXTENSION = ".pltrace";

    static final String NAME = TraceJson.FORMAT;
    static final int VERSION = TraceJson.VERSION;
    static final int LAST_TICK = 1_999_999_999;
    static final int LONGEST_GAP = 100_000_000;
    static final int FIRST_LINE_MEGABYTES = 256;
    static final int LINE_MEGABYTES = 64;
    static final int MOST_DEFINITIONS = 1_000_000;
    static final String TOO_MANY_DEFINITIONS = "the trace adds or redefines more things than the limit of 1,000,000";
    static final int MOST_VALUES = TraceJson.MOST_VALUES;

    /** Past this many bytes, a gzipped trace may unpack to no more than so many times its size. */
    static final long FREELY_UNPACKED = 64L << 20;

    static final int MOST_UNPACKING = 500;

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
