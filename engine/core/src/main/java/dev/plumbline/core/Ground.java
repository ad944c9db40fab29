package dev.plumbline.core;

/** What a character stands on. */
public enum Ground {
    /** A surface within its slope limit. */
    WALKABLE,
    /** A surface past its slope limit, down which it slides. */
    STEEP,
    /** Nothing. */
    AIR
}
