package dev.plumbline.plugins.support;

import dev.plumbline.scene.SceneException;

/** Holds one import to the {@link Limit}s. */
@SuppressWarnings("EnumOrdinal") // The counts are in an array, since they are touched for every triangle.
public final class Budget {

    /** Metres. */
    private static final double FARTHEST = 1e9;

    private final long[] counts = new long[Limit.values().length];

    /** Counts things before they are made, and refuses them if they pass the limit. */
    public void count(Limit limit, long count, Place place) throws SceneException {
        counts[limit.ordinal()] += count;

        if (counts[limit.ordinal()] > limit.most) {
            throw place.error(limit.exceeded());
        }
    }

    public long spent(Limit limit) {
        return counts[limit.ordinal()];
    }

    /** Refuses a coordinate that no scene can hold, while its place in the file is still known. */
    public static void requireInRange(double metres, Place place) throws SceneException {
        if (!(Math.abs(metres) <= FARTHEST)) {
            throw place.error("a coordinate comes to " + metres + " m, which is beyond the limit of 1e9");
        }
    }
}
