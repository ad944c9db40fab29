package dev.plumbline.core;

/**
 * How the friction or the restitution of two bodies makes that of their pair. If both give a rule, the first in this list
 * wins.
 */
public enum Combine {
    AVERAGE,
    MIN,
    MAX,
    MULTIPLY
}
