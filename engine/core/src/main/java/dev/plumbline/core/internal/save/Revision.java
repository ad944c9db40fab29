package dev.plumbline.core.internal.save;

/** Tells this engine from one that lays its state out alike, but steps it to other bits. */
public final class Revision {
    /** The golden hashes. A test holds the engine to them, so no change to its bits can keep the revision. */
    public static final String GOLDEN = "8455489c1f763ec7 cb42be871d9166b6";

    private Revision() {}
}
