package dev.plumbline.core.internal.character;

/** Decides what is in a mover's way. */
public interface ObstacleFilter {
    /** The layers that may be. */
    long layers();

    boolean blocks(int body);

    /** The last word on one contact, which it may also change. */
    boolean accepts(MoverContact contact);
}
