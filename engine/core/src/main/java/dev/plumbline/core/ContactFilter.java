package dev.plumbline.core;

/** Judges which contacts of a body count, as for a one-way platform or a grenade that passes its thrower. */
@FunctionalInterface
public interface ContactFilter {
    /**
     * Says whether the two block each other. If not, they pass with no events, and it is not asked about them again while
     * they overlap. It runs on the thread that steps the world, and maybe several times in a tick. It may read and query
     * the world, which refuses every change meanwhile. If it throws, the two block, and the step throws once it is done.
     */
    boolean blocks(BodyContact contact);
}
