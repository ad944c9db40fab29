package dev.plumbline.debug.recording;

import dev.plumbline.scene.binary.Signature;

/** A recording is its signature and then blocks, each of which begins with one of these kinds. */
final class Format {
    static final Signature SIGNATURE = new Signature("PLUMREC", 2, "recording");

    /** The first block: the first tick, whether a game made it, and the scene. */
    static final int HEAD = 0;

    /** A part of a scene that the ticks after it need. Its bodies and joints are numbered on from those before. */
    static final int ADDITIONS = 1;

    /** The next tick, which can be read alone. The block of a tick is always plain. */
    static final int WHOLE_TICK = 2;

    /** The next tick, as it differs from the one before. */
    static final int CHANGED_TICK = 3;

    /** The recording was closed. */
    static final int END = 4;

    /** How many ticks are missing here. The next tick is a whole one. */
    static final int GAP = 5;

    /** A seek reads fewer ticks than this. */
    static final int TICKS_BETWEEN_WHOLE = 32;

    private Format() {}
}
