package dev.plumbline.plugins.support;

import java.util.Locale;

/** What one imported file may hold. A shared thing counts once for each copy, since a small file can multiply it. */
public enum ImportLimit {
    /** A scene file with this many triangles is near its own limit of size. */
    TRIANGLES("triangles", 10_000_000),
    VERTICES("vertices", 30_000_000),
    HULL_POINTS("points of convex hulls", 2_000_000),
    OBJECTS("objects, groups and nodes", 2_000_000),
    KEYS("animation keys", 5_000_000);

    private final String things;
    public final long maximum;

    ImportLimit(String things, long maximum) {
        this.things = things;
        this.maximum = maximum;
    }

    public String exceeded() {
        return String.format(Locale.ROOT, "there are more %s than the limit of %,d", things, maximum);
    }
}
