package dev.plumbline.core;

/** The stage of a meeting between two bodies. Every enter gets exactly one exit. */
public enum EventKind {
    ENTER,
    STAY,
    EXIT
}
