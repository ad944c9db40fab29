package dev.plumbline.core;

/** What a query's filter makes of a body, before any geometry or callback, and the rule that decided it. */
public record Ruling(Response response, Rule rule) {
    /** The rules of a filter, in the order that they apply. */
    public enum Rule {
        /** The query lists the body as ignored, or it is a character that no query sees. */
        IGNORED,
        /** The query's mask lacks the body's layer. */
        QUERY_MASK,
        /** The body's mask lacks the query's layer. */
        BODY_MASK,
        /** The matrix has its say, which for a query without a layer is to block. */
        MATRIX,
        /** The query only touches the body's layer. */
        TOUCH_LAYER,
        /** The body is a sensor, and the query allows sensors less. */
        SENSOR
    }
}
