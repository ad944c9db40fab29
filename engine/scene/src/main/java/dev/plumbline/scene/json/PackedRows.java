package dev.plumbline.scene.json;

import dev.plumbline.core.HeightGrid;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.Base64;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/**
 * The packed spelling of a row of heights, which docs/scene-format.md describes. It loses nothing, and each row stands
 * alone, so an edit changes only the lines of the rows that it touches.
 */
final class PackedRows {
    private static final double[] STEPS_A_METRE = {1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6};

    private PackedRows() {}

    /** Null if some height has more than six decimals. */
    static @Nullable String pack(double[] row) {
        for (int decimals = 0; decimals < STEPS_A_METRE.length; decimals++) {
            double steps = STEPS_A_METRE[decimals];
            if (Arrays.stream(row)
                    .allMatch(height -> Double.isNaN(height) || Math.round(height * steps) / steps == height)) {
                return pack(row, decimals);
            }
        }
        return null;
    }

    private static String pack(double[] row, int decimals) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        bytes.write(decimals);
        long last = 0;
        for (double height : row) {
            long code = 0;
            if (!Double.isNaN(height)) {
                long rise = Math.round(height * STEPS_A_METRE[decimals]) - last;
                last += rise;
                code = 1 + ((rise << 1) ^ (rise >> 63));
            }
            for (; code >= 0x80; code >>>= 7) {
                bytes.write((int) code | 0x80);
            }
            bytes.write((int) code);
        }
        return Base64.getEncoder().encodeToString(bytes.toByteArray());
    }

    /** It stops one height past the longest row that is allowed. Damage is an IllegalArgumentException. */
    static double[] unpack(String text) {
        byte[] bytes = Base64.getDecoder().decode(text);
        if (bytes.length == 0 || bytes[0] < 0 || bytes[0] >= STEPS_A_METRE.length) {
            throw new IllegalArgumentException("its first byte must be a count of decimals from 0 to 6");
        }
        DoubleStream.Builder row = DoubleStream.builder();
        long last = 0;
        for (int at = 1, count = 0; at < bytes.length && count <= HeightGrid.MAX_SIDE; count++) {
            long code = 0;
            for (int shift = 0, more = 1; more != 0; shift += 7, more = bytes[at++] & 0x80) {
                if (at == bytes.length || shift > 49) {
                    throw new IllegalArgumentException("a number in it is cut short or too long");
                }
                code |= (bytes[at] & 0x7FL) << shift;
            }
            if (code == 0) {
                row.add(Double.NaN);
            } else {
                last += ((code - 1) >>> 1) ^ -((code - 1) & 1);
                row.add(last / STEPS_A_METRE[bytes[0]]);
            }
        }
        return row.build().toArray();
    }
}
