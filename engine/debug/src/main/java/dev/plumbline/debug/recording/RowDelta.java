package dev.plumbline.debug.recording;

import dev.plumbline.scene.binary.BytesIn;
import dev.plumbline.scene.binary.BytesOut;
import dev.plumbline.scene.binary.Damage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * Stores a tick's rows by how they differ from those of the tick before. A row is new, or it is an earlier one with other
 * values, or it begins a stretch of earlier ones that are as they were. No earlier row is used twice, so a small file
 * cannot swell.
 */
final class RowDelta {
    private static final int SAME = 0;
    private static final int OTHER_VALUES = 1;
    private static final int NEW = 2;
    private static final int MODES = 3;
    private static final int NONE = -1;
    private static final long[] NO_VALUES = {};

    /** The earlier rows by their keys, as a hash table of chains. It is filled only once a row is not where expected. */
    private int[] heads = new int[16];

    private int[] links = new int[8];
    private boolean[] used = new boolean[8];
    private boolean indexed;

    /** Once warm, it allocates nothing. */
    void write(Rows before, Rows rows, BytesOut out) {
        prepare(before);
        out.whole(rows.count);
        int expected = 0;
        for (int row = 0; row < rows.count; row++) {
            int from = rows.start(row);
            int length = rows.end(row) - from;
            int place = find(before, rows.key(row), expected);
            if (place == NONE) {
                out.whole(NEW).changes(rows.values, from, length, NO_VALUES, 0, 0);
                continue;
            }
            long jump = (long) place - expected + (place < expected ? before.count : 0);
            int same = 0;
            while (isSame(before, place + same, rows, row + same)) {
                used[place + same++] = true;
            }
            if (same > 0) {
                out.whole(jump * MODES + SAME).whole(same - 1);
                row += same - 1;
            } else {
                used[place] = true;
                int earlier = before.start(place);
                out.whole(jump * MODES + OTHER_VALUES)
                        .changes(rows.values, from, length, before.values, earlier, before.end(place) - earlier);
            }
            expected = place + Math.max(1, same);
        }
    }

    private void prepare(Rows before) {
        if (used.length < before.count) {
            used = new boolean[2 * Integer.highestOneBit(before.count)];
            links = new int[used.length];
            heads = new int[2 * used.length];
        }
        Arrays.fill(used, 0, before.count, false);
        indexed = false;
    }

    private boolean isSame(Rows before, int place, Rows rows, int row) {
        return place < before.count
                && row < rows.count
                && !used[place]
                && Arrays.equals(
                        before.values,
                        before.start(place),
                        before.end(place),
                        rows.values,
                        rows.start(row),
                        rows.end(row));
    }

    private int find(Rows before, int key, int expected) {
        if (expected < before.count && !used[expected] && before.key(expected) == key) {
            return expected;
        }
        if (!indexed) {
            indexed = true;
            Arrays.fill(heads, NONE);
            for (int place = before.count - 1; place >= 0; place--) {
                int chain = chainOf(before.key(place));
                links[place] = heads[chain];
                heads[chain] = place;
            }
        }
        int chain = chainOf(key);
        while (heads[chain] != NONE && used[heads[chain]]) {
            heads[chain] = links[heads[chain]];
        }
        int place = heads[chain];
        while (place != NONE && (used[place] || before.key(place) != key)) {
            place = links[place];
        }
        return place;
    }

    private int chainOf(int key) {
        return key >>> Integer.numberOfLeadingZeros(heads.length - 1);
    }

    static List<long[]> read(List<long[]> before, BytesIn in) throws Damage {
        List<long[]> rows = new ArrayList<>();
        BitSet used = new BitSet();
        int expected = 0;
        for (int count = in.whole(); rows.size() < count; ) {
            int code = in.whole();
            if (code % MODES == NEW) {
                rows.add(in.changes(NO_VALUES));
                continue;
            } else if (code / MODES >= before.size()) {
                throw new Damage("it refers to a row that the tick before lacks");
            }
            int first = (expected + code / MODES) % before.size();
            expected = first + 1 + (code % MODES == SAME ? in.below(before.size() - first) : 0);
            for (int place = first; place < expected; place++) {
                if (used.get(place)) {
                    throw new Damage("it refers twice to a row of the tick before");
                }
                used.set(place);
                rows.add(code % MODES == SAME ? before.get(place) : in.changes(before.get(place)));
            }
        }
        return rows;
    }
}
