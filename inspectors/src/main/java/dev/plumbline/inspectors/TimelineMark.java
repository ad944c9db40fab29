package dev.plumbline.inspectors;

/** Something that happened at a tick, with a few words for its tooltip. */
public record TimelineMark(int tick, Kind kind, String text) {
    /** The track that a mark is drawn on. */
    public enum Kind {
        /** A pair entered or exited. */
        EVENT,
        /** A query's hits changed. */
        HIT,
        /** A group was loaded or unloaded. */
        LOAD,
        /** The simulation gave a warning. */
        WARNING
    }
}
