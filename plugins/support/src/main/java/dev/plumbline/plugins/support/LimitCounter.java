package dev.plumbline.plugins.support;

import dev.plumbline.core.Vec3;
import dev.plumbline.scene.SceneException;

/** Holds one import to the {@link ImportLimit}s. */
@SuppressWarnings("EnumOrdinal") // The counts are in an array, since they are touched for every triangle.
public final class LimitCounter {

    /** Metres. */
    private static final double MAX_COORDINATE = 1e9;

    private final long[] counts = new long[ImportLimit.values().length];

    /** Counts things before they are made, and refuses them if they pass the limit. */
    public void count(ImportLimit limit, long count, SourceLocation place) throws SceneException {
        counts[limit.ordinal()] += count;

        if (counts[limit.ordinal()] > limit.maximum) {
            throw place.error(limit.exceeded());
        }
    }

    public long counted(ImportLimit limit) {
        return counts[limit.ordinal()];
    }

    /** Refuses a coordinate that no scene can hold, while its place in the file is still known. */
    public static void requireInRange(double metres, SourceLocation place) throws SceneException {
        if (!(Math.abs(metres) <= MAX_COORDINATE)) {
            throw place.error("a coordinate comes to " + metres + " m, which is beyond the limit of 1e9");
        }
    }

    /** The same for each coordinate of a point. */
    public static void requireInRange(Vec3 point, SourceLocation place) throws SceneException {
        for (int axis = 0; axis < 3; axis++) {
            requireInRange(point.get(axis), place);
        }
    }
}
