package dev.plumbline.debug.recording;

import java.util.List;

/**
 * A fact among a game's calls that is no action, and that a scene needs to repeat them.
 *
 * @param calls how many of the calls came before it
 */
public record Aside(int calls, Kind kind, List<String> words, long number) {
    /** Files store the position in this list, so a new kind goes last. */
    public enum Kind {
        /** The query of this id was asked. The number has the bits {@link #NEAREST} and {@link #MEASURES_DEPTH}. */
        QUERY,
        /** The last call gave this body or character a mask, whose bits are the number. An action names only the layers so far. */
        MASK,
        /** The layer of this name has this number, and was not in use before. */
        LAYER,
        /** Since before the recording began, these two layers have had the response whose ordinal is the number. */
        CELL,
        /** The last call was none: the world's streaming loaded or unloaded that group. */
        STREAMED,
        /** This body has a contact filter, or this character a listener. */
        CALLBACK,
        /** The game restored a snapshot or loaded a saved world. */
        ROLLBACK,
        /** The game took a snapshot or saved the world. */
        SNAPSHOT
    }

    public static final int NEAREST = 1;
    public static final int MEASURES_DEPTH = 2;

    public Aside {
        words = List.copyOf(words);
    }
}
