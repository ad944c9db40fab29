package dev.plumbline.plugins.bullet;

/** A collision group and the mask of the groups that it accepts, as the engine takes them. */
public record FilterBits(int group, int mask) {}
