package dev.plumbline.scene;

import dev.plumbline.scene.text.Words;
import org.jspecify.annotations.Nullable;

/** One thing that is wrong with a scene or its file. */
public final class Problem {
    private final String place;
    private final @Nullable String id;
    private final String key;
    private final String cause;
    private final int line;

    /** The arguments are what the methods of the same names return. */
    public Problem(String place, @Nullable String id, String key, String cause, int line) {
        this.place = place;
        this.id = id;
        this.key = key;
        this.cause = cause;
        this.line = line;
    }

    /** Where in the document it is, such as {@code bodies[3].shape.size}. Empty if it is about the whole file. */
    public String place() {
        return place;
    }

    /** The id of the item that it is in, if there is one. */
    public @Nullable String id() {
        return id;
    }

    /** The place within that item or action, such as {@code shape.size}, or else the whole place. */
    public String key() {
        return key;
    }

    public String cause() {
        return cause;
    }

    /** The line of the file, from 1, or 0 if there is none. */
    public int line() {
        return line;
    }

    /** The place, the id and the cause, for people. */
    @Override
    public String toString() {
        return place.isEmpty() ? cause : place + (id == null ? "" : " of " + Words.quote(id)) + ": " + cause;
    }
}
