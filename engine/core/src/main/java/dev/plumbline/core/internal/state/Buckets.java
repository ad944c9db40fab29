package dev.plumbline.core.internal.state;

/** Ints that are sorted into numbered buckets by counting. Those of one bucket keep the order in which they were added. */
public final class Buckets {
    /** A bucket and a value for each that waits to be sorted. */
    private final IntList added = new IntList();

    private final IntList values = new IntList();
    private final IntList starts = new IntList();

    public void add(int bucket, int value) {
        added.add(bucket);
        added.add(value);
    }

    /** Makes the values added since the last call the ones that {@link #get} yields. */
    public void sort(int bucketCount) {
        starts.fill(bucketCount + 1, 0);
        for (int i = 0; i < added.size(); i += 2) {
            starts.set(added.get(i), starts.get(added.get(i)) + 1);
        }
        for (int bucket = 1; bucket <= bucketCount; bucket++) {
            starts.set(bucket, starts.get(bucket) + starts.get(bucket - 1));
        }
        // Each bucket is filled from its end, which leaves the mark at its start.
        values.resize(added.size() / 2);
        for (int i = added.size() - 2; i >= 0; i -= 2) {
            int place = starts.get(added.get(i)) - 1;
            starts.set(added.get(i), place);
            values.set(place, added.get(i + 1));
        }
        added.clear();
    }

    public int size(int bucket) {
        return starts.get(bucket + 1) - starts.get(bucket);
    }

    public int get(int bucket, int index) {
        return values.get(starts.get(bucket) + index);
    }
}
