package dev.plumbline.scene.condition;

import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An id in a condition, or the * that stands for any, and the kind of thing that its place asks for. */
public record Subject(Token token, Role role) {
    /** What an id must name. */
    public enum Role {
        THING("body or character"),
        BODY("body"),
        CHARACTER("character"),
        QUERY("query"),
        JOINT("joint"),
        /** What stands before a position with no axis. */
        POSITIONED_JOINT("joint"),
        /** What may start a comparison. */
        MEASURED("body, character or joint"),
        GROUP("group");

        final String words;

        Role(String words) {
            this.words = words;
        }
    }

    public String id() {
        return token.text();
    }

    boolean isAny() {
        return token.is("*");
    }

    boolean matches(@Nullable String id) {
        return id != null && (isAny() || id.equals(id()));
    }

    /** The values that it stands for, out of some by id. */
    <T> Stream<T> among(Map<String, T> byId) {
        return isAny() ? byId.values().stream() : Stream.ofNullable(byId.get(id()));
    }
}
