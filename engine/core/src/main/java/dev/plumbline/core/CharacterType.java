package dev.plumbline.core;

/** How a character is moved. */
public enum CharacterType {
    /** It collides and slides, climbs steps, rides platforms and pushes dynamic bodies. */
    MOVER,
    /** An upright dynamic body whose level velocity is set each tick. It takes no steps, and can be knocked aside. */
    RIGID,
    /** A box that moves along one axis at a time, and is stopped by static convex bodies alone. */
    AXIS
}
