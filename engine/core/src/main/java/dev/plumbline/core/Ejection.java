package dev.plumbline.core;

/**
 * The event of a box being put out of solid.
 *
 * @param collider the index of a collider that it was inside: of several, the one with the lowest tag
 * @param from its centre before
 * @param to its centre after
 */
public record Ejection(int collider, Vec3 from, Vec3 to) {}
