package dev.plumbline.core;

import java.util.List;

/**
 * What a world does when two bodies or characters meet, and why. It takes no account of where they are, nor of a
 * character's listener, nor of what a contact filter has yet to say.
 *
 * @param stopsFirst whether the second stops or pushes the first, which is never so for a static or kinematic body
 * @param stopsSecond whether the first stops or pushes the second
 * @param raisesEvents whether their meeting has an enter, stays and an exit
 * @param rules every rule that limits the pair, in the order of {@link Rule}; empty for an ordinary collision
 */
public record PairRuling(boolean stopsFirst, boolean stopsSecond, boolean raisesEvents, List<Rule> rules) {
    /** What can keep two things from an ordinary collision. A later release may add rules. */
    public enum Rule {
        /** One of them is in an unloaded group. */
        UNLOADED,
        /** The first one's mask lacks the second one's layer. */
        FIRST_MASK,
        /** The second one's mask lacks the first one's layer. */
        SECOND_MASK,
        /** The matrix ignores their layers, or lets them only touch where neither is a sensor. */
        MATRIX,
        /** One is a sensor, which blocks nothing. */
        SENSOR,
        /** One is a sensor and the other is static or a sensor too, so there are no events. */
        NOT_SENSED,
        /** A joint connects them. A mover or an axis character is stopped all the same, with no events. */
        JOINED,
        /**
         * One is a character with no inner body, and the other is a sensor or a dynamic body. A mover is stopped by the
         * dynamic body all the same, with no events.
         */
        NO_INNER_BODY,
        /** Neither is a dynamic body or a character. If this is the only rule, a swept move is still stopped. */
        NO_DYNAMIC,
        /** One is an axis character, which only static convex bodies stop, and the other is no such body. */
        AXIS_CHARACTER,
        /** One is the parent of the other, and a child never meets its parent. */
        PARENT,
        /** One of them is switched off. */
        DISABLED,
        /** The game has told the world to ignore this pair. */
        IGNORED_PAIR,
        /** A contact filter has let them pass, and they have not yet parted. */
        CONTACT_FILTER
    }

    public PairRuling {
        rules = List.copyOf(rules);
    }

    /** {@code BLOCK} if either is stopped, {@code TOUCH} if there are only events, and otherwise {@code IGNORE}. */
    public Response response() {
        if (stopsFirst || stopsSecond) {
            return Response.BLOCK;
        }
        return raisesEvents ? Response.TOUCH : Response.IGNORE;
    }
}
