package dev.plumbline.scene.work;

/** How long a plugin's code may keep its caller waiting before it counts as hung. */
public final class HangLimit {
    /** Raise it to hold a behaviour at a breakpoint. */
    public static final String PROPERTY = "plumbline.hungSeconds";

    private HangLimit() {}

    public static int seconds() {
        return Math.max(1, Integer.getInteger(PROPERTY, 10));
    }
}
