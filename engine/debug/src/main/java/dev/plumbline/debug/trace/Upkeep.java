package dev.plumbline.debug.trace;

import dev.plumbline.scene.SceneException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;

/** Keeps the work of opening a trace in proportion to its size. Even an empty line lists all that can move. */
final class Upkeep {
    private static final long FREE_STATES = 50_000_000;
    private static final int STATES_PER_BYTE = 500;

    private long bytes;
    private long states;

    /** Reading up to the limit would take half a minute, so a trace that is heading for it is looked through in advance. */
    private long nextLook = 1_000_000;

    /**
     * Counts a later line, and the bodies, joints, pairs and values that its tick lists.
     *
     * @param lasting how many of those every tick lists until a line removes something
     */
    void count(int lineBytes, int listed, int lasting, Faults faults) throws IOException {
        bytes += lineBytes;
        states += listed;
        requireWithin(states, bytes, listed, faults);
        if (states > nextLook && lasting > (long) STATES_PER_BYTE * lineBytes) {
            nextLook = 2 * states;
            lookAhead(lasting, faults);
        }
    }

    private void lookAhead(int lasting, Faults faults) throws IOException {
        try (TraceBytes file = new TraceBytes(faults.file())) {
            TraceLines lines = new TraceLines(faults.file(), file);
            long laterStates = states;
            long laterBytes = bytes;
            while (!Thread.currentThread().isInterrupted() && lines.next(TraceFormat.FIRST_LINE_MEGABYTES)) {
                TraceLines.Text text = lines.text();
                if (lines.number() > faults.line() && text.length() > 0) {
                    String line = new String(text.bytes(), 0, text.length(), StandardCharsets.ISO_8859_1);
                    // An escape could spell the key too.
                    if (line.contains("remove") || line.contains("\\u")) {
                        return;
                    }
                    laterStates += lasting;
                    laterBytes += text.length();
                    requireWithin(
                            laterStates,
                            laterBytes,
                            lasting,
                            new Faults(faults.file(), lines.number(), faults.warnings()));
                }
            }
        }
    }

    private static void requireWithin(long states, long bytes, int listed, Faults faults) throws SceneException {
        if (states > FREE_STATES + STATES_PER_BYTE * bytes) {
            throw faults.at(
                    "",
                    "each tick has " + listed
                            + " things to keep up, and the lines say next to nothing of them, which is past the limit of "
                            + STATES_PER_BYTE + " states for each byte; write bodies that never move as static");
        }
    }
}
