package dev.plumbline.debug.recording;

import dev.plumbline.scene.Scene;
import dev.plumbline.scene.binary.Block;
import dev.plumbline.scene.binary.BytesOut;
import dev.plumbline.scene.binary.SceneBytes;
import dev.plumbline.scene.binary.Signature;
import java.io.IOException;
import java.io.OutputStream;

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

    /** Additions with their numbers, after a gap in which others were defined and went out of use. */
    static final int NUMBERED_ADDITIONS = 6;

    /** A seek reads fewer ticks than this. */
    static final int TICKS_BETWEEN_WHOLE = 32;

    private Format() {}

    /** Writes a block that ends in a scene. */
    static void write(Scene scene, BytesOut start, OutputStream out) throws IOException {
        SceneBytes.write(scene, start);
        out.write(Block.of(start.toArray()));
    }

    static void writeGap(int missingTicks, OutputStream out) throws IOException {
        Block.writePlain(new BytesOut().whole(GAP).whole(missingTicks), out);
    }
}
