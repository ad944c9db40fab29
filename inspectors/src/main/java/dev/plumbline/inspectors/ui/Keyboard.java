package dev.plumbline.inspectors.ui;

/** How the keyboards of Linux, Windows and macOS differ. */
public final class Keyboard {
    public static final boolean IS_MAC = System.getProperty("os.name", "").startsWith("Mac");

    /** The name of the key that {@code isShortcutDown} asks about. */
    public static final String SHORTCUT = IS_MAC ? "Cmd" : "Ctrl";

    private Keyboard() {}
}
