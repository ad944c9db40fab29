package dev.plumbline.debug.explore;

import dev.plumbline.core.CharacterState;
import dev.plumbline.core.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * What came of a manoeuvre that the mover really made.
 *
 * @param state the character at its end
 * @param ground the index of the solid that it then stands on, or -1
 *
 * @param brink null if it never left the ground, or else its last point before a round base began to roll off the edge
 */
record Move(
        ManoeuvreOutcome outcome,
        CharacterState state,
        int ground,
        @Nullable Vec3 brink) {
    Vec3 end() {
        return state.position();
    }

    boolean stands() {
        return outcome == ManoeuvreOutcome.STANDS;
    }
}
