package dev.plumbline.core;

/** Judges what a mover meets, as for a one-way platform or a moving walkway. */
@FunctionalInterface
public interface CharacterListener {
    /**
     * Says whether the contact counts. It is called many times in a tick, also for places that the mover only tries, so
     * it must give the same answer for the same contact, and must not change the world.
     */
    boolean accept(CharacterContact contact);
}
