package dev.plumbline.debug.trace;

import dev.plumbline.scene.SceneException;

/** Keeps the work of opening a trace in proportion to its size. Even an empty line lists all that can move. */
final class Upkeep {
    private static final long FREE_STATES = 50_000_000;
    private static final int STATES_PER_BYTE = 500;

    private long bytes;
    private long states;

    /** Counts a later line, and the bodies, joints, pairs and values that its tick lists. */
    void count(int lineBytes, int listed, Faults faults) throws SceneException {
        bytes += lineBytes;
        states += listed;
        if (states > FREE_STATES + STATES_PER_BYTE * bytes) {
            throw faults.at(
                    "",
                    "each tick has " + listed
                            + " things to keep up, and the lines say next to nothing of them, which is past the limit of "
                            + STATES_PER_BYTE + " states for each byte; write bodies that never move as static");
        }
    }
}
