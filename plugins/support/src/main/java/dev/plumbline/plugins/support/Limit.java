package dev.plumbline.plugins.support;

import java.util.Locale;

/** What one imported file may hold. Each use of something shared counts, since a small file can multiply it. */
public enum Limit {
    /** A scene file of this many is near its own limit. */
    TRIANGLES("triangles", 10_000_000, 64),
    VERTICES("vertices", 30_000_000, 100),
    HULL_POINTS("points of convex hulls", 2_000_000, 600),
    OBJECTS("objects and groups", 1_000_000, 1_200),
    CUTTING_STEPS("steps in cutting concave faces into triangles", 500_000_000, 0),
    NODES("nodes", 2_000_000, 1_200),
    JSON_VALUES("JSON values", 20_000_000, 100),
    JSON_LOOK_UPS("uses of JSON values", 200_000_000, 0),
    ACCESSOR_NUMBERS("numbers read from accessors", 150_000_000, 0),
    BUFFER_BYTES("bytes read from buffers", 2_000_000_000, 0),
    KEYS("animation keys", 5_000_000, 400);

    private final String things;
    public final long most;

    /** Bytes of heap that one takes at the height of an import, rounded up. */
    final int bytesEach;

    Limit(String things, long most, int bytesEach) {
        this.things = things;
        this.most = most;
        this.bytesEach = bytesEach;
    }

    public String exceeded() {
        return String.format(Locale.ROOT, "there are more %s than the limit of %,d", things, most);
    }
}
