package dev.plumbline.core;

/** How two things deal with each other, from weakest to strongest. */
public enum Response {
    /** Neither sees the other. */
    IGNORE,
    /** The meeting is reported, and nothing is stopped or pushed. */
    TOUCH,
    /** Bodies collide, and a cast stops. */
    BLOCK
}
