package dev.plumbline.debug.audit;

/** What a character can do with a piece of ground. */
public enum Access {
    /** It gets there by walking, crouching, dropping and riding. */
    ON_FOOT,
    /** It gets there only with a jump somewhere on the way. */
    BY_JUMPING,
    TOO_STEEP,
    /** There is no room above it, even crouched. */
    TOO_LOW,
    /** It could stand there, but has no way to it. */
    UNREACHABLE
}
