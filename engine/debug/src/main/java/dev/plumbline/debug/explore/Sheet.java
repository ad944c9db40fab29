package dev.plumbline.debug.explore;

/**
 * Faces of one leaf that are joined by their edges, and are alike to the character.
 *
 * @param solid its index among the level's solids, or -1 for a kill zone
 * @param leaf a number that the sheets of one leaf share
 * @param facesUp whether its front does
 * @param slack how far from its faces a round surface may be, in metres
 * @param isStill whether its solid is {@linkplain AuditLevel#FIXED fixed}, or a kill zone
 */
record Sheet(int solid, int leaf, Slope slope, boolean facesUp, boolean isConvex, double slack, boolean isStill) {
    /** How steep faces are, whichever way up. */
    enum Slope {
        WALKABLE,
        STEEP,
        /** The faces of such a sheet lie in one plane, unless they stand for a round surface. */
        WALL
    }

    boolean isSolid() {
        return solid >= 0;
    }

    /** Whether the character could stand on it. A mesh bears it on either side. */
    boolean bears() {
        return isSolid() && slope == Slope.WALKABLE && (facesUp || !isConvex);
    }

    /** The back of a mesh is the inside of a solid or the top of a ceiling, and paint there would hide the room below. */
    boolean isGround() {
        return isSolid() && slope != Slope.WALL && facesUp;
    }
}
