package dev.plumbline.scene.check;

/** The limits of the scene format. */
public final class Limits {
    public static final int JSON_DEPTH = 64;
    public static final int BODIES = 1_000_000;
    public static final int LAYERS = 64;
    public static final int LEAVES = 65_536;

    /** Names and compounds within one another. It keeps every walk of a shape well within the stack. */
    public static final int SHAPE_NESTING = 256;

    public static final double COORDINATE = 1e9;

    public static final String TOO_MANY_BODIES = "there are more bodies than the limit of 1,000,000";
    public static final String TOO_DEEP = "the JSON is nested deeper than the depth limit of 64";

    private Limits() {}
}
