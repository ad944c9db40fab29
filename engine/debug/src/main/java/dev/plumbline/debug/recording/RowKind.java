package dev.plumbline.debug.recording;

/** What a row holds. Files store the position in this list, so a new kind goes last. */
enum RowKind {
    BODY,
    REMOVED_BODY,
    ADDED_BODY,
    LOADED_GROUP,
    CHARACTER,
    EVENT,
    QUERY,
    CODE_QUERY,
    MOVE,
    WARNING,
    GAME,
    JOINT,
    CHARACTER_FILTER,
    ACTIONS,
    /** These three describe the world that the next code query saw. */
    SEEN_ADDED,
    SEEN_CHANGED,
    SEEN_GONE,
    JOINT_STATE,
    REMOVED_JOINT,
    BREAK,
    EXEMPTION,
    VALUE,
    NOTE,
    LINE,
    OUTLINE,
    TIMINGS,
    CONFIRMED,
    /** These three are the parts of a frame's rules. */
    SETTINGS,
    MATRIX,
    JOINTS,
    /** These three are the parts of a {@link GameState} of the same names. */
    CALLS,
    SETUP,
    LAST_CALLS,
    /** The tick is from a trace, so the vectors of later rows may be unknown. */
    TRACED
}
