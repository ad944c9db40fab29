package dev.plumbline.core;

/** What moves a body. */
public enum BodyType {
    /** Scenery: it stays where it is put. */
    STATIC,
    /** Moved by the game alone. It pushes dynamic bodies and is never pushed. */
    KINEMATIC,
    /** Moved by gravity, contacts and joints. */
    DYNAMIC
}
