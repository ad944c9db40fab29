package dev.plumbline.debug.history;

import dev.plumbline.scene.Frame;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The frames that were last looked at, so that scrubbing to and fro simulates nothing twice. */
public final class RecentFrames {
    public static final int MOST = 128;

    /** Bodies, events and queries in all. Each takes about 300 bytes. */
    private static final int MOST_PARTS = 120_000;

    private final Map<Integer, Frame> frames = new LinkedHashMap<>(MOST * 2, 0.75f, true);
    private long parts;

    public @Nullable Frame find(int tick) {
        return frames.get(tick);
    }

    public void add(Frame frame) {
        Frame replaced = frames.put(frame.tick(), frame);
        parts += partsOf(frame) - (replaced == null ? 0 : partsOf(replaced));
        Iterator<Frame> oldest = frames.values().iterator();
        while (frames.size() > MOST || (parts > MOST_PARTS && frames.size() > 2)) {
            parts -= partsOf(oldest.next());
            oldest.remove();
        }
    }

    public void forgetFrom(int tick) {
        frames.keySet().removeIf(each -> each >= tick);
        parts = frames.values().stream().mapToLong(RecentFrames::partsOf).sum();
    }

    private static int partsOf(Frame frame) {
        return frame.bodies().size() + frame.events().size() + frame.queries().size();
    }
}
