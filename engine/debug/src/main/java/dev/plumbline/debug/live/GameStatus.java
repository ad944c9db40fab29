package dev.plumbline.debug.live;

import dev.plumbline.debug.recording.RecordingWriter;
import dev.plumbline.scene.binary.Block;
import dev.plumbline.scene.binary.BytesIn;
import dev.plumbline.scene.binary.BytesOut;
import dev.plumbline.scene.binary.Damage;
import java.io.IOException;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;

/**
 * What a game is doing. It is sent after the ticks that came before it, so a paused game's last tick has arrived.
 *
 * @param commands how many of the window's commands it has taken, pings aside
 * @param reason the condition of the breakpoint that paused it, or why it is gone, or else empty
 */
public record GameStatus(State state, int commands, String reason) {
    /** The connection has the position in this list, so a new state goes last. */
    public enum State {
        RUNNING,
        /** It will pause before its next step, or after the steps that were asked for. */
        PAUSING,
        PAUSED,
        GONE
    }

    @SuppressWarnings("EnumOrdinal") // As the states' comment says.
    void write(OutputStream out) throws IOException {
        Block.writePlain(
                new BytesOut()
                        .whole(RecordingWriter.FOREIGN_BLOCK)
                        .whole(state.ordinal())
                        .whole(commands)
                        .text(reason),
                out);
    }

    /** Null if the block belongs to the recording. */
    static @Nullable GameStatus in(Block block) throws Damage {
        if (!block.isPlain()) {
            return null;
        }
        BytesIn in = new BytesIn(block.content());
        return in.whole() == RecordingWriter.FOREIGN_BLOCK
                ? new GameStatus(State.values()[in.below(State.values().length)], in.whole(), in.text())
                : null;
    }
}
