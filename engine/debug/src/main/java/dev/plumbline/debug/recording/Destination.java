package dev.plumbline.debug.recording;

import dev.plumbline.scene.Scene;
import dev.plumbline.scene.binary.BytesOut;
import java.io.IOException;
import java.io.OutputStream;

/** Where a {@link RecordingWriter} puts its blocks: straight into a stream, or into a {@link Backlog}. */
interface Destination {
    /** Takes every block but the additions. */
    OutputStream stream();

    default void headWritten() {}

    default void add(Scene additions) throws IOException {
        Format.write(additions, new BytesOut().whole(Format.ADDITIONS), stream());
    }

    default void tickWritten(boolean whole) throws IOException {
        stream().flush();
    }

    /** No tick from the next one on uses these definitions. */
    default void retire(Retired unused) {}
}
