package dev.plumbline.debug.explore;

import dev.plumbline.core.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * A manoeuvre that the character made from a place, or that it is known to be able to make.
 *
 * @param to null unless it stands again
 * @param end about where it ends. On a plain or in a lane that is where it enters
 * @param loose whether what moves or can be pushed was out of the way
 */
record PlaceLink(
        ReachedPlace from,
        Manoeuvre manoeuvre,
        ManoeuvreOutcome outcome,
        @Nullable ReachedPlace to,
        Vec3 end,
        boolean loose) {
    /** One that ends on its feet, at a point of a place. */
    static PlaceLink standing(SearchWorker worker, ReachedPlace from, Manoeuvre manoeuvre, ReachedPlace to, Vec3 end) {
        return new PlaceLink(
                from, manoeuvre, ManoeuvreOutcome.STANDS, to, to.tile == null ? to.position : end, worker.isLoose());
    }

    PlaceLink leadingTo(ReachedPlace known) {
        return known == to
                ? this
                : new PlaceLink(from, manoeuvre, outcome, known, known.tile == null ? known.position : end, loose);
    }

    /** Where the shortest way by it from a point ends. */
    Vec3 endFrom(Vec3 point) {
        return to == null || from.tile == null ? end : to.closest(point);
    }

    boolean isJump() {
        return manoeuvre.kind() == Manoeuvre.Kind.JUMP;
    }

    /** Whether it is a step from one plain to the next, with room to stand all the way. */
    boolean joinsPlains() {
        return manoeuvre.kind() == Manoeuvre.Kind.STEP
                && from.plain != null
                && to != null
                && to.plain != null
                && to.plain.tile().contains(from.onGrid, to.plain.tile().cell());
    }

    /** Whether it crosses a wide plain or follows a lane, which may be a long way. */
    boolean isCrossing() {
        return manoeuvre.kind() == Manoeuvre.Kind.APPROACH;
    }
}
