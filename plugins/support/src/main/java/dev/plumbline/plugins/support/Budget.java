package dev.plumbline.plugins.support;

import dev.plumbline.scene.SceneException;

/** Holds one import to the {@link Limit}s, and refuses it before it would fill the heap. */
@SuppressWarnings("EnumOrdinal") // The counts are in an array, since they are touched for every triangle.
public final class Budget {
    private static final int LONGEST_NAME = 4096;

    /** Metres. */
    private static final double FARTHEST = 1e9;

    /** The collector needs the rest to work in. */
    private static final double USABLE_SHARE = 0.85;

    private final long[] counts = new long[Limit.values().length];
    private final long heap = Runtime.getRuntime().maxMemory();
    private long bytes;

    /** Counts things that are about to be made. */
    public void spend(Limit limit, long count, Place place) throws SceneException {
        count(limit, count, place);
        reserve(0, place);
    }

    /** Counts things in a first pass, which makes nothing. A limit is then found first, whatever the heap is. */
    public void count(Limit limit, long count, Place place) throws SceneException {
        counts[limit.ordinal()] += count;
        bytes += count * limit.bytesEach;
        if (counts[limit.ordinal()] > limit.most) {
            throw place.error(limit.exceeded());
        }
    }

    public long spent(Limit limit) {
        return counts[limit.ordinal()];
    }

    /** Requires room for all that has been counted, and for this many bytes more from now on. */
    public void reserve(long more, Place place) throws SceneException {
        requireRoom(more, place);
        bytes += more;
    }

    /** The same for bytes that are soon garbage. */
    public void requireRoom(long more, Place place) throws SceneException {
        if (bytes + more > USABLE_SHARE * heap) {
            long gigabytes = (Math.max(heap, bytes + more) >> 29) + 1;
            throw place.error("there is too much to import in the " + (heap >> 20)
                    + " MB of memory that Java was given; allow more, as in JAVA_OPTS=-Xmx" + gigabytes + "g");
        }
    }

    /** The text, unless it is too long for a name. */
    public static String name(String text, Place place) throws SceneException {
        if (text.length() > LONGEST_NAME) {
            throw place.error("the name is longer than the limit of 4,096 characters");
        }
        return text;
    }

    /** Refuses a coordinate that no scene can hold, while its place in the file is still known. */
    public static void requireInRange(double metres, Place place) throws SceneException {
        if (!(Math.abs(metres) <= FARTHEST)) {
            throw place.error("a coordinate comes to " + metres + " m, which is beyond the limit of 1e9");
        }
    }
}
