package dev.plumbline.core;

/** Why a meeting between two bodies ended. */
public enum ExitCause {
    /** They moved apart. */
    PARTED,
    /** One of them was removed. */
    REMOVED,
    /** The group of one of them was unloaded. */
    UNLOADED,
    /** One of them was teleported away. */
    TELEPORTED,
    /** A layer, mask, matrix cell, body type or joint changed, and they no longer deal with each other as before. */
    FILTERED
}
