package dev.plumbline.debug.recording;

import dev.plumbline.scene.binary.BytesIn;
import dev.plumbline.scene.binary.BytesOut;
import dev.plumbline.scene.binary.Damage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Stores a list of rows by how it differs from an earlier list. A row that is as it was takes one byte. In one that has
 * changed, each value is stored as its exclusive or with the value before, whose leading zeros take no room.
 */
final class RowDelta {
    private static final int SAME = 0;
    private static final int OTHER_VALUES = 1;
    private static final int NEW = 2;
    private static final int MODES = 3;

    private record Key(long kind, List<String> texts) {
        static Key of(Row row) {
            return new Key(row.values[0], Arrays.asList(row.texts));
        }
    }

    private RowDelta() {}

    static void write(List<Row> before, List<Row> rows, BytesOut out) {
        Map<Key, Integer> places = new HashMap<>();
        int expected = 0;
        out.whole(rows.size());
        for (Row row : rows) {
            Key key = Key.of(row);
            int place = expected;
            if (place >= before.size() || !key.equals(Key.of(before.get(place)))) {
                if (places.isEmpty()) {
                    for (int i = before.size() - 1; i >= 0; i--) {
                        places.put(Key.of(before.get(i)), i);
                    }
                }
                place = places.getOrDefault(key, -1);
            }
            if (place < 0) {
                out.whole(NEW).list(key.texts, out::text);
                writeValues(new long[0], row.values, out);
                continue;
            }
            boolean same = Arrays.equals(before.get(place).values, row.values);
            out.whole((long) Math.floorMod(place - expected, before.size()) * MODES + (same ? SAME : OTHER_VALUES));
            if (!same) {
                writeValues(before.get(place).values, row.values, out);
            }
            expected = place + 1;
        }
    }

    static List<Row> read(List<Row> before, BytesIn in) throws Damage {
        List<Row> rows = new ArrayList<>();
        int expected = 0;
        for (int left = in.count(1); left > 0; left--) {
            int code = in.whole();
            if (code % MODES == NEW) {
                rows.add(new Row(in.list(in::text).toArray(String[]::new), readValues(new long[0], in)));
                continue;
            } else if (code / MODES >= before.size()) {
                throw new Damage("it refers to a row that the tick before lacks");
            }
            int place = (expected + code / MODES) % before.size();
            Row earlier = before.get(place);
            rows.add(code % MODES == SAME ? earlier : new Row(earlier.texts, readValues(earlier.values, in)));
            expected = place + 1;
        }
        return rows;
    }

    private static void writeValues(long[] before, long[] values, BytesOut out) {
        out.whole(values.length);
        for (int i = 0; i < values.length; i++) {
            out.whole(values[i] ^ (i < before.length ? before[i] : 0));
        }
    }

    private static long[] readValues(long[] before, BytesIn in) throws Damage {
        long[] values = new long[in.count(1)];
        for (int i = 0; i < values.length; i++) {
            values[i] = in.anyWhole() ^ (i < before.length ? before[i] : 0);
        }
        return values;
    }
}
