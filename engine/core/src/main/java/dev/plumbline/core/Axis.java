package dev.plumbline.core;

/** One of the world's axes. */
public enum Axis {
    X,
    Y,
    Z;

    int index() {
        return this == X ? 0 : this == Y ? 1 : 2;
    }
}
