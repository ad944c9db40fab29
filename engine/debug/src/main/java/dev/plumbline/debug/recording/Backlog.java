package dev.plumbline.debug.recording;

import dev.plumbline.scene.Scene;
import dev.plumbline.scene.binary.BytesOut;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/**
 * The latest blocks of a recording, in memory. Past its limits it drops the oldest ticks, up to the next tick that can
 * be read alone, and keeps only those of their definitions that later ticks use. What it gives out is therefore always
 * a recording, with a gap where ticks were dropped. Any thread may use it, and it never waits for one that writes it out.
 */
public final class Backlog {
    private final int keptTicks;
    private final long maxBytes;
    private final Runnable onTick;
    private final Deque<Tick> ticks = new ArrayDeque<>();

    /** The first block, until it has been taken. */
    private byte[] head = new byte[0];

    /** What the dropped ticks defined. */
    private Catalogue carried = new Catalogue(Scene.empty(), false);

    private int dropped;
    private long bytes;

    /** A tick's blocks, what was defined for it, and what went out of use before it. */
    @SuppressWarnings("ArrayRecordComponent") // Ticks are never compared.
    private record Tick(byte[] blocks, boolean whole, List<Scene> additions, List<Retired> retired) {}

    /** Bytes of a recording that no longer change. */
    public interface Part {
        void writeTo(OutputStream out) throws IOException;
    }

    /**
     * @param keptTicks how many ticks it keeps at least, unless they take more than {@code maxBytes}
     * @param onTick is called on the writer's thread after each tick
     */
    public Backlog(int keptTicks, long maxBytes, Runnable onTick) {
        this.keptTicks = keptTicks;
        this.maxBytes = maxBytes;
        this.onTick = onTick;
    }

    /** All that it holds, as a complete recording. */
    public synchronized Part copy() {
        Part held = held();
        return out -> {
            RecordingWriter.writeSignature(out);
            held.writeTo(out);
            RecordingWriter.writeEnd(out);
        };
    }

    /** All that has come since the last call. After a signature, the parts together are a recording. */
    public synchronized Part take() {
        Part held = held();
        int bodies = carried.bodies.next();
        int joints = carried.joints.next();
        for (Tick tick : ticks) {
            for (Scene additions : tick.additions) {
                bodies += additions.bodies().size();
                joints += additions.joints().size();
            }
        }
        carried = new Catalogue(Scene.empty(), false);
        carried.bodies.skipTo(bodies);
        carried.joints.skipTo(joints);
        head = new byte[0];
        ticks.clear();
        dropped = 0;
        bytes = 0;
        return held;
    }

    /** The most ticks that it ever holds. */
    public int mostTicks() {
        return keptTicks + 2 * Format.TICKS_BETWEEN_WHOLE;
    }

    public synchronized boolean isEmpty() {
        return ticks.isEmpty();
    }

    private Part held() {
        byte[] start = head;
        int missing = dropped;
        BytesOut numbers = new BytesOut().whole(Format.NUMBERED_ADDITIONS);
        Scene definitions = missing > 0 ? carried.describe(numbers) : Scene.empty();
        List<Tick> kept = List.copyOf(ticks);
        return out -> {
            Destination stream = () -> out;
            out.write(start);
            if (missing > 0) {
                Format.writeGap(missing, out);
                Format.write(definitions, numbers, out);
            }
            for (Tick tick : kept) {
                for (Scene additions : tick.additions) {
                    stream.add(additions);
                }
                out.write(tick.blocks);
            }
        };
    }

    private synchronized void add(Tick tick) {
        ticks.add(tick);
        bytes += tick.blocks.length;
        // A whole tick is what makes the ticks before it dispensable, so there is nothing new to drop at any other.
        boolean dropping = tick.whole;
        while (dropping) {
            dropping = dropOldest();
        }
    }

    /** Drops the ticks before the next whole one if the limits ask for it, and says whether it did. */
    private boolean dropOldest() {
        int count =
                1 + (int) ticks.stream().skip(1).takeWhile(tick -> !tick.whole).count();
        if (count == ticks.size() || (ticks.size() - count < keptTicks && bytes <= maxBytes)) {
            return false;
        }
        for (int i = 0; i < count; i++) {
            Tick oldest = ticks.remove();
            oldest.retired.forEach(carried::forget);
            oldest.additions.forEach(additions -> carried.add(0, additions));
            bytes -= oldest.blocks.length;
        }
        dropped += count;
        return true;
    }

    /** The way in, for one writer. */
    Destination destination() {
        return new Destination() {
            private final ByteArrayOutputStream blocks = new ByteArrayOutputStream();
            private final List<Scene> additions = new ArrayList<>();
            private final List<Retired> retired = new ArrayList<>();

            @Override
            public OutputStream stream() {
                return blocks;
            }

            @Override
            public void headWritten() {
                synchronized (Backlog.this) {
                    head = blocks.toByteArray();
                }
                blocks.reset();
            }

            @Override
            public void add(Scene more) {
                additions.add(more);
            }

            @Override
            public void retire(Retired unused) {
                retired.add(unused);
            }

            @Override
            public void tickWritten(boolean whole) {
                Backlog.this.add(new Tick(blocks.toByteArray(), whole, List.copyOf(additions), List.copyOf(retired)));
                blocks.reset();
                additions.clear();
                retired.clear();
                onTick.run();
            }
        };
    }
}
