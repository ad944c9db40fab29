package dev.plumbline.core;

/** The parts of a tick whose time a {@link TickProfile} tells apart. */
public enum Phase {
    /** Streaming, paths, and the first contacts of what was added or moved. */
    MOVES,

    CHARACTERS,

    /** Waking bodies, joining them into islands, and putting those to sleep. */
    ISLANDS,

    /** The forces of contacts and joints. */
    SOLVER,

    /** Sweeping fast bodies, and moving all to their new poses. */
    CONTINUOUS,

    /** Updating the tree of moving bodies, and finding new pairs in it. */
    BROAD_PHASE,

    /** Finding the contact points of pairs. */
    NARROW_PHASE,

    EVENTS
}
