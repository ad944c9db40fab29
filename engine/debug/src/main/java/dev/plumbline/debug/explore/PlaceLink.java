package dev.plumbline.debug.explore;

import dev.plumbline.core.Vec3;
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

    /** About where it ends. On a square of open floor that is where it enters, and not the square's middle. */
    Vec3 end() {
        return to != null && to.span == 1 ? to.position : from.span > 1 ? manoeuvre.aim() : from.position;
    }

    boolean isJump() {
        return manoeuvre.kind() == Manoeuvre.Kind.JUMP;
    }
}
