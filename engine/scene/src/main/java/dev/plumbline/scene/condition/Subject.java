package dev.plumbline.scene.condition;

import dev.plumbline.scene.Frame;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An id in a condition, or a pattern that stands for many, and the kind of thing that its place asks for.
 *
 * @param token the id, the start of the ids, or the layer's name
 */
public record Subject(Token token, Form form, Role role) {
    /** How it picks things. */
    public enum Form {
        /** {@code crate} */
        ID,
        /** {@code *} */
        ANY,
        /** {@code bullet*} */
        PREFIX,
        /** {@code layer(enemy)} */
        LAYER
    }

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
        GROUP("group"),
        LAYER("layer"),
        /** A value that a game or a behaviour records. */
        VALUE("value");

        final String words;

        Role(String words) {
            this.words = words;
        }

        boolean hasLayers() {
            return this == THING || this == BODY || this == CHARACTER || this == QUERY;
        }
    }

    public String id() {
        return token.text();
    }

    boolean isPattern() {
        return form != Form.ID;
    }

    /** Whether it is the id of one of a scene's items, which a rename must follow. */
    public boolean isReference() {
        return form == Form.ID && role != Role.VALUE;
    }

    /** @param layer the layer of the thing with that id, if it has one */
    boolean matches(String id, @Nullable String layer) {
        return switch (form) {
            case ID -> id.equals(id());
            case ANY -> true;
            case PREFIX -> id.startsWith(id());
            case LAYER -> id().equals(layer);
        };
    }

    boolean matches(TickView tick, @Nullable String id) {
        if (id == null || form != Form.LAYER) {
            return id != null && matches(id, null);
        }
        return matches(id, role == Role.QUERY ? tick.layerOfQuery(id) : tick.layerOf(id));
    }

    /** The values that it stands for, out of some by id. */
    <T> Stream<Map.Entry<String, T>> among(TickView tick, Map<String, T> byId) {
        return isPattern()
                ? byId.entrySet().stream().filter(entry -> matches(tick, entry.getKey()))
                : Stream.ofNullable(byId.get(id())).map(value -> Map.entry(id(), value));
    }

    /** An id that it matched, if it is a pattern. */
    List<String> stoodFor(String id) {
        return isPattern() ? List.of(id) : List.of();
    }

    /** Whether a tick lists something that it stands for. Static bodies that are as the scene has them are not listed. */
    boolean isListedIn(TickView tick) {
        Frame frame = tick.frame;
        Stream<Map<String, ?>> lists =
                switch (role) {
                    case THING, MEASURED -> Stream.of(frame.bodies(), frame.addedBodies(), frame.characters());
                    case BODY -> Stream.of(frame.bodies(), frame.addedBodies());
                    case CHARACTER -> Stream.of(frame.characters());
                    case QUERY -> Stream.of(frame.queries());
                    case JOINT, POSITIONED_JOINT -> Stream.of(frame.joints());
                    case VALUE -> Stream.of(frame.values());
                    case GROUP, LAYER -> Stream.empty();
                };
        return lists.anyMatch(list -> among(tick, list).findAny().isPresent());
    }

    /** As a condition spells it. */
    String spelled() {
        return switch (form) {
            case ID -> Token.spell(id());
            case ANY -> "*";
            case PREFIX -> Token.spell(id()) + "*";
            case LAYER -> "layer(" + Token.spell(id()) + ")";
        };
    }
}
