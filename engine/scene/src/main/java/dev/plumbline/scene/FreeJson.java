package dev.plumbline.scene;

import dev.plumbline.scene.text.JsonText;
import org.jspecify.annotations.Nullable;

/** Any JSON value, kept for the game. Its keys keep their order and its numbers keep their digits. Immutable. */
public final class FreeJson {
    private final String text;

    private FreeJson(String text) {
        this.text = text;
    }

    /** Takes one JSON value. Anything else is an IllegalArgumentException that gives the cause. */
    public static FreeJson parse(String json) {
        return new FreeJson(JsonText.normalize(json));
    }

    /** The value as JSON on one line. */
    public String text() {
        return text;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof FreeJson that && text.equals(that.text);
    }

    @Override
    public int hashCode() {
        return text.hashCode();
    }

    @Override
    public String toString() {
        return text;
    }
}
