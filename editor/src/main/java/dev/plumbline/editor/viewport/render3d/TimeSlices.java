package dev.plumbline.editor.viewport.render3d;

/**
 * Shares the UI thread between building meshes and all else. Where frames are slow, as without a graphics card, short
 * slices would draw a half-built level many times over, so a slice is as long as the wait since the last one.
 */
final class TimeSlices {
    private static final long SHORTEST_NANOS = 25_000_000;
    private static final long LONGEST_NANOS = 400_000_000;

    private boolean built = true;

    /** When the last slice ended. */
    private long paused;

    /** The {@link System#nanoTime} at which a slice that begins now ends. */
    long begin() {
        long now = System.nanoTime();
        return now + Math.max(SHORTEST_NANOS, built ? 0 : Math.min(LONGEST_NANOS, now - paused));
    }

    /** Gives back whether everything is built. */
    boolean end(boolean finished) {
        paused = System.nanoTime();
        built = finished;
        return finished;
    }
}
