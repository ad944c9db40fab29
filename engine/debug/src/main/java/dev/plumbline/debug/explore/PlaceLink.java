package dev.plumbline.debug.explore;

import org.jspecify.annotations.Nullable;

/**
 * A manoeuvre that the character made from a place.
 *
 * @param to null unless it stands again
 * @param loose whether what moves or can be pushed was out of the way
 */
record PlaceLink(
        ReachedPlace from,
        Manoeuvre manoeuvre,
        ManoeuvreOutcome outcome,
        @Nullable ReachedPlace to,
        boolean loose) {
    PlaceLink leadingTo(ReachedPlace known) {
        return new PlaceLink(from, manoeuvre, outcome, known, loose);
    }

    boolean isJump() {
        return manoeuvre.kind() == Manoeuvre.Kind.JUMP;
    }
}
