package dev.plumbline.debug.recording;

import dev.plumbline.scene.Items;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.binary.Block;
import dev.plumbline.scene.binary.BytesOut;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Writes a recording as it goes. The caller only collects each tick's rows; another thread encodes and writes them, at
 * most three ticks behind. A write that has failed is thrown by a later call.
 */
public final class RecordingWriter implements AutoCloseable {
    public static final String THREAD_NAME = "plumbline-recorder";

    /** No block of a recording is of this kind, so a connection can send blocks of its own between them. */
    public static final int FOREIGN_BLOCK = 63;

    /** Collects the tick that {@link #endTick} writes. */
    public final TickWriter tick;

    /** Null unless it writes to a backlog, which is also the only case in which definitions are retired. */
    public final @Nullable LatestFrames latest;

    private final Destination destination;
    private final OutputStream out;
    private final Outbox outbox = new Outbox();
    private final Texts texts = new Texts();

    /** Used in turn: one is being filled, three may wait, and the oldest is what the next to be written differs from. */
    private final List<Draft> drafts = Stream.generate(Draft::new).limit(5).toList();

    private int ticks;
    private int sinceWhole;

    // Only the outbox's thread uses these three.
    private final BytesOut bytes = new BytesOut();
    private final RowDelta delta = new RowDelta();
    private final Rows noRows = new Rows(texts);

    private final class Draft {
        final Rows rows = new Rows(texts);
        List<String> freshTexts = new ArrayList<>();
        int gameTick;
        CompletableFuture<?> written = CompletableFuture.completedFuture(null);
    }

    /** Begins a recording. The stream is flushed after each tick, and never closed. */
    public RecordingWriter(OutputStream out, Scene scene, int firstTick, boolean ofGame) throws IOException {
        this(signed(out), null, scene, firstTick, ofGame);
    }

    /** Begins a game's recording in memory. */
    public RecordingWriter(Backlog backlog, Scene scene, int firstTick) throws IOException {
        this(backlog.destination(), new LatestFrames(scene, firstTick), scene, firstTick, true);
        retireUnused();
    }

    private RecordingWriter(
            Destination destination, @Nullable LatestFrames latest, Scene scene, int firstTick, boolean ofGame)
            throws IOException {
        this.destination = destination;
        this.latest = latest;
        out = destination.stream();
        tick = new TickWriter(draft(0).rows);
        tick.gameTick = firstTick;
        Format.write(scene, new BytesOut().whole(Format.HEAD).whole(firstTick).flag(ofGame), out);
        destination.headWritten();
    }

    private static Destination signed(OutputStream out) throws IOException {
        writeSignature(out);
        return () -> out;
    }

    public static void writeSignature(OutputStream out) throws IOException {
        out.write(Format.SIGNATURE.bytes());
    }

    public static void writeEnd(OutputStream out) throws IOException {
        Block.writePlain(new BytesOut().whole(Format.END), out);
        out.flush();
    }

    /** Adds shapes, layers, groups, characters and queries to the scene, before the first tick that needs them. */
    public void gain(Scene additions) {
        outbox.post(() -> destination.add(additions));
        if (latest != null) {
            latest.catalogue.add(0, additions);
        }
    }

    /** Says that no later tick uses the things that have these ids, or the shapes that have these names. */
    public void retire(List<String> ids, List<String> shapes) {
        retire(new Retired(List.of(), List.of(), ids, shapes));
    }

    private void retireUnused() {
        if (latest != null) {
            retire(new Retired(tick.bodies.sweep(), tick.joints.sweep(), List.of(), List.of()));
        }
    }

    private void retire(Retired unused) {
        outbox.post(() -> destination.retire(unused));
        if (latest != null) {
            latest.catalogue.forget(unused);
        }
    }

    /** Hands the tick over. It waits only if the other thread has fallen too far behind. */
    public void endTick(long hash) throws IOException {
        if (tick.bodies.hasFresh() || tick.joints.hasFresh()) {
            gain(Scene.empty()
                    .withBodies(Items.of(tick.bodies.takeFresh()))
                    .withJoints(Items.of(tick.joints.takeFresh())));
        }
        Draft draft = draft(ticks);
        Draft before = nextIsWhole() ? null : draft(ticks - 1);
        draft.gameTick = tick.gameTick++;
        draft.freshTexts = texts.swapFresh(draft.freshTexts);
        if (latest != null) {
            latest.ended(draft.rows, before == null, draft.freshTexts, draft.gameTick, hash);
        }
        outbox.post(() -> write(draft, before, hash));
        draft.written = outbox.done();
        ticks++;
        sinceWhole = (sinceWhole + 1) % Format.TICKS_BETWEEN_WHOLE;
        if (nextIsWhole()) {
            texts.restart();
            retireUnused();
        }
        // The next draft is free once the tick after its last one has been written.
        draft(ticks + 1).written.join();
        draft(ticks).rows.clear();
        draft(ticks).freshTexts.clear();
        tick.begin(draft(ticks).rows);
        outbox.throwFailure();
    }

    /** Leaves a gap. Call it between two ticks, before anything of the later one is collected. */
    public void skip(int missingTicks) {
        sinceWhole = 0;
        tick.gameTick += missingTicks;
        texts.restart();
        outbox.post(() -> Format.writeGap(missingTicks, out));
    }

    /** Waits until every tick that has been ended is in the stream. */
    public void flush() throws IOException {
        outbox.drain();
        outbox.throwFailure();
    }

    /** Marks the recording as complete. */
    public void finish() throws IOException {
        flush();
        writeEnd(out);
    }

    /** Ends the other thread, once it has written what it was given. */
    @Override
    public void close() {
        outbox.close();
    }

    private Draft draft(int number) {
        return drafts.get(number % drafts.size());
    }

    private boolean nextIsWhole() {
        return sinceWhole == 0;
    }

    /** A tick is not compressed: most of its bytes are the low bits of numbers, which Deflate cannot shorten. */
    private void write(Draft draft, @Nullable Draft before, long hash) throws IOException {
        bytes.clear()
                .whole(before == null ? Format.WHOLE_TICK : Format.CHANGED_TICK)
                .bits(hash)
                .bits(draft.gameTick);
        bytes.list(draft.freshTexts, bytes::text);
        delta.write(before == null ? noRows : before.rows, draft.rows, bytes);
        Block.writePlain(bytes, out);
        destination.tickWritten(before == null);
    }
}
