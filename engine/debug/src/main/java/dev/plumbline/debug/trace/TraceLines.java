package dev.plumbline.debug.trace;

import dev.plumbline.scene.SceneException;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Cuts a trace's bytes into lines of UTF-8, whether the file has UTF-8 or UTF-16, and LF, CR LF or CR. */
final class TraceLines {
    private final Path path;
    private final TraceBytes source;
    private final byte[] block = new byte[1 << 16];
    private int from;
    private int until;

    /** Null until the first two bytes have come. */
    private @Nullable Charset charset;

    private byte[] line = new byte[1 << 12];
    private int length;
    private int number = 1;
    private boolean ended;
    private boolean afterReturn;

    /** Some UTF-8, which holds until the next line is asked for. */
    @SuppressWarnings("ArrayRecordComponent") // A line is too long to copy.
    record Text(byte[] bytes, int length) {}

    TraceLines(Path path, TraceBytes source) {
        this.path = path;
        this.source = source;
    }

    /** From 1. */
    int number() {
        return number;
    }

    /** Reads on, and tells whether the line has come to its break. If not, the file ends in it for now. */
    boolean next(int mostMegabytes) throws IOException {
        if (ended) {
            ended = false;
            length = 0;
            line = line.length > mostMegabytes << 20 ? new byte[block.length] : line;
            number++;
        }
        while (!ended) {
            if (from == until) {
                from = 0;
                until = Math.max(0, source.read(block));
                if (until == 0) {
                    return false;
                }
            }
            int end = from;
            // In UTF-16 a break may end in the byte after its own, so there each byte is looked at.
            while (StandardCharsets.UTF_8.equals(charset)
                    && end < until - 1
                    && block[end] != '\n'
                    && block[end] != '\r') {
                end++;
            }
            append(end + 1 - from, mostMegabytes);
            noteBreak();
        }
        return true;
    }

    private void append(int count, int mostMegabytes) throws SceneException {
        int most = mostMegabytes << 20;
        if (length + count > most) {
            throw new SceneException(
                    path.toString(), number, "the line is longer than the limit of " + mostMegabytes + " MB");
        } else if (length + count > line.length) {
            // The last doubling is left out, since a heap of twice the limit cannot hold both of its arrays.
            int size = Math.max(2 * line.length, length + count);
            if (size > most / 4) {
                growInPieces(most);
            } else {
                line = Arrays.copyOf(line, size);
            }
        }
        System.arraycopy(block, from, line, length, count);
        from += count;
        length += count;
    }

    /** The collector cannot move a large array, and the old one could split the only room that the new one fits in. */
    private void growInPieces(int size) {
        byte[][] pieces = new byte[(length + block.length - 1) / block.length][];
        Arrays.setAll(
                pieces, i -> Arrays.copyOfRange(line, i * block.length, Math.min(length, (i + 1) * block.length)));
        line = new byte[0];
        line = new byte[size];
        for (int i = 0; i < pieces.length; i++) {
            System.arraycopy(pieces[i], 0, line, i * block.length, pieces[i].length);
        }
    }

    private void noteBreak() {
        if (charset == null && length == 2) {
            charset = line[0] == 0 || line[0] == (byte) 0xFE
                    ? StandardCharsets.UTF_16BE
                    : line[1] == 0 || line[0] == (byte) 0xFF ? StandardCharsets.UTF_16LE : StandardCharsets.UTF_8;
        }
        int width = StandardCharsets.UTF_8.equals(charset) ? 1 : 2;
        if (length % width != 0) {
            return;
        }
        boolean little = StandardCharsets.UTF_16LE.equals(charset);
        int last = width == 1
                ? line[length - 1]
                : line[length - (little ? 1 : 2)] == 0 ? line[length - (little ? 2 : 1)] : -1;
        if (last == '\n' && afterReturn && length == width) {
            length = 0;
        } else {
            ended = last == '\n' || last == '\r';
        }
        afterReturn = last == '\r';
    }

    /** Forgets the line so far, which has been taken before its break came. */
    void clear() {
        length = 0;
    }

    /** The line so far. Blanks at its end are left out, as are the zeros that a crash can leave in a file. */
    Text text() {
        byte[] bytes = line;
        int end = length;
        if (charset != null && !charset.equals(StandardCharsets.UTF_8)) {
            bytes = new String(line, 0, length & ~1, charset).getBytes(StandardCharsets.UTF_8);
            end = bytes.length;
        }
        while (end > 0 && bytes[end - 1] >= 0 && bytes[end - 1] <= ' ') {
            end--;
        }
        return new Text(bytes, end == 3 && bytes[0] == (byte) 0xEF && number == 1 ? 0 : end);
    }
}
