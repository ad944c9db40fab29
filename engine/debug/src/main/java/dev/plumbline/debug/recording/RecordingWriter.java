package dev.plumbline.debug.recording;

import dev.plumbline.scene.Scene;
import dev.plumbline.scene.binary.Block;
import dev.plumbline.scene.binary.BytesOut;
import dev.plumbline.scene.binary.SceneBytes;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;

/** Writes a recording as it goes. Each tick reaches the stream whole, so a crash loses none that was written. */
public final class RecordingWriter {
    private final OutputStream out;
    private final TickWriter ticks = new TickWriter();
    private List<Row> before = List.of();
    private int written;

    /** Begins a recording. The stream is flushed after each tick, and never closed. */
    public RecordingWriter(OutputStream out, Scene scene, int firstTick, boolean ofGame) throws IOException {
        this.out = out;
        out.write(Format.SIGNATURE.bytes());
        BytesOut head = new BytesOut().whole(Format.HEAD).whole(firstTick).flag(ofGame);
        SceneBytes.write(scene, head);
        block(head);
    }

    public void write(Tick tick) throws IOException {
        write(tick, Scene.empty());
    }

    /** The same, after the shapes, layers, groups, characters and queries that the scene has gained. */
    public void write(Tick tick, Scene gained) throws IOException {
        List<Row> rows = ticks.rows(tick);
        Scene additions = gained.withBodies(ticks.bodies.takeFresh()).withJoints(ticks.joints.takeFresh());
        if (!additions.equals(Scene.empty())) {
            BytesOut bytes = new BytesOut().whole(Format.ADDITIONS);
            SceneBytes.write(additions, bytes);
            block(bytes);
        }
        boolean whole = written++ % Format.TICKS_BETWEEN_WHOLE == 0;
        BytesOut bytes = new BytesOut().whole(whole ? Format.WHOLE_TICK : Format.CHANGED_TICK);
        RowDelta.write(whole ? List.of() : before, rows, bytes.bits(tick.frame().hash()));
        block(bytes);
        before = rows;
    }

    /** Marks the recording as complete. */
    public void finish() throws IOException {
        block(new BytesOut().whole(Format.END));
    }

    private void block(BytesOut content) throws IOException {
        out.write(Block.of(content.toArray()));
        out.flush();
    }
}
