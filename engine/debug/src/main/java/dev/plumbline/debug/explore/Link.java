package dev.plumbline.debug.explore;

import org.jspecify.annotations.Nullable;

/**
 * A manoeuvre that the character made from a place.
 *
 * @param to null unless it stands again
 * @param loose whether what moves or can be pushed was out of the way
 */
record Link(Place from, Leg leg, Fate fate, @Nullable Place to, boolean loose) {
    Link leadingTo(Place known) {
        return new Link(from, leg, fate, known, loose);
    }

    boolean isJump() {
        return leg.kind() == Leg.Kind.JUMP;
    }
}
