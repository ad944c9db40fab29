package dev.plumbline.editor.viewport.content;

/** What the colours of the solids stand for. */
public enum Colouring {
    /** A thing's layer, and on the default layer its type. What a query meets is lit. */
    LAYER_AND_TYPE,
    TYPE,
    LAYER,
    GROUP,
    SLEEP,
    /** Dynamic bodies that contacts and joints tie together, and that so sleep and wake as one. */
    ISLAND
}
