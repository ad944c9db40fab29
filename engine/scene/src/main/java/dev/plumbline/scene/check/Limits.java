package dev.plumbline.scene.check;

import dev.plumbline.scene.field.Range;

/** The limits of the scene format. */
public final class Limits {
    public static final int BODIES = 1_000_000;

    /** A mask has one bit for each. */
    public static final int LAYERS = 64;

    public static final int LEAVES = 65_536;

    /** Names and compounds within one another. It keeps every walk of a shape well within the stack. */
    public static final int SHAPE_NESTING = 256;

    public static final double COORDINATE = Range.LIMIT;

    public static final String TOO_MANY_BODIES = "there are more bodies than the limit of 1,000,000";

    private Limits() {}
}
