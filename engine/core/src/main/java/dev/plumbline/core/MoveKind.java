package dev.plumbline.core;

/** How a body gets from where it is to where it is sent. Moving a dynamic or static body is always a teleport. */
public enum MoveKind {
    /**
     * For the next tick it has the velocity of the move, which knocks away what it ends up touching and swings what is
     * joined to it. What lies between is untouched, unless it has ccd.
     */
    PLAIN,
    /** Its velocity is unchanged, joined dynamic bodies come along, and what it lands in is only pushed out. */
    TELEPORT,
    /** A plain move that stops just before the first blocking body, and gives that no impulse. */
    SWEEP,
    /** A teleport that stops just before the first blocking body. */
    SWEPT_TELEPORT;

    public static MoveKind of(boolean teleport, boolean sweep) {
        return teleport ? (sweep ? SWEPT_TELEPORT : TELEPORT) : (sweep ? SWEEP : PLAIN);
    }

    public boolean teleports() {
        return this == TELEPORT || this == SWEPT_TELEPORT;
    }

    public boolean sweeps() {
        return this == SWEEP || this == SWEPT_TELEPORT;
    }
}
