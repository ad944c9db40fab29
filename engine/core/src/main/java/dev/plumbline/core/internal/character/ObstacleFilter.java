package dev.plumbline.core.internal.character;

import dev.plumbline.core.internal.math.V3;

/** Decides what is in a mover's way. */
public interface ObstacleFilter {
    /** The layers that may be. */
    long layers();

    boolean blocks(int body);

    /** The last word on one contact, which it may also change. */
    boolean accepts(MoverContact contact);

    /** Hears of a contact that it did not accept, and that the mover's own shape would have made. */
    default void passed(MoverContact contact, V3 up) {}
}
