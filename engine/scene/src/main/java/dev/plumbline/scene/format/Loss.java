package dev.plumbline.scene.format;

import dev.plumbline.scene.text.JsonText;
import org.jspecify.annotations.Nullable;

/**
 * Something that did not come through an import or export whole.
 *
 * @param id the item that it is about, or null if it is about the whole scene
 * @param text what happened, in words that do not repeat the id
 */
public record Loss(Kind kind, @Nullable String id, String text) {
    /** How much of it came through. */
    public enum Kind {
        /** The other side does not hold it. */
        LOST,
        /** The other side holds something like it. */
        ROUGH
    }

    /** One line for people. */
    @Override
    public String toString() {
        return (kind == Kind.LOST ? "lost: " : "rough: ") + (id == null ? "" : JsonText.quote(id) + ": ") + text;
    }
}
