package dev.plumbline.debug.explore;

/** How a manoeuvre ends. */
enum ManoeuvreOutcome {
    STANDS,
    FALLS_FOR_EVER,
    /** In a kill zone. */
    KILLED,
    /** It had still found no footing when its time ran out. */
    ADRIFT
}
