package dev.plumbline.scene.condition;

/**
 * What a condition comes to at a tick. It is unknown when it depends on a number that the run does not have, such as an
 * impulse that a game left out. The operators are those of Kleene's three-valued logic.
 */
public enum Truth {
    FALSE,
    UNKNOWN,
    TRUE;

    static Truth of(boolean value) {
        return value ? TRUE : FALSE;
    }

    Truth and(Truth other) {
        return compareTo(other) <= 0 ? this : other;
    }

    Truth or(Truth other) {
        return compareTo(other) >= 0 ? this : other;
    }

    Truth not() {
        return this == UNKNOWN ? UNKNOWN : of(this == FALSE);
    }
}
