package dev.plumbline.core.internal.character;

import dev.plumbline.core.internal.body.Bodies;

/**
 * The bodies that one cast or contact search leaves out, as a {@code long} so that it needs no object. Values combine with
 * {@code |}, and may name one body in all.
 */
public final class Skip {
    public static final long NOTHING = 0;

    static final long KINEMATIC = 1 << Bodies.KINEMATIC;
    static final long DYNAMIC = 1 << Bodies.DYNAMIC;
    static final long CHARACTERS = 1 << 3;

    /** The bodies of the {@link MovingFrame}, which only the obstacles know. */
    static final long FRAME = 1 << 5;

    private static final long ALL_BUT_BODY = 1 << 4;
    /** The upper half holds the named body plus one, so that zero names none. */
    private static final int BODY_SHIFT = 32;

    private Skip() {}

    static long body(int body) {
        return (body + 1L) << BODY_SHIFT;
    }

    static long allBut(int body) {
        return body(body) | ALL_BUT_BODY;
    }

    static boolean has(long skip, Bodies bodies, int body) {
        if (skip == NOTHING) {
            return false;
        }
        boolean named = skip >>> BODY_SHIFT == body + 1L;
        return named != ((skip & ALL_BUT_BODY) != 0)
                || (skip & (1L << bodies.type(body))) != 0
                || ((skip & CHARACTERS) != 0 && bodies.is(body, Bodies.CHARACTER));
    }
}
